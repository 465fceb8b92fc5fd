"""Which theories are ruled out: on the measured animals, and on animals whose law is known."""

import re

import numpy as np
import pytest
from scipy import stats

import bayes_floor
import calibration
import reference_laws as reference
from bayes_floor.acquisition import measured
from bayes_floor.acquisition.analysis import Choices, Histories, History, analyse
from bayes_floor.acquisition.laws.catalogue import LAWS
from bayes_floor.acquisition.laws.ranking import compare_laws
from bayes_floor.acquisition.significance import chi_squared_tail
from bayes_floor.catalogue import render
from bayes_floor.work import finish
from calibration import Cell

RATIOS, COUNTS = np.array(measured.RATS).T
MISSES = "misses the groups by more than chance"


def rank(ratios, counts, censored=None, **options):
    censored = np.zeros(len(ratios)) if censored is None else censored
    return finish(compare_laws(ratios, counts, censored, **options))


RANKINGS = {
    "rats": bayes_floor.laws,
    "rats, C/T 1.5 to 54": lambda: bayes_floor.laws(within=(1.5, 54)),
    "rats, C/T 9 to 300": lambda: bayes_floor.laws(within=(9, 300)),
    "rats, lag 0": lambda: bayes_floor.laws(max_lag=0),
    "pigeons": lambda: bayes_floor.laws("pigeons"),
    "rats, counts of 100 or more censored at 100": (
        lambda: rank(RATIOS, COUNTS.clip(0, 100), COUNTS >= 100)
    ),
}


@pytest.mark.parametrize("case", reference.VERDICTS)
def test_the_verdict_matches_the_reference(case):
    ranking, (heterogeneity, theories) = RANKINGS[case](), reference.VERDICTS[case]
    assert ranking.heterogeneity == pytest.approx(heterogeneity, abs=1e-4)
    for name, expected in theories.items():
        fit = ranking.find(name)
        assert (fit.lag, fit.k, fit.scatter, fit.loglik, fit.deficit) == pytest.approx(
            expected, abs=1e-3
        )
        assert fit.ruled_out == (expected[-1] > 4.6)
        assert fit.aic == pytest.approx((4 if "lag 0" in case else 6) - 2 * expected[3], abs=1e-3)
    for fit in map(ranking.find, ("power", "hazard")):
        assert (fit.lag, fit.deficit, fit.ruled_out) == (None, None, None)
    assert [fit.aic for fit in ranking.laws] == sorted(fit.aic for fit in ranking.laws)


def test_the_rats_rule_out_only_the_flat_law_and_the_pigeons_the_observer_too():
    assert bayes_floor.laws().verdict == (
        "These data rule out the flat law, but not the proportional law, the pigeon law or the "
        f"observer. Even the closest law {MISSES} allows."
    )
    assert bayes_floor.laws("pigeons").verdict == (
        "These data rule out the observer and the flat law, but not the proportional law or the "
        "pigeon law."
    )


@pytest.mark.parametrize("max_lag", [0, 6])
@pytest.mark.parametrize("within", ["", "1,54", "9,300"])
@pytest.mark.parametrize("animals", ["rats", "pigeons"])
def test_the_sentence_the_table_and_the_picture_agree_on_every_preset(animals, within, max_lag):
    view = render("laws", {"animals": animals, "within": within, "max_lag": max_lag})
    _, *rows = view["tables"]["ranking"]
    ruled_out = re.match(
        r"These data rule out (.*?)(, but not|, which leaves|\.)", view["text"]["summary"]
    )[1]
    dashes = {
        t["name"].split(",")[0]: t["line"]["dash"]
        for t in view["figure"]["data"]
        if t["mode"] == "lines"
    }
    assert (len(rows), rows[0][2]) == (4, "0.00")
    for label, verdict, deficit in rows:
        phrase = next(law.phrase for law in LAWS.values() if law.label == label)
        is_out = float(deficit) > 4.6
        assert verdict == ("ruled out" if is_out else "remains")
        assert (phrase in ruled_out, dashes[label] == "dot") == (is_out, is_out)


def test_a_lagged_law_is_drawn_with_its_mean_lag():
    lag, k, *_ = reference.VERDICTS["rats"][1]["pigeon"]
    line = next(
        t for t in render("laws", {})["figure"]["data"] if t.get("name") == "Pigeon law, median"
    )
    assert line["y"] == pytest.approx(k / np.array(line["x"]) + lag / 2, rel=1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_lagged_fits_with_early_censoring_agree_with_scipy(seed):
    rng, ratios = np.random.default_rng(seed), np.repeat([2.0, 9, 60], 6)
    counts = reference.simulate(rng, "pigeon", ratios, 90, 0.8)[0] + rng.integers(2, 7, len(ratios))
    stops = rng.choice([1, 2, 8, 100, 100, 100], len(ratios))
    outcomes = np.minimum(counts, stops), counts > stops
    fit = rank(ratios, *outcomes).find("pigeon")
    logliks = {
        lag: reference.best_lagged_loglik("pigeon", ratios, *outcomes, lag) for lag in (0, 2, 4, 6)
    }
    assert fit.lag == max(logliks, key=logliks.get) > 0
    assert fit.loglik == pytest.approx(logliks[fit.lag], abs=1e-3)


def test_intervals_widen_by_the_root_of_the_heterogeneity():
    together = rank(RATIOS, COUNTS, max_lag=0)
    apart = rank(RATIOS, COUNTS, groups=2 + np.arange(168), max_lag=0)
    assert apart.heterogeneity == pytest.approx(1)
    for wide, narrow in zip(together.laws, apart.laws, strict=True):
        margins = [np.log(fit.k_interval[1] / fit.k) for fit in (wide, narrow)]
        assert margins[0] / margins[1] == pytest.approx(2.7121**0.5, abs=1e-4)


def test_groups_that_agree_too_well_get_the_floor():
    ratios = np.repeat([3, 9, 27], [4, 4, 8])
    ranking = rank(ratios, np.resize([20, 40, 80, 160], 16))
    assert ranking.heterogeneity == pytest.approx(1 + 0.05 * ((16 + 16 + 64) / 16 - 1))
    assert MISSES not in ranking.verdict


@pytest.mark.parametrize("freedom", [1, 2, 5, 13, 44, 499])
def test_the_tail_of_chi_squared(freedom):
    values = [0, *stats.chi2.isf([0.9, 0.05, 1e-9], freedom)]
    assert [chi_squared_tail(v, freedom) for v in values] == pytest.approx([1, 0.9, 0.05, 1e-9])


def test_a_law_that_passes_through_every_count_is_held_and_still_judged():
    ranking = rank([1.5, 3, 9, 27, 81], [594, 149, 38, 12, 4])
    assert (ranking.theories[0].name, ranking.theories[0].scatter) == (
        "pigeon",
        pytest.approx(0.05),
    )
    assert ranking.verdict.endswith(", which leaves only the pigeon law.")


@pytest.mark.parametrize(
    ("ratios", "is_judged"), [((19.3, 19.9), False), ((3, 3.9), False), ((3, 4), True)]
)
def test_close_ratios_are_one(ratios, is_judged):
    ranking = rank(np.repeat(ratios, 3), [30, 50, 90, 70, 120, 200])
    assert (bool(ranking.laws), "only one C/T" in ranking.verdict) == (is_judged, not is_judged)
    assert [fit.name for fit in ranking.unlagged] == list(reference.PACES)


@pytest.mark.parametrize("bad", [1, 22, -2, 2.5])
def test_the_longest_lag_is_even(bad):
    with pytest.raises(bayes_floor.InputError, match="an even number from 0 to 20"):
        bayes_floor.laws(max_lag=bad)


# A small part of the grid in tests/bench/verdict.py: each theory, in a cell that is hard for it.
CELLS = [
    Cell("proportional", "1.5, 9, 300 × 16", 0, "2"),
    Cell("proportional", "1.5, 9, 300 × 16", 0.4, "geometric"),
    Cell("pigeon", "3, 9, 27, 108 × 12", 0.4, "geometric"),
    Cell("observer", "3, 9, 27 × 1", 0, "none"),
    Cell("flat", "3, 9, 27 × 4", 0.4, "none"),
    Cell("observer", "1.5, 3, 6, 15, 54, 300 × 8", 0.4, "2"),
]


def test_a_true_theory_is_seldom_ruled_out():
    errors = [calibration.error(cell, np.random.default_rng(1), 500) for cell in CELLS]
    assert max(errors) <= 0.1
    assert np.mean(errors) <= 0.03


def test_wrong_theories_are_ruled_out_all_the_same():
    cell = Cell("proportional", "the rats’ 14 × 12", 0, "none")
    shares = calibration.ruled_out(
        cell.ratios, *calibration.outcomes(cell, np.random.default_rng(1), 50)
    )
    assert min(shares["observer"], shares["flat"]) > 0.8


def test_the_interval_for_k_covers():
    cell = Cell("observer", "1.5, 3, 6, 15, 54, 300 × 8", 0, "none")
    assert calibration.coverage(cell, np.random.default_rng(1), 60) >= 0.9


@pytest.mark.parametrize("curve", calibration.CURVES)
def test_from_raw_trials_a_true_theory_is_seldom_ruled_out(curve):
    assert calibration.error(CELLS[0], np.random.default_rng(1), 40, curve) <= 0.1


def histories(curve, trials=420):
    rng, ratios = np.random.default_rng(2), np.repeat([1.5, 3, 6, 15, 54, 300], 8).tolist()
    learned, fed = curve(np.arange(1, trials + 1)), np.ones(trials, bool)
    own = (calibration.trials_of(rng, ratio, learned) for ratio in ratios)
    return Histories([History("a", r, r, each, fed) for r, each in zip(ratios, own, strict=True)])


def test_one_learning_curve_for_all_is_flat_and_the_verdict_says_that_odds_disagrees():
    found = finish(analyse(histories(lambda trial: np.minimum(trial / 200, 1)), Choices()))
    under = {each.criterion: each for each in found.criteria}
    assert (found.criterion, found.notices, under["half"].best) == ("half", (), "flat")
    assert found.ruled_out == under["half"].ruled_out
    assert "flat" in under["odds"].ruled_out
    assert re.search("“half” rules out the observer.*, but “odds” rules out .*flat", found.verdict)


def test_criteria_that_agree_go_unmentioned():
    found = finish(analyse(histories(lambda trial: trial > 60), Choices()))
    assert ("flat" in found.ruled_out, "criterion" in found.verdict) == (False, False)


def test_responding_that_is_still_rising_is_pointed_out():
    rising = histories(lambda trial: (trial / 100) ** 3, trials=100)
    assert "still rising" in finish(analyse(rising, Choices())).notices[0]
    assert finish(analyse(rising, Choices("odds"))).notices == ()


def test_short_records_need_another_criterion():
    short = histories(lambda trial: trial > 3, trials=19)
    with pytest.raises(bayes_floor.Question, match="needs 20 trials") as question:
        finish(analyse(short, Choices()))
    offered = ["rate", "odds", "significant", "rise", "three-of-four"]
    assert [answer.settings["criterion"] for answer in question.value.answers] == offered
    assert [each.criterion for each in finish(analyse(short, Choices("odds"))).criteria] == offered
    assert finish(analyse(histories(lambda trial: trial > 3, trials=20), Choices())).laws


def test_one_slow_group_that_has_not_levelled_off_is_named():
    rng, trial, fed = np.random.default_rng(3), np.arange(1, 421), np.ones(420, bool)
    ramps = {1.5: 840, 9: 50, 300: 2}  # The first is the pigeon law's, and outlasts training.
    subjects = [
        History(
            "a", ratio, ratio, calibration.trials_of(rng, ratio, (trial / ramp).clip(0, 1)), fed
        )
        for ratio, ramp in ramps.items()
        for _ in range(12)
    ]
    (notice,) = finish(analyse(Histories(subjects), Choices())).notices
    assert notice.startswith("Responding at C/T 1.5 was still rising")
