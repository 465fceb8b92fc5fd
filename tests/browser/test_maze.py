import csv
import io

import pytest
from playwright.sync_api import expect

from bayes_floor import game
from driving import drag, engine
from reading import COLLISIONS, chart, panel, saved, type_in
from web.steps.tools import DIST

FIGURES = ["maze", "locking", "flock", "policy", "payoffs"]


def share(page, slot):
    return float(page.get_by_test_id(slot).inner_text().rstrip("%")) / 100


def test_the_default_figures_need_no_python(tab):
    page = tab((DIST / "maze.html").as_uri(), height=6000)
    engine(page, "failed")
    expect(page.get_by_test_id("rat-ideal")).to_have_text("75%")
    expect(page.get_by_test_id("students-ideal")).to_have_text("62.5%")
    assert share(page, "rat-locked") == pytest.approx(0.209, abs=0.04)
    for name in FIGURES:
        expect(chart(page, name).locator(".js-line").first).to_be_attached()


def test_playing_by_click_and_arrow_key(live):
    page = live("maze.html")
    played, told = game("RLLRL"), panel(page, "game").get_by_role("status")
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Go left").click()
    for key in ("ArrowLeft", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(told).to_contain_text("Trial 5 of 60: you went left")
    expect(told).not_to_contain_text("light")
    scores = panel(page, "game").locator("tbody td:nth-child(2)")
    expect(scores).to_have_text([str(played.you), f"{played.rats:.1f}", f"{played.students:.1f}"])
    page.get_by_label("As a student").check()
    expect(told).to_contain_text("Choose an arm")
    page.get_by_role("button", name="Go left").click()
    expect(told).to_contain_text("The light was on the")
    page.wait_for_timeout(500)
    assert "moves" not in page.url


def test_presets_the_swap_memory_and_the_link(live, tab):
    page = live("maze.html")
    page.get_by_role("button", name="60/40").click()
    expect(page.get_by_test_id("students-ideal")).to_have_text("52%")
    assert share(page, "rat-locked") == pytest.approx(0.382, abs=0.05)
    page.get_by_role("switch", name="Swap").check()
    expect(page.get_by_test_id("rat-ideal")).to_have_text("52%")
    drag(page, 0.3, 1, moves=10, control=page.get_by_role("slider", name="Memory"))
    expect(page.get_by_test_id("students-ideal")).to_have_text("50%")
    page.wait_for_url("**/maze.html?p=0.6&memory=1&swap=1")
    type_in(page, "Value of p", 2)
    expect(page.get_by_test_id("error")).to_contain_text("from 0 to 1")
    rows = list(csv.DictReader(io.StringIO(saved(page, "CSV", "maze").decode())))
    assert [(row["feedback"], row["p"]) for row in rows] == [
        ("the light", "0.6"),
        ("own reward", "0.6"),
    ]


def test_the_flock(live):
    page = live("maze.html")
    type_in(page, "Flock size", 4)
    expect(panel(page, "policy")).to_contain_text("In a flock of 4 the stable policy is 88.8%")
    assert b"4 foragers, seed 12345" in saved(page, "SVG", "flock")


@pytest.mark.parametrize(
    "query", ["", "?p=0.5&memory=0&trials=1&size=1", "?p=0.02&trials=20000&learners=3&size=9000"]
)
@pytest.mark.parametrize("width", [320, 1280])
def test_labels_do_not_collide(live, width, query):
    page = live(f"maze.html{query}", width=width, height=8000)
    for name in FIGURES:
        expect(panel(page, name)).to_have_attribute("data-state", "current")
        assert chart(page, name).evaluate(COLLISIONS) == [], name


@pytest.mark.parametrize("width", [320, 900])
def test_the_embed_fits_the_height_that_it_is_given(live, tab, site, width):
    page = live("maze.html?p=0.6")
    page.get_by_role("button", name="Embed").click()
    page.get_by_label("Where will").fill("example.org")
    code = page.get_by_label("Paste this").input_value()
    assert 'src="https://example.org/embed-maze.html?p=0.6"' in code
    height = int(code.split(' height="')[1].split('"')[0])
    embed = live("embed-maze.html?p=0.6", width=width, height=height)
    expect(embed.locator("[data-text='maze.students-ideal']")).to_have_text("52%")
    assert chart(embed, "maze").evaluate(COLLISIONS) == []
    assert embed.evaluate("document.documentElement.scrollHeight") == height


def test_each_page_leads_to_the_other(page):
    page.get_by_role("link", name="Rat against students").click()
    page.get_by_role("link", name="The Bayes floor").click()
    expect(page.get_by_test_id("slope")).to_have_text("−0.57")
