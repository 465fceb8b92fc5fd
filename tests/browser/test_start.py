"""Before Python arrives, and where it cannot."""

import threading

import pytest
from playwright.sync_api import expect

from driving import engine, slider, upload
from lab import expect_question, expect_the_clean_result
from reading import expect_medians, panel, type_threshold
from reference import SAMPLED
from samples import FORMS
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
    page.wait_for_function("bar => bar.value > 0.3 && bar.value < 0.4", arg=bar)
    arrived.set()
    expect_medians(page, SAMPLED[200][0])
    engine(page, "live")


def test_opened_from_disk(tab):
    page = tab((DIST / "index.html").as_uri())
    engine(page, "failed")
    expect(page.locator("#status")).to_contain_text("python3 build.py serve")
    expect_a_working_slider(page)


def missing(response):
    response.status = 404


def cut_short(response):
    response.body = response.body[: len(response.body) // 2]


def stalled(response):
    response.stall = True


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        *((file, missing) for file in ["worker", "python", "wasm", "stdlib", "numpy"]),
        *((file, cut_short) for file in ["worker", "python", "wasm", "core"]),
        ("wasm", stalled),
    ],
)
def test_a_broken_runtime_file_is_reported_and_retry_works(tab, host, file, fault):
    def tamper(response):
        response.headers["Cache-Control"] = "max-age=600"
        if f"/{file}-" in response.path:
            fault(response)

    site = host(tamper=tamper)
    page = tab(site.url, noisy=True)
    expect_a_working_slider(page)
    engine(page, "failed", seconds=25)
    expect(page.locator("#status")).to_contain_text("Try again")
    site.tamper = None
    page.get_by_role("button", name="Try again").click()
    engine(page, "live")
    type_threshold(page, 200)
    expect_medians(page, SAMPLED[200][0])


def test_a_reader_that_does_not_arrive_is_named_and_the_page_lives_on(tab, host):
    def tamper(response):
        response.status = 404 if "calamine" in response.path else response.status

    site = host(tamper=tamper)
    page = tab(site.url + "lab.html", noisy=True)
    upload(page, "a.xlsx", FORMS["xlsx"])
    expect_question(page, "HTTP 404")
    engine(page)
    site.tamper = None
    upload(page, "b.xlsx", FORMS["xlsx"])
    expect_the_clean_result(page, "b.xlsx")
    assert page.evaluate("workers.length") == 3  # It tried twice, and then let the file be.
