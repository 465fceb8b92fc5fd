import json
import statistics

import pytest
from playwright.sync_api import expect

import reference
from bayes_floor.acquisition.settings import STOPS
from bayes_floor.catalogue import render
from driving import ASK, drag, engine, slider
from reading import (
    chart,
    collisions,
    drawn,
    expect_medians,
    read_chart,
    sketched,
    threshold,
    type_threshold,
)
from reference import SAMPLED


def by_plain_loop(level):
    return [
        statistics.median(reference.crossing(ratio, level, 12345, s) for s in range(400))
        for ratio in reference.RATIOS
    ]


def test_the_published_row(page):
    expect_medians(page, SAMPLED[60][0])
    assert drawn(page, "Pigeon law") == pytest.approx([297 / 2, 297 / 107], 1e-3)
    for slot, text in {"slope": "−0.57", "anchor-median": "82", "anchor-times": "0.97×"}.items():
        expect(page.get_by_test_id(slot)).to_have_text(text)
    expect(page.locator("#status")).to_contain_text("Python is live")
    expect(page.get_by_test_id("error")).to_be_hidden()


def test_a_drag_moves_the_curve_and_nothing_else(page):
    fixed = page.locator(".explorer .sketch text[x='-4'], .readout, .slider > *, details")
    boxes = "all => all.map(e => JSON.stringify(e.getBoundingClientRect()))"
    chart(page)
    before = fixed.evaluate_all(boxes)
    drag(page, 0.6, 0.17, moves=20, release=False)
    assert 16 < threshold(page) < 18
    assert sketched(page) == pytest.approx(by_plain_loop(threshold(page)), rel=2e-3)
    assert fixed.evaluate_all(boxes) == before


def test_the_curve_follows_a_mouse_that_takes_hold_of_it(page):
    def middle(marker):
        box = marker.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    x, y = middle(chart(page).locator(".plot .point").nth(-3))
    page.mouse.move(x, y + 60)
    page.mouse.down()
    page.mouse.move(x, y + 90)
    page.mouse.up()
    assert threshold(page) == 60
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 50, steps=5)
    assert threshold(page) < 30
    followed = page.locator(".explorer .sketch circle[r='3.5']").nth(-3)
    assert middle(followed)[1] == pytest.approx(y + 50, abs=5)
    page.mouse.move(x, y + 400)
    page.mouse.up()
    page.wait_for_url("**/?threshold=0.1")


def test_a_coloured_word_or_a_readouts_row_picks_out_its_series(page):
    def in_full():
        strokes = page.locator(".explorer [data-series] [viewBox]")
        script = """all => all.filter(each => getComputedStyle(each).opacity === '1')
          .map(each => each.parentNode.dataset.series)"""
        return set(strokes.evaluate_all(script))

    everything = in_full()
    assert everything >= {"observer", "pigeon", "floor", "gap", "rat"}
    page.locator(".intro .pigeon").hover()
    assert in_full() == {"pigeon"}
    expect(page.locator(".explorer .sketch")).to_be_visible()
    page.mouse.move(0, 0)
    assert in_full() == everything
    page.locator(".readout [data-picks=rat]").first.focus()
    assert in_full() == {"rat"}


def test_the_keyboard(page):
    slider(page).focus()
    for _ in range(14):
        page.keyboard.press("ArrowRight")
    expect(page.get_by_test_id("anchor-median")).to_have_text("84.5")
    page.keyboard.press("End")
    expect_medians(page, SAMPLED[100][0])


def test_presets(page):
    for name, level in [("1.4 (odds 4:1)", 1.4), ("10", 10), ("30", 30), ("60", 60)]:
        page.get_by_role("button", name=name, exact=True).click()
        expect_medians(page, SAMPLED[level][0])
        assert threshold(page) == level


def test_a_typed_value_rescales_the_axes_but_a_drag_does_not(page):
    def ticks():
        return page.locator(".explorer .sketch text[x='-4']").evaluate_all(
            "all => all.map(tick => tick.textContent + tick.getAttribute('y'))"
        )

    usual = ticks()
    type_threshold(page, 1000)
    expect(page.get_by_test_id("anchor-median")).to_contain_text("1,3")
    assert threshold(page) == 100
    typed = ticks()
    drag(page, 1, 0, moves=10, release=False)
    expect(page.get_by_test_id("anchor-median")).to_have_text("1")
    assert ticks() == typed != usual
    page.mouse.up()
    chart(page)
    assert ticks() == usual


@pytest.mark.parametrize("value", ["", "-3", "0", "1001"])
def test_a_bad_threshold_keeps_the_last_good_figure(page, value):
    type_threshold(page, 30)
    type_threshold(page, value)
    expect(page.get_by_test_id("error")).to_contain_text("above 0 and at most 1,000 nats")
    expect_medians(page, SAMPLED[30][0])
    type_threshold(page, 10)
    expect(page.get_by_test_id("error")).to_be_hidden()


@pytest.mark.parametrize("touch", [False, True])
def test_values_on_hover_and_tap(live, touch):
    page = live(has_touch=touch)
    box = chart(page).locator(".point").last.bounding_box()
    (page.touchscreen.tap if touch else page.mouse.move)(box["x"] + 3, box["y"] + 3)
    expect(page.locator(".hovertext")).to_contain_text("Observer: 17")
    expect(page.locator(".modebar-btn")).to_have_count(0)


# Moves the slider to each stop, and notes what is written there.
SWEEP = """stops => {
  const slider = document.querySelector('[type=range]');
  return JSON.stringify(stops.map(stop => {
    slider.value = stop;
    slider.dispatchEvent(new Event('input'));
    return {
      text: Object.fromEntries([...document.querySelectorAll('[data-text^="observer."]')]
        .map(slot => [slot.dataset.text.slice(9), slot.textContent])),
      rows: [...document.querySelector('[data-testid=medians]').rows]
        .map(row => [...row.cells].map(cell => cell.textContent)),
    };
  }));
}"""


@pytest.fixture(scope="module")
def native():
    return json.loads(json.dumps([render("observer", {"threshold": stop}) for stop in STOPS]))


def test_live_python_equals_native_python_at_every_stop(tab, site, native):
    each = f"""async stops => {{
      const replies = [];
      for (const threshold of stops) replies.push(await ({ASK})(['observer', {{threshold}}]));
      return replies;
    }}"""
    replies = tab(site.url + "embed.html", cold=True).evaluate(each, list(STOPS))
    assert [json.loads(reply)["view"] for reply in replies] == native


def test_baked_frames_equal_native_python_at_every_stop(tab, host, native):
    def no_python(response):
        response.status = 404 if "wasm" in response.path else response.status

    page = tab(host(tamper=no_python).url, noisy=True)
    engine(page, "failed")
    for seen, view in zip(json.loads(page.evaluate(SWEEP, list(STOPS))), native, strict=True):
        assert seen["rows"] == view["tables"]["medians"]
        assert {"slope", "odds", "anchor-times"} <= seen["text"].keys()
        assert seen["text"].items() <= view["text"].items()

    def patched(base, patch):
        if not isinstance(patch, dict):
            return patch
        if isinstance(base, list):
            return [patched(v, patch[str(i)]) if str(i) in patch else v for i, v in enumerate(base)]
        return {k: patched(v, patch[k]) if k in patch else v for k, v in base.items()}

    baked = json.loads(page.evaluate("JSON.stringify(baked.observer)"))
    keys = ["" if stop == 60 else f"threshold={stop:g}" for stop in STOPS]
    assert [patched(baked["base"], baked["patches"][key]) for key in keys] == native


LABELS_ON_POINTS = """chart => {
  const boxes = selector => [...chart.querySelectorAll(selector)]
    .map(each => [each.textContent, each.getBoundingClientRect()]);
  const touch = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes('.plot text').filter(([, a]) => boxes('.point').some(([, b]) => touch(a, b)))
    .map(([words]) => words);
}"""


@pytest.mark.parametrize("width", [320, 360, 1280])
def test_labels_do_not_collide(live, width):
    page = live(width=width, height=640)
    for level in [0.1, 1.4, 5, 9, 10, 18, 19, 20, 60, 100, 1000]:
        type_threshold(page, level)
        expect(page.locator("[data-text='observer.odds']")).to_have_text(
            render("observer", {"threshold": level})["text"]["odds"]
        )
        assert collisions(page) == []
        assert read_chart(page, "observer", LABELS_ON_POINTS) == []


@pytest.mark.parametrize(
    ("size", "parts"),
    [((1280, 800), ".intro, .bar, .explorer, .readouts"), ((360, 640), ".intro, .bar, .explorer")],
)
def test_the_explorer_is_in_view_without_scrolling(live, size, parts):
    page = live(width=size[0], height=size[1])
    found = page.locator(parts).all()
    assert len(found) >= 3
    for part in found:
        expect(part).to_be_in_viewport(ratio=1)


def test_the_page_opens_with_the_surprise_above_the_slider(tab, site):
    page = tab(site.url, java_script_enabled=False)
    floor = reference.EXACT[1.4][0][1]
    for words in (f"4:1 sure of that after {floor} feedings", "says 85", "60 nats", "10²⁶ to 1"):
        expect(page.locator("h1 + p")).to_contain_text(words)


def test_the_animals_switch_travels_in_the_link(page, site):
    points = "[data-panel=observer] .plotted .point"
    expect(page.locator(points)).to_have_count(95 + 14 + 8)
    page.get_by_role("switch", name="Measured animals").uncheck()
    expect(page.locator(points)).to_have_count(8)
    expect(page).to_have_url(site.url + "?observer.animals=0")
