"""What the maze's figures draw and say, against plain loops, closed forms and their own numbers."""

import csv
import math
import re
from functools import partial

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.stats import binom

import reference
from bayes_floor import game
from bayes_floor.bridge import work
from bayes_floor.catalogue import render
from bayes_floor.work import finish

STOPS = [stop / 100 for stop in range(101)]
SIZES = range(1, 101)


def trace(view, name=None, **parts):
    data = view["figure"]["data"]
    (found,) = (each for each in data if each.get("name") == name and parts.items() <= each.items())
    return found


def percents(text):
    return [float(number) / 100 for number in re.findall(r"([\d.]+)%", text)]


def individuals(p, memory, trials, count, light):
    """Each one's last probability of going left."""

    def stream(i):
        outputs = range(2 * i * trials, 2 * (i + 1) * trials)
        return map(partial(reference.mulberry32, 12345), outputs).__next__

    return np.array([reference.learner(p, memory, trials, light, stream(i)) for i in range(count)])


def stable(best, size):
    """The root of the two sides' payoffs, each a sum over how many others are there."""

    def gain(q):
        others = np.arange(size)
        share = lambda chance: binom.pmf(others, size - 1, chance) @ (1 / (1 + others))  # noqa: E731
        return best * share(q) - (1 - best) * share(1 - q)

    return 1 if gain(1) >= -1e-12 else brentq(gain, 0.49, 1)


@pytest.mark.parametrize("swap", [False, True])
def test_each_column_and_readout_is_its_own_learners(swap):
    view = render("maze", {"p": 0.7, "memory": 0.5, "trials": 80, "learners": 50, "swap": swap})
    headings = view["figure"]["layout"]["annotations"]
    for who, x, light, heading in zip(
        ("rat", "students"), ("x", "x2"), (swap, not swap), headings, strict=True
    ):
        lefts = individuals(0.7, 0.5, 80, 50, light)
        ideal, mean = (0.7, 0.58) if light else (1, 0.7), (lefts.mean(), 0.3 + 0.4 * lefts.mean())
        last = lambda name, y: trace(view, name, xaxis=x, yaxis=y)["y"][-1]  # noqa: B023, E731
        drawn = [last("Left arm", "y"), last("Right arm", "y")]
        drawn += [
            last(name, y) for name in ("Noise-free", "Individuals’ mean") for y in ("y2", "y3")
        ]
        assert drawn == pytest.approx([0.7, 0.3 * light, *ideal, *mean], abs=1e-5)
        said = " ".join(view["text"][f"{who}-{slot}"] for slot in ("ideal", "left", "accuracy"))
        assert percents(said) == pytest.approx([ideal[1], *mean], abs=5.1e-4)
        locked = "cannot lock" if light else f"{(lefts < 0.01).mean():.0%}"
        assert view["text"][f"{who}-locked"] == locked
        feedback = "the light" if light else "own reward"
        assert heading["text"] == f"<b>{who.title()}</b><br>{feedback}"
        low, high = view["figure"]["layout"][x.replace("x", "xaxis")]["domain"]
        assert low < heading["x"] < high
        assert set(trace(view, "Maximising, matching", xaxis=x)["y"]) == {0.7, 0.58}
    assert view["text"]["lesson"].startswith(f"A {'rat' if swap else 'student'} sees the poor arm")


@pytest.mark.parametrize("p", [0.6, 0.35])
def test_locked_means_above_99_percent_in_both_figures(p):
    settings = {"p": p, "trials": 25, "learners": 1000}
    view = render("locking", settings)
    drawn = dict(zip(*(trace(view, "Rats locked")[axis] for axis in "xy"), strict=True))
    for memory in (0.3, 0.7, 0.9):
        lefts = individuals(p, memory, 25, 1000, light=False)
        expected = ((1 - lefts if p > 0.5 else lefts) > 0.99).mean()
        said = render("maze", settings | {"memory": memory})["text"]["rat-locked"]
        assert [drawn[memory], *percents(said)] == pytest.approx([expected] * 2)
    assert percents(view["text"]["summary"]) == pytest.approx([drawn[0.3], drawn[0.9]])


def test_with_the_light_swapped_it_is_the_students_who_lock():
    maze, locking = (render(name, {"swap": True}) for name in ("maze", "locking"))
    assert [row[-1] for row in maze["tables"]["outcomes"]] == ["Locked", "cannot lock", "21.7%"]
    assert "21.7% of students" in locking["text"]["summary"]
    assert not locking["text"]["summary"].startswith("No.")


def test_locking_marks_the_readers_memory():
    assert trace(render("locking", {"memory": 0.8}), text=["", "Your w"])["x"] == [0.8, 0.8]


def test_locking_says_when_it_stops_short_of_the_settings():
    summary = lambda **settings: render("locking", settings)["text"]["summary"]  # noqa: E731
    assert "stops at 10,000 learners," in summary(learners=20_000, trials=5)
    assert "stops at 1,000 trials," in summary(learners=5, trials=1001)
    assert "stops" not in summary(learners=10_000, trials=5)


def rivals(p, memory, seed, light):
    """The mean score of the game's thousand rivals after each trial, and the arms that paid."""
    armed, fed = [reference.mulberry32(seed, 1001 * t) < p for t in range(60)], np.zeros(60)
    for rival in range(1, 1001):
        left = right = 0.5
        for t, armed_left in enumerate(armed):
            paid = (
                reference.mulberry32(seed, 1001 * t + rival) < left / (left + right)
            ) == armed_left
            fed[t] += paid
            left = memory * left + (1 - memory) * ((paid or light) and armed_left)
            right = memory * right + (1 - memory) * ((paid or light) and not armed_left)
    return [0, *fed.cumsum() / 1000], "".join("RL"[left] for left in armed)


def test_a_pages_round_has_rivals_with_the_games_own_memory():
    data = finish(work("game", {"round": "2", "memory": "0.1"}))["data"]
    for who, light in [("rats", False), ("students", True)]:
        scores, armed = rivals(0.75, 0.9, 12347, light)
        assert list(map(float, data[who])) == pytest.approx(scores, abs=0.0501)
    assert data["armed"] == armed
    odds = (
        f"The right arm’s chance was 75%, and it had the food on {armed.count('L')} of 60 trials."
    )
    assert (data["verdict"]["better"], data["verdict"]["odds"]["R"]) == ("L", odds)


def test_the_function_keeps_the_short_memory():
    scores, armed = rivals(0.75, 0.3, 12345, light=False)
    played = game("LRRLL")
    assert (played.armed, played.rats) == (armed[:5], pytest.approx(scores[5]))


def test_at_the_pages_defaults_the_rats_win_whatever_the_round():
    rounds = [finish(work("game", {"round": str(number)}))["data"] for number in range(100)]
    assert all(float(each["rats"][-1]) > float(each["students"][-1]) for each in rounds)


def test_the_light_is_reported_only_to_a_student():
    as_rat, as_student = (render("game", {"feedback": kind}) for kind in ("reward", "light"))
    told = "Trial {trial} of 60: you went left. Nothing."
    assert as_rat["data"]["reports"]["LR"] == told
    assert as_student["data"]["reports"]["LR"] == f"{told} The light was on the right."
    assert as_rat["data"]["reports"]["RR"].endswith("you went right. Food!")


def test_the_flock_is_drawn_as_a_plain_loop_has_it():
    belief, counts, landed = 0.5, [], []
    for feeding in range(300):
        food, *dice = (reference.mulberry32(12345, 300 * row + feeding) for row in range(4))
        counts.append(sum(die < belief for die in dice))
        landed.append(food < 0.6)
        belief = 0.9 * belief + 0.1 * landed[-1]
    view = render("flock", {"p": 0.6, "size": 3})
    assert trace(view, "Foragers")["y"] == counts
    assert view["data"]["drawnLeft"] == counts
    assert view["data"]["landed"] == "".join("RL"[left] for left in landed)
    assert trace(view, "If they divided like the food")["y"] == [1.8, 1.8]
    expected = np.mean(landed[50:]), np.mean(counts[50:]) / 3
    assert percents(view["text"]["summary"]) == pytest.approx(expected, abs=5.1e-4)


@pytest.mark.parametrize("p", [0.8, 0.2])
def test_the_policy_is_drawn_for_the_better_side(p):
    view = render("policy", {"p": p})
    curve, labels = trace(view, "Stable policy"), trace(view, mode="text")
    assert dict(zip(map(str.strip, labels["text"]), labels["y"], strict=True)) == {
        "Maximise": 1,
        "Match": 0.8,
    }
    assert curve["y"] == pytest.approx([stable(0.8, int(size)) for size in curve["x"]], abs=1e-5)


def test_a_flock_too_large_for_the_pond_is_drawn_in_proportion():
    view = render("flock", {"size": 1000})
    assert view["data"]["ducks"] == 100
    counts = trace(view, "Foragers")["y"]
    assert view["data"]["drawnLeft"] == pytest.approx([count / 10 for count in counts], abs=0.51)
    assert view["text"]["ducks"] == "Only 100 ducks are drawn."


def test_the_payoffs_of_a_pair():
    view = render("payoffs", {"p": 0.75, "size": 2})
    assert trace(view, "Maximiser")["x"] == trace(view, "Matcher")["x"] == [0, 1]
    assert trace(view, "Maximiser")["y"] == [15 / 16, 3 / 4]
    assert trace(view, "Matcher")["y"] == pytest.approx([13 / 16, 11 / 16])
    assert re.search("each earns 0.75 .* would earn less: 0.69", view["text"]["summary"])


@pytest.mark.parametrize("name", ["maze", "locking", "flock", "policy", "payoffs", "norms"])
def test_an_exported_chart_has_each_kind_of_mark_once_in_its_key(name):
    figure = finish(work(f"{name}/export", {}))["figure"]
    key = [each["name"] for each in figure["data"] if each["showlegend"]]
    assert sorted(key) == sorted({each["name"] for each in figure["data"] if "name" in each}) != []


@pytest.mark.parametrize(
    ("name", "settings", "last_row"),
    [
        ("maze", {"p": "0.6"}, {"noise_free_left": 0.6, "noise_free_accuracy": 0.52, "p": 0.6}),
        ("locking", {"p": "1"}, {"memory": 0.95, "locked": 0, "learners": 1000, "trials": 200}),
        ("flock", {"p": "1", "size": "7"}, {"feeding": 300, "at_left": 7, "equilibrium": 1}),
        ("policy", {"p": "0.3"}, {"size": 100, "equilibrium": 0.3}),
        ("payoffs", {"size": "5"}, {"maximisers": 5, "maximiser": 0.75}),
        ("norms", {"norms.turns": "500"}, {"turn": 500, "mean_disagreement": 0.300582942}),
    ],
)
def test_a_csv_has_each_number_under_its_heading(name, settings, last_row):
    *_, row = csv.DictReader(finish(work(f"{name}/export", settings))["text"]["csv"].splitlines())
    assert {heading: float(row[heading]) for heading in last_row} == pytest.approx(last_row)


# The sweep: at every stop of every slider, a claim agrees with the numbers beside it.


def test_sweep_the_maze():
    for p, memory in [*((p, 0.3) for p in STOPS), *((0.75, memory) for memory in STOPS)]:
        text = render("maze", {"p": p, "memory": memory, "learners": 20})["text"]
        rat, students = percents(text["rat-ideal"] + text["students-ideal"])
        best, lesson = max(p, 1 - p), text["lesson"]
        if "tends to maximise" in lesson:
            assert best + 5e-4 >= rat >= students >= 0.5, (p, memory)
            assert rat > students or best < 0.52 or memory > 0.98, (p, memory)
        else:
            assert rat == students == (1 if "always pays" in lesson else 0.5), (p, memory)
        assert (text["rat-locked"] == "no poor arm") == (p == 0.5)
        assert "none" not in " ".join(text.values())


@pytest.mark.parametrize("learners", [1, 200])
def test_sweep_locking(learners):
    for p in STOPS:
        view = render("locking", {"p": p, "learners": learners, "trials": 40})
        shares, summary = trace(view, "Rats locked")["y"], view["text"]["summary"]
        assert summary.startswith("No.") == any(shares), p
        assert any(percents(summary)) == any(shares), p
        at = dict(zip(trace(view, "Rats locked")["x"], shares, strict=True))
        for said, memory in re.findall(r"([\d.]+)% of \D+([\d.]*\d)", summary):
            assert float(said) / 100 == pytest.approx(at[float(memory)]), p


def flocks():
    return [*((p, n) for p in STOPS for n in (1, 2, 4, 33, 100)), *((0.75, n) for n in SIZES)]


def test_sweep_the_policy():
    spans = set()
    for p, size in flocks():
        view, best = render("policy", {"p": p, "size": size}), max(p, 1 - p)
        summary, (here,) = view["text"]["summary"], trace(view, f"A flock of {size}")["y"]
        spans.add(str(view["figure"]["layout"]))
        if p in (0, 0.5, 1):
            assert summary.startswith("Neither" if p == 0.5 else "One side"), (p, size)
            continue
        assert here == pytest.approx(stable(best, size), abs=1e-5), (p, size)
        assert percents(summary)[0] == pytest.approx(here, abs=1e-3)
        answer = "a mistake" if here == 1 else "all but" if here - best < 0.005 else "between"
        assert answer in summary, (p, size)
        assert (percents(summary)[0] == 1) == (here == 1), (p, size)
    assert len(spans) == 1


def test_sweep_the_payoffs():
    spans = set()
    for p, size in flocks():
        view = render("payoffs", {"p": p, "size": size})
        maximiser, matcher = (trace(view, name)["y"] for name in ("Maximiser", "Matcher"))
        low, high = span = tuple(view["figure"]["layout"]["yaxis"]["range"])
        spans.add(span)
        assert all(low < math.log10(pay) < high for pay in maximiser + matcher)
        summary, lead = view["text"]["summary"], maximiser[-1] - matcher[-1]
        if size == 1:
            expected = max(p, 1 - p), p**2 + (1 - p) ** 2
            assert percents(summary) == pytest.approx(expected, abs=5.1e-4)
            continue
        answer = "It is a draw." if abs(lead) < 1e-7 else "Here, yes." if lead > 0 else "No."
        assert summary.startswith(answer), (p, size)
        assert (answer == "No.") == (stable(max(p, 1 - p), size) < 1), "The policy agrees."
        if answer != "It is a draw.":
            staying, turning = map(float, re.findall(r"\d+\.\d+", summary))
            assert (staying - turning) * lead > 0, (p, size)
            assert [staying, turning] == pytest.approx([maximiser[-1], matcher[-1]], abs=0.0051)
    assert len(spans) == 1


def test_sweep_the_counts_on_axes_are_whole():
    for size in SIZES:
        for name, axis in [("flock", "yaxis"), ("payoffs", "xaxis")]:
            ticks = render(name, {"size": size})["figure"]["layout"][axis]["ticktext"]
            assert len(ticks) > 1
            assert all(tick.isdigit() for tick in ticks), (name, size)


def test_sweep_the_verdicts():
    for p in STOPS:
        view = finish(work("game", {"p": str(p)}))
        verdict, best = view["data"]["verdict"], max(p, 1 - p)
        assert verdict["better"] == "RL"[p >= 0.5]
        assert percents(verdict["odds"]["L"]) == pytest.approx([best])
        rats, students = (float(view["data"][who][-1]) for who in ("rats", "students"))
        for yours, said in enumerate(verdict["winners"]):
            scores = {"you": yours, "rats": rats, "students": students}
            leaders = [who for who, score in scores.items() if score == max(scores.values())]
            assert re.findall("you|rats|students", said.lower()) == leaders, (p, yours)
        if 0.5 < best < 1:
            long_run = [best, p**2 + (1 - p) ** 2]
            assert percents(verdict["longRun"]) == pytest.approx(long_run, abs=5.1e-4)
        for taken, (habit, numbers) in enumerate(verdict["habits"]):
            share = taken / 30
            assert percents(numbers)[0] == pytest.approx(share, abs=5.1e-4)
            assert {
                "Neither arm was better.": p == 0.5,
                "You maximised.": share >= max(0.9, best),
                "You matched.": abs(share - best) < 0.13 and 0.5 <= share < 1,
                "You did more than match.": best + 0.12 < share < 0.9,
                "You hedged your bets.": 0.5 <= share < best - 0.12,
                "You favoured the poor arm.": share < 0.5,
            }[habit], (p, taken)


def test_sweep_the_speakers():
    for speakers in range(2, 61):
        view = render("norms", {"speakers": speakers})
        summary, words = view["text"]["summary"], view["data"]["words"]
        last = {words[int(word)] for word in view["data"]["say"][-1]}
        if "they all say" in summary:
            assert last == set(re.findall("“(.*)”", summary)), speakers
            assert trace(view, "This run")["y"][-1] < 0.02
        else:
            assert trace(view, "This run")["y"][-1] > 1e-4, speakers
            assert ("yet to agree" in summary) == (len(last) > 1), speakers
            assert len(last) > 1 or f"every bubble says “{last.pop()}”" in summary
        mean = trace(view, "Exact mean")["y"]
        assert percents(summary) == pytest.approx([0.75, mean[-1]], abs=1e-3)
