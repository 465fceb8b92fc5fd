"""The exact switch, the fit, the settings and the sections."""

import json

import pytest
from playwright.sync_api import expect

from bayes_floor import observer
from driving import drag, slider
from reading import COLLISIONS, chart, expect_medians, panel, threshold, type_in, type_threshold
from reference import EXACT, SAMPLED

SECTIONS = ["distribution", "curves", "slopes", "fairness"]


def test_the_exact_switch(page):
    page.get_by_role("switch", name="Exact").check()
    expect_medians(page, EXACT[60][0])
    slider(page).press("End")
    expect_medians(page, EXACT[100][0])
    page.get_by_role("switch", name="Exact").uncheck()
    expect_medians(page, SAMPLED[100][0])


def test_fit(page):
    page.get_by_role("button", name="Fit to the pigeons").click()
    expect(panel(page, "fit")).to_contain_text("from 61.4784 to 62.2049 nats")
    expect(slider(page)).to_have_value("61.8")
    type_in(page, "Target median", 276)
    page.get_by_role("button", name="Fit to this target").click()
    expect(slider(page)).to_have_value("100")
    assert 200 < float(page.get_by_label("Value in nats").input_value()) < 201.5
    type_in(page, "Target median", 5000)
    page.get_by_role("button", name="Fit to this target").click()
    expect(page.get_by_test_id("error")).to_contain_text("cannot be met")
    assert threshold(page) == 100


def test_settings(page):
    type_in(page, "C/T values", "54; 3 27,4.5")
    expect_medians(page, [139, 82, 26, 20])
    for label, value, message in [("C/T values", "1, 3", "above 1"), ("Streams", 0, "from 1 to")]:
        type_in(page, label, value)
        expect(page.get_by_test_id("error")).to_contain_text(message)
        expect(page.get_by_label(label, exact=True)).to_have_attribute("aria-invalid", "true")
        expect_medians(page, [139, 82, 26, 20])
    page.get_by_role("button", name="Reset all").click()
    expect_medians(page, SAMPLED[60][0])
    type_in(page, "C/T values", "3 108")
    expect(panel(page)).to_contain_text("No slope")
    assert "NaN" not in page.inner_text("body")


def test_long_work_shows_progress_and_gives_way(page):
    type_in(page, "Streams", 10_000)
    type_in(page, "C/T values", "1.1 1.15")
    bar = panel(page).get_by_role("progressbar")
    expect(bar).to_be_visible()
    page.wait_for_function("bar => bar.value > 0", arg=bar.element_handle())
    page.get_by_role("button", name="Reset all").click()
    type_threshold(page, 200)
    expect_medians(page, SAMPLED[200][0])
    assert not any('"1.15"' in reply for reply in page.evaluate("replies"))  # Never finished.


def test_sections_out_of_view_cost_nothing_in_a_drag_and_catch_up(page):
    page.evaluate("asked.length = 0")
    drag(page, 0.6, 1, moves=30, release=False)
    expect_medians(page, SAMPLED[100][0])
    assert {request["view"] for request in page.evaluate("asked")} == {"observer"}
    page.mouse.up()
    expect(panel(page, "fairness")).to_contain_text("At 100 nats")
    expect(panel(page, "fairness").locator(".main-svg")).to_have_count(0)


@pytest.mark.parametrize("width", [320, 1280])
def test_each_section_follows_the_slider_with_clear_labels(live, width):
    page = live(width=width)
    for name in SECTIONS:
        panel(page, name).locator(".chart").scroll_into_view_if_needed()
        expect(slider(page)).to_be_in_viewport()
        pictures = set()
        for key in ("Home", "End"):
            page.evaluate("replies.length = 0")
            slider(page).press(key)
            page.wait_for_function(
                "name => asked.some(a => a.view === name) && replies.length > 1", arg=name
            )
            page.wait_for_timeout(400)
            expect(panel(page, name)).to_have_attribute("data-state", "current")
            pictures.add(chart(page, name).locator(".scatterlayer").first.inner_html())
            assert chart(page, name).evaluate(COLLISIONS) == [], name
        assert len(pictures) == 2, name


def test_the_band_is_the_middle_80_percent(page):
    band = json.loads(chart(page).evaluate("chart => JSON.stringify(chart.data[0])"))
    curve = observer()
    assert band["y"] == [*curve.low, *reversed(curve.high)]
    expect(chart(page).locator(".js-fill")).to_have_count(1)
