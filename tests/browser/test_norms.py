"""Watching the speakers come to agree."""

import re

from playwright.sync_api import expect

from bayes_floor import norms
from reading import expect_state, panel, type_in
from web.steps.tools import DIST

WORDS = ["soda", "pop", "coke", "tonic"]
THREE_FRAMES = "async () => { for (const _ of Array(3)) await new Promise(requestAnimationFrame) }"


def said(page):
    return page.locator(".crowd i").evaluate_all("all => all.map(each => each.dataset.word)")


def test_without_python_it_plays_to_an_agreement_and_runs_again(tab):
    page = tab((DIST / "maze.html").as_uri() + "#norms")
    for run in (0, 1):
        expect(page.get_by_role("button", name="Pause")).to_be_visible()
        assert len(set(said(page))) > 1
        expect(page.locator(".outcome")).to_have_css("opacity", "0")
        expect(page.locator(".outcome")).to_have_css("opacity", "1")
        word = WORDS[norms(run=run).winner]
        assert said(page) == [word] * 20
        turn = page.locator("#norms .player label").inner_text().lower()
        expect(panel(page, "norms")).to_contain_text(f"By {turn} they all say “{word}”")
        page.get_by_role("button", name="Run again").click()


def test_with_reduced_motion_it_stands_still_and_can_be_stepped(tab, site):
    page = tab(site.url + "embed-norms.html", reduced_motion="reduce")
    turn = page.get_by_role("slider", name="Turn")
    expect(turn).to_be_enabled()
    page.evaluate(THREE_FRAMES)
    assert page.locator("[data-play]").inner_text() == "Play"
    assert len(set(said(page))) == 1
    for key, label, words in [("Home", "Turn 0", 4), ("End", "Turn 3,000", 1)]:
        turn.press(key)
        expect(turn).to_have_attribute("aria-valuetext", label)
        assert len(set(said(page))) == words
        cursor = page.locator(".cursor").bounding_box()
        tick = page.locator(".sketch").get_by_text(label.split()[1], exact=True).bounding_box()
        assert abs(cursor["x"] - tick["x"] - tick["width"] / 2) < 1.5


def test_the_crowd_follows_its_settings_and_the_link_has_them(live):
    page = live("maze.html#norms", width=320, reduced_motion="reduce")
    type_in(page, "Value of Speakers", 60)
    type_in(page, "Turns", 30_000)
    page.wait_for_url(re.compile(r"norms\.speakers=60&norms\.turns=30000"))
    expect_state(page, "norms")
    assert said(page) == [WORDS[norms(60, turns=30_000).winner][0]] * 60
    assert page.locator(".crowd").evaluate("crowd => crowd.scrollHeight <= crowd.clientHeight")
