"""Links, the embed dialog, and what can be taken away."""

import csv
import io
import re
import struct
import threading

import pytest
from playwright.sync_api import expect

import reference
from bayes_floor.catalogue import find
from blogs import FRAME
from driving import drag, slider, upload
from reading import (
    cells,
    copied,
    expect_medians,
    expect_state,
    saved,
    share,
    type_in,
)
from reference import EXACT, SAMPLED
from web.steps.tools import DIST, WEB


def test_a_copied_link_reopens_the_same_figure(live, tab):
    page = live("?utm_source=x&fbclid=y?threshold=30&amp;exact=1")
    expect_medians(page, EXACT[30][0])
    type_in(page, "C/T values", "27; 3")
    expect_medians(page, [69, 13])
    share(page, "Copy link")
    link = copied(page)
    assert "utm" not in link
    expect(page).to_have_url(link.removesuffix("#observer"))
    expect_medians(tab(link), [69, 13])


def test_a_link_in_the_stored_format(live):
    page = live("?threshold=30&seed=7&streams=101&ratios=2,4,8&window=2,8")
    counts = [sorted(reference.crossing(r, 30, 7, s) for s in range(101)) for r in (2, 4, 8)]
    expect_medians(page, [each[50] for each in counts])
    expect(page.get_by_label("C/T values", exact=True)).to_have_value("2, 4, 8")


def test_a_drag_leaves_no_history(page):
    before = page.evaluate("history.length")
    drag(page, 0.6, 1, moves=30)
    page.wait_for_url("**/?threshold=100")
    assert page.evaluate("history.length") == before


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("threshold=abc", "Threshold must be"),
        ("seed=-1", "Seed must be"),
        ("ratios=1,<img src=x>", "C/T values must be"),
        ("exact=maybe", "Exact must be"),
    ],
)
def test_a_bad_link_is_named_and_shows_no_numbers(live, query, message):
    page = live(f"?{query}")
    expect(page.get_by_test_id("error")).to_contain_text(message)
    expect(page.get_by_test_id("slope")).to_be_empty()
    expect(cells(page)).to_have_count(0)
    expect(page.locator("img")).to_have_count(0)


def test_default_numbers_never_stand_in_for_a_links(tab, host):
    arrived = threading.Event()
    site = host(tamper=lambda response: "wasm" in response.path and arrived.wait(30))
    page = tab(site.url + "?exact=1")
    expect(page.locator("#status")).to_contain_text("These settings need it")
    expect(page.get_by_test_id("anchor-median")).to_be_empty()
    expect(cells(page)).to_have_count(0)
    arrived.set()
    expect_medians(page, EXACT[60][0])


def open_dialog(page, name="observer"):
    share(page, "Embed", name)
    return page.get_by_label("Where will"), page.get_by_label("Paste this")


def test_the_embed_dialog(tab, site):
    page = tab(site.url + "?threshold=30&at=9")
    address, code = open_dialog(page)
    caution = page.get_by_text("Only this machine")
    expect(code).to_have_value(FRAME.replace("https://example.org/bayes-floor/", site.url))
    expect(caution).to_be_visible()
    for private in ["http://localhost:8000", "192.168.1.4/x", "http://wiki/", "http://[::1]:80"]:
        address.fill(private)
        expect(code).to_be_visible()
        expect(caution).to_be_visible()
    for bad in ["file:///tmp/x", "https://"]:
        address.fill(bad)
        expect(code).to_be_hidden()
        expect(page.get_by_text("not yet a web address")).to_be_visible()
    page.get_by_label("Colours").select_option("dark")
    for ending in ["", "/", "/index.html?x=1", "/index.htm", "/maze.html#game"]:
        address.fill(f"example.org/my floor{ending}")
        expect(caution).to_be_hidden()
        assert code.input_value().startswith(
            '<iframe src="https://example.org/my%20floor/embed.html?threshold=30&amp;theme=dark" '
        )


@pytest.mark.parametrize("file", [path.name for path in WEB.glob("pages/*.html")])
def test_every_embed_button_gives_a_line_that_leads_somewhere(tab, site, file):
    page = tab(site.url + file)
    buttons = page.locator(".share:visible [data-embed]").all()
    assert buttons
    for button in buttons:
        name = button.get_attribute("data-embed")
        html = open_dialog(page, name)[1].input_value()
        target = re.search(f'src="{site.url}(.*?)"', html)[1]
        assert f'<main data-panel="{name}"' in (DIST / target).read_text("utf-8")
        assert f'height="{find(name).height}"' in html
        page.keyboard.press("Escape")


def test_the_dialog_says_that_loaded_data_is_left_out(live):
    page = live("lab.html")
    left_out = page.get_by_text("is not in the embed")
    open_dialog(page, "plan")
    expect(left_out).to_be_hidden()
    page.keyboard.press("Escape")
    upload(page, "birds.csv", "C/T,reinforcements\n3,90\n9,41\n27,20")
    expect_state(page, "data")
    assert "birds" not in open_dialog(page, "plan")[1].input_value()
    expect(left_out).to_be_visible()


def test_in_forced_colours_a_pressed_preset_stands_out(tab, site):
    page = tab(site.url + "embed.html", forced_colors="active")
    pressed, other = (page.get_by_role("button", name=name, exact=True) for name in ("60", "30"))
    expect(pressed).to_have_attribute("aria-pressed", "true")
    look = "button => getComputedStyle(button).backgroundColor"
    assert pressed.evaluate(look) != other.evaluate(look)


@pytest.mark.parametrize("from_disk", [False, True])
def test_the_chart_the_table_and_the_code(live, tab, from_disk):
    page = tab((DIST / "index.html").as_uri()) if from_disk else live(color_scheme="dark")
    slider(page).press("End")
    expect_medians(page, SAMPLED[100][0])
    svg = saved(page, "SVG").decode()
    for text in ["Threshold 100 nats; 400 streams, seed 12345", "Observer", "Pigeons"]:
        assert text in svg
    assert "rgb(10, 102, 178)" in svg  # The light observer, on a dark page too.
    assert struct.unpack(">II", saved(page, "PNG")[16:24]) == (1800, 1240)
    rows = list(csv.DictReader(io.StringIO(saved(page, "CSV").decode())))
    assert [float(row["median"]) for row in rows] == SAMPLED[100][0]
    assert (rows[0]["pigeon"], rows[0]["threshold"], rows[0]["seed"]) == ("148.5", "100", "12345")
    share(page, "Python")
    expect(page.get_by_label("Text to copy")).to_be_visible()
    exec(page.get_by_label("Text to copy").input_value(), names := {})
    assert list(names["result"].medians) == SAMPLED[100][0]


def test_a_problem_elsewhere_does_not_hold_the_link_back(page, site):
    type_in(page, "Streams", 0)
    expect(page.get_by_test_id("error")).to_contain_text("Streams must be")
    slider(page).press("End")
    expect(page).to_have_url(site.url + "?threshold=100")


@pytest.mark.parametrize("typed", ["3, 9, 27", "27; 3, 9", "3, 27 9"])
def test_a_list_reopens_however_it_was_typed(page, tab, typed):
    type_in(page, "C/T values", typed)
    page.wait_for_url("**/?ratios=*")
    expect_medians(tab(page.url), [139, 46, 26])
