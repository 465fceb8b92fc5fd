"""What the figures of a user's own data draw and say."""

import csv
import io
import json
from collections import Counter
from functools import partial
from statistics import median

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

import bayes_floor
from bayes_floor.catalogue import render
from lab_tables import HEADER, RATIOS, on_the_page, save_table, signed, subjects
from samples import TRIAL_HEADER, text, trial_rows


def medians(rows):
    return [median(count for at, count in rows if at == ratio) for ratio in RATIOS]


def trace(figure, name, axis=None):
    (found,) = [t for t in figure["data"] if t.get("name") == name and t.get("xaxis") == axis]
    return found


def observer_fit(rows):
    """k and the scatter, by scipy's search of the likelihood of whole counts."""
    ratios, counts = np.array(rows, dtype=float).T
    pace = np.log(ratios) - 1 + 1 / ratios

    def cost(at):
        below = stats.lognorm(np.exp(at[1]), scale=np.exp(at[0]) / pace).cdf
        return -np.log(below(counts) - below(counts - 1)).sum()

    return np.exp(optimize.minimize(cost, [4, -0.5], method="Nelder-Mead", tol=1e-9).x)


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return partial(save_table, tmp_path)


def test_the_figure_has_every_subject_the_medians_and_the_four_theories(save):
    rows = subjects(-0.7)
    figure = render("data", {"file": save([*rows, [2, ">900"], [2, 1]])})["figure"]
    dots, stopped = trace(figure, "Subject"), trace(figure, "Not learned by")
    drawn = Counter(zip(dots["customdata"], dots["y"], strict=True))
    assert drawn == Counter(map(tuple, [*rows, [2, 1]]))
    assert dots["x"] == pytest.approx([ratio - 1 for ratio in dots["customdata"]], rel=0.1)
    assert (stopped["x"], stopped["y"]) == ([1], [900])
    squares, across = trace(figure, "Group median"), np.array(RATIOS) - 1
    assert (squares["x"], squares["y"]) == (across.tolist(), medians(rows))
    names = ["Observer", "Pigeon law", "Proportional", "Flat"]
    assert all(trace(figure, f"{name}, median") for name in names)
    (labels,) = (each["text"] for each in figure["data"] if each["mode"] == "text")
    assert sorted(label.strip() for label in labels) == sorted(names)


def test_the_headline_and_the_band_are_the_observers_fit(save):
    rows = subjects(-0.7)
    view = render("data", {"file": save(rows), "max_lag": 0, "law": "observer"})
    (k, scatter), heterogeneity = (
        observer_fit(rows),
        bayes_floor.data("mine.csv", max_lag=0).heterogeneity,
    )
    assert view["text"]["threshold"] == f"{k:.3g} nats"
    low, high = json.loads(view["text"]["threshold-interval"])
    margin = stats.t.ppf(0.975, len(rows) - 1) * scatter * np.sqrt(heterogeneity / (len(rows) - 1))
    assert (low, high) == pytest.approx((k / np.exp(margin), k * np.exp(margin)), rel=0.01)
    assert f"threshold of {k:.3g} nats, 95% interval [{low:g}" in view["text"]["summary"]
    line = trace(view["figure"], "Observer, median")
    ratios = np.array(line["x"]) + 1
    assert line["y"] == pytest.approx(k / (np.log(ratios) - 1 + 1 / ratios), rel=1e-3)

    def held(band):
        return sum(band(ratio)[0] <= count <= band(ratio)[1] for ratio, count in rows)

    spread = np.exp(stats.norm.ppf([0.1, 0.9]) * scatter)
    wide = held(lambda r: np.ceil(k / (np.log(r) - 1 + 1 / r) * spread))
    exact = bayes_floor.observer(k, ratios=RATIOS, exact=True)
    narrow = held(lambda r: (exact.low[RATIOS.index(r)], exact.high[RATIOS.index(r)]))
    assert narrow < wide
    assert f"holds {narrow} of 35 subjects. With" in view["text"]["held"]
    assert view["text"]["held"].endswith(f"it holds {wide}.")


def test_the_planner_starts_from_the_closest_theorys_fit_with_no_lag(save):
    rows = subjects(-0.7)
    (plan,), found = (
        render("data", {"file": save(rows)})["data"]["plans"],
        bayes_floor.data("mine.csv"),
    )
    assert found.find("observer").lag > 0
    assert [fit["plan.truth"] for fit in plan["fits"]] == [fit.name for fit in found.theories]
    k, scatter = observer_fit(rows)
    ours = next(fit for fit in plan["fits"] if fit["plan.truth"] == "observer")
    assert (ours["plan.k"], ours["plan.scatter"]) == (f"{k:.3g}", f"{scatter:.3g}")


@pytest.mark.parametrize(
    ("slope", "observer", "pigeon", "best"),
    [(-1, "outside", "inside", "pigeon"), (-0.76, "inside", "outside", None)],
)
def test_inside_and_outside_are_the_right_way_round(save, slope, observer, pigeon, best):
    rows = subjects(slope)
    view = render("data", {"file": save(rows)})
    across = np.log(np.array(RATIOS) - 1)
    fitted = stats.linregress(across, np.log(medians(rows)))
    margin = stats.t.ppf(0.975, 3) * fitted.stderr
    threshold = bayes_floor.fit(ratio=4, median=medians(rows)[1]).threshold
    theirs = bayes_floor.observer(threshold, ratios=RATIOS, exact=True).medians
    tilt = stats.linregress(across, np.log(theirs)).slope
    lies = {True: "inside", False: "outside"}
    assert [lies[abs(each - fitted.slope) < margin] for each in (tilt, -1)] == [observer, pigeon]
    said = view["text"]["summary"]
    assert f"your C/T values is {signed(tilt)}, {observer} the interval" in said
    assert f"pigeon law’s slope is −1 by construction, {pigeon} the interval" in said
    assert view["text"]["slope"] == signed(fitted.slope)
    ends = signed(fitted.slope - margin), signed(fitted.slope + margin)
    assert view["text"]["interval"] == "[{}, {}]".format(*ends)
    assert not best or view["data"]["plans"][0]["fits"][0]["plan.truth"] == best


def test_another_law_can_be_drawn(save):
    view = render("data", {"file": save(subjects(-0.7)), "law": "pigeon", "max_lag": 0})
    line = trace(view["figure"], "Pigeon law, median")
    assert np.multiply(line["x"], line["y"]) == pytest.approx(line["x"][0] * line["y"][0], rel=1e-4)
    assert trace(view["figure"], "Pigeon law, middle 80%")
    assert "where the pigeon law expects" in view["text"]["bands"]


def test_where_the_observer_is_ruled_out_the_lab_says_so_first(save):
    view = render("data", {"file": save(subjects(0, k=40))})
    text = view["text"]
    assert text["summary"].startswith("These data rule out the observer, ")
    assert "The observer is ruled out" in text["threshold-note"]
    assert "ideal observers" not in text["summary"]
    assert [each["name"] for each in view["figure"]["data"] if each.get("fill")] == [
        "Flat, middle 80%"
    ]


@pytest.mark.parametrize("ratios", [(19.9, 19.9), (19.3, 19.9)])
def test_one_ratio_has_a_threshold_and_a_plan_but_no_slope_and_no_laws(save, ratios):
    rows = [[ratios[i % 2], count] for i, count in enumerate([20, 31, 47, 90, 64, 130])]
    view, found = render("data", {"file": save(rows)}), bayes_floor.data("mine.csv")
    k, _ = observer_fit(rows)
    assert (found.laws, found.slope, found.observer.slope) == ((), None, None)
    assert "only one C/T" in view["text"]["verdict"]
    assert (found.threshold, view["text"]["threshold"]) == (pytest.approx(k, 1e-4), f"{k:.3g} nats")
    assert view["data"]["plans"][0]["fits"][0]["plan.k"] == f"{k:.3g}"


def test_the_command_spells_out_the_defaults_that_shape_the_result(save):
    counts = render("data", {"file": save(subjects(-1))})["text"]["command"].split()
    trials = render("data", {"file": save(trial_rows()[0], TRIAL_HEADER)})["text"][
        "command"
    ].split()
    assert "--max-lag=6" in counts
    assert {"--max-lag=6", "--criterion=half"} <= set(trials)


def test_parts_stand_side_by_side_under_their_names(save):
    parts = {"<b>rats": subjects(-0.5), "doves": subjects(-1, seed=4), "mice": subjects(0, seed=5)}
    rows = [[name, *row] for name, own in parts.items() for row in own]
    view = render("data", {"file": save(rows, ["Species", *HEADER]), "by": "Species"})
    layout = view["figure"]["layout"]
    squares = [each for each in view["figure"]["data"] if each["name"] == "Group median"]
    for name, drawn, note in zip(parts, squares, layout["annotations"], strict=True):
        assert drawn["y"] == medians(parts[name])
        assert note["text"] == f"<b>{name.replace('<', '&lt;').replace('>', '&gt;')}</b>"
        across, up = (layout[drawn[a + "axis"].replace(a, a + "axis")] for a in "xy")
        assert (note["x"], note["y"]) == (across["domain"][0], up["domain"][1])
        assert (across["range"], up["range"]) == (
            layout["xaxis"]["range"],
            layout["yaxis"]["range"],
        )
    assert [(each["xaxis"], each["yaxis"]) for each in squares] == [
        ("x", "y"),
        ("x2", "y"),
        ("x", "y2"),
    ]
    assert [each["showlegend"] for each in squares] == [True, False, False]
    slopes = (
        stats.linregress(np.log(np.array(RATIOS) - 1), np.log(medians(p))) for p in parts.values()
    )
    expected = [f"{name}: {signed(line.slope)}" for name, line in zip(parts, slopes, strict=True)]
    assert view["text"]["slope"].replace("−0.00", "0.00").split("\n") == expected


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ([[3, ">50"], [9, ">50"]], "no subject learned"),
        ([[3, "never"], [3, 40], [9, 20], [9, 31]], "Give it as the ceiling"),
        ([[0.5, 20], [1, 30]], "no subjects"),
    ],
)
def test_too_little_gets_a_sentence_and_no_number(save, rows, why):
    view = on_the_page("data", file=save(rows))
    assert why in view["text"]["verdict"]
    assert (view["text"]["threshold"], view["data"]["plans"]) == ("none", [])
    assert len(on_the_page("data/export", file=save(rows))["text"]["csv"].splitlines()) > 1


counts = st.one_of(st.integers(0, 10**9), st.sampled_from([">7", ">420", "never", 0.2]))
ratios = st.sampled_from([0.5, 1, 1.001, 1.5, 3, 9, 300, 10**6])


@given(st.lists(st.tuples(st.sampled_from("abc"), ratios, counts), min_size=1, max_size=14))
def test_any_table_has_a_view_that_is_json(rows):
    content = text(rows=[["Species", *HEADER], *rows])
    try:
        view = render(
            "data", {"file": io.StringIO(content), "by": "Species", "censored_at": "none"}
        )
    except bayes_floor.Question:
        return
    json.dumps(view, allow_nan=False)
    assert sum(int(row[2]) for row in view["tables"]["groups"][1:]) == len(rows)


def test_the_csv_has_the_groups_and_the_laws(save):
    rows = subjects(-0.7)
    exported = on_the_page(
        "data/export", file=save(rows), max_lag="0", **{"data.title": "Mine & yours"}
    )
    saved = list(csv.DictReader(io.StringIO(exported["text"]["csv"])))
    assert [float(row["median"]) for row in saved] == medians(rows)
    assert float(saved[0]["law_observer_k"]) == pytest.approx(observer_fit(rows)[0], rel=1e-4)
    assert exported["figure"]["layout"]["title"]["text"] == "Mine &amp; yours"


def steps(name, ratio, start, trials=40):
    """A subject with 2 responses to each cue from one trial on, and 1 in the first baseline."""
    cells = (
        [10 * (ratio - 1), 10, 2 * (n >= start), 10, int(n == 1)] for n in range(1, trials + 1)
    )
    return [[name, ratio, 1, n, *row] for n, row in enumerate(cells, 1)]


def pieces(line):
    points = np.array([line["x"], line["y"]], dtype=float).T
    ends = np.flatnonzero(np.isnan(points[:, 0]))
    return [piece[:-1] for piece in np.split(points, ends + 1)[:-1]]


@pytest.mark.parametrize(("zoom", "lasts"), [(0, [40, 40, 40]), (1, [40, 40, 15])])
def test_a_record_is_the_running_total_with_its_acquisition_marked(save, zoom, lasts):
    rows = steps("quick", 9, 5) + steps("never", 3, 99) + steps("<slow>", 3, 21)
    view = render("records", {"file": save(rows, TRIAL_HEADER), "criterion": "rate", "zoom": zoom})
    assert view["tables"]["subjects"][1:] == [
        ["<slow>", "3", "21", "20"],
        ["never", "3", "never", ">40"],
        ["quick", "9", "5", "4"],
    ]
    figure = view["figure"]
    frames, records = pieces(figure["data"][0]), pieces(trace(figure, "Responses to the cue"))
    baselines = pieces(trace(figure, "At the baseline’s rate"))
    dots = iter(zip(*(trace(figure, "Acquisition")[axis] for axis in "xy"), strict=True))
    for i, (start, last) in enumerate(zip([21, 99, 5], lasts, strict=True)):
        top, origin, end = frames[i]
        total = max(2 * (last - start + 1), 1)
        per_unit = np.array([last / (end - origin)[0], total / (top - origin)[1]])
        expected = [[n, 2 * max(n - start + 1, 0)] for n in range(last + 1)]
        assert (records[i] - origin) * per_unit == pytest.approx(np.array(expected), abs=0.06)
        assert (baselines[i][-1] - origin) * per_unit == pytest.approx([last, 1], abs=0.06)
        if start < 99:
            assert (next(dots) - origin) * per_unit == pytest.approx([start, 2], abs=0.06)
    names, notes, lengths = (each["text"] for each in figure["data"][-3:])
    assert names == ["&lt;slow&gt;", "never", "quick"]
    assert notes == ["C/T 3<br>trial 21", "C/T 3<br>never", "C/T 9<br>trial 5"]
    assert lengths == list(map(str, lasts))
    assert view["text"]["summary"].startswith("Of 3 subjects, 2 learned")


def test_the_pages_of_records_hold_every_subject_once(save):
    rows, changes = trial_rows(subjects=15, trials=30)
    file = save(rows, TRIAL_HEADER)
    pages = [on_the_page("records", file=file, **{"records.page": str(n)}) for n in (1, 2, 3, 4)]
    names = [page["figure"]["data"][-3]["text"] for page in pages[:3]]
    assert list(map(len, names)) == [20, 20, 5]
    assert sorted(name for page in names for name in page) == sorted(changes)
    assert "subjects 41–45 of 45" in pages[2]["text"]["source"]
    assert pages[3]["error"] == "The last page of records is 3."
    assert len(render("records", {"file": file})["tables"]["subjects"]) == 46


def test_the_table_of_criteria_has_each_criterions_own_result(save):
    starts = {3: [14, 20, 26], 9: [6, 9, 11], 27: [2, 3, 7]}
    rows = [r for at, own in starts.items() for n in own for r in steps(f"{at}-{n}", at, n)]
    table = render("data", {"file": save(rows, TRIAL_HEADER)})["tables"]["criteria"]
    columns = {name: cells for name, *cells in zip(*table, strict=True)}
    # An excess of 2 a trial passes 20 on the eleventh, which is ten reinforcements later.
    for name, expected in [("three-of-four", [19, 8, 2]), ("rise", [29, 18, 12])]:
        line = stats.linregress(np.log([2, 8, 26]), np.log(expected))
        assert (columns[name][4], columns[name][6:]) == (
            signed(line.slope),
            ["0", *map(str, expected)],
        )
    for name, cells in list(columns.items())[1:]:
        out = bayes_floor.data("mine.csv", criterion=name).ruled_out
        theories = "observer", "pigeon", "proportional", "flat"
        assert cells[:4] == ["ruled out" if theory in out else "remains" for theory in theories]


def test_counts_have_no_records(save):
    with pytest.raises(bayes_floor.InputError, match="records need a row a trial"):
        bayes_floor.records(save(subjects(-1)))


def test_the_command_prints_and_draws_the_laws(save, command, tmp_path):
    rows = subjects(-0.7)
    result = command(
        "data",
        save(rows),
        "--html",
        "a.html",
        "--title",
        "Our rats",
        "--law",
        "flat",
        "--max-lag",
        0,
    )
    assert f"median threshold of {observer_fit(rows)[0]:.3g} nats" in result.stdout
    assert "AIC behind" in result.stdout
    page = (tmp_path / "a.html").read_text("utf-8")
    assert '"text":"Our rats"' in page
    assert "Flat, middle 80%" in page
