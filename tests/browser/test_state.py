"""Nothing old passes for current, the address keeps up, and a worker's troubles end."""

import csv
import io
import re
import threading

import pytest
from playwright.sync_api import expect

import reference
from driving import engine, slider, upload
from reading import (
    copied,
    expect_medians,
    expect_state,
    panel,
    resize,
    saved,
    share,
    threshold,
    type_in,
    type_threshold,
)
from reference import EXACT, SAMPLED
from samples import CLEAN

# Holds back what the page says to its worker, until `release()`.
HOLD = """() => {
  const [worker] = workers, post = worker.postMessage, held = [];
  worker.postMessage = message => held.push(message);
  self.release = () => { delete worker.postMessage; held.forEach(m => post.call(worker, m)) };
}"""


def expect_old(slot, old=True):
    expect(slot).to_have_css("text-decoration-line", "line-through" if old else "none")


@pytest.mark.parametrize(
    ("label", "bad", "good", "query"),
    [
        ("Seed", "", "7", "seed=7"),
        ("C/T values", "1", "3, 9", "ratios=3,9"),
        ("C/T values", "1.0001", "3, 9", "ratios=3,9"),
    ],
)
def test_a_corrected_setting_reaches_the_address(page, site, label, bad, good, query):
    type_in(page, label, bad)
    expect_state(page, "observer", "refused")
    expect(page).to_have_url(site.url)
    page.get_by_label(label, exact=True).fill(good)
    expect(page).to_have_url(f"{site.url}?{query}")
    page.reload()
    expect(page.get_by_label(label, exact=True)).to_have_value(good)


def test_during_long_work_the_address_is_new_the_numbers_are_old_and_an_export_waits(page, site):
    outside = page.locator("[data-text='observer.odds'], [data-text='observer.nats']")
    page.evaluate(HOLD)
    type_threshold(page, 200)
    expect(page).to_have_url(site.url + "?threshold=200")
    for name in ("observer", "distribution", "slopes"):
        expect_state(page, name, "working")
    for slot in [*outside.all(), page.get_by_test_id("slope"), page.get_by_test_id("medians")]:
        expect_old(slot)
    expect(panel(page).locator(".sketch .markers").last).to_have_css("opacity", "0.3")
    expect(page.locator("[data-text='observer.key']")).to_have_css("text-decoration-line", "none")
    with page.expect_download() as download:
        share(page, "CSV")
        expect(page.locator("#notice")).to_contain_text("when the figure is ready")
        page.evaluate("release()")
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert [float(row["median"]) for row in rows] == SAMPLED[200][0]
    expect(page.locator("#notice")).to_be_hidden()
    expect_old(outside.first, False)


def test_an_answer_for_settings_that_have_since_changed_is_not_shown(page):
    page.evaluate(HOLD)
    type_threshold(page, 30.05)
    type_threshold(page, 200)
    page.evaluate(f"release(), ({HOLD})()")
    page.wait_for_function("replies.some(reply => reply.includes('Threshold 30.05'))")
    expect_state(page, "observer", "working")
    assert page.get_by_test_id("anchor-median").text_content() == "82"
    page.evaluate("release()")
    expect_medians(page, SAMPLED[200][0])


def test_after_a_refusal_every_figure_that_it_touches_is_old_and_none_is_saved(page):
    type_in(page, "Seed", "x")
    for name in ("observer", "distribution", "curves", "slopes"):
        expect_state(page, name, "refused")
        expect_old(panel(page, name).locator("[data-text]").first)
    expect_state(page, "fairness", "current")
    expect(panel(page).get_by_text("Out of date")).to_be_visible()
    share(page, "CSV")
    expect(page.locator("#notice")).to_contain_text("Not saved")
    type_in(page, "Seed", "12345")
    assert b"12345" in saved(page, "CSV")


def test_an_embeds_readouts_are_old_while_it_waits(tab, host):
    arrived = threading.Event()
    site = host(tamper=lambda response: "wasm" in response.path and arrived.wait(30))
    page = tab(site.url + "embed.html")
    type_threshold(page, 200)
    expect_state(page, "observer", "waiting")
    expect_old(page.get_by_test_id("anchor-median"))
    arrived.set()
    expect_medians(page, SAMPLED[200][0])
    expect_old(page.get_by_test_id("anchor-median"), False)


def test_a_typed_comma_is_read_as_it_was_meant_or_refused(page, site):
    box = page.get_by_label("Value in nats")
    box.clear()
    box.press_sequentially("1,4")
    expect_medians(page, SAMPLED[1.4][0])
    expect(page).to_have_url(site.url + "?threshold=1.4")
    expect(box).to_have_value("1,4")
    box.press("ArrowUp")
    expect(box).to_have_value("1.5")
    type_threshold(page, "1,000")
    expect(page.get_by_test_id("error")).to_contain_text("without the comma")
    type_threshold(page, 60)
    type_in(page, "Streams", "1,000")
    expect(page).to_have_url(site.url + "?streams=1000")


def test_a_fit_stays_true_and_goes_when_anything_else_changes(page):
    answers = page.locator("form .result").filter(visible=True)
    page.get_by_role("button", name="Fit to the pigeon law").click()
    expect(answers).to_contain_text("from 61.4784 to 62.2049 nats")
    expect(page.get_by_label("Value in nats")).to_have_value("61.8")
    slider(page).press("ArrowLeft")
    expect(answers).to_have_count(0)

    page.get_by_role("switch", name="Exact").uncheck()
    type_in(page, "Target median", 120)
    expect(answers).to_be_in_viewport(ratio=1)
    expect(answers).to_contain_text("is 120 at C/T 4.5")
    expect(page.get_by_test_id("anchor-median")).to_have_text("120")
    level = page.get_by_label("Value in nats").input_value()
    assert len(level) <= 4
    shares = reference.cumulative_by_recursion(4.5, float(level), 120)
    assert shares[119] < 0.5 <= shares[120]

    page.get_by_label("Target median").fill("200")
    expect(answers).to_have_count(0)
    expect(page.get_by_label("Value in nats")).to_have_value(level)
    page.get_by_role("button", name="Fit to this target").click()
    expect(page.get_by_label("Value in nats")).to_have_value("145.4")
    page.get_by_role("button", name="Reset all").click()
    expect(answers).to_have_count(0)
    expect_medians(page, SAMPLED[60][0])


def test_a_fits_refusal_stays_until_it_is_mended(page):
    type_in(page, "Target C/T", 1.01)
    expect(page.get_by_test_id("error")).to_contain_text("Raise that C/T")
    expect_medians(page, SAMPLED[60][0])  # Plotly has drawn, so the page is at rest.
    expect(page.get_by_test_id("error")).to_be_visible()
    assert "ratio" not in page.url
    type_in(page, "Target C/T", 4.5)
    expect(page.get_by_test_id("error")).to_be_hidden()
    expect(slider(page)).to_have_value("61.8")


def test_beyond_the_sliders_end(live):
    page = live("?threshold=1000&exact=1")
    sign = "slider => getComputedStyle(slider.parentElement, '::after').display"
    assert slider(page).evaluate(sign) == "block"
    for key, value in [("ArrowLeft", "999.9"), ("PageUp", "1000"), ("End", "100")]:
        slider(page).press(key)
        expect(page.get_by_label("Value in nats")).to_have_value(value)
    assert (threshold(page), slider(page).evaluate(sign)) == (100, "none")
    expect_medians(page, EXACT[100][0])


def test_the_bar_is_pinned_only_over_what_it_changes_and_typing_there_does_not_scroll(page):
    panel(page, "curves").evaluate("section => section.scrollIntoView()")
    expect(slider(page)).to_be_in_viewport()
    before, box = page.evaluate("scrollY"), page.get_by_label("Value in nats")
    box.click()
    box.press_sequentially(".125")
    expect(panel(page, "curves")).to_contain_text("At 60.125 nats")
    assert page.evaluate("scrollY") == before
    resize(page, 360, 500)
    panel(page, "experiment").evaluate("section => section.scrollIntoView({block: 'center'})")
    expect(slider(page)).not_to_be_in_viewport()


# Makes a worker report progress on 777 nats, and then die.
CRASH = b"""
const heard = self.onmessage;
let asked = 0;
self.onmessage = event => {
  if (!/"observer".*"777"/.test(event.data.request)) return heard(event);
  if (asked++) throw new Error('out of memory');
  postMessage({type: 'reply', reply: '{"progress":0.5}'});
};"""


def test_a_request_that_reports_progress_and_then_crashes_is_given_up(tab, host):
    def tamper(response):
        response.body += CRASH if "/worker-" in response.path else b""

    page = tab(host(tamper=tamper).url, noisy=True)
    engine(page)
    type_threshold(page, 777)
    expect(page.get_by_test_id("error")).to_contain_text("out of memory")
    type_threshold(page, 200)
    expect_medians(page, SAMPLED[200][0])
    assert page.evaluate("workers.length") == 3


def test_time_spent_frozen_is_not_a_stall(tab, host):
    arrived = threading.Event()
    site = host(tamper=lambda response: "wasm" in response.path and arrived.wait(30))
    page = tab("about:blank", hosts=[site.url])
    page.clock.install()
    page.goto(site.url)
    page.wait_for_function("document.querySelector('#arrived').value > 0.1")
    page.clock.fast_forward(17_000)
    arrived.set()
    engine(page)
    assert page.evaluate("workers.length") == 1


def test_a_worker_that_dies_is_replaced_with_the_settings_kept(live):
    page = live("?exact=1", cold=True)
    page.workers[0].evaluate("setTimeout(() => { throw new Error('gone') })")
    type_threshold(page, 200)
    expect_medians(page, EXACT[200][0])
    engine(page)
    assert page.evaluate("workers.length") == 2


def test_a_worker_that_falls_silent_is_replaced_with_the_settings_kept(tab, site):
    page = tab("about:blank", hosts=[site.url], cold=True)
    page.clock.install()
    page.goto(site.url + "?exact=1")
    expect_medians(page, EXACT[60][0])
    page.workers[0].evaluate("close()")
    type_threshold(page, 200)
    page.clock.run_for(16_000)
    expect_medians(page, EXACT[200][0])
    engine(page)
    assert page.evaluate("workers.length") == 2


def test_a_new_worker_is_given_the_readers_file(live):
    page = live("lab.html", cold=True)
    upload(page, "mine.csv", CLEAN)
    expect(page.get_by_test_id("data-slope")).to_have_text(re.compile(r"\d"))
    page.workers[0].evaluate("setTimeout(() => { throw new Error('gone') })")
    page.wait_for_function("workers.length === 2")
    assert b"mine.csv" in saved(page, "CSV", "data")


def test_a_setting_that_python_refuses_is_in_no_address_link_or_embed(page, site):
    type_threshold(page, 100)
    page.locator("[name=at]").fill("1.02")
    share(page, "Copy link", "distribution")
    expect_state(page, "distribution", "refused")
    assert copied(page) == site.url + "?threshold=100#distribution"
    share(page, "Embed", "distribution")
    expect(page.get_by_label("Paste this")).to_have_value(re.compile(r'html\?threshold=100" '))
    expect(page).to_have_url(site.url + "?threshold=100")


def test_a_change_while_a_fit_is_under_way_drops_the_fit(page):
    page.evaluate(HOLD)
    type_in(page, "Target median", 120)
    expect_state(page, "fit", "working")
    type_threshold(page, 30)
    page.evaluate("release()")
    expect_medians(page, SAMPLED[30][0])
    expect(page.locator("form .result").filter(visible=True)).to_have_count(0)
