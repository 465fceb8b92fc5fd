"""The round that the reader sits through."""

import itertools
import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayes_floor import experiment
from bayes_floor.catalogue import render


def seconds_lit(time):
    """The light is off for 2.5 seconds, then on for 2.5, and so on."""
    return time // 5 * 2.5 + max(time % 5 - 2.5, 0)


@given(st.floats(1.5, 20), st.integers(0, 8000))
def test_the_evidence_is_the_log_likelihood_ratio_of_two_poisson_rates(ratio, number):
    found, fed, first = experiment(ratio, round=number), 0, None
    for event in found.events:
        if event.kind.startswith("food"):
            assert (event.time % 5 > 2.5) == (event.kind == "food")
        fed += event.kind == "food"
        lit = seconds_lit(event.time)
        heads, tails = (fed * math.log(rate) - rate * lit for rate in (ratio / 3, 1 / 3))
        assert (event.fed, event.after) == (fed, pytest.approx(heads - tails, abs=1e-9))
        first = first or (event if heads - tails >= math.log(4) else None)
    assert found.observer == first
    assert found.pigeon == (297 / (ratio - 1) if found.matters else None)
    assert (found.events[-1].time, found.events[-1].kind) == (40, "off")


def test_the_coin_is_fair_and_the_food_comes_at_the_stated_rates():
    rounds = [experiment(round=number) for number in range(800)]
    assert abs(sum(each.matters for each in rounds) - 400) < 4 * math.sqrt(200)
    for matters, kind, wait in [
        (True, "food", 3 / 4.5),
        (False, "food", 3),
        (True, "food in the dark", 3),
    ]:
        some = [each for each in rounds if each.matters == matters]
        expected = len(some) * 20 / wait
        count = sum(event.kind == kind for each in some for event in each.events)
        assert abs(count - expected) < 4 * math.sqrt(expected)
    tails = [each for each in rounds if not each.matters]
    assert 0 < sum(bool(each.observer) for each in tails) < len(tails) / 4  # Ville's inequality.


@pytest.mark.parametrize("number", range(30))
def test_what_is_said_of_a_round_is_what_happened(number):
    found, view = experiment(round=number), render("experiment", {"round": number})
    summary = view["text"]["summary"]
    assert ("The light mattered" in summary) == ("would need 85" in summary) == found.matters
    assert view["data"]["pigeon"] == (85 if found.matters else None)
    assert ("was fooled" in summary) == (bool(found.observer) and not found.matters)
    assert not found.observer or f"after {found.observer.fed} feeding" in summary
    nets = [float(row[2].replace("−", "-")) for row in view["tables"]["feedings"][1:]]
    fed = [event for event in found.events if event.kind == "food"]
    times = [0, *(seconds_lit(event.time) for event in fed)]
    expected = [math.log(4.5) - (b - a) * 3.5 / 3 for a, b in zip(times, times[1:], strict=False)]  # noqa: RUF007
    assert nets == pytest.approx(expected, abs=0.051)
    assert ("can only say yes" in summary) == (not found.observer)


@pytest.mark.parametrize("ratio", [2, 4.5, 9])
def test_the_odds_are_given_for_every_moment_at_which_the_reader_can_answer(ratio):
    for number in range(12):
        found, view = (
            experiment(ratio, round=number),
            render("experiment", {"ratio": ratio, "round": number}),
        )
        ends = [event.time for event in found.events[1:]] + [40]
        for event, end, told in zip(found.events, ends, view["data"]["events"], strict=True):
            times = [event.time + 0.1 * tick for tick in range(len(told["standings"]))]
            assert times[-1] <= end
            assert end - times[-1] < 0.1001 or event.kind in ("off", "food in the dark")
            for time, said in zip(times, told["standings"], strict=True):
                nats = event.fed * math.log(ratio) - (ratio - 1) / 3 * seconds_lit(time)
                assert read_odds(said) == pytest.approx(nats, abs=0.16), (number, time)


def read_odds(said):
    """The nats that words such as "1.2 × 10⁷:1 against" stand for."""
    if said == "even":
        return 0
    plain = said.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", ",")).replace(" × 10", "e")
    factor, side = plain.split(":1 ")
    return math.log(float(factor)) * {"for": 1, "against": -1}[side]


def test_an_observer_that_runs_out_of_time_is_not_sure_yet():
    found, view = experiment(2, round=3), render("experiment", {"ratio": 2, "round": 3})
    assert (found.matters, found.observer) == (True, None)
    assert view["data"]["otherwise"][0] == "not sure yet"
    assert "can only say yes, at odds of 4:1, and is not that sure yet" in view["data"]["others"]


def test_the_timeline_at_every_stop():
    for cue, cycle in itertools.product(range(1, 41), range(5, 91)):
        text = render("timeline", {"cue": cue, "cycle": cycle})["text"]
        assert float(text["ratio"]) == pytest.approx(max(cycle / cue, 1), rel=0.005)
        assert ("never goes off" in text["summary"]) == (cue >= cycle)
        if cue < cycle:
            said = re.search(r"needs ([\d,]+) feedings", text["summary"])[1].replace(",", "")
            assert int(said) == pytest.approx(297 * cue / (cycle - cue), abs=0.501)
