"""A table's subjects as points under the theories' lines, with a plot for each part."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil
from typing import NamedTuple

import numpy as np

from ...acquisition.laws.bands import Band, one_threshold
from ...acquisition.laws.fits import LawFit
from ...acquisition.limits import check_work
from ...acquisition.settings import RATIOS, THRESHOLD
from ...drawing.axes import clear_ticks
from ...drawing.chart import NARROWEST, as_text, line, note
from ...drawing.cloud import MOST_MARKS, Cloud
from ...drawing.colours import INK, PEOPLE
from ...drawing.plane import series
from ...drawing.ranking import (
    band_key,
    coverage_sentence,
    dotted_key,
    law_labels,
    law_traces,
    laws_drawn,
)
from ...fields import InputError
from ...prng import Floats
from ...tables.result import Data
from ...view import Json
from ...words import pluralise
from ...work import Steps
from ._findings import in_fit
from ._parts import shortened

CLOSEST = "closest"
"""In place of a law's name: the theory that fits each part best."""

ROW_HEIGHT = 260
"""Pixels for each row of plots, when there are several rows."""


class Plot(NamedTuple):
    """`subjects` has rows of C/T, count, censoring and weight, for those that the axes can hold.
    `fit` is the law whose band is drawn, and `narrow` the band of observers with one threshold."""

    part: Data
    subjects: Floats
    fit: LawFit | None
    narrow: Band | None

    @property
    def ratios(self) -> Floats:
        return np.array(sorted(set(self.subjects[0].tolist())))


def plot_of(part: Data, law: str) -> Steps[Plot]:
    fit = next(iter(part.theories), None) if law == CLOSEST else part.find(law)
    drawn = [
        (group.ratio, count, censored, many)
        for group in part.groups
        for (count, censored), many in group.subjects.items()
        if group.ratio > 1 and count < np.inf
    ]
    plot = Plot(part, np.array(drawn, dtype=float).reshape(-1, 4).T, fit, None)
    if fit and fit.name == "observer" and 1 < len(plot.ratios) <= RATIOS.longest:
        with suppress(InputError):  # Past the exact observer's limits, the wide band is alone.
            check_work(plot.ratios.tolist(), THRESHOLD.read(fit.k))
            narrow = yield from one_threshold(plot.ratios, fit.k)
            return plot._replace(narrow=narrow.after(fit.lag or 0))
    return plot


def coverage(plot: Plot) -> str:
    """How many subjects each band holds. Of one that did not learn, that is not known."""
    ratios, counts, censored, weights = plot.subjects
    if not plot.fit or not len(ratios):
        return ""
    many = (weights * (censored == 0)).astype(int)
    points = np.repeat(np.array([ratios, np.ceil(counts).clip(1)]).T, many, axis=0)
    subjects = pluralise(len(points), "subject")
    if censored.any():
        subjects += " that learned"
    wide = plot.fit.band(plot.ratios).count_inside(points)
    return coverage_sentence(
        plot.fit, subjects, wide, plot.narrow.count_inside(points) if plot.narrow else None
    )


def key_to_bands(plots: Sequence[Plot]) -> str:
    """The key to the lines and bands. Plots side by side have no room for names on their lines."""
    fits = [plot.fit for plot in plots if plot.fit]
    if not fits:
        return ""
    lines = "Each line is the typical count under one theory, fitted to these subjects."
    if len(plots) > 1:
        lines += (
            " The observer’s is blue, the pigeon law’s orange and the proportional law’s purple, "
            "and the flat law’s is level. A dotted line is ruled out."
        )
    if len({fit.name for fit in fits}) > 1:
        return f"{lines} A band is where the closest theory expects the middle 80% of subjects."
    return f"{lines} {band_key(fits[0], any(plot.narrow for plot in plots))}"


def undrawn_notices(plot: Plot) -> list[str]:
    drawn = int(plot.subjects[3].sum())
    off = sum(group.n for group in plot.part.groups) - drawn
    notices = []
    if off:
        subjects = pluralise(off, "subject")
        notices.append(f"Counted but not drawn, having no place on these axes: {subjects}.")
    if drawn > MOST_MARKS:
        notices.append("Large groups are drawn as evenly spaced ranks.")
    return notices


def figure(plots: dict[str, Plot]) -> Json | None:
    """Parts stand two abreast, on the same axes."""
    everyone = np.hstack([plot.subjects for plot in plots.values()])
    if not everyone.size:
        return None
    cloud, (label, first) = Cloud(*everyone), next(iter(plots.items()))
    if len(plots) == 1:
        traces, layout = _traces(first), cloud.layout(dotted_key(first.part))
        if fits := laws_drawn(first.part, first.fit):
            traces.append(law_labels(cloud, fits, cloud.span[1]))
        if label:
            layout["annotations"].append(_name(label, 0.01, 0.01))
        return {"data": traces, "layout": layout}
    traces, keyed = [], {""}
    cells = [*map(_traces, plots.values())]
    if len(cells) % 2:
        cells.append([])
    for i, cell in enumerate(cells):
        # Plotly draws no axes without a trace on them.
        for trace in cell or [line([], [], PEOPLE, name="")]:
            axes = {"xaxis": _nth("x", i % 2), "yaxis": _nth("y", i // 2)}
            traces.append(trace | axes | {"showlegend": trace["name"] not in keyed})
            keyed.add(trace["name"])
    return {"data": traces, "layout": _side_by_side(cloud.layout(right=12), list(plots))}


def _traces(plot: Plot) -> list[Json]:
    part, subjects, fit, narrow = plot
    if not subjects.size:
        return []
    cloud = Cloud(*subjects)
    traces = law_traces(laws_drawn(part, fit), fit, cloud.span, narrow)
    traces += cloud.marks("Subject", PEOPLE, opacity=0.55)
    if groups := [group for group in in_fit(part) if group.n > 1]:
        ratios, medians = [g.ratio for g in groups], [max(g.median or 0, 1) for g in groups]
        marker = {"symbol": "square-open", "size": 9, "color": INK}
        traces.append(series("Group median", ratios, medians, INK, mode="markers", marker=marker))
    return traces


def _name(label: str, x: float, y: float) -> Json:
    return note(f"<b>{as_text(shortened(label, 16))}</b>", x, y, INK)


def _nth(axis: str, place: int) -> str:
    return f"{axis}{place + 1}" if place else axis


def _side_by_side(layout: Json, labels: Sequence[str]) -> Json:
    rows = ceil(len(labels) / 2)
    lefts, tops = (0, 0.53), [1 - row / rows for row in range(rows)]
    across = _with_fewer_ticks(layout["xaxis"]) | {"anchor": _nth("y", rows - 1)}
    grid = {_nth("xaxis", i): across | {"domain": [x, x + 0.47]} for i, x in enumerate(lefts)}
    for row, top in enumerate(tops):
        domain = [max(top - 1 / rows, 0), top - 0.1 / rows]
        grid[_nth("yaxis", row)] = layout["yaxis"] | {"domain": domain, "anchor": "x"}
    names = [_name(text, lefts[i % 2], tops[i // 2] - 0.1 / rows) for i, text in enumerate(labels)]
    tall = {"height": rows * ROW_HEIGHT + 50} if rows > 1 else {}
    return layout | grid | tall | {"annotations": names, "margin": layout["margin"] | {"t": 8}}


def _with_fewer_ticks(axis: Json) -> Json:
    """Those that have room on half of the narrowest screen."""
    wanted, (low, high) = zip(axis["tickvals"], axis["ticktext"], strict=True), axis["range"]
    ticks = clear_ticks(wanted, (10**low, 10**high), 0.6 * NARROWEST, gap=6)
    return axis | {"tickvals": list(ticks), "ticktext": list(ticks.values())}
