"""What holds for the embed of every feature in the catalogue: its cost, its fit and its print."""

import re
from collections import Counter

import pypdfium2
import pytest
from playwright.sync_api import expect

from bayes_floor.catalogue import find, topics
from blogs import EMBEDS, FIGURES, OVERFLOW, SIZER, frames, line, sandboxed
from driving import engine
from reading import chart, collisions, expect_state, misfits, panel, read_chart, resize
from reference import SAMPLED
from web.steps.tools import DIST

# The first is a 320 px phone, less a blog's margins. 481 and 577 are just past a change of layout.
WIDTHS = (304, 320, 400, 481, 577, 590, 900)
MAZE = [name for name in EMBEDS if topics()[name] == "maze"]
PHONE = {"width": WIDTHS[0], "height": 1200}
# A chart that has given up too much of its height, and buttons whose words run out of them.
CRAMPED = """() => [...document.querySelectorAll('main .chart, main button')]
  .filter(e => e.offsetHeight && (e.matches('.chart') ? e.offsetHeight < 170
                                                      : e.scrollWidth > e.clientWidth))
  .map(e => e.matches('.chart') ? `a chart of ${e.offsetHeight} px` : e.textContent)"""
FAR_DOWN = """<style>iframe { display: block } iframe + iframe { break-before: page }
  @media screen { body { padding-top: 20000px } }</style>"""


def faults(page, frame, name, labels=False):
    """What overflows an embed or is cramped in it, at each width that has a fault. With `labels`,
    also those that collide in Plotly's drawing."""
    found = {}
    for width in WIDTHS:
        resize(page, width, PHONE["height"], frame)
        found[width] = [*frame.evaluate(OVERFLOW), *frame.evaluate(CRAMPED)]
        if labels and name in FIGURES:
            found[width] += collisions(frame, name)
    return {width: each for width, each in found.items() if each != [0, 0]}


def expect_its_own_controls_and_height(frame, name):
    keys = frame.locator("input[name]").evaluate_all("all => all.map(input => input.name)")
    assert set(keys) == {field.key for field in find(name).controls}
    assert frame.evaluate("document.body.offsetHeight") == find(name).height


def settle(frame, name):
    expect(panel(frame, name)).to_have_attribute("data-state", re.compile("current|refused"))


def test_every_figure_has_an_embed_and_own_data_has_none():
    assert set(FIGURES) <= set(EMBEDS)
    assert {path.stem.removeprefix("embed-") for path in DIST.glob("embed-*")} == set(EMBEDS)
    assert not any(find(name).private for name in EMBEDS)


def test_released_embed_lines_have_the_right_heights():
    assert (find("observer").height, find("maze").height) == (600, 780)


@pytest.mark.parametrize("name", EMBEDS)
def test_an_embed_is_light_until_touched_and_fits_at_its_sliders_ends(site, post, name):
    page = post(line(name), site, **PHONE)
    (frame,) = frames(page)
    frame.wait_for_function("name => self.baked?.[name]", arg=name)
    if name in FIGURES:
        for width in (900, 320):
            resize(page, width, PHONE["height"], frame)
            assert misfits(frame, name) == [], "The sketch and Plotly are within a pixel."
    assert frame.evaluate("workers.length") == 0
    assert 0 < site.sent <= 600_000
    assert faults(page, frame, name) == {}
    frame.locator("h1").click()
    engine(frame)
    for end in ("Home", "End"):
        for slider in frame.get_by_role("slider").all():
            slider.press(end)
        settle(frame, name)
        assert faults(page, frame, name) == {}, end


@pytest.mark.parametrize("name", MAZE)
def test_a_mazes_embed_has_just_its_own_controls_and_clear_labels(site, post, name):
    page = post(line(name, "swap=1&amp;norms.run=7"), site, **PHONE)
    (frame,) = frames(page)
    frame.locator("h1").click()
    engine(frame)
    expect_state(frame, name)
    expect_its_own_controls_and_height(frame, name)
    assert faults(page, frame, name, labels=True) == {}


@pytest.mark.parametrize("name", EMBEDS)
def test_an_embed_fits_with_python_off(site, post, name):
    page = post(sandboxed(line(name)), site, noisy=True, cold=True, **PHONE)
    (frame,) = frames(page)
    frame.locator("h1").click()
    engine(frame, "failed")
    expect_state(frame, name)
    if name in MAZE:
        expect_its_own_controls_and_height(frame, name)
    assert faults(page, frame, name, labels=name in MAZE) == {}


def test_the_drawing_from_before_a_resize_is_never_painted(tab, site):
    page = tab(site.url + "embed.html", width=900)
    # This observer runs after the page's own, and before the frame is painted.
    watch = """chart => {
      self.shown = [];
      new ResizeObserver(([{contentRect: {width}}]) => {
        shown.push([width, getComputedStyle(chart.querySelector('.plot')).visibility]);
      }).observe(chart);
    }"""
    read_chart(page, "observer", watch)
    resize(page, 304, 800)
    assert page.evaluate("shown.at(-1)") == [304, "hidden"]


@pytest.mark.parametrize("query", ["ratios=2,4,8", "ratios=2,4,8&amp;threshold=1000", "exact=1"])
def test_the_observer_fits_with_other_settings(site, post, query):
    page = post(line("observer", query), site, **PHONE)
    (frame,) = frames(page)
    engine(frame)
    expect_state(frame, "observer")
    assert faults(page, frame, "observer") == {}


def test_a_preset_in_a_narrow_sandbox_keeps_the_tick_labels(site, post):
    (frame,) = frames(post(sandboxed(line("observer")), site, noisy=True, cold=True, width=320))
    frame.get_by_role("button", name="10", exact=True).click()
    engine(frame, "failed")
    for tick in chart(frame).locator(".ytick text, .xtick text").all():
        expect(tick).to_be_in_viewport(ratio=0.99)
    assert {"1", "10", "100"} <= set(chart(frame).locator(".ytick").all_text_contents())
    assert {"3", "27"} <= set(chart(frame).locator(".xtick").all_text_contents())


def letters(text):
    return Counter("".join(text.split()))


def printed(page):
    """The text on each sheet of A4."""
    sheets = pypdfium2.PdfDocument(page.pdf(format="A4"))
    return [sheet.get_textpage().get_text_bounded() for sheet in sheets]


def expect_whole(text, frame):
    wanted = frame.locator("h1, .terms, .sketch text").all_text_contents()
    assert letters("".join(wanted)) - letters(text) == {}, frame.url
    assert frame.locator(".sketch:empty").count() == 0, frame.url


def test_an_embed_that_was_seen_in_a_wide_column_prints_whole(site, post):
    page = post(line("observer"), site, width=1400)
    (frame,) = frames(page)
    chart(frame)
    expect_whole(*printed(page), frame)


def lazy(html):
    """As the lines of version 0.2 were."""
    return html.replace("<iframe", '<iframe loading="lazy"')


def test_a_lazy_embed_that_was_never_fetched_prints_whole(site, post):
    page = post(FAR_DOWN + lazy(line("observer", "threshold=30")), site)
    assert site.log == []
    (text,) = printed(page)
    expect_whole(text, *frames(page))
    assert f"At C/T 4.5 {SAMPLED[30][0][1]}" in text


@pytest.mark.parametrize("kind", ["as given", "lazy, with the script"])
def test_every_embed_prints_though_none_was_scrolled_to(site, post, kind):
    lines = "".join(map(line, EMBEDS))
    page = post(FAR_DOWN + (lines if kind == "as given" else lazy(lines) + SIZER), site)
    embeds = frames(page)
    for text, frame in zip(printed(page), embeds, strict=True):
        expect_whole(text, frame)
    assert [path for path, _ in site.log if "plotly" in path or path.endswith(".bin")] == []
