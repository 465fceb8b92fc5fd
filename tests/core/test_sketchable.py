"""Which figures the page sketches, and which wait for Plotly."""

import pytest

from bayes_floor.catalogue import find, topics
from bayes_floor.drawing.axes import axis
from bayes_floor.drawing.chart import layout, line, note
from bayes_floor.drawing.sketchable import can_sketch
from changing import changed
from lab_tables import on_the_page

LINE = line([1, 2], [3, 4], "#000000", symbol="square")
LAYOUT = layout(xaxis=axis("x", (0, 3)), yaxis=axis("y", (0, 5)), annotations=[note("a", 0, 1)])


def test_a_figure_from_the_kit_is_sketched():
    assert can_sketch({"data": [LINE], "layout": LAYOUT})


@pytest.mark.parametrize(
    "trace",
    [
        {"type": "bar", "x": [1], "y": [2]},
        {"type": "pie", "values": [1, 2]},
        {"x": [1], "y": [2]},
        LINE | {"error_y": {"array": [1, 1]}},
        LINE | {"fill": "tonexty"},
        LINE | {"line": {"shape": "spline"}},
        LINE | {"marker": {"symbol": ["circle", "star"]}},
        LINE | {"marker": {"color": [1, 2], "colorscale": "Viridis"}},
    ],
    ids=str,
)
def test_a_trace_that_the_sketch_would_draw_wrongly_waits_for_plotly(trace):
    assert not can_sketch({"data": [LINE, trace], "layout": LAYOUT})


@pytest.mark.parametrize(
    "other",
    [
        {},
        layout(),
        LAYOUT | {"showlegend": True},
        LAYOUT | {"xaxis": {"title": {"text": "x"}}},
        LAYOUT | {"yaxis": axis("y", (0, 5), side="right")},
        LAYOUT | {"shapes": [{"type": "circle", "x0": 0, "x1": 1, "y0": 0, "y1": 1}]},
        LAYOUT | {"annotations": [{"text": "With an arrow", "x": 1, "y": 3}]},
    ],
)
def test_a_layout_that_the_sketch_would_draw_wrongly_waits_for_plotly(other):
    assert not can_sketch({"data": [LINE], "layout": other})


@pytest.mark.parametrize("name", [n for n in topics() if find(n).records and not find(n).private])
def test_none_of_our_own_figures_has_to_wait(name):
    settings = changed(find(name).options)
    assert on_the_page(name, **settings)["figure"].keys() == {"data", "layout"}
