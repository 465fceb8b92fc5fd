import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import bayes_floor
import reference_laws as reference
from bayes_floor.acquisition.planning import simulation
from bayes_floor.acquisition.planning.plan import plan
from bayes_floor.acquisition.planning.simulation import Design, Power
from bayes_floor.catalogue import find, render
from bayes_floor.export import as_csv
from bayes_floor.work import finish


@pytest.mark.parametrize(("ratios", "subjects", "expected"), reference.POWERS)
def test_power_and_error_match_the_reference(ratios, subjects, expected):
    found = bayes_floor.power(ratios, subjects, k=17.5, scatter=1.38, experiments=2000)
    assert list(found.power) == ["pigeon", "proportional", "flat"]
    for ours, share in zip([*found.power.values(), found.error], expected, strict=True):
        error = (share * (1 - share) * (1 / 2000 + 1 / 8000)) ** 0.5
        assert ours == pytest.approx(share, abs=3 * error)


def test_a_group_has_its_share_of_the_variance_in_common():
    counts, _ = Design((4, 20), 2, "flat", 1e4, 0.5, 10**6, 0.3, 6).run(range(10_000), 2)
    expected = 0.25 * np.kron(np.eye(2), [[1, 0.3], [0.3, 1]])
    assert np.cov(np.log(counts).T) == pytest.approx(expected, abs=0.012)


def test_with_no_share_the_animals_are_those_of_version_0_2():
    counts = [count for _, count, _ in bayes_floor.pilot((3, 9), 3, group_share=0).points]
    assert counts == [11, 78, 16, 3, 32, 23]


@pytest.mark.parametrize("truth", reference.PACES)
def test_subjects_follow_the_true_law(truth):
    counts, censored = Design((4, 20), 50, truth, 60, 0.9, 70, 0, 6).run(range(200), 2)
    for group, ratio in zip((slice(50), slice(50, 100)), (4, 20), strict=True):
        need = stats.lognorm(0.9, scale=60 / reference.PACES[truth](ratio))
        assert censored[:, group].mean() == pytest.approx(need.sf(70), abs=0.015)
        shares = [(counts[:, group] <= n).mean() for n in (1, 3, 10, 40)]
        assert shares == pytest.approx(need.cdf([1, 3, 10, 40]), abs=0.015)


def test_a_seed_fixes_the_result_however_the_work_is_cut(monkeypatch):
    def power(seed):
        design = Design((3, 27), 9, "observer", 17, 1.4, 420, 0.1, 6)
        return finish(simulation._times_ruled_out.__wrapped__(design, 300, seed))

    whole = power(1)
    monkeypatch.setattr(simulation, "BLOCK", 500)
    assert power(1) == whole != power(2)


@pytest.mark.parametrize("wins", [0, 3, 100, 200])
def test_the_simulation_error_is_wilsons(wins):
    expected = stats.binomtest(wins, 200).proportion_ci(method="wilson")
    assert Power(1, 200, {}, 0).interval(wins / 200) == pytest.approx(expected, abs=1e-7)


def test_the_defaults_are_the_rats_fit_to_the_true_law():
    for truth in reference.PACES:
        found = bayes_floor.power(truth=truth, experiments=1)
        assert (found.k, found.scatter) == pytest.approx(reference.FITS["rats"][truth][:2], 1e-4)


@pytest.mark.parametrize("subjects", [2, 20])
def test_following_the_advice_on_size_gives_80_percent(subjects):
    design = {"ratios": (1.5, 3, 9, 54, 300), "scatter": 0.7, "experiments": 200}
    found = bayes_floor.plan(subjects=subjects, **design)
    assert f"About {found.needed} subjects a group would give 80%" in found.advice
    assert min(bayes_floor.power(subjects=found.needed, **design).power.values()) >= 0.8
    assert min(bayes_floor.power(subjects=found.needed - 2, **design).power.values()) < 0.8


def test_a_narrow_design_needs_far_ratios_not_more_subjects():
    narrow = bayes_floor.plan((1.5, 3, 4.5, 6, 9), 10, experiments=100)
    added, instead = narrow.addition.ratios, narrow.addition.instead
    assert (narrow.needed, added[-1], instead.subjects) == (None, 300, 10 + 2 * len(added))
    assert "Even 100 subjects a group would not give 80%" in narrow.advice
    assert narrow.advice.endswith("to 50 minutes between feedings.")
    wider = bayes_floor.power(narrow.ratios + added, 10, experiments=100)
    larger = bayes_floor.power(narrow.ratios, instead.subjects, experiments=100)
    assert (wider.power, larger.power) == (narrow.addition.power, instead.power)
    assert min(wider.power.values()) > 0.7 > 0.1 > instead.least


@pytest.mark.parametrize("truth", reference.PACES)
def test_a_change_of_law_keeps_the_typical_count(truth):
    ratios = np.array([3, 9, 27, 108])
    k = float(render("pilot", {"k": 33, "scatter": 0.402})["data"]["k_under"][truth])
    typical = stats.gmean(33 / reference.PACES["observer"](ratios))
    assert stats.gmean(k / reference.PACES[truth](ratios)) == pytest.approx(typical, rel=0.005)


def test_where_nobody_learns_nothing_helps():
    found = bayes_floor.plan(k=1e9, experiments=50)
    assert (set(found.power.values()), found.needed, found.addition) == ({0}, None, None)


@given(
    st.sets(st.sampled_from([1.0000001, 1.5, 9, 300, 1e6]), min_size=2, max_size=3),
    st.integers(1, 5),
    st.sampled_from(sorted(reference.PACES)),
    st.sampled_from([1e-300, 0.5, 20, 1e9]),
    st.sampled_from([0, 0.01, 1, 20]),
    st.sampled_from([1, 2, 420, 10**6]),
)
def test_any_design_gives_shares_and_steady_progress(ratios, subjects, truth, k, scatter, trials):
    law = {"truth": truth, "k": k, "scatter": scatter, "trials": trials}
    law |= {"group_share": 0.1, "max_lag": 2}
    shares = list(plan(tuple(sorted(ratios)), subjects, **law, experiments=5, seed=1))
    assert np.diff([0, *shares, 1]).min() > -1e-12
    found = bayes_floor.plan(ratios, subjects, **law, experiments=5, seed=1)
    assert all(0 <= share <= 1 for point in found.growth for share in point.power.values())
    assert bayes_floor.pilot(ratios, subjects, **law).verdict


def test_too_much_is_refused_with_what_would_fit():
    with pytest.raises(bayes_floor.InputError, match="at most 2,500 experiments") as refusal:
        bayes_floor.plan(subjects=2000, experiments=2501)
    assert refusal.value.field == "experiments"


@pytest.mark.parametrize(
    "design",
    [
        {},
        {"scatter": 0},
        {"ratios": (3, 3.5)},
        {"k": 0.01},
        {"trials": 3},
        {"ratios": (3, 3.01, 50)},
    ],
    ids=str,
)
def test_the_pilots_are_the_planners_own_experiments(design):
    pilots = [bayes_floor.pilot(subjects=6, experiment=n, **design) for n in range(1, 13)]
    found = bayes_floor.power(subjects=6, experiments=12, **design)
    for name, share in (found.power | {"observer": found.error}).items():
        assert sum(name in pilot.ruled_out for pilot in pilots) / 12 == share


def test_a_pilots_csv_reads_back_as_data(tmp_path):
    pilot, file = bayes_floor.pilot(trials=60), tmp_path / "pilot.csv"
    file.write_text(as_csv(find("pilot").records(pilot, None)), newline="")
    groups = (found := bayes_floor.data(file)).groups
    assert (found.laws, found.verdict) == (pilot.laws, pilot.verdict)
    assert [(group.ratio, group.n) for group in groups] == [(r, 12) for r in (3, 9, 27, 108)]
    assert sum(group.censored for group in groups) == sum(late for *_, late in pilot.points) > 0
