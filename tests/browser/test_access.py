"""Keyboards, screen readers, small screens, fingers and paper."""

import pytest
from playwright.sync_api import expect

from driving import drag, engine, slider
from reading import RESIZED, chart, resize, share, share_menu, threshold
from web.steps.tools import MODULES, WEB

PAGES = sorted(path.name for path in WEB.glob("pages/*.html"))
NAMES = [
    *PAGES,
    "embed.html",
    "embed-maze.html",
    "embed-game.html",
    "embed-norms.html",
    "embed-experiment.html",
]
AUDIT = """async () => (await axe.run()).violations
  .map(fault => [fault.id, ...fault.nodes.map(node => node.html.slice(0, 120))])"""


def expect_it_fits_with_big_controls(page, width, height):
    resize(page, width, height)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    controls = page.locator("button, summary, select, .switch, input:not(.switch *)")
    heights = "all => all.map(each => each.getBoundingClientRect().height)"
    assert min(controls.filter(visible=True).evaluate_all(heights)) >= 43.9


def expect_axe_finds_nothing(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        # At rest. An old chart is faded on purpose, which axe can measure only in its sketch.
        page.evaluate(RESIZED, 1280)
        expect(page.locator(".chart:not(.plotted)").filter(visible=True)).to_have_count(0)
        assert page.evaluate(AUDIT) == [], scheme


@pytest.mark.parametrize("name", NAMES)
def test_unfolded_it_fits_a_phone_and_a_zoom_and_axe_finds_nothing(tab, site, name):
    page = tab(site.url + name, width=320, height=640)
    page.keyboard.press("Shift")
    engine(page)
    page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")
    expect_it_fits_with_big_controls(page, 320, 640)
    expect_it_fits_with_big_controls(page, 640, 400)

    resize(page, 1280, 12_000)
    page.add_script_tag(path=MODULES / "axe-core/axe.min.js")
    expect_axe_finds_nothing(page)
    for box in page.get_by_role("spinbutton").all()[:1]:
        box.fill("-1")
        expect(page.get_by_test_id("error")).to_be_visible()
        expect_axe_finds_nothing(page)
    if "embed" not in name:
        first = page.locator(".share:visible [data-embed]").first.get_attribute("data-embed")
        share(page, "Embed", first)
        page.get_by_label("Where will").fill("example.org")
        expect_axe_finds_nothing(page)


@pytest.mark.parametrize("name", PAGES)
def test_text_controls_and_figures_keep_to_one_centred_grid(tab, site, name):
    page = tab(site.url + name)

    def lefts(selector):
        found = page.locator(selector).filter(visible=True)
        return set(found.evaluate_all("all => all.map(each => each.getBoundingClientRect().x)"))

    edge = (1280 - 992) / 2
    assert lefts("nav, h1, .intro, h2, .bar, .figure:not(.twins *), body > footer") == {edge}
    assert lefts(".margin:not(.twins *), .readouts, .standings") <= {edge + 680 + 32}


def test_the_share_menu_closes_at_escape_and_when_the_reader_turns_away(tab, site):
    page = tab(site.url)
    expect(page.get_by_role("button", name="Copy link")).to_have_count(0)
    menu = share_menu(page)
    expect(menu.get_by_role("button")).to_have_text(
        ["Copy link", "Embed", "SVG", "PNG", "CSV", "Python"]
    )
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(page.get_by_text("Share", exact=True).first).to_be_focused()
    share_menu(page, "curves")
    share_menu(page, "slopes")
    expect(page.get_by_role("button", name="Copy link")).to_have_count(1)


def test_the_keyboard_reaches_every_control(page):
    page.get_by_role("button", name="Step").scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Step")).to_be_enabled()
    page.get_by_text("Settings", exact=True).press("Enter")
    controls = page.locator("a, button:enabled, input:not([type=radio]), summary, select").filter(
        visible=True
    )
    controls.first.focus()
    for _ in range(2 * controls.count()):
        page.evaluate("document.activeElement.dataset.reached = ''")
        page.keyboard.press("Tab")
    assert controls.evaluate_all("all => all.filter(c => !('reached' in c.dataset)).length") == 0


def test_a_screen_reader_hears_the_result_once_a_drag_settles(live):
    page = live(cold=True)
    spoken = page.locator("#spoken")
    page.clock.install()
    drag(page, 0.6, 1, moves=20, release=False)
    expect(page.get_by_test_id("anchor-median")).to_have_text("138")
    page.clock.run_for(600)
    expect(spoken).to_be_empty()
    page.mouse.up()
    expect(spoken).to_contain_text("Slope −0.58 over C/T 4.5 to 27. At C/T 4.5, 138 against")


def test_a_finger_scrolls_past_the_chart_but_pulls_the_curve_by_its_grip(live):
    page = live(width=360, height=640, has_touch=True, is_mobile=True)
    box, session = chart(page).bounding_box(), page.context.new_cdp_session(page)
    for kind, rise in [("touchStart", 0), *(("touchMove", 15 * i) for i in range(1, 11))]:
        point = {"x": 180, "y": box["y"] + 200 - rise}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    page.wait_for_function("scrollY > 100")
    session.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    assert threshold(page) == 60

    page.evaluate("scrollTo(0, 0)")
    grip = page.locator(".grip").bounding_box()
    for kind, fall in [("touchStart", 0), *(("touchMove", -4 * i) for i in range(1, 11))]:
        point = {"x": grip["x"] + 22, "y": grip["y"] + 22 + fall}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    expect(slider(page)).to_have_value("100")
    assert page.evaluate("scrollY") == 0


def test_print_has_every_chart_in_light_colours_and_no_buttons(live):
    page = live(color_scheme="dark")
    expect(chart(page).locator(".js-line").last).to_have_css("stroke", "rgb(98, 176, 245)")
    page.emulate_media(media="print")
    expect(chart(page).locator("circle").last).to_have_css("fill", "rgb(10, 102, 178)")
    expect(page.locator(".sketch > svg").filter(visible=True)).to_have_count(
        page.locator(".chart").count()
    )
    expect(page.locator(".plot").filter(visible=True)).to_have_count(0)
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
