"""What the observer is doing: evidence paths, and below them when they all cross."""

from math import ceil
from typing import Any

import numpy as np

from ...acquisition.counts import Distribution
from ...acquisition.distribution import distribution
from ...acquisition.evidence import count_bound, gain
from ...acquisition.limits import check_work
from ...acquisition.settings import AT, EXACT, STREAMS, THRESHOLD
from ...acquisition.streams import paths
from ...drawing.axes import axis
from ...drawing.chart import Label, end_labels, layout, line
from ...drawing.colours import BAND, INK, OBSERVER
from ...feature import Feature
from ...fields import Settings
from ...prng import SEED, Floats
from ...view import Json, Records, View
from ...words import fixed, format_number, pluralise
from ...work import Steps
from ._slider import DRAG_START, DRAGGING, TERMS, axis_threshold, sampling, with_method

SHOWN = 6
"""Paths drawn."""

COLUMNS = 200
"""The most points along one path, and the most bars across the histogram."""

SCALES = (1, 2, 5, 10, 20, 50, 100)
"""At rest the axes are for the least of these thresholds that holds the reader's."""


def view(found: Distribution, settings: Settings) -> Steps[View]:
    check_work([settings[AT]], settings[THRESHOLD], settings[STREAMS])
    other = yield from distribution(
        **settings.of(THRESHOLD, AT, STREAMS, SEED), exact=not settings[EXACT]
    )
    sampled, exact = (other, found) if settings[EXACT] else (found, other)
    threshold, at = format_number(settings[THRESHOLD]), format_number(settings[AT])
    low, median, high = map(format_number, exact.spread)
    streams = pluralise(settings[STREAMS], "stream")
    return {
        "text": {
            "title": f"Evidence paths and their crossings at C/T {at}",
            "source": f"Threshold {threshold} nats; {sampling(settings)}",
            "summary": _summary(sampled, exact, settings),
        },
        "tables": {
            "counts": [
                ["Observers", "10%", "Median", "90%", "Mean"],
                [streams, *map(format_number, sampled.spread), fixed(sampled.mean)],
                ["Exact", low, median, high, fixed(exact.mean)],
            ]
        },
        "figure": _figure(settings, sampled, exact),
    }


def _summary(sampled: Distribution, exact: Distribution, settings: Settings) -> str:
    """Each median says whose it is, since the explorer above may show either."""
    low, median, high = map(format_number, exact.spread)
    middle = f"at {low}" if low == high else f"between {low} and {high}"
    return (
        f"Of all possible observers at C/T {format_number(settings[AT])}, at least half reach "
        f"{format_number(settings[THRESHOLD])} nats by feeding {median}, and the middle 80% "
        f"{middle}. That is the exact answer. In this sample of {settings[STREAMS]:,}, the median "
        f"is {format_number(sampled.median)}."
    )


def records(found: Distribution, settings: Settings) -> Records:
    first, last = found.quantile([1e-9, 1 - 1e-9]).tolist()
    shares, given = zip(found.mass, found.cumulative, strict=True), settings.of(THRESHOLD, AT)
    rows = [(count, *both, *given.values()) for count, both in enumerate(shares)]
    headings = "reinforcement", "share", "cumulative", "threshold", "C/T"
    return with_method([headings, *rows[first : last + 1]], settings)


def _figure(settings: Settings, sampled: Distribution, exact: Distribution) -> Json:
    threshold, at = settings[THRESHOLD], settings[AT]
    top = next((scale for scale in SCALES if scale >= threshold), threshold)
    top = axis_threshold(settings) if settings[DRAGGING] else top
    # A path can end a whole step above the threshold, and dip a few nats before it rises.
    last, span = int(count_bound(at, top, surprise=4)), (-2 - top / 50, 1.03 * top + gain(at))
    width = ceil(last / COLUMNS)
    bars = [_bars(each, width) for each in (sampled, exact)]
    peak = max(shares.max() for _, shares in bars)

    def below(name: str, counts: Floats, shares: Floats, colour: str, **style: Any) -> Json:
        # Heights are relative to the peak, so that one axis suits every threshold.
        text, hover = [f"{share:.1%}" for share in shares], f"{name}: %{{text}} at %{{x}}"
        style |= {"yaxis": "y2", "text": text, "hover": hover, "name": f"Crossings, {name.lower()}"}
        return line(counts, shares / peak, colour, **style)

    histogram = below("Sampled", *bars[0], OBSERVER, width=1, fill="tozeroy", fillcolor=BAND)
    histogram["line"]["shape"] = "hvh"
    names = [Label("Sampled", 0.75, OBSERVER), Label("Exact", 0.4, INK)]
    traces = [
        line([0, last], [threshold] * 2, INK, width=1, dash="dot", name="Threshold"),
        _paths(settings, len(sampled.cumulative), width),
        histogram,
        below("Exact", *bars[1], INK, width=1.5),
        end_labels(last, [Label("Threshold", threshold, INK)], span),
        end_labels(last, names, (0, 1.05)) | {"yaxis": "y2"},
    ]
    across: Json = {"least_step": 1, "most_ticks": 5, "anchor": "y2", "showgrid": False}
    return {
        "data": traces,
        "layout": layout(
            xaxis=axis("Feedings", (0, last), **across),
            yaxis=axis("Evidence (nats)", span, domain=[0.38, 1]),
            yaxis2=axis("Arrivals", (0, 1.05), {0: ""}, domain=[0, 0.32]),
        ),
    }


def _bars(counts: Distribution, width: int) -> tuple[Floats, Floats]:
    """The middles and shares of bars `width` counts wide, with an empty bar at each end."""
    first, last = counts.quantile([1e-5, 1 - 1e-5])
    edges = np.arange((first - 1) // width - 1, last // width + 3) * width
    return edges[:-1] + (width + 1) / 2, np.diff(counts.cdf(edges))


def _paths(settings: Settings, longest: int, stride: int) -> Json:
    """The first few streams, each up to its crossing, as one line with gaps."""
    shown = range(min(SHOWN, settings[STREAMS]))
    x: list[float | None] = []
    y: list[float | None] = []
    for totals in paths(settings[AT], settings[SEED], shown, range(longest), 0).T:
        crossing = int((totals >= settings[THRESHOLD]).argmax()) + 1
        counts = [*range(stride, crossing, stride), crossing]
        x += [0, *counts, None]
        y += [0, *totals[np.array(counts) - 1].tolist(), None]
    hover = "%{y:.1f} nats at %{x}"
    return line(x, y, OBSERVER, width=1, opacity=0.8, hover=hover, name="One observer’s evidence")


FEATURE = Feature(
    model=distribution,
    view=view,
    records=records,
    about="when observers acquire at one C/T",
    title="What is the observer doing?",
    terms=TERMS,
    height=660,
    controls=(THRESHOLD, AT),
    drag_settings=(DRAG_START, DRAGGING),
)
