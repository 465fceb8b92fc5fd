"""What the first page's figures draw and say, against independent values."""

import csv
import io
import math
import re
import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import bayes_floor
import reference
from bayes_floor import bridge, words
from bayes_floor.catalogue import render
from bayes_floor.drawing.axes import axis
from bayes_floor.work import finish
from reference import EXACT, RATIOS, SAMPLED

LESS_ONE = [ratio - 1 for ratio in RATIOS]
LEVELS = [0.1, 0.5, 1.4, 1.7, 5, 12, 33.3, 60, 100, 1000]


def trace(view, name):
    return next(t for t in view["figure"]["data"] if t.get("name", "").startswith(name))


def labels(view):
    return {
        re.sub("<.*?>", "", text).strip(): (x, y)
        for found in view["figure"]["data"]
        if found["mode"] == "text"
        for text, x, y in zip(found["text"], found["x"], found["y"], strict=True)
    }


def span(view, name):
    found = view["figure"]["layout"][name]
    return [10**end if found["type"] == "log" else end for end in found["range"]]


def exported(name, **settings):
    text = finish(bridge.work(f"{name}/export", settings))["text"]["csv"]
    return list(csv.DictReader(io.StringIO(text)))


def shown(slope):
    return f"{slope:z.2f}".replace("-", "−")


def test_the_default_view():
    view = render("observer", {})
    text, rows = view["text"], view["tables"]["medians"][1:]
    assert (text["slope"], text["anchor-median"], text["anchor-times"]) == ("−0.57", "82", "0.97×")
    assert [int(row[1]) for row in rows] == SAMPLED[60][0]
    assert [int(row[2]) for row in rows] == reference.PIGEON_ROW
    assert (text["half-nats"], text["half-factor"]) == ("30", "1.1 × 10¹³")


def test_the_explorer_draws_each_line_at_c_over_t_less_one():
    view = render("observer", {"threshold": 30})
    for name, counts in [
        ("Observer", SAMPLED[30][0]),
        ("The floor", SAMPLED[1.4][0]),
        ("Pigeon law", [297 / x for x in LESS_ONE]),
    ]:
        assert trace(view, name)["x"] == LESS_ONE
        assert trace(view, name)["y"] == pytest.approx(counts, rel=1e-5)
    rats = trace(view, "Rat slope")
    assert rats["y"] == pytest.approx([41 * (x / 3.5) ** -0.66 for x in rats["x"]], rel=1e-5)
    layout = view["figure"]["layout"]
    ticks = layout["xaxis"]
    assert [float(text) - 1 for text in ticks["ticktext"]] == ticks["tickvals"]
    assert trace(view, "Slope window")["x"] == [3.5, 26]
    laws = [297 / x for x in LESS_ONE[::-1]]
    assert trace(view, "The gap")["y"] == pytest.approx(SAMPLED[1.4][0] + laws, rel=1e-5)


def test_the_band_is_the_middle_80_percent_of_a_plain_loops_observers():
    band = trace(view := render("observer", {"ratios": "3,9", "streams": 50}), "Middle 80%")
    low, high = (sorted(reference.crossing(r, 60, 12345, s) for s in range(50)) for r in (3, 9))
    assert (band["x"], band["y"]) == ([2, 8, 8, 2], [low[4], high[4], high[44], low[44]])
    assert view["tables"]["medians"][1][-1] == f"{low[4]}–{low[44]}"
    saved = exported("observer", ratios="3,9", streams=50)[1]
    assert (int(saved["p10"]), int(saved["p90"])) == (high[4], high[44])


def test_the_measured_animals_are_drawn_in_full_with_credit_and_can_be_left_out():
    view = render("observer", {})
    pigeons, rats = trace(view, "Pigeons (Gibbon"), trace(view, "Rats (Harris")
    assert (len(pigeons["x"]), pigeons["x"][0], pigeons["y"][0]) == (95, 0.4887, 387)
    assert rats["x"] == [ratio - 1 for ratio in reference.RAT_RATIOS]
    assert rats["y"] == [125.5, 157.5, 31.5, 29, 14.5, 36.5, 10.5, 13, 7, 2.5, 6, 3.5, 4.5, 2.5]
    for name in "xy":
        low, high = span(view, f"{name}axis")
        assert all(low < value < high for value in pigeons[name] + rats[name])
    assert "Gershman" in view["text"]["key"]
    without = render("observer", {"animals": 0})
    assert [key["text"] for key in view["figure"]["layout"]["annotations"]] == [
        "● Pigeons",
        "■ Rats",
    ]
    assert without["figure"]["layout"]["annotations"] == []
    assert len(without["figure"]["data"]) == len(view["figure"]["data"]) - 2
    assert without["text"]["key"] == ""


def test_axes_are_fixed_along_the_slider_and_grow_for_a_typed_value():
    def top(**settings):
        return span(render("observer", settings), "yaxis")[1]

    assert top(threshold=0.1) == top(threshold=100) > 231
    assert top(threshold=300) == top(threshold=5, drag_start=300) > 700


@pytest.mark.parametrize("level", LEVELS)
def test_the_rat_lines_name_is_tied_to_where_the_line_can_last_be_seen(level):
    view = render("observer", {"threshold": level})
    (_, name), (floor, _), rats = (
        labels(view)["Rat slope"],
        span(view, "yaxis"),
        trace(view, "Rat s"),
    )
    colour = rats["line"]["color"]
    hairlines = next(each for each in view["figure"]["data"] if each["line"]["color"] == colour)
    start = 3 * hairlines["y"][1::3].index(name)
    x, y = hairlines["x"][start], hairlines["y"][start]
    assert y == pytest.approx(rats["y"][0] * (x / rats["x"][0]) ** -0.66, rel=1e-4)
    assert y > floor * 0.999


def test_what_does_not_exist_is_said():
    text = render("observer", {"ratios": "2,8"})["text"]
    assert {text["slope"], text["anchor-median"], text["anchor-times"]} == {words.NOTHING}
    assert "fewer than two" in text["slope-note"]
    assert "4.5 is not among" in text["anchor-note"]


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_the_paths_are_the_plain_loops_and_fill_their_axes(level):
    view = render("distribution", {"threshold": level, "at": 9})
    paths = trace(view, "One observer")
    ends = [i - 1 for i, x in enumerate(paths["x"]) if x is None]
    counts = [reference.crossing(9, level, 12345, stream) for stream in range(6)]
    assert [paths["x"][i] for i in ends] == counts
    assert all(level <= paths["y"][i] < level + math.log(9) for i in ends)
    assert trace(view, "Threshold")["y"] == [level, level]
    (_, right), (bottom, top) = span(view, "xaxis"), span(view, "yaxis")
    assert right / 12 < max(counts) <= right
    assert (top - bottom) / 4 < max(paths["y"][i] for i in ends) <= top


@pytest.mark.parametrize("switch", [0, 1])
def test_the_crossings_and_their_sentence(switch):
    view = render("distribution", {"exact": switch})
    shares = np.array(reference.cumulative_by_recursion(4.5, 60, 140))
    low, median, high = shares.searchsorted([0.1, 0.5, 0.9])
    assert f"{median}, and the middle 80% between {low} and {high}" in view["text"]["summary"]
    assert view["tables"]["counts"][2] == ["Exact", *map(str, (low, median, high)), "83.38"]
    exact = trace(view, "Crossings, exact")
    heights = dict(zip(exact["x"], exact["y"], strict=True))
    mass = np.diff(shares, prepend=0)
    assert heights[95] / heights[80] == pytest.approx(mass[95] / mass[80], rel=1e-4)
    counts = [reference.crossing(4.5, 60, 12345, stream) for stream in range(400)]
    sampled = trace(view, "Crossings, sampled")
    assert sampled["text"][sampled["x"].index(82)] == f"{counts.count(82) / 400:.1%}"
    rows = {row["reinforcement"]: row for row in exported("distribution", exact=1)}
    assert float(rows["82"]["cumulative"]) == pytest.approx(reference.CDF_AT_60[82])


def test_along_the_whole_slider_each_median_says_whose_it_is():
    medians = {}
    for level in [*(tenths / 10 for tenths in range(1, 1001)), 1000]:
        view = render("distribution", {"threshold": level})
        (_, _, sampled, *_), (_, _, exact, *_) = view["tables"]["counts"][1:]
        assert re.search(f"by feeding {exact}, .* exact .* is {sampled}.$", view["text"]["summary"])
        medians[level] = sampled, exact
    assert medians[34] == ("46.5", "47")


def test_the_paths_axes_hold_still_in_a_drag():
    first, last = (render("distribution", {"threshold": t, "dragging": 1}) for t in (0.1, 100))
    assert first["figure"]["layout"] == last["figure"]["layout"]


def test_the_curves_their_table_and_their_sentence():
    view = render("curves", {"threshold": 100})
    headings, *rows, slopes = view["tables"]["medians"]
    for name, level in {"1.4 nats": 1.4, "30 nats": 30, "60 nats": 60, "Yours": 100}.items():
        medians, slope = SAMPLED[level]
        assert (trace(view, name)["x"], trace(view, name)["y"]) == (LESS_ONE, medians)
        assert [int(row[headings.index(name)]) for row in rows] == medians
        assert slopes[headings.index(name)] == shown(slope)
        assert labels(view)[name][1] == pytest.approx(medians[-1], rel=0.4)
    assert view["text"]["summary"] == (
        "At 100 nats the median at C/T 3 is 231, and the slope −0.58. "
        "At 60 nats it is 139, and the slope −0.57."
    )
    assert "the slope 0.00." in render("curves", {"threshold": 0.5})["text"]["summary"]
    saved = [row for row in exported("curves") if row["threshold"] == "10"]
    assert [int(row["median"]) for row in saved] == SAMPLED[10][0]


def test_the_slopes_figure():
    view = render("slopes", {"threshold": 30, "exact": 1})
    assert (trace(view, "Yours")["x"], trace(view, "Yours")["y"]) == (
        [30],
        [pytest.approx(EXACT[30][1], abs=1e-4)],
    )
    levels = {"Rats, all": -0.66, "Rats, first": -0.82, "Pigeon law": -1, "Limit": -0.5787}
    for name, level in levels.items():
        assert trace(view, name)["y"] == pytest.approx([level] * 2, abs=1e-4)
    teeth, trend = trace(view, "Of the medians"), trace(view, "Of the exact means")
    assert teeth["y"][teeth["x"].index(1.4)] == pytest.approx(EXACT[1.4][1], abs=1e-4)
    means = [sum(1 - s for s in reference.cumulative_by_recursion(r, 2, 60)) for r in RATIOS[1:6]]
    expected = statistics.linear_regression(np.log(LESS_ONE[1:6]), np.log(means)).slope
    assert trend["y"][trend["x"].index(2)] == pytest.approx(expected, abs=1e-5)
    saved = next(row for row in exported("slopes") if row["threshold"] == "2")
    assert float(saved["slope_of_exact_means"]) == pytest.approx(expected)
    assert "slope is −0.57. As the threshold grows, it settles on −0.58" in view["text"]["summary"]


# Harris and Gallistel (2026): all 14 groups and then the first 10, by each criterion.
PUBLISHED = [
    (-0.68, -0.94, -0.42),
    (-0.66, -0.86, -0.46),
    (-0.60, -0.76, -0.45),
    (-0.93, -1.33, -0.54),
    (-0.82, -1.11, -0.52),
    (-0.75, -0.97, -0.50),
]


def test_the_published_slopes_and_intervals_are_drawn_as_published():
    view = render("fairness", {})
    assert trace(view, "Rats")["x"] == [slope for slope, *_ in PUBLISHED]
    assert trace(view, "95%")["x"] == [end for _, *ends in PUBLISHED for end in (*ends, None)]
    assert trace(view, "Observer")["x"] == pytest.approx([-0.5766] * 3 + [-0.7521] * 3, abs=5e-5)
    saved = [tuple(float(row[k]) for k in ("rats", "low", "high")) for row in exported("fairness")]
    assert saved == PUBLISHED
    assert "is −0.58 on all 14 C/T values and −0.75 on the first 10" in view["text"]["summary"]
    assert view["tables"]["axis"][1][1] == shown(EXACT[60][1])
    assert view["tables"]["axis"][3][1:] == ["−1.00", "−1.12"]


def test_along_the_whole_slider_the_count_of_intervals_is_what_the_chart_shows():
    counts = set()
    for tenths in [*range(1, 130), *range(130, 1001, 29)]:
        view = render("fairness", {"threshold": tenths / 10})
        pairs = zip(trace(view, "Observer")["x"], PUBLISHED, strict=True)
        counts.add(inside := sum(low <= slope <= high for slope, (_, low, high) in pairs))
        assert f"inside {inside} of the 6" in view["text"]["summary"]
    assert {0, 6} < counts


def test_along_the_whole_slider_the_floor_is_under_the_animals_and_the_meaning_adds_up():
    for tenths in range(1, 1001):
        view = render("observer", {"threshold": tenths / 10})
        assert 2 * float(view["text"]["half-nats"]) == float(view["text"]["nats"]) == tenths / 10
        curve, floor = (np.array(trace(view, name)["y"]) for name in ("Observer", "The floor"))
        assert ((curve >= floor) if tenths >= 14 else (curve <= floor)).all()
        said = view["text"]["standing"]
        assert ("a higher" in said, "a lower" in said) == (tenths > 14, tenths < 14)
        assert "right on it" not in said or (curve == floor).all()
    for animals in (trace(view, "Pigeons (G"), trace(view, "Rats (H")):
        for x, count in zip(animals["x"], animals["y"], strict=True):
            assert reference.cumulative_by_recursion(x + 1, 1.4, int(count))[-1] > 0.5


@pytest.mark.parametrize(
    ("settings", "level"),
    [({}, "61.8"), ({"median": 200}, "145.4"), ({"median": 84.5}, "61.4784")],
)
def test_a_fit_sets_a_short_threshold_and_turns_the_chart_exact(settings, level):
    assert render("fit", settings)["sets"] == {"threshold": level, "exact": "1"}


@given(st.floats(1.3, 200), st.integers(1, 150))
def test_the_threshold_that_a_fit_sets_gives_the_target(ratio, median):
    level = float(render("fit", {"ratio": ratio, "median": median})["sets"]["threshold"])
    shares = reference.cumulative_by_recursion(ratio, level, median)
    assert shares[-2] < 0.5 <= shares[-1]


@given(st.floats(-1e4, 1e4), st.floats(0.01, 1e5), st.integers(3, 9), st.booleans())
def test_ticks_are_round_few_and_within_their_axis(low, length, most, whole):
    marks = axis("", (low, low + length), most_ticks=most, least_step=whole)["tickvals"]
    assert len(marks) <= most
    assert marks or (whole and length < 1) or most == 3
    assert all(low - 1e-9 <= mark <= low + length + 1e-9 for mark in marks)
    assert not whole or all(mark == int(mark) for mark in marks)


@pytest.mark.parametrize(
    ("nats", "text"),
    [
        (0.1, "1.1:1"),
        (1.4, "4:1"),
        (10, "22,026:1"),
        (60, "1.1 × 10²⁶:1"),
        (1000, "2.0 × 10⁴³⁴:1"),
        (math.log(9.99e20), "1.0 × 10²¹:1"),
    ],
)
def test_odds(nats, text):
    assert words.odds(nats) == text


def test_numbers():
    assert [words.fixed(-0.001), words.fixed(-0.568)] == ["0.00", "−0.57"]
    assert [words.rounded(148.5), words.rounded(0.00297)] == ["149", "0.0030"]
    assert [words.format_number(84.5), words.format_number(13617.0)] == ["84.5", "13,617"]


def test_a_notebook_figure_is_the_pages_own():
    figure = bayes_floor.figure("observer", threshold=30, exact=True)
    assert list(next(figure.select_traces({"name": "Observer"})).y) == EXACT[30][0]
    assert figure.layout.title.subtitle.text == "Threshold 30 nats; exact"
