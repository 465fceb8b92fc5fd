"""What leaves the lab, as a link, a report or code, is what was on the screen."""

import re
import shlex
from urllib.parse import unquote

from playwright.sync_api import expect

from driving import drag, upload
from lab import MEDIANS, expect_the_clean_result, heights, menu, press, report
from reading import copied, expect_state, share, share_menu
from samples import CLEAN


def copied_link(page, name):
    share(page, "Copy link", name)
    return copied(page)


def test_own_data_has_no_link_and_its_threshold_stays_out_of_the_plans(live):
    page = live("lab.html?example=rats")
    expect(page.get_by_test_id("data-read")).to_contain_text("rats.csv")
    upload(page, "a.csv", CLEAN)
    expect_the_clean_result(page, "a.csv")
    expect(share_menu(page, "data").get_by_role("button", name="Copy link")).to_have_count(0)

    nats = page.get_by_test_id("data-threshold").inner_text()
    box = page.get_by_label("Value in nats")
    expect(box).to_have_value(nats.split()[0])
    before = heights(page, "overlay", "Observer")
    page.evaluate("asked.length = 0")
    drag(page, 0.6, 0.05, moves=15)
    assert heights(page, "overlay", "Your median") == [MEDIANS]
    assert heights(page, "overlay", "Observer")[0][0] < before[0][0] / 2
    assert {request["view"] for request in page.evaluate("asked")} == {"overlay"}
    press(page, f"Yours: {nats}")
    expect(box).to_have_value(nats.split()[0])
    assert "?" not in copied_link(page, "plan") + page.url


def test_an_examples_link_opens_it_as_it_was(live, site):
    page = live("lab.html")
    press(page, "Simulated trials")
    press(page, "rise")
    expect_state(page, "data")
    headline = page.get_by_test_id("data-threshold").inner_text()
    page.get_by_label("Value in nats").fill("60")
    page.keyboard.press("Enter")
    link = copied_link(page, "observer")
    query = "example=simulated-trials&criterion=rise&overlay.threshold=60"
    assert link == f"{site.url}lab.html?{query}#overlay"

    again = live(link.removeprefix(site.url))
    expect(again.get_by_test_id("data-threshold")).to_have_text(headline)
    expect(menu(again, "Criterion")).to_have_value("rise")
    expect(again.get_by_label("Value in nats")).to_have_value("60")
    expect(again.locator("#observer h2")).to_be_in_viewport()
    again.locator("#forget").click()
    again.wait_for_url(re.compile(r"lab\.html#overlay$"))


def test_a_report_draws_the_observer_at_its_headline_and_brings_its_example(
    live, tab, tmp_path, command
):
    page = live("lab.html?example=simulated-counts")
    expect(page.get_by_test_id("data-threshold")).to_contain_text("nats")
    nats = page.get_by_test_id("data-threshold").inner_text()
    saved = tab(report(page, tmp_path))
    expect(saved.get_by_text(f"Threshold {nats}, as fitted to the subjects")).to_be_visible()
    table = saved.get_by_role("link", name="simulated-counts.csv").get_attribute("href")
    (tmp_path / "simulated-counts.csv").write_bytes(unquote(table.partition(",")[2]).encode())
    assert nats in command(*shlex.split(saved.locator("pre").inner_text())[1:]).stdout
