"""What the docs of versions 0.1 (ac0a9ef) and 0.2 (7d82e5a) showed still gives the same numbers.

The files in `released` have what each version printed with --json. A long list is there as its
length and every nth item. Left out is what the changelog lists as corrected for good: the verdict,
the fits' intervals, the table of criteria, and the planner's powers and advice. The links are
opened in tests/browser/test_released_links.py.
"""

import json
import pickle
from pathlib import Path

import pytest

import bayes_floor
from bayes_floor.catalogue import topics
from web.steps import pages

FIRST, SECOND = (
    json.loads(Path(__file__).with_name("released").joinpath(name).read_text("utf-8"))
    for name in ("0.1.json", "0.2.json")
)
# What the changelog says to add for the numbers of 0.2, by how the line begins.
UPGRADES = {
    "laws": "--max-lag 0",
    "data rats.csv": "--max-lag 0",
    "data trials.csv": "--max-lag 0 --criterion odds",
    "records": "--max-lag 0",
    "plan": "--max-lag 0 --group-share 0",
    "pilot": "--max-lag 0 --group-share 0",
}
RATS = "Subject,C/T,Trials to acquisition\na,3,150\nb,3,>420\nc,3,121\nd,4.5,70\ne,4.5,95\nf,9,52\ng,27,21\n"  # noqa: E501
TRIALS = "Rat,C/T,Trial,CS (s),CS pokes,Pre-CS (s),Pre-CS pokes\n" + "".join(
    f"{ratio}-{luck},{ratio},{trial},10,{4 if trial * ratio > luck else trial % 3 // 2},"
    f"10,{trial % 4 // 3}\n"
    for ratio in (3, 9, 27)
    for luck in (90, 140, 200)
    for trial in range(1, 91)
)

# A link leaves defaults out, so they are part of its format.
LINK_DEFAULTS = {
    "threshold": "60",
    "ratios": "3,4.5,6,9,13.5,27,54,108",
    "window": "4.5,27",
    "streams": "400",
    "exact": "0",
    "at": "4.5",
    "ratio": "4.5",
    "median": "85",
    "p": "0.75",
    "memory": "0.3",
    "trials": "200",
    "learners": "1000",
    "swap": "0",
    "size": "33",
    "feedback": "reward",
    "seed": "12345",
    "theme": "auto",
    "example": "none",
}
DOTTED_DEFAULTS = {
    "experiment.ratio": "4.5",
    "laws.animals": "rats",
    "laws.within": "",
    "laws.law": "observer",
    "observer.animals": "1",
    "plan.ratios": "3,9,27,108",
    "plan.subjects": "12",
    "plan.truth": "observer",
    "plan.k": "",
    "plan.scatter": "",
    "plan.trials": "420",
    "pilot.experiment": "1",
    "plan.seed": "12345",
    "plan.experiments": "1000",
    "game.memory": "0.9",
    "norms.speakers": "20",
    "norms.variants": "4",
    "norms.memory": "0.3",
    "norms.turns": "3000",
    "norms.run": "0",
}


def assert_holds(now, then, where):
    """All that was there still is. There may be more."""
    if isinstance(then, dict) and "every" in then:
        assert len(now) == then["length"], where
        assert_holds(now[:: then["every"]], then["items"], where)
    elif isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value, f"{where}.{key}")
    elif isinstance(then, list):
        for ours, theirs in zip(now, then, strict=True):
            assert_holds(ours, theirs, where)
    else:
        assert now == (pytest.approx(then, 1e-9) if isinstance(then, float) else then), where


@pytest.mark.parametrize("line", FIRST)
def test_commands_of_0_1(command, tmp_path, line):
    (tmp_path / "rats.csv").write_text(RATS)
    assert_holds(json.loads(command(*line.split(), "--json").stdout), FIRST[line], line)


@pytest.mark.parametrize("line", SECOND)
def test_commands_of_0_2_with_their_upgrade_step(command, tmp_path, line):
    (tmp_path / "rats.csv").write_text(RATS)
    (tmp_path / "trials.csv").write_text(TRIALS)
    upgrade = next((UPGRADES[start] for start in UPGRADES if line.startswith(start)), "")
    printed = command(*line.split(), *upgrade.split(), "--json").stdout
    assert_holds(json.loads(printed), SECOND[line], line)


def test_python_of_0_2():
    assert round(bayes_floor.norms(speakers=20, turns=500).disagreement, 4) == 0.3006
    names = [fit.name for fit in bayes_floor.laws("pigeons", max_lag=0).laws]
    assert names == ["power", "proportional", "observer", "pigeon", "hazard", "flat"]
    planned = bayes_floor.plan([4.5, 9, 27], subjects=20, experiments=20)
    assert set(planned.power) == set(planned.intervals) == {"pigeon", "proportional", "flat"}
    found = bayes_floor.data({"ITI (min)": [1, 4], "CS (s)": [10, 10], "R": [40, 12]})
    assert found.read.ratio_from == "1 + “ITI (min)” ÷ “CS (s)”"
    trials = {
        "Trial": [1, 2, 3, 4, 5],
        "CS pokes": [0, 0, 3, 4, 6],
        "Pre-CS pokes": [1, 0, 0, 1, 0],
    }
    timing = {"t_seconds": 10, "window_seconds": 10, "iti_seconds": 80}
    (only,) = bayes_floor.data(trials, **timing, criterion="odds").subjects
    assert (only.subject, only.ratio, only.trial, only.count, only.censored) == (
        "1",
        9,
        3,
        2,
        False,
    )


def test_python_of_0_1(tmp_path):
    curve = bayes_floor.observer(60, exact=True)
    assert (curve.medians, round(curve.slope, 4)) == ((138, 82, 63, 46, 36, 26, 20, 17), -0.5716)
    counts = bayes_floor.distribution(60, at=4.5, exact=True)
    assert (round(counts.mean, 2), round(counts.cdf(82), 4)) == (83.38, 0.5015)
    assert round(bayes_floor.flock(p=0.75, size=4).equilibrium, 4) == 0.8881
    assert len(bayes_floor.maze(0.6, 0.9, trials=5).rat.history.mean) == 6
    subtitle = bayes_floor.figure("observer", threshold=30).layout.title.subtitle.text
    assert subtitle == "Threshold 30 nats; 400 streams, seed 12345"
    (tmp_path / "rats.csv").write_text(RATS)
    groups = bayes_floor.data(tmp_path / "rats.csv").groups
    expected = [(3, 3, 1, 150), (4.5, 2, 0, 82.5), (9, 1, 0, 52), (27, 1, 0, 21)]
    assert [(g.ratio, g.n, g.censored, g.median) for g in groups] == expected
    assert pickle.loads(pickle.dumps(bayes_floor.observer))(30).medians[1] == 41


def test_bare_names_in_links_keep_their_defaults_and_no_more_are_added():
    linked = [field for field in pages.fields(*topics()).values() if field.linked]
    assert {f.key: f.write(f.default) for f in linked if "." not in f.key} == LINK_DEFAULTS


def test_dotted_names_in_links_keep_their_defaults():
    linked = [field for field in pages.fields(*topics()).values() if field.linked]
    assert DOTTED_DEFAULTS.items() <= {f.key: f.write(f.default) for f in linked}.items()
