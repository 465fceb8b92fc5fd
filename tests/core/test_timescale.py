"""Is it only the ratio? Against the reference fit, and on animals whose law is known."""

import math
import re

import numpy as np
import pytest

import bayes_floor
from bayes_floor import InputError, timescale
from bayes_floor.acquisition.laws.ranking import compare_laws
from bayes_floor.acquisition.laws.timescale import TimedSubjects, fit_timescale
from bayes_floor.acquisition.measured import RAT_CUE_SECONDS, RATS
from bayes_floor.catalogue import render
from bayes_floor.work import finish

# By scipy: slope, stretch, scatter, log-likelihood, the stretch's error, and the heterogeneity.
FITS = {
    None: (-0.6252, 0.3803, 1.3008, -692.0597, 0.1648, 1.9277),
    (1.5, 54): (-0.7463, 0.5194, 1.3704, -560.4553, 0.191, 2.24),
}


@pytest.mark.parametrize("within", FITS)
def test_the_rats(within):
    found, (*fit, error, heterogeneity) = timescale(within=within), FITS[within]
    assert [found.slope, found.stretch, found.scatter, found.loglik] == pytest.approx(fit, abs=1e-4)
    low, high = found.interval
    assert (low + high) / 2 == pytest.approx(found.stretch)
    # 1.96 standard errors, and a little more for a finite number of rats.
    assert 1.96 < (high - low) / 2 / (error * math.sqrt(heterogeneity)) < 2.02


@pytest.mark.parametrize(
    ("within", "why"), [("3-6", "4 groups"), ("400-500", "4 groups"), ("3-9", "in step")]
)
def test_a_range_that_cannot_tell_is_refused(within, why):
    with pytest.raises(InputError, match=why):
        timescale(within=within)


def simulate(rng, stretch, ratios, cues, each=12, ceiling=420):
    """Groups that each have some luck in common, as the rats' do."""
    ratios, cues = np.repeat(ratios, each).astype(float), np.repeat(cues, each).astype(float)
    luck = 0.4 * np.repeat(rng.normal(size=len(ratios) // each), each) + 1.2 * rng.normal(
        size=len(ratios)
    )
    counts = np.ceil(90 * (ratios - 1) ** -0.6 * (cues / 20) ** stretch * np.exp(luck))
    return TimedSubjects(ratios, ratios, cues, np.minimum(counts, ceiling), counts > ceiling)


def fitted(subjects):
    ranking = finish(compare_laws(subjects.ratios, subjects.counts, subjects.censored))
    return finish(fit_timescale(subjects, ranking.heterogeneity or 1))


@pytest.mark.parametrize(("stretch", "rival"), [(0, -1), (-1, 0)])
def test_on_the_rats_design_the_true_law_is_allowed_and_the_other_ruled_out(stretch, rival):
    rng, design = np.random.default_rng(1), (list(RAT_CUE_SECONDS), list(RAT_CUE_SECONDS.values()))
    fits = [fitted(simulate(rng, stretch, *design)) for _ in range(40)]
    assert np.mean([fit.stretch for fit in fits]) == pytest.approx(stretch, abs=0.1)
    assert sum(fit.allows(stretch) for fit in fits) >= 34
    assert sum(fit.allows(rival) for fit in fits) <= 8


def simulate_observers(rng, ratios, cues, lag):
    """A law of the ratio that breaks the fit's assumptions: it bends, and animals start late."""
    straight = simulate(rng, 0, ratios, cues, ceiling=np.inf)
    r = straight.ratios
    luck = straight.counts / (90 * (r - 1) ** -0.6)
    counts = np.ceil(17.5 / (np.log(r) - 1 + 1 / r) * luck) + rng.integers(0, lag + 1, len(r))
    return straight._replace(counts=np.minimum(counts, 420), censored=counts > 420)


def test_observers_that_start_late_seldom_have_the_ratio_ruled_out():
    rng, design = np.random.default_rng(3), (list(RAT_CUE_SECONDS), list(RAT_CUE_SECONDS.values()))
    assert sum(not fitted(simulate_observers(rng, *design, 4)).allows(0) for _ in range(40)) <= 6


@pytest.mark.parametrize(
    ("ratios", "cues", "can_tell"),
    [
        ([3, 3, 27, 27], [5, 20, 5, 20], True),
        ([3, 9, 27], [5, 20, 10], False),
        ([3, 9, 27, 81], [10, 14, 10, 14], False),
        ([3, 9, 27, 81], [81, 27, 9, 3], False),
        ([9, 9, 9, 9], [5, 10, 20, 40], False),
    ],
)
def test_it_takes_four_groups_whose_c_and_t_vary_apart(ratios, cues, can_tell):
    assert bool(fitted(simulate(np.random.default_rng(2), 0, ratios, cues))) == can_tell


@pytest.mark.parametrize("law", ["ratio", "cycle", "both"])
def test_the_discs_the_rings_and_their_sentence(law):
    view = render("timescale", {"law": law})
    discs, rings = (each for each in view["figure"]["data"] if "customdata" in each)
    assert (discs["x"][:3], discs["y"][:3]) == ([63, 144, 94.5], [42, 48, 21])
    assert discs["customdata"][:3] == ["125.5", "157.5", "31.5"]
    measured, expected = (np.array(each["customdata"], float) for each in (discs, rings))
    areas = np.array(discs["marker"]["size"] + rings["marker"]["size"]) ** 2
    assert areas / areas[0] == pytest.approx(np.append(measured, expected) / 125.5, rel=0.04)
    near = (abs(np.log2(expected / measured)) <= 1).sum()
    worst = np.exp(abs(np.log(expected / measured)).max())
    assert re.search(f"in {near} of the 14 groups.* factor of {worst:.1f}", view["text"]["rings"])

    cycles, cues = np.array(discs["x"]), np.array(discs["y"])
    terms = np.array([np.ones(14), *np.log([cycles / cues - 1, cues, cycles])]).T
    powers = np.linalg.lstsq(terms, np.log(expected))[0][1:]
    wanted = {"ratio": (powers[0], 0, 0), "cycle": (0, 0, -1), "both": (-0.6252, 0.3803, 0)}
    assert powers == pytest.approx(wanted[law], abs=0.005)
    assert re.search(
        "by 1.30.* says 1, which .* allow.* 0.5, which .* rule out", view["text"]["summary"]
    )


def test_what_the_first_pages_ending_says_in_fixed_words():
    assert (timescale().allows(0), timescale().allows(-1)) == (True, False)
    assert all(row.inside for row in bayes_floor.fairness(bayes_floor.fit().threshold).comparisons)
    assert "observer" in bayes_floor.laws("pigeons").ruled_out
    assert bayes_floor.laws("rats").ruled_out == ("flat",)


def rats_table(**columns):
    ratios, counts = zip(*RATS, strict=True)
    return {"C/T": ratios, "Reinforcements to acquisition": counts, **columns}


def test_a_table_with_t_gets_the_same_test_and_one_without_gets_none():
    cues = [RAT_CUE_SECONDS[ratio] for ratio, _ in RATS]
    found = bayes_floor.data(rats_table(**{"T (s)": cues})).timescale
    assert (found.slope, found.stretch) == pytest.approx(FITS[None][:2], abs=1e-4)
    assert found.interval == pytest.approx(timescale().interval)
    assert bayes_floor.data(rats_table()).timescale is None
    assert bayes_floor.data(rats_table(**{"T (s)": [10] * 168})).timescale is None


def test_the_lab_says_so_for_each_part_that_can_tell():
    cues = [RAT_CUE_SECONDS[ratio] for ratio, _ in RATS]
    table = {name: column * 2 for name, column in rats_table().items()}
    table |= {"T (s)": cues + [10] * 168, "Room": ["varied"] * 168 + ["fixed"] * 168}
    view = render("data", {"file": table, "by": "Room"})
    assert re.fullmatch("varied: C and T vary apart .* by 1.30, .*", view["text"]["timescale"])
    assert view["tables"]["timescale"][1:] == [["varied", "−0.63", "0.38", "−0.08", "0.84"]]
    assert "T^stretch" in view["text"]["methods"]
    without = render("data", {"file": rats_table()})
    assert "timescale" not in without["tables"]
    assert "stretch" not in without["text"]["methods"]


def test_trials_give_each_subject_its_t():
    """Each subject starts to respond at once after the feedings that 4,000 / C gives it."""
    rows = [
        (f"{cue}-{iti}-{twin}", trial + 1, cue, iti, 9 * (trial >= 4000 / (cue + iti) + twin), 0)
        for cue, iti in [(5, 45), (5, 195), (20, 30), (20, 180), (10, 90)]
        for twin in (0, 1)
        for trial in range(160)
    ]
    headings = "Subject", "Trial", "T (s)", "ITI (s)", "CS responses", "Pre-CS responses"
    table = dict(zip(headings, zip(*rows, strict=True), strict=True))
    found = bayes_floor.data(table, window_seconds=5).timescale
    assert found.stretch == pytest.approx(-1, abs=0.1)
