"""The exact switch, the fit, the settings and the sections."""

import pytest
from playwright.sync_api import expect

from driving import drag, slider
from reading import (
    chart,
    collisions,
    expect_medians,
    expect_state,
    panel,
    type_in,
    type_threshold,
)
from reference import EXACT, SAMPLED

SECTIONS = ["distribution", "curves", "slopes", "fairness"]


def test_the_exact_switch(page):
    page.get_by_role("switch", name="Exact").check()
    expect_medians(page, EXACT[60][0])
    slider(page).press("End")
    expect_medians(page, EXACT[100][0])
    page.get_by_role("switch", name="Exact").uncheck()
    expect_medians(page, SAMPLED[100][0])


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


def test_pulling_t_and_c_moves_the_lights_and_the_ratio(page):
    strip = page.locator(".cycles")
    strip.scroll_into_view_if_needed()
    expect(page.locator(".timeline output").first).to_have_text("10")
    start, length = (strip.bounding_box()[side] for side in ("x", "width"))
    for name, now, wanted in [("C, the", 45, 60), ("T, the", 10, 20)]:
        box = page.get_by_role("slider", name=name).bounding_box()
        page.mouse.move(start + length * now / 120, box["y"] + 22)
        page.mouse.down()
        page.mouse.move(start + length * wanted / 120, box["y"] + 22, steps=3)
        page.mouse.up()
    expect(page.get_by_test_id("timeline-ratio")).to_have_text("3")
    expect(page.locator(".timeline output")).to_have_text(["20", "60"])
    assert strip.locator("i").nth(1).bounding_box()["x"] == pytest.approx(start + length / 2, abs=1)


def test_long_work_shows_progress_and_gives_way(page):
    type_in(page, "Streams", 10_000)
    type_in(page, "C/T values", "1.1 1.15")
    bar = panel(page).get_by_role("progressbar", name="Working")
    expect(bar).to_be_visible()
    page.wait_for_function("bar => bar.value > 0", arg=bar.element_handle())
    page.get_by_role("button", name="Reset all").click()
    type_threshold(page, 200)
    expect_medians(page, SAMPLED[200][0])
    assert not any('"1.15"' in reply for reply in page.evaluate("replies"))  # Never finished.


def test_sections_out_of_view_cost_nothing_in_a_drag_and_catch_up(page):
    chart(page)
    page.evaluate("asked.length = 0")
    drag(page, 0.6, 1, moves=30, release=False)
    expect(page.get_by_test_id("anchor-median")).to_have_text("138")
    assert page.evaluate("asked") == []
    expect_state(page, "fairness", "working")
    page.mouse.up()
    expect(panel(page, "fairness")).to_contain_text("At 100 nats")
    expect(panel(page, "fairness").locator(".main-svg")).to_have_count(0)
    page.wait_for_function("replies.some(reply => reply.includes('At C/T 4.5, 138 against'))")


@pytest.mark.parametrize("width", [320, 1280])
def test_each_section_follows_the_slider_with_clear_labels(live, width):
    page = live(width=width)
    for name in SECTIONS:
        panel(page, name).locator(".chart").scroll_into_view_if_needed()
        expect(slider(page)).to_be_in_viewport()
        pictures = set()
        for key, level in [("Home", 0.1), ("End", 100)]:
            slider(page).press(key)
            expect_state(page, name)
            expect(panel(page, name)).to_contain_text(f"{level} nats")
            pictures.add(chart(page, name).locator(".scatterlayer").first.inner_html())
            assert collisions(page, name) == [], name
        assert len(pictures) == 2, name
