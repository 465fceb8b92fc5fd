"""Taking the maze."""

import pytest
from playwright.sync_api import expect

import reference
from bayes_floor import game
from driving import engine
from reading import expect_state, panel, resize, type_in
from web.steps.tools import DIST

ARMED = "".join("RL"[reference.mulberry32(12345, 1001 * trial) < 0.75] for trial in range(60))
KEYS = {"L": "ArrowLeft", "R": "ArrowRight"}


def ready(page, mirrored=None):
    """The page, once it can be played. The coin that mirrors the maze can be loaded."""
    if mirrored is not None:
        page.add_init_script(f"Math.random = () => {0.1 if mirrored else 0.9}")
        page.reload()
    expect(page.get_by_role("button", name="Go left")).to_be_enabled()
    return page


def play(page, moves):
    for move in moves:
        page.keyboard.press(KEYS[move])


def told(page):
    return panel(page, "game").get_by_role("status").first


def expect_rivals(page, moves, **settings):
    played = game(moves, **{"memory": 0.9} | settings)
    expect(page.get_by_test_id("game-rats")).to_have_text(f"{played.rats:.1f}")
    expect(page.get_by_test_id("game-students")).to_have_text(f"{played.students:.1f}")


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_whole_round_without_python_ends_in_a_verdict(tab, mirrored):
    page = ready(tab((DIST / "maze.html").as_uri()), mirrored)
    engine(page, "failed")
    better, poor = "RL" if mirrored else "LR"
    play(page, poor * 30 + better * 29)
    expect(page.locator(".round-over")).to_be_hidden()
    play(page, better * 2)
    expect(told(page)).to_contain_text("Trial 60 of 60")
    fed = ARMED[:30].count("R") + ARMED[30:].count("L")
    expect(page.get_by_test_id("game-you")).to_have_text(str(fed))
    expect_rivals(page, "L" * 60)
    verdict = page.locator(".round-over")
    expect(verdict).to_be_focused()
    expect(verdict).to_contain_text(
        f"You maximised.The {'right' if mirrored else 'left'} arm’s chance was 75%, and it had the "
        f"food on {ARMED.count('L')} of 60 trials. You took it on 30 of the last 30"
    )
    expect(page.locator(".won")).to_contain_text("The rats won this round. In the long run")
    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_role("button", name="Go left")).to_be_focused()
    play(page, (better * 3 + poor) * 15)
    expect(verdict).to_contain_text("You matched.")
    expect_rivals(page, "L" * 60, round=1)


def test_one_tap_too_many_leaves_the_verdict(tab):
    page = ready(tab((DIST / "maze.html").as_uri(), width=360, height=640, has_touch=True))
    box = page.get_by_text("← Go left").bounding_box()
    play(page, "L" * 59)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] - 4)
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    expect(told(page)).to_contain_text("Trial 60 of 60")


def test_without_python_the_rounds_come_round_again(tab):
    page = ready(tab((DIST / "embed-game.html").as_uri()))
    for _ in range(13):
        page.get_by_role("button", name="Start again").click()
    play(page, "L" * 20)
    expect_rivals(page, "L" * 20, round=1)


def test_the_drawing_shows_the_move_the_food_and_only_to_a_student_the_light(tab, site):
    page = ready(tab(site.url + "embed-game.html", reduced_motion="reduce"), mirrored=False)
    arms = {side: page.locator(f"[data-arm={side}]") for side in "LR"}
    for trial, (move, armed) in enumerate(zip("LLRRLLRR", ARMED, strict=False)):
        student = trial >= 4
        page.get_by_label("As a student" if student else "As the rat").check()
        page.get_by_role("button", name="Go left" if move == "L" else "Go right").click()
        expect(told(page)).to_contain_text("Food!" if move == armed else "Nothing.")
        for side, arm in arms.items():
            assert arm.locator(".food").is_visible() == (side == move == armed)
            assert arm.locator(".rays").is_visible() == (student and side == armed)
        rat, cup = page.locator(".fur").bounding_box(), arms[move].locator(".cup").bounding_box()
        assert abs(rat["x"] - cup["x"]) < 3 * cup["width"]
    assert page.evaluate("document.getAnimations().length") == 0


def test_a_lit_lamp_differs_in_forced_colours(tab, site):
    page = ready(tab(site.url + "embed-game.html?feedback=light", forced_colors="active"))
    play(page, "L")
    fills = page.locator(".lamp circle").evaluate_all(
        "all => all.map(e => getComputedStyle(e).fill)"
    )
    assert len(set(fills)) == 2
    expect(page.locator(".lit .rays")).to_be_visible()


def test_arrow_keys_play_unless_a_control_in_sight_has_them(live):
    page = ready(live("maze.html", height=640))
    play(page, "L")
    page.get_by_label("As a student").check()
    play(page, "RL")
    expect(told(page)).to_contain_text("Trial 3 of 60: you went left")
    expect(page.get_by_label("As a student")).to_be_checked()
    slider = page.get_by_role("slider", name="Left pays")
    slider.press("ArrowRight")
    page.wait_for_url("**/maze.html?*p=0.76*")
    page.evaluate("scrollTo(0, 0)")
    expect(told(page)).to_contain_text("Your change started a new round")
    type_in(page, "Value of p", 0.75)
    expect(told(page)).to_contain_text("Trial 3 of 60: you went left")
    slider.press("ArrowRight")
    expect(told(page)).to_contain_text("new round")
    page.evaluate("scrollTo(0, 0)")
    play(page, "RR")
    expect_rivals(page, "RR", p=0.76)
    expect(slider).to_have_value("0.76")
    resize(page, 1280, 2000)
    play(page, "R")
    expect(slider).to_have_value("0.77")
    assert "moves" not in page.url


def test_the_game_has_a_memory_of_its_own(live):
    page = ready(live("maze.html?memory=0.1"))
    play(page, "L" * 20)
    expect_rivals(page, "L" * 20)
    type_in(page, "Game’s memory", 0.5)
    page.wait_for_url("**/maze.html?*game.memory=0.5*")
    expect(panel(page, "game")).to_contain_text("memory: 0.5")
    page.get_by_role("button", name="Go left").click(click_count=9)
    expect_rivals(page, "L" * 9, memory=0.5)


def test_no_move_is_spent_while_the_round_waits_for_python(tab):
    page = ready(tab((DIST / "maze.html").as_uri(), height=2000))
    play(page, "L")
    page.get_by_role("button", name="60/40").click()
    expect_state(page, "game", "waiting")
    expect(page.get_by_role("button", name="Go left")).to_be_disabled()
    play(page, "LL")
    page.get_by_role("button", name="75/25").click()
    expect_state(page, "game")
    expect(told(page)).to_contain_text("Trial 1 of 60")
