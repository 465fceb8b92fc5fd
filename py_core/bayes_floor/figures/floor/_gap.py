"""The explorer's chart. The eye should meet the observer, the pigeon law and the gap between that
law and the floor. Everything else is drawn quietly, until the reader picks it out by its series."""

import json
from collections.abc import Sequence
from functools import lru_cache

from ...acquisition.animals import ANCHOR, RATS_ALL
from ...acquisition.curve import Curve
from ...acquisition.evidence import count_bound_90
from ...acquisition.measured import PIGEONS, RAT_MEDIANS
from ...acquisition.settings import WINDOW
from ...drawing.chart import Label, between, line, note
from ...drawing.colours import BAND, GAP, INK, OBSERVER, PIGEON, RAT
from ...drawing.overlay import Layer
from ...drawing.plane import Plane, end_of, series
from ...fields import Settings
from ...view import Json
from ._slider import axis_threshold

GAP_ROOM = 4
"""The gap is named left of the curves, where the axis reaches this many times lower."""

LEAST_GAP = 10
"""It has room for its name only where the pigeon law starts this many times above the floor."""


def figure(curve: Curve, floor: Curve, own: Layer, animals: bool, settings: Settings) -> Json:
    """A researcher's `own` subjects take the place of the gap."""
    ratios, end = curve.ratios, curve.ratios[-1] - 1
    has_gap = not own.traces and len(ratios) > 1 and floor.pigeon[0] > LEAST_GAP * floor.medians[0]
    plane = _plane(floor, own, animals, has_gap, axis_threshold(settings))
    floor_line = series("The floor: odds 4:1", ratios, floor.medians, INK, width=2, dash="dot")
    law = plane.pigeons | {"line": plane.pigeons["line"] | {"width": 3}}
    traces = [
        *_as_series("gap", *(_gap(floor) if has_gap else [])),
        *_as_series("observer", _region(ratios, curve.low, curve.high, BAND, "Middle 80%")),
        *(json.loads(_animals()) if animals else []),
        *_as_series("window", *plane.window_mark(settings[WINDOW])),
        *_as_series("floor", floor_line),
        *_as_series("pigeon", law),
        *own.traces,
    ]
    labels = [
        Label("Floor, 4:1", floor.medians[-1], INK, end),
        plane.pigeon_label,
        Label("<b>Observer</b>", curve.medians[-1], OBSERVER, end),
        *(label._replace(x=end) for label in own.labels),
    ]
    if curve.anchor:
        ends = [ratios[0] - 1, end]
        rats = [curve.anchor.median * (x / (ANCHOR - 1)) ** RATS_ALL.slope for x in ends]
        traces += _as_series("rat", line(ends, rats, RAT, dash="dash", width=1, name="Rat slope"))
        labels.append(end_of("Rat slope", ratios, rats, RAT))
    observer = series("Observer", ratios, curve.medians, OBSERVER, symbol="circle", width=3.5)
    traces += _as_series("observer", observer)
    key = [note("● Pigeons", 1, 0.92, PIGEON, "right"), note("■ Rats", 1, 0.84, RAT, "right")]
    return {
        "data": plane.labelled(traces, labels),
        "layout": plane.layout | {"annotations": key if animals else []},
    }


def _plane(floor: Curve, own: Layer, animals: bool, has_gap: bool, highest: float) -> Plane:
    """Axes with room for all that is drawn, and for a curve at the `highest` threshold."""
    first, measured = floor.ratios[0], (*PIGEONS, *RAT_MEDIANS) if animals else ()
    counts = [count_bound_90(first, highest), own.most, floor.medians[0]]
    others = [*own.ratios, *(ratio for ratio, _ in measured)]
    if has_gap:
        others.append(1 + (first - 1) / GAP_ROOM)
    return Plane(floor.ratios, max(*counts, *(count for _, count in measured)), others=others)


def _as_series(name: str, *traces: Json) -> list[Json]:
    return [trace | {"legendgroup": name} for trace in traces]


def _region(
    ratios: Sequence[float], low: Sequence[float], high: Sequence[float], colour: str, name: str
) -> Json:
    return between([ratio - 1 for ratio in ratios], low, high, colour, name=name)


def _gap(floor: Curve) -> list[Json]:
    """The region from the floor up to the pigeon law, and its name beside its left edge."""
    law = [max(count, least) for count, least in zip(floor.pigeon, floor.medians, strict=True)]
    edge, low, high = floor.ratios[0] - 1, floor.medians[0], law[0]
    far, near = edge / 1.3, edge / 1.15
    bracket = line([near, far, far, near], [low, low, high, high], INK, width=1)
    name = line([far], [low * (high / low) ** 0.4], INK, mode="text", cliponaxis=False)
    name |= {"text": ["<b>The</b>\u2002<br><b>gap</b>\u2002"], "textposition": "middle left"}
    name["textfont"] = {"color": INK}
    return [_region(floor.ratios, floor.medians, law, GAP, "The gap"), bracket, name]


@lru_cache(maxsize=1)
def _animals() -> str:
    """Each species' groups: as JSON, which no view can alter."""
    kinds = [
        ("pigeon", "Pigeons", "Gibbon and Balsam", PIGEONS, PIGEON, "circle", 0.3),
        ("rat", "Rats", "Harris and Gallistel", RAT_MEDIANS, RAT, "square", 0.55),
    ]
    traces = []
    for group, name, credit, groups, colour, symbol, opacity in kinds:
        ratios, counts = zip(*groups, strict=True)
        marker = {"symbol": symbol, "size": 5, "color": colour, "opacity": opacity}
        marks = series(name, ratios, counts, colour, mode="markers", marker=marker)
        traces += _as_series(group, marks | {"name": f"{name} ({credit}, from Gershman 2025)"})
    return json.dumps(traces)
