"""Before Python arrives, and where it cannot."""

import threading

from playwright.sync_api import expect

from driving import engine, slider
from reading import expect_medians, panel, type_threshold
from reference import SAMPLED
from web.steps.tools import DIST


def expect_a_working_slider(page):
    slider(page).press("End")
    expect_medians(page, SAMPLED[100][0])


def test_the_slider_works_before_python_and_other_values_wait_for_it(tab, host):
    arrived = threading.Event()
    page = tab(host(tamper=lambda response: "wasm" in response.path and arrived.wait(30)).url)
    expect_a_working_slider(page)
    type_threshold(page, -1)
    expect(page.get_by_test_id("error")).to_have_text(
        "Threshold must be a number above 0 and at most 1,000 nats, not “-1”."
    )
    for between_or_beyond in (60.05, 200):
        type_threshold(page, between_or_beyond)
        expect(panel(page).get_by_text("Waiting for Python")).to_be_visible()
        expect_medians(page, SAMPLED[100][0])
    engine(page, "baked")
    bar = page.get_by_role("progressbar", name="Python’s download").element_handle()
    page.wait_for_function("bar => bar.value > 0.1 && bar.value < 0.2", arg=bar)
    arrived.set()
    expect_medians(page, SAMPLED[200][0])
    engine(page, "live")


def test_opened_from_disk(tab):
    page = tab((DIST / "index.html").as_uri())
    engine(page, "failed")
    expect(page.locator("#status")).to_contain_text("python3 build.py serve")
    expect_a_working_slider(page)
