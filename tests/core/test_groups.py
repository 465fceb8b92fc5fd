"""The statistics of a researcher's data, held to scipy."""

import math
import statistics
from collections import Counter

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

import reference
from bayes_floor.acquisition.groups import Sample, compare_groups
from bayes_floor.acquisition.regression import power_law
from bayes_floor.acquisition.significance import student_95
from bayes_floor.acquisition.survival import kaplan_meier_median
from bayes_floor.work import finish


def compare(subjects, chosen=None):
    ratios, counts, censored = np.array(subjects, float).T
    return finish(
        compare_groups(Sample(ratios, ratios, counts, censored > 0, np.nan * ratios), chosen, 6)
    )


def of_medians(medians, chosen=None):
    return compare([(ratio, median, False) for ratio, median in medians.items()], chosen)


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 12, 101, 498])
def test_students_t(freedom):
    assert student_95(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=1e-10)


@given(st.dictionaries(st.integers(2, 400), st.integers(1, 2000), min_size=3, max_size=20))
def test_the_power_law(medians):
    assume(len(set(medians.values())) > 1)
    law = power_law(list(medians), list(medians.values()))
    line = stats.linregress(np.log(np.array(list(medians)) - 1), np.log(list(medians.values())))
    margin = stats.t.ppf(0.975, len(medians) - 2) * line.stderr
    expected = line.slope, line.slope - margin, line.slope + margin, line.rvalue**2
    assert (law.slope, *law.interval, law.r_squared) == pytest.approx(expected, rel=1e-6, abs=1e-6)
    assert law.k is None or law.k == pytest.approx(math.exp(line.intercept), rel=1e-6)


@given(st.lists(st.integers(0, 30), min_size=1, max_size=40), st.integers(0, 10))
def test_with_no_censoring_or_only_at_the_end_it_is_the_ordinary_median(counts, never):
    subjects = Counter([(count, False) for count in counts] + [(30, True)] * never)
    expected = statistics.median(counts + [math.inf] * never)
    assert kaplan_meier_median(subjects) == (None if expected == math.inf else expected)


@given(st.lists(st.tuples(st.integers(0, 30), st.booleans()), min_size=2, max_size=40))
def test_kaplan_meier(subjects):
    curve = stats.ecdf(stats.CensoredData.right_censored(*zip(*subjects, strict=True))).sf
    half, past = (curve.quantiles[curve.probabilities < 0.5 + slack] for slack in (1e-9, -1e-9))
    expected = (half[0] + past[0]) / 2 if len(past) else None
    assert kaplan_meier_median(Counter(subjects)) == expected


def test_the_observer_is_fitted_nearest_4_5_or_where_the_user_says():
    pigeons = dict(zip(reference.RATIOS, reference.PIGEON_ROW, strict=True))
    found = of_medians(pigeons)
    assert found.observer.threshold == pytest.approx(np.mean(reference.PIGEON_THRESHOLDS), abs=1e-5)
    assert (found.pigeon_inside, found.observer.inside) == (True, False)
    observers = dict(zip(reference.RAT_RATIOS, reference.RAT_MEDIANS_AT_60, strict=True))
    found = of_medians(observers, chosen=1.5)
    assert (found.observer.threshold, found.slope) == pytest.approx((60, -0.5766), abs=0.05)
    assert found.observer.slope == pytest.approx(-0.5766, abs=0.005)
    assert (found.pigeon_inside, found.observer.inside) == (False, True)


def test_groups_that_cannot_be_fitted_are_listed_with_the_reason():
    learners = [(ratio, count, False) for ratio, count in [(1, 300), (3, 40), (9, 10), (27, 0)]]
    found = compare(learners + [(2, 420, True)] * 3)
    assert [group.median for group in found.groups] == [300, None, 40, 10, 0]
    assert (found.slope, found.interval) == (pytest.approx(-1), None)
    said = " ".join(found.notices)
    for words in ["axis: C/T 1.", "known: C/T 2.", "logarithm: C/T 27.", "two groups there is no"]:
        assert words in said


def test_one_group_has_no_slope_and_an_unreachable_median_no_observer():
    found = of_medians({4.5: 10**6})
    assert (found.slope, found.observer) == (None, None)
    assert "one group there is no slope" in found.notices[0]
    assert "cannot be met" in found.notices[1]
