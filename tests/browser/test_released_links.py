"""Links and embed lines of versions 0.1 (ac0a9ef) and 0.2 (7d82e5a) open on what they showed."""

import json

import pytest
from playwright.sync_api import expect

from reading import expect_medians, panel
from web.steps.tools import DIST, ROOT

RELEASED = json.loads((ROOT / "tests/cli/released/0.1.json").read_text("utf-8"))
QUERY = "?threshold=30&seed=7&streams=1000&ratios=2,4,8&window=2,8"
CURVE = RELEASED["observer --threshold 30 --seed 7 --streams 1000 --ratios 2,4,8 --window 2,8"]
MAZE = RELEASED["maze --swap --trials 50 --learners 200 --seed 3"]


@pytest.mark.parametrize("file", ["index.html", "embed.html", "offline.html"])
def test_the_observer(tab, site, file):
    page = tab(((DIST / file).as_uri() if file == "offline.html" else site.url + file) + QUERY)
    expect_medians(page, CURVE["medians"])
    expect(page.get_by_test_id("slope")).to_have_text(f"−{-CURVE['slope']:.2f}")


def test_the_paths_and_the_fits_target(live):
    page = live("?threshold=3&at=9&streams=50&ratio=9&median=46&exact=1&theme=dark")
    counts = RELEASED["distribution --threshold 3 --at 9 --streams 50"]
    mean = page.locator("[data-table='distribution.counts'] tbody tr:first-child td:last-child")
    expect(mean).to_have_text(f"{counts['mean']:.2f}")
    expect(page.get_by_label("Target C/T")).to_have_value("9")
    expect(page.get_by_label("Target median")).to_have_value("46")
    expect(page.get_by_role("switch", name="Exact")).to_be_checked()
    expect(page.locator("html")).to_have_css("background-color", "rgb(20, 23, 28)")


@pytest.mark.parametrize("file", ["maze.html", "embed-maze.html"])
def test_the_maze(tab, site, file):
    page = tab(f"{site.url}{file}?swap=1&trials=50&learners=200&seed=3&size=4&feedback=light")
    for who in ("rat", "students"):
        shown = f"{100 * MAZE[who]['accuracy']:.1f}".removesuffix(".0")
        expect(page.locator(f"[data-text='maze.{who}-accuracy']").first).to_have_text(f"{shown}%")


NORMS = "norms.speakers=9&norms.variants=3&norms.memory=0.5&norms.turns=800&norms.run=2&seed=7"
PILOT = (
    "plan.ratios=3,9&plan.subjects=4&plan.truth=pigeon&plan.k=300&plan.scatter=0.7&plan.trials=160"
    "&plan.seed=5&pilot.experiment=2&plan.experiments=20"
)


@pytest.mark.parametrize("embedded", [False, True])
@pytest.mark.parametrize(
    ("file", "name", "query", "shown"),
    [
        ("maze.html", "norms", NORMS, "By turn 312 they all say “coke”"),
        ("index.html", "laws", "laws.animals=pigeons&laws.within=2,30&laws.law=flat", "88 pigeon"),
        # The changelog gives the last setting, for the animals that 0.2 simulated.
        ("lab.html", "pilot", PILOT + "&plan.group_share=0", "Of 8 subjects, 5 learned in time"),
    ],
)
def test_the_figures_of_0_2(tab, site, embedded, file, name, query, shown):
    page = tab(
        f"{site.url}embed-{name}.html?{query}" if embedded else f"{site.url}{file}?{query}#{name}"
    )
    expect(panel(page, name)).to_contain_text(shown)
    expect(panel(page, name)).to_be_in_viewport()


def test_every_anchor_and_embed_of_0_2_is_still_there():
    anchors = {
        "index.html": "observer experiment distribution curves slopes fairness laws",
        "maze.html": "game maze locking flock policy payoffs norms",
        "lab.html": "plan pilot",
    }
    for file, names in anchors.items():
        for name in names.split():
            assert f' id="{name}"' in (DIST / file).read_text("utf-8"), name
            assert (DIST / f"embed-{name}.html").is_file()
