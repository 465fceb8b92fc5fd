"""The reader as the animal."""

import math
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from bayes_floor import experiment
from bayes_floor.catalogue import find
from reading import panel
from web.steps.tools import DIST


def opened(tab, first, file="index.html", **options):
    """From disk, where there is no Python, with the first toss falling on this round."""
    page = tab((DIST / file).as_uri(), **options)
    page.evaluate("first => { Math.random = () => (first + 0.5) / 12 }", first)
    game = panel(page, "experiment")
    game.locator(".trial").scroll_into_view_if_needed()
    return page, game


def button(game, name):
    return game.get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize(("first", "ratio"), [(1, 4.5), (0, 9), (11, 2)])
def test_stepping_by_keyboard_to_an_answer_and_another_round(tab, first, ratio):
    page, game = opened(tab, first, reduced_motion="reduce")
    found, told = experiment(ratio, round=first), game.get_by_role("status")
    button(game, str(ratio)).click()
    expect(button(game, "The light matters")).to_be_disabled()
    button(game, "Start").click()
    for event in found.events[:12]:
        expect(told).to_contain_text(f"Second {event.time:.1f}."[:-2])
        lit = event.kind in ("on", "food")
        expect(game.locator(".trial.lit")).to_have_count(int(lit))
        if event is not found.events[11]:
            button(game, "Step").press("Enter")
    pellets = sum(each.kind.startswith("food") for each in found.events[:12])
    expect(game.locator(".record .pellet")).to_have_count(pellets)
    expect(game.get_by_text("Every feeding of the round")).to_be_hidden()

    button(game, "The light matters").press("Enter")
    expect(told).to_contain_text("Right." if found.matters else "Wrong.")
    pigeon = round(297 / (ratio - 1)) if found.matters else "never"
    undecided = "not sure yet" if found.matters else "never said yes"
    counts = [found.observer.fed if found.observer else undecided, event.fed, pigeon]
    expect(game.locator(".counts dd")).to_have_text(list(map(str, counts)))
    expect(game.locator(".evidence .flag").last).to_have_text("You")
    expect(button(game, "Play again")).to_be_focused()

    page.keyboard.press("Enter")
    button(game, "It does not").click()
    expect(told).to_contain_text(
        "Wrong." if experiment(ratio, round=(first + 1) % 12).matters else "Right."
    )


def test_time_runs_pauses_and_ends_under_a_finger(tab):
    page, game = opened(tab, 1, width=360, height=640, has_touch=True)
    expect(button(game, "Start")).to_be_enabled()
    page.clock.install()
    button(game, "Start").tap()
    page.clock.run_for(3000)
    button(game, "Pause").tap()
    place = game.locator(".cursor").get_attribute("x1")
    assert 7 < float(place.rstrip("%")) < 50
    page.clock.run_for(1000)
    expect(game.locator(".cursor")).to_have_attribute("x1", place)
    button(game, "Go on").tap()
    page.clock.run_for(40_000)
    expect(game.get_by_role("status")).to_contain_text("whole round")
    fed = sum(event.kind.startswith("food") for event in experiment(round=1).events)
    expect(game.locator(".record .pellet")).to_have_count(fed)
    button(game, "The light matters").tap()
    expect(game.get_by_role("status")).to_contain_text(re.compile("Right.*after 2 feedings.* 85"))


def test_a_late_answer_in_an_empty_light_is_given_the_odds_of_that_moment(tab):
    first = next(n for n in range(12) if first_light(n) == ["on", "off"])
    page, game = opened(tab, first, cold=True)
    button(game, "9").click()
    expect(game).to_contain_text("9 times as often")
    page.clock.install()
    page.clock.pause_at(datetime.now() + timedelta(hours=1))
    button(game, "Start").click()
    expect(button(game, "Pause")).to_be_visible()
    page.clock.run_for(4850)
    button(game, "It does not").click()
    # After 2.3 seconds of light, an empty cup is exp((9/3 − 1/3) · 2.3) times as likely on tails.
    expect(game.get_by_role("status")).to_contain_text(f"{math.exp(8 / 3 * 2.3):.0f}:1 against")


def first_light(number):
    return [event.kind for event in experiment(9, round=number).events if 2.5 <= event.time <= 5]


def test_another_c_over_t_from_a_link_is_played_by_python(live):
    page = live("?experiment.ratio=15")
    game = panel(page, "experiment")
    game.scroll_into_view_if_needed()
    expect(game).to_contain_text("15 times as often")
    button(game, "Step").click()
    expect(game.get_by_role("status")).to_contain_text("Second")
    button(game, "It does not").click()
    expect(game.get_by_role("status")).to_contain_text(re.compile("need 21|never peck"))
    assert page.url.endswith("?experiment.ratio=15")


@pytest.mark.parametrize("first", [0, 5])
def test_the_embed_holds_its_answer_on_the_narrowest_phone(tab, first):
    height = find("experiment").height
    page, game = opened(tab, first, "embed-experiment.html", width=304, height=height)
    for _ in range(9):
        button(game, "Step").click()
    button(game, "It does not").click()
    size = page.evaluate("[document.documentElement.scrollWidth, document.body.scrollHeight]")
    assert size == [304, height]
