import csv
import io

import pytest
from playwright.sync_api import expect

from bayes_floor import flock
from bayes_floor.catalogue import find
from driving import drag, engine
from reading import (
    chart,
    collisions,
    expect_state,
    panel,
    saved,
    share,
    type_in,
)
from web.steps.tools import DIST

FIGURES = ["maze", "locking", "flock", "policy", "payoffs", "norms"]


def readout(page, slot):
    return float(page.get_by_test_id(slot).inner_text().rstrip("%")) / 100


def test_the_default_figures_need_no_python(tab):
    page = tab((DIST / "maze.html").as_uri(), height=6000)
    engine(page, "failed")
    expect(page.get_by_test_id("rat-ideal")).to_have_text("75%")
    expect(page.get_by_test_id("students-ideal")).to_have_text("62.5%")
    assert readout(page, "rat-locked") == pytest.approx(0.209, abs=0.04)
    for name in FIGURES:
        expect(chart(page, name).locator(".js-line").first).to_be_attached()


def test_presets_the_swap_memory_and_the_link(live, tab):
    page = live("maze.html")
    page.get_by_role("button", name="60/40").click()
    expect(page.get_by_test_id("students-ideal")).to_have_text("52%")
    assert readout(page, "rat-locked") == pytest.approx(0.382, abs=0.05)
    page.get_by_role("switch", name="Swap").check()
    expect(page.get_by_test_id("rat-ideal")).to_have_text("52%")
    drag(page, 0.3, 1, moves=10, control=page.get_by_role("slider", name="Memory"))
    expect(page.get_by_test_id("students-ideal")).to_have_text("50%")
    page.wait_for_url("**/maze.html?p=0.6&memory=1&swap=1")
    rows = list(csv.DictReader(io.StringIO(saved(page, "CSV", "maze").decode())))
    assert [(row["feedback"], row["p"]) for row in rows] == [
        ("the light", "0.6"),
        ("own reward", "0.6"),
    ]
    type_in(page, "Value of p", 2)
    expect(page.get_by_test_id("error")).to_contain_text("from 0 to 1")


def test_the_flock(live):
    page = live("maze.html")
    type_in(page, "Flock size", 4)
    expect(panel(page, "policy")).to_contain_text("In a flock of 4 the stable policy is 88.8%")
    assert b"4 foragers, seed 12345" in saved(page, "SVG", "flock")


def test_the_ducks_and_the_bread_are_where_the_run_has_them(tab):
    page, run = tab((DIST / "maze.html").as_uri() + "#flock", reduced_motion="reduce"), flock()
    feeding = page.get_by_role("slider", name="Feeding")
    on_the_left = """all => all.filter(each => {
      const [box, pond] = [each, each.closest('svg')].map(e => e.getBoundingClientRect());
      return box.x + box.width / 2 < pond.x + pond.width / 2;
    }).length"""
    expect(feeding).to_be_enabled()
    for key, at in [("Home", 0), ("ArrowRight", 1), ("End", 299)]:
        feeding.press(key)
        expect(page.locator(".tally b").first).to_have_text(str(run.at_left[at]))
        assert page.locator(".ducks use").evaluate_all(on_the_left) == run.at_left[at]
        assert page.locator(".bread").evaluate_all(on_the_left) == run.landed_left[at]
    expect(page.locator(".ducks use")).to_have_count(33)
    page.get_by_role("button", name="Feed", exact=True).click()
    expect(feeding).to_have_attribute("aria-valuetext", "Feeding 2")


@pytest.mark.parametrize(
    "query",
    [
        "",
        "?p=0.5&memory=0&trials=1&size=1&norms.turns=1",
        "?p=0.02&trials=20000&learners=3&size=9000",
    ],
)
@pytest.mark.parametrize("width", [320, 1280])
def test_labels_do_not_collide(live, width, query):
    page = live(f"maze.html{query}", width=width, height=8000)
    for name in FIGURES:
        expect(panel(page, name)).to_have_attribute("data-state", "current")
        assert collisions(page, name) == [], name


def test_nothing_old_passes_for_current_in_long_work_or_after_a_refusal(live):
    page = live("maze.html", height=3000)
    type_in(page, "Trials", 20_000)
    type_in(page, "Learners", 5000)
    page.get_by_role("slider", name="Left pays").press("ArrowLeft")
    slots = page.locator("[data-text^='maze.'], [data-table^='maze.']")
    lines = "all => [...new Set(all.map(each => getComputedStyle(each).textDecorationLine))]"
    expect_state(page, "maze", "working")
    assert slots.evaluate_all(lines) == ["line-through"]
    type_in(page, "Learners", 200_000)
    expect_state(page, "maze", "refused")
    assert slots.evaluate_all(lines) == ["line-through"]
    expect(panel(page, "locking")).to_contain_text("stops at 10,000 learners and 1,000 trials")
    page.get_by_role("button", name="Reset all").click()
    expect_state(page, "maze")
    assert slots.evaluate_all(lines) == ["none"]


@pytest.mark.parametrize("width", [360, 1280])
def test_a_slider_is_in_sight_over_just_the_figures_that_it_changes(live, width):
    page = live("maze.html", width=width, height=640)
    on_top = """slider => {
      const {x, y, height} = slider.getBoundingClientRect();
      return document.elementFromPoint(x + 9, y + height / 2) === slider;
    }"""
    sliders = {"p": "Left pays", "memory": "Memory", "size": "Flock size"}
    for name in FIGURES:
        panel(page, name).locator(".figure").evaluate(
            "e => scrollBy(0, e.getBoundingClientRect().y - 112)"
        )
        for field in find("maze").controls[:2] + find("flock").controls[1:]:
            slider = page.get_by_role("slider", name=sliders[field.key]).element_handle()
            wanted = "" if field in find(name).inputs else "!"
            page.wait_for_function(f"slider => {wanted}({on_top})(slider)", arg=slider)


def test_the_embed_dialog_carries_the_settings_and_the_old_height(live):
    page = live("maze.html?p=0.6")
    share(page, "Embed", "maze")
    page.get_by_label("Where will").fill("example.org")
    code = page.get_by_label("Paste this").input_value()
    assert 'src="https://example.org/embed-maze.html?p=0.6"' in code
    assert ' height="780"' in code


def test_each_page_leads_to_the_other(page):
    page.get_by_role("link", name="The maze", exact=True).click()
    page.get_by_role("link", name="The Bayes floor").click()
    expect(page.get_by_test_id("slope")).to_have_text("−0.57")
