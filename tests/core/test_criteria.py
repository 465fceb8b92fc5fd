"""The criteria, held to the paper's worked cases, a plain loop, and known change points."""

from fractions import Fraction
from math import ceil, log
from statistics import mean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import calibration
from bayes_floor.acquisition.criteria import CRITERIA, Trials, ndkl, reinforcements


def trials_of(rows):
    return Trials(*np.array(rows, float).T)


def test_the_papers_worked_cases():
    assert ndkl(trials_of([(5, 20, 0, 20, 980)])) == pytest.approx([7.33], abs=0.005)
    assert ndkl(trials_of([(1, 10, 0, 10, 2990)])) == pytest.approx([2.35], abs=0.005)


def totals(rows):
    return [[sum(column) for column in zip(*rows[: n + 1], strict=True)] for n in range(len(rows))]


def plain_ndkl(x, d, y, b, g):
    if x == 0:
        return 0
    cue, context = x / d, (x + y * g / b) / (d + g)
    size = x / (1 + Fraction(x, x + y)) * (log(cue / context) + context / cue - 1)
    return size if cue > context else -size


def first_to_the_end(holds):
    return next((n + 1 for n in range(len(holds)) if all(holds[n:])), None)


def plain_half(rows):
    excess = [x - y * d / b for x, d, y, b, _ in rows]
    level = mean(excess[-ceil(len(rows) / 4) :])
    record = [sum(e - level / 2 for e in excess[:t]) for t in range(len(rows) + 1)]
    turn = max(t for t, value in enumerate(record) if value == min(record))
    surplus = [(x * b - y * d) / (b + d) for x, d, y, b, _ in rows]
    runs = (surplus[start:] for start in range(len(rows)))
    is_sure = any(sum(run) > 0 and sum(run) ** 2 > 9 * sum(u * u for u in run) for run in runs)
    return turn + 1 if level > 0 and turn < len(rows) and is_sure else None


def plain(rows):
    """Each criterion as its definition reads, in exact fractions."""
    found = {"rate": first_to_the_end([x * b > y * d for x, d, y, b, _ in totals(rows)])}
    for name, bar in (("odds", 0.82), ("significant", 1.92)):
        start = (found["rate"] or len(rows) + 1) - 1
        later = first_to_the_end([plain_ndkl(*sums) > bar for sums in totals(rows[start:])])
        found[name] = later and start + later
    excess = [x - y * d / b for x, d, y, b, _ in totals(rows)]
    low = max(n for n, value in enumerate(excess) if value == min(excess))
    risen = (n + 1 for n in range(low, len(rows)) if excess[n] > excess[low] + 20)
    some = [row[0] > 0 for row in rows]
    runs = (n + 1 for n in range(len(rows) - 3) if some[n] and sum(some[n : n + 4]) >= 3)
    return found | {
        "half": plain_half(rows),
        "rise": next(risen, None),
        "three-of-four": next(runs, None),
    }


tenths = st.sampled_from([1, 3, 7, 100]).map(lambda n: Fraction(n, 10))
responses = st.sampled_from([0, 0, 1, 1, 2, 3, 10])


@given(
    st.lists(
        st.tuples(responses, tenths, responses, tenths, tenths.map(lambda t: 10 + t)),
        min_size=1,
        max_size=25,
    )
)
def test_every_criterion_agrees_with_a_plain_loop(rows):
    assert {name: c.trial(trials_of(rows)) for name, c in CRITERIA.items()} == plain(rows)


@given(
    st.lists(st.tuples(responses, responses), max_size=20),
    st.lists(st.tuples(st.integers(2, 6), st.integers(0, 1)), min_size=8, max_size=25),
)
def test_half_agrees_with_a_plain_loop_on_subjects_that_come_to_respond(before, after):
    rows = [(x, Fraction(1, 10), y, Fraction(3, 10), 9) for x, y in before + after]
    assert CRITERIA["half"].trial(trials_of(rows)) == plain_half(rows)


def test_half_takes_ten_trials_of_responding():
    silent, responding = [(0, 0.1, 0, 0.3, 9)] * 20, [(7, 0.1, 0, 0.3, 9)]
    assert [CRITERIA["half"].trial(trials_of(silent + responding * n)) for n in (9, 10)] == [
        None,
        21,
    ]


@pytest.mark.parametrize(("rate", "burstiness"), [(0.1, 0), (10, 0), (1, 2)])
def test_few_sham_records_learn_under_half(rate, burstiness):
    rng = np.random.default_rng(1)
    assert calibration.sham_learners(rng, 400, rate, 420, "half", burstiness) <= 0.05


def test_equal_rates_are_a_tie_whatever_the_rounding():
    assert all(
        CRITERIA["rate"].trial(trials_of([(1, 0.1, 3, 0.3, 9)] * n)) is None for n in range(1, 60)
    )


@pytest.mark.parametrize(
    ("name", "lag"), [("half", 0), ("rate", 0), ("odds", 0), ("significant", 0), ("rise", 4)]
)
def test_a_known_change_point_is_found(name, lag):
    """Before it, the cue suppresses responding. Afterwards it adds 5 responses a trial."""
    random, errors = np.random.default_rng(5), []
    for change in random.integers(20, 150, 200).tolist():
        cue = random.poisson(np.where(np.arange(1, 201) < change, 0.05, 5.1))
        rows = [(x, 10, y, 10, 90) for x, y in zip(cue, random.poisson(0.1, 200), strict=True)]
        errors.append(CRITERIA[name].trial(trials_of(rows)) - change)
    assert np.median(errors) == pytest.approx(lag, abs=1)


def test_the_count_is_of_the_reinforcements_before_the_trial():
    given = np.array([1, 0, 1, 1, 0, 1], bool)
    assert [reinforcements(trial, given) for trial in (1, 2, 4, 6, None)] == [1, 1, 2, 3, 4]
