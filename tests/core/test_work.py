"""Sizes that must be accepted, sizes that must be refused, and long work in slices."""

import json
import math
import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bayes_floor
import chambers
import reference
import samples
from bayes_floor import InputError, bridge, observer, slopes
from bayes_floor.catalogue import find, topics
from bayes_floor.work import finish, map_with_progress, remember


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize(
    "settings",
    [
        {"streams": 10_000},
        {"ratios": np.geomspace(1.5, 1000, 50)},
        {"ratios": [1.1, 100_000]},
        {"threshold": 1000, "ratios": [1.5, 108]},
    ],
)
def test_the_stated_sizes_are_accepted(settings, exact):
    curve = observer(**settings, exact=exact)
    for ratio, median in zip(curve.ratios, curve.medians, strict=True):
        expected = curve.threshold / (math.log(ratio) - 1 + 1 / ratio)
        assert abs(median - expected) < 1 + 0.04 * expected


def first_step(name, settings):
    """Refusals come before any work, so one step shows whether there is one."""
    next(bridge.work(name, settings), None)


@pytest.mark.parametrize(
    ("name", "settings", "mended", "lower"),
    [
        ("observer", {"threshold": 0.001, "ratios": 1.02}, "ratios", False),
        ("observer", {"ratios": 1 + 2e-16 * 2, "exact": 1}, "ratios", False),
        ("observer", {"ratios": 1.04}, "ratios", True),
        ("observer", {"ratios": "1.1 1.11 1.12", "streams": 16_000}, "streams", True),
        ("fit", {"ratio": 1.01, "median": 3}, "ratio", False),
        ("curves", {"threshold": 1, "ratios": "1.04,3"}, "ratios", False),
        ("curves", {"threshold": 900, "ratios": "1.06", "exact": 1}, "ratios", True),
        ("slopes", {"threshold": 1, "ratios": "1.04,3", "window": "1,3"}, "ratios", False),
        ("distribution", {"at": 1.06, "streams": 16_000}, "streams", True),
    ],
)
def test_too_much_work_is_refused_with_advice_that_works(name, settings, mended, lower):
    with pytest.raises(InputError, match="limit") as refusal:
        first_step(name, settings)
    advice = str(refusal.value)
    value = re.search(r"(?:Raise that C/T|Reduce the streams) to ([\d,.]*\d)", advice)[1]
    first_step(name, settings | {mended: value.replace(",", "")})
    level = re.search(r"lower the threshold to ([\d.]*\d)", advice)
    assert bool(level) == lower
    if level:
        first_step(name, settings | {"threshold": level[1]})


def test_too_many_values_near_1_and_too_long_a_trend_are_refused():
    with pytest.raises(InputError, match="fewer C/T values"):
        observer(ratios=np.linspace(1.05, 1.06, 50), exact=True)
    with pytest.raises(InputError, match="Start the window"):
        slopes(ratios=np.linspace(1.1, 1.2, 40), window=[1, 2], exact=True)


# In a process of its own, so that nothing is cached: each request's progress and last reply.
COLD = """
import json, sys
from bayes_floor import bridge
bridge.SLICE, requests = float(sys.argv[1]), json.load(sys.stdin)
progress, replies = [[] for _ in requests], {}
while len(replies) < len(requests):
    for i, request in enumerate(requests):  # They take turns, as a page's panels do.
        if i not in replies:
            reply = json.loads(bridge.answer(json.dumps(request)))
            if "progress" in reply:
                progress[i].append(reply["progress"])
            else:
                replies[i] = reply
print(json.dumps([[progress[i], replies[i]] for i in range(len(requests))]))
"""


def test_every_feature_gives_the_same_view_in_the_thinnest_slices_as_in_one(tmp_path):
    (tmp_path / "a.csv").write_text(samples.CLEAN, "utf-8")
    trials = samples.text(rows=[samples.TRIAL_HEADER, *samples.trial_rows()[0]])
    (tmp_path / "trials.csv").write_text(trials, "utf-8")
    settings = {"seed": "7", "streams": "3000", "file": str(tmp_path / "a.csv")}
    own = {"records": {"file": str(tmp_path / "trials.csv")}}
    (tmp_path / "events.csv").write_text(chambers.as_list(chambers.study()), "utf-8")
    own["sessions"] = {"file": str(tmp_path / "events.csv"), **chambers.CODES}
    requests = json.dumps([{"view": n, "settings": settings | own.get(n, {})} for n in topics()])
    sliced, whole = (
        json.loads(
            subprocess.check_output([sys.executable, "-c", COLD, s], input=requests.encode())
        )
        for s in ("0", "inf")
    )
    for name, (progress, reply), (none, expected) in zip(topics(), sliced, whole, strict=True):
        assert "view" in expected, (name, expected)
        assert (reply, none) == (expected, []), name
        assert all(0 <= share <= 1 for share in progress), name
    paused = {name for name, (progress, _) in zip(topics(), sliced, strict=True) if progress}
    assert paused >= {"observer", "distribution", "slopes", "fit", "maze", "locking", "plan"}
    assert paused >= {"data", "records"}


def test_paused_streams_resume_where_they_were_and_give_way_to_newer_settings(monkeypatch):
    monkeypatch.setattr(bridge, "SLICE", 0)

    def ask(threshold):
        settings = {"threshold": threshold, "ratios": "1.1", "streams": "21", "seed": "904"}
        return json.loads(bridge.answer(json.dumps({"view": "observer", "settings": settings})))

    assert "progress" in ask(90)
    replies = (ask(60) for _ in range(100))
    table = next(reply for reply in replies if "view" in reply)["view"]["tables"]["medians"]
    counts = sorted(reference.crossing(1.1, 60, 904, stream) for stream in range(21))
    assert table[1][1] == f"{counts[10]:,}"


@given(st.lists(st.integers(1, 5), max_size=12))
def test_progress_rises_by_cost_and_results_do_not_depend_on_what_is_remembered(items):
    @remember(keep=2)
    def double(number):
        yield 0.5
        return 2 * number

    assert finish(map_with_progress(double, items)) == [2 * number for number in items]
    fresh = map_with_progress(lambda _: (yield 0.5), items, cost=float)
    expected = [(sum(items[:i]) + cost / 2) / sum(items) for i, cost in enumerate(items)]
    assert list(fresh) == pytest.approx(expected)


def test_only_the_last_results_are_remembered():
    started = []

    @remember(keep=2)
    def double(number):
        started.append(number)
        yield 0.5
        return 2 * number

    assert [finish(double(n)) for n in (1, 2, 1, 3, 1, 2)] == [2, 4, 2, 6, 2, 4]
    assert started == [1, 2, 3, 2]


@pytest.mark.parametrize("name", [name for name in topics() if not find(name).private])
def test_a_result_fits_a_notebook_cell(name):
    assert len(repr(getattr(bayes_floor, name)())) < 2000
