import math
import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import reference
from bayes_floor import observer
from bayes_floor.acquisition.streams import waits
from bayes_floor.prng import uniform

seeds = st.integers(0, 2**32 - 1)
ratios = st.floats(1.6, 1e5)
thresholds = st.floats(0.01, 80)


def test_the_generators_first_outputs():
    assert uniform(12345, np.arange(3, dtype=np.uint32)).tolist() == reference.FIRST_OUTPUTS


@given(seeds, seeds)
def test_the_generator_agrees_with_integer_arithmetic(seed, index):
    assert uniform(seed, np.array([index], np.uint32))[0] == reference.mulberry32(seed, index)


@pytest.mark.parametrize("threshold", reference.SAMPLED)
def test_reference_rows(threshold):
    medians, slope = reference.SAMPLED[threshold]
    curve = observer(threshold)
    assert list(curve.medians) == medians
    assert curve.slope == pytest.approx(slope, abs=5e-5)


def test_the_anchor_uses_the_unrounded_pigeon_law():
    assert observer().anchor.times == pytest.approx(82 * 3.5 / 297)


def test_a_median_can_be_a_half():
    assert observer(61.4).anchor.median == 84.5


@given(ratios, thresholds, st.integers(1, 30), seeds)
def test_agrees_with_a_plain_loop(ratio, threshold, streams, seed):
    counts = sorted(reference.crossing(ratio, threshold, seed, s) for s in range(streams))
    reached = {n: sum(other <= n for other in counts) for n in counts}
    curve = observer(threshold, ratios=[ratio], streams=streams, seed=seed)
    assert curve.medians == (statistics.median(counts),)
    assert curve.low == (min(n for n in counts if 10 * reached[n] >= streams),)
    assert curve.high == (min(n for n in counts if 10 * reached[n] >= 9 * streams),)


def test_a_long_stream_is_not_cut_short():
    counts = [reference.crossing(1.1, 60, 5, stream) for stream in range(3)]
    assert min(counts) > 5000
    assert observer(ratios=[1.1], streams=3, seed=5).medians == (statistics.median(counts),)


@given(st.lists(thresholds, min_size=2, max_size=6), seeds)
def test_medians_never_fall_as_the_threshold_rises(levels, seed):
    rows = {level: observer(level, streams=25, seed=seed).medians for level in levels}
    assert (np.diff([rows[level] for level in sorted(levels)], axis=0) >= 0).all()


@given(seeds, st.integers(1, 40), st.integers(1, 600))
def test_more_streams_and_draws_leave_earlier_ones_unchanged(seed, streams, draws):
    more = waits(seed, range(streams + 17), range(draws + 300))
    assert (more[:draws, :streams] == waits(seed, range(streams), range(draws))).all()


@given(st.lists(st.floats(2, 500).map(lambda r: round(r, 1)), min_size=2, unique=True, max_size=6))
def test_the_slope_is_least_squares_within_the_window(values):
    curve = observer(20, ratios=[*values, 900], window=[min(values), max(values)], streams=9)
    x, y = [math.log(r - 1) for r in sorted(values)], np.log(curve.medians[:-1])
    assert curve.slope == pytest.approx(np.polyfit(x, y, 1)[0], abs=1e-9)


def test_what_does_not_exist_is_none():
    curve = observer(ratios=[2, 8, 50])
    assert (curve.slope, curve.anchor) == (None, None)
