"""The sketch, which is the picture in the HTML and what moves in a drag, against Plotly."""

import threading

import pytest
from playwright.sync_api import expect

from driving import drag, engine, slider
from reading import (
    cells,
    chart,
    expect_medians,
    misfits,
    panel,
    sketched,
    threshold,
)
from reference import SAMPLED


def test_in_a_drag_plotly_is_left_still_and_at_rest_it_takes_over(page):
    chart(page)
    page.evaluate(
        "() => { const {react} = Plotly; self.calls = 0;"
        "Plotly.react = (...all) => (calls++, react(...all)) }"
    )
    drag(page, 0.6, 1, moves=20, release=False)
    assert threshold(page) == 100
    assert sketched(page) == pytest.approx(SAMPLED[100][0], rel=2e-3)
    expect(panel(page).locator(".plot")).to_be_hidden()
    assert page.evaluate("calls") == 0
    page.mouse.up()
    expect_medians(page, SAMPLED[100][0])
    expect(panel(page).locator(".sketch")).to_be_hidden()
    assert misfits(page) == []


def test_the_picture_needs_no_script_and_nothing_moves_when_plotly_takes_over(tab, host):
    arrived = threading.Event()
    site = host(tamper=lambda response: "plotly" in response.path and arrived.wait(30))
    plain = tab(site.url, java_script_enabled=False)
    expect(panel(plain).locator(".sketch").get_by_text("Observer")).to_be_visible()
    page = tab(site.url)
    engine(page)
    before = panel(page).bounding_box()
    assert sketched(page) == pytest.approx(SAMPLED[60][0], rel=2e-3)
    arrived.set()
    expect_medians(page, SAMPLED[60][0])
    assert panel(page).bounding_box() == before


def test_the_picture_never_passes_for_a_links_settings(tab, host):
    arrived = threading.Event()
    site = host(
        tamper=lambda r: "assets/" in r.path and "/page-" not in r.path and arrived.wait(30)
    )
    page = tab("about:blank", hosts=[site.url])
    page.goto(site.url + "?threshold=30", wait_until="domcontentloaded")
    expect(slider(page)).to_have_value("30")
    expect(page.locator("#distribution .sketch *, [data-panel=observer] .sketch *")).to_have_count(
        0
    )
    arrived.set()
    expect_medians(page, SAMPLED[30][0])


def test_a_finger_drags_and_what_was_out_of_sight_catches_up_when_it_pauses(live):
    page = live(width=360, height=640, has_touch=True, is_mobile=True)
    box, session = slider(page).bounding_box(), page.context.new_cdp_session(page)
    for kind, share in [("touchStart", 0.6), *(("touchMove", n / 10) for n in range(7, 11))]:
        point = {"x": box["x"] + share * box["width"], "y": box["y"] + box["height"] / 2}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    expect(cells(page)).to_have_text(list(map(str, SAMPLED[100][0])))
    expect(page.locator("[data-text='observer.half-nats']")).to_have_text("50")
    assert sketched(page) == pytest.approx(SAMPLED[100][0], rel=2e-3)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_url("**/?threshold=100")
