"""The fit, and the results behind the sections."""

import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import reference
from bayes_floor import InputError, curves, fairness, fit, observer, slopes
from bayes_floor.catalogue import render


def test_the_fit_to_the_pigeons():
    found = fit()
    assert found.interval == pytest.approx(reference.PIGEON_THRESHOLDS, abs=1e-5)
    assert found.threshold == pytest.approx(sum(reference.PIGEON_THRESHOLDS) / 2, abs=1e-5)


@given(st.floats(1.5, 1000), st.floats(0.1, 200))
def test_a_fit_recovers_the_threshold(ratio, threshold):
    (median,) = observer(threshold, ratios=[ratio], exact=True).medians
    low, high = fit(ratio, median).interval
    assert low - 1e-7 <= threshold <= high + 1e-7


@given(st.floats(1.5, 100), st.integers(2, 90))
def test_the_intervals_ends_are_where_half_have_acquired(ratio, median):
    low, high = fit(ratio, median).interval
    for threshold, count in [(low, median - 1), (high, median)]:
        share = reference.cumulative_by_recursion(ratio, threshold, count)[-1]
        assert share == pytest.approx(0.5, abs=1e-7)


def test_a_target_between_whole_numbers_is_one_threshold():
    assert fit(4.5, 84.5).interval == pytest.approx([reference.PIGEON_THRESHOLDS[0]] * 2, abs=1e-5)


def test_a_median_of_one_starts_at_no_threshold():
    assert fit(4.5, 1).interval[0] == 0


@pytest.mark.parametrize("median", [0.5, 1378, 5000, 10**9])
def test_a_target_that_cannot_be_met(median):
    with pytest.raises(InputError, match="cannot be met"):
        fit(4.5, median)


def test_the_median_of_the_highest_threshold_can_be_fitted():
    assert observer(1000, ratios=[4.5], exact=True).medians == (1377,)
    low, high = fit(4.5, 1377).interval
    assert 999 < low < high == 1000
    assert low < float(render("fit", {"median": 1377})["sets"]["threshold"]) <= 1000


def test_the_four_curves():
    found = curves(100, exact=True)
    rows = [list(curve.medians) for curve in (*found.presets, found.current)]
    assert rows == [reference.EXACT[level][0] for level in (1.4, 10, 30, 60, 100)]


def test_the_sawtooth_its_trend_and_its_limit():
    found = slopes(1000)
    teeth, trend = (
        dict(zip(found.thresholds, v, strict=True)) for v in (found.of_medians, found.of_means)
    )
    assert (teeth[1.4], teeth[2.6]) == pytest.approx((-0.4005, -0.65), abs=0.005)
    assert found.limit == pytest.approx(-0.5787, abs=5e-5)
    assert trend[1000] == pytest.approx(-0.5787, abs=0.001)
    assert trend[0.1] > trend[1.4] > trend[1000]


def test_slopes_without_a_window():
    assert slopes(ratios=[2, 3]).limit is None
    assert "no slope" in render("slopes", {"ratios": "2,3"})["text"]["summary"]


def test_the_observer_on_the_rats_own_ratios_and_on_the_other_axis():
    found = fairness()
    ours = [row.observer for row in found.comparisons]
    assert ours == pytest.approx([-0.5766] * 3 + [-0.7521] * 3, abs=5e-5)
    assert [row.rats for row in found.comparisons] == [-0.68, -0.66, -0.6, -0.93, -0.82, -0.75]
    assert all(row.inside for row in found.comparisons)
    assert not any(row.inside for row in fairness(0.1).comparisons)
    other = found.on_ratio
    assert (other.limit, other.pigeon) == pytest.approx((-0.6434, -1.1157), abs=5e-5)


@pytest.mark.parametrize("nudge", [1 - 2e-16, 1, 1 + 2e-16])
def test_c_over_t_values_that_differ_by_rounding_are_the_same(nudge):
    made = observer(ratios=np.array([3, 4.5, 9, 27]) * nudge, window=(3, 27), exact=True)
    line = statistics.linear_regression(np.log([2, 3.5, 8, 26]), np.log([138, 82, 46, 26]))
    assert made.slope == pytest.approx(line.slope)
    assert made.anchor.median == 82
    assert observer(ratios=[9, 9 * nudge]).slope is None
