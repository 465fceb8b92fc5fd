from math import inf, isfinite
from statistics import median

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, special, stats

import bayes_floor
import reference_laws as reference
from bayes_floor.acquisition import measured
from bayes_floor.acquisition.evidence import drift
from bayes_floor.acquisition.laws import normal
from bayes_floor.acquisition.laws.catalogue import LAWS, THEORIES
from bayes_floor.acquisition.laws.fits import TOLERANCE, describe_line, fit_free_slope, fit_hazard
from bayes_floor.acquisition.laws.judgement import judge
from bayes_floor.acquisition.laws.ranking import compare_laws
from bayes_floor.acquisition.laws.subjects import Subjects
from bayes_floor.catalogue import render
from bayes_floor.drawing.cloud import MOST_MARKS, Cloud
from bayes_floor.work import finish

RATIOS, COUNTS = np.array(measured.RATS).T


def rank(ratios, counts, censored=None, max_lag=0):
    """With no lag, unless one is allowed. tests/core/test_verdict.py has the rest."""
    censored = np.zeros(len(ratios), bool) if censored is None else censored
    return finish(compare_laws(ratios, counts, censored, max_lag=max_lag))


def parameters(fit):
    return [value for value in (fit.k, fit.scatter, fit.slope) if value is not None]


def test_the_measured_animals():
    assert (len(measured.RATS), len(measured.PIGEONS), len(measured.RAT_MEDIANS)) == (168, 95, 14)
    assert all(median(COUNTS[ratio == RATIOS]) == middle for ratio, middle in measured.RAT_MEDIANS)


def test_the_observers_pace_is_its_drift():
    assert LAWS["observer"].pace(RATIOS) == pytest.approx([drift(r) for r in RATIOS], rel=1e-14)
    assert LAWS["observer"].pace(np.array([1 + 2**-52])) == pytest.approx([2**-105], abs=0)


def test_mills_ratio_everywhere():
    z = np.append(np.linspace(0, 40, 20_001), np.geomspace(40, 1e30, 500))
    assert (
        np.abs(normal.mills(z) / special.erfcx(z / 2**0.5) / (np.pi / 2) ** 0.5 - 1).max() < 1e-13
    )


@settings(max_examples=300)
@given(st.floats(-300, 300) | st.floats(-3, 3), st.floats(1e-4, 50))
def test_an_intervals_probability_and_densities(low, width):
    ends = np.array([low, low + width])
    logs, at_low, at_high = normal.between(ends[:1], ends[1:])
    densities = stats.truncnorm(*ends).logpdf(ends)
    assert logs[0] == pytest.approx(stats.norm.logpdf(low) - densities[0], abs=1e-7)
    assert [at_low[0], at_high[0]] == pytest.approx(np.exp(densities), rel=1e-7)


def test_draws_are_standard_normal():
    draws = normal.draws(7, np.arange(50_000, dtype=np.uint32))
    assert stats.kstest(draws, "norm").pvalue > 0.01


@pytest.mark.parametrize(
    ("case", "ranking"),
    [
        ("rats", lambda: bayes_floor.laws(max_lag=0)),
        ("rats below 72", lambda: bayes_floor.laws(within=(1.5, 54), max_lag=0)),
        ("pigeons", lambda: bayes_floor.laws("pigeons", max_lag=0)),
        ("rats censored at 126", lambda: rank(RATIOS, COUNTS.clip(0, 126), COUNTS >= 126)),
    ],
)
def test_fits_match_the_reference(case, ranking):
    fits, expected = ranking().laws, reference.FITS[case]
    free = {"hazard": 1, "power": 3}
    aic = {name: 2 * free.get(name, 2) - 2 * values[3] for name, values in expected.items()}
    assert [fit.name for fit in fits] == sorted(aic, key=aic.get)
    for fit in fits:
        assert parameters(fit) == pytest.approx([*filter(None, expected[fit.name][:3])], rel=5e-4)
        assert fit.loglik == pytest.approx(expected[fit.name][3], abs=5e-4)
        assert fit.behind == pytest.approx(aic[fit.name] - min(aic.values()), abs=1e-3)


TRUTHS = {
    "observer": (17, 1.4),
    "pigeon": (300, 0.5),
    "proportional": (250, 1.0),
    "flat": (30, 0.8),
    "power": (90, 1.2, -0.7),
    "hazard": (500,),
}


def fit_each(law, ratios, counts, censored):
    """One law's fit to each experiment, with no lag and no allowance for heterogeneity."""
    groups = np.zeros(len(ratios), int)
    if law in THEORIES:
        judged = finish(judge(Subjects.tally(groups, ratios, counts, censored), 0, TOLERANCE))
        lines = judged.fits.row(THEORIES.index(law))
        each = (lines._make(part[..., [i]] for part in lines) for i in range(len(counts)))
        return [describe_line(law, line, len(ratios), 1) for line in each]
    fit = fit_free_slope if law.free_slope else fit_hazard
    rows = zip(counts[:, None], censored[:, None], strict=True)
    return [finish(fit(Subjects.tally(groups, ratios, *row))) for row in rows]


@pytest.mark.parametrize("trials", [inf, 40])
@pytest.mark.parametrize("name", LAWS)
def test_a_law_recovers_itself_and_its_intervals_cover(name, trials):
    rng, ratios, runs = np.random.default_rng(3), np.repeat([2.0, 5, 15, 60], 30), 400
    outcomes = [
        reference.simulate(rng, name, ratios, *TRUTHS[name], trials=trials) for _ in range(runs)
    ]
    estimates, covered = [], []
    for fit in fit_each(LAWS[name], ratios, *map(np.array, zip(*outcomes, strict=True))):
        intervals = filter(None, (fit.k_interval, fit.scatter_interval, fit.slope_interval))
        covered.append([a < true < b for true, (a, b) in zip(TRUTHS[name], intervals, strict=True)])
        estimates.append(parameters(fit))
    assert np.median(estimates, axis=0) == pytest.approx(TRUTHS[name], rel=0.04)
    assert np.mean(covered, axis=0) == pytest.approx(0.95, abs=3.3 * (0.95 * 0.05 / runs) ** 0.5)


def test_with_few_exact_counts_the_slopes_interval_is_students():
    ratios, counts = np.array([2, 4, 9, 20, 70.0]), np.array([9e6, 2e6, 3e6, 4e5, 3e5])
    line = stats.linregress(np.log(ratios - 1), np.log(counts))
    expected = stats.t(3, line.slope, line.stderr).interval(0.95)
    assert rank(ratios, counts).find("power").slope_interval == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("ratios", "counts", "censored", "weights"),
    [
        ([3, 3, 9, 9, 300], [100, 104, 30, 33, 10**6], [0, 0, 0, 0, 0], [900, 900, 900, 900, 1]),
        ([1.001, 3, 3, 9, 9], [1, 100, 104, 30, 33], [0, 0, 0, 0, 0], [1, 900, 900, 900, 900]),
        ([2, 9, 9, 50, 50], [400, 400, 380, 400, 2], [1, 1, 0, 1, 0], [500, 500, 1, 500, 1]),
        ([3, 3, 9, 9], [10**9, 3 * 10**8, 10**8, 7 * 10**7], [0, 0, 0, 0], [1, 1, 1, 1]),
    ],
    ids=["late outlier", "early outlier", "hardly anyone learns", "huge counts"],
)
def test_far_tails_give_the_true_optimum(ratios, counts, censored, weights):
    columns = [np.repeat(np.array(each, float), weights) for each in (ratios, counts, censored)]
    fits = rank(*columns).laws
    assert len(fits) == 6
    for fit in fits:
        at = parameters(fit)
        assert fit.loglik == pytest.approx(reference.loglik(fit.name, *columns, *at), abs=1e-4)
        assert fit.loglik > reference.best_loglik(fit.name, *columns, at) - 1e-4


subjects = st.lists(
    st.tuples(
        st.sampled_from([1 + 1e-12, 1.5, 4, 4.0001, 30, 1e6]),
        st.sampled_from([0, 1, 2, 2.5, 420, 1e9, 1e29]) | st.integers(1, 60),
        st.sampled_from([False, False, True]),
    ),
    max_size=12,
)


@settings(max_examples=400)
@given(subjects, st.sampled_from([0, 6, 20]))
def test_any_subjects_give_finite_fits_or_a_sentence(rows, max_lag):
    ranking = rank(*np.array(rows, float).reshape(-1, 3).T, max_lag)
    assert ranking.verdict.endswith(".")
    assert "nan" not in ranking.verdict
    for fit in ranking.laws:
        assert all(map(isfinite, [*parameters(fit), fit.loglik, *fit.k_interval]))
        assert fit.k_interval[0] <= fit.k <= fit.k_interval[1]
        assert fit.loglik < 0
    assert all(isfinite(fit.deficit) for fit in ranking.theories)
    if not max_lag and (free := ranking.find("power")):  # These two are special cases of it.
        nested = filter(None, map(ranking.find, ["pigeon", "flat"]))
        assert all(fit.loglik <= free.loglik + 1e-4 for fit in nested)


def test_order_and_rounding_change_nothing():
    assert rank(RATIOS[::-1], COUNTS[::-1]) == rank(RATIOS, np.where(COUNTS == 1, 0, COUNTS - 0.5))


@pytest.mark.parametrize(
    ("ratios", "counts", "censored", "reason"),
    [
        ([], [], [], "no subjects"),
        ([9, 9, 9.000000000000002], [3, 8, 20], None, "only one C/T"),
        ([3, 9], [50, 50], [1, 1], "no subject learned"),
        ([1, 3, 9], [70, 20, 40], None, "C/T is above 1"),
        ([3, 3, 9], [inf, 20, 40], [1, 0, 0], "length of training"),
        ([3, 3, 9, 9], [1, 1, 1, 30], [0, 0, 0, 1], "no scatter"),
        ([3, 3, 9], [1e200, 20, 40], None, "above 10³⁰"),
    ],
)
def test_too_little_data_gets_a_sentence(ratios, counts, censored, reason):
    ranking = rank(ratios, counts, censored)
    assert (ranking.laws, ranking.ruled_out) == ((), ())
    assert reason in ranking.verdict


def test_a_slope_without_bound_is_left_out():
    ranking = rank([3, 3, 9, 9], [50, 50, 4, 9], [1, 1, 0, 0])
    assert {fit.name for fit in ranking.laws} == set(LAWS) - {"power"}


@pytest.mark.parametrize("name", LAWS)
def test_a_band_is_the_middle_80_percent(name):
    fit, ratios = bayes_floor.laws(max_lag=0).find(name), np.full(40_000, 1.5)
    counts, _ = reference.simulate(np.random.default_rng(1), name, ratios, *parameters(fit))
    for edge, share in zip(fit.band(ratios[:1])[1:], (0.1, 0.5, 0.9), strict=True):
        assert (
            (counts < np.ceil(edge)).mean() - 0.008
            < share
            < (counts <= np.ceil(edge)).mean() + 0.008
        )


def test_one_threshold_holds_a_fifth_of_the_rats():
    rng, k, held = np.random.default_rng(1), reference.FITS["rats"]["observer"][0], 0
    for ratio in set(RATIOS):
        waits = rng.standard_exponential((4000, int(3 * k / drift(ratio)) + 9))
        counts = (np.cumsum(np.log(ratio) - waits * (1 - 1 / ratio), axis=1) >= k).argmax(
            axis=1
        ) + 1
        low, high = np.quantile(counts, [0.1, 0.9], method="inverted_cdf")
        held += ((ratio == RATIOS) & (low <= COUNTS) & (high >= COUNTS)).sum()
    said = render("laws", {})["text"]["notices"].split("holds ")[1].split(" of 168 rats")[0]
    assert abs(int(said) - held) <= 2


def test_every_rat_is_a_point_of_its_own():
    drawn = render("laws", {"within": "3,54"})["figure"]["data"]
    marks = {trace["name"]: trace for trace in drawn if trace["mode"] == "markers"}
    assert [len(marks[name]["x"]) for name in ("Rat", "Out of range")] == [108, 60]
    assert (
        len({xy for each in marks.values() for xy in zip(each["x"], each["y"], strict=True)}) == 168
    )
    pairs = [
        xy for each in marks.values() for xy in zip(each["customdata"], each["y"], strict=True)
    ]
    assert sorted(pairs) == sorted(measured.RATS)


def test_a_crowd_is_thinned_in_proportion():
    cloud = Cloud([3, 3, 9], [5, 70, 2], [0, 1, 0], [600_000, 300_000, 100_000])
    learned, censored = cloud.marks("Subject", "#000")
    assert len(learned["x"]) + len(censored["x"]) == MOST_MARKS
    assert len(censored["x"]) == pytest.approx(0.3 * MOST_MARKS, abs=1)


def test_the_hazards_k_is_the_root_of_its_score():
    """The copied values are 0.03% out here, with a rat 25 e-folds into the tail."""
    paces, counts = RATIOS[RATIOS < 72] - 1, COUNTS[RATIOS < 72]
    k = optimize.brentq(lambda k: (paces * (1 / np.expm1(paces / k) - counts + 1)).sum(), 99, 999)
    fit = bayes_floor.laws(within=(1, 71)).find("hazard")
    expected = k, reference.loglik("hazard", paces + 1, counts, False, k)
    assert (fit.k, fit.loglik) == pytest.approx(expected, rel=1e-8)


def test_many_subjects_each_at_its_own_ratio():
    rng = np.random.default_rng(4)
    ratios = rng.uniform(1.5, 200, 20_001)
    outcomes = reference.simulate(rng, "observer", ratios, 17, 1.4, trials=30)
    best, *_ = rank(ratios, *outcomes).laws
    assert (best.name, parameters(best)) == ("observer", pytest.approx([17, 1.4], rel=0.04))
    assert best.loglik == pytest.approx(
        reference.loglik("observer", ratios, *outcomes, *parameters(best))
    )


@pytest.mark.parametrize("name", LAWS)
@pytest.mark.parametrize("within", ["180,300", "9,10", "400,500"])
def test_every_law_can_be_drawn_on_a_range_with_two_groups_one_or_none(name, within):
    view = render("laws", {"law": name, "within": within})
    has_band = any(trace.get("fill") for trace in view["figure"]["data"])
    assert has_band == bool(view["tables"]) == (within == "180,300")
