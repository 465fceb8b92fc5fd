"""The explorer: the observer's curve beside the pigeon law, the rats' slope and real animals."""

import json
from contextlib import suppress
from functools import lru_cache

from ...acquisition.animals import ANCHOR, RATS_ALL, pigeon
from ...acquisition.curve import Curve, observer
from ...acquisition.evidence import count_bound_90
from ...acquisition.measured import PIGEONS, RAT_MEDIANS
from ...acquisition.settings import DESIGN, PRESETS, RATIOS, STOPS, THRESHOLD, WINDOW
from ...drawing.chart import Label, area, line
from ...drawing.colours import BAND, MUTED, OBSERVER, PIGEON, RAT
from ...drawing.overlay import Layer
from ...drawing.plane import Plane, end_of, series
from ...feature import Feature
from ...fields import InputError, Settings, Switch
from ...view import Json, Records, Table, View
from ...words import NOTHING, factor, fixed, format_number, odds, rounded
from ...work import Steps, remember
from ._slider import DRAG_START, TERMS, axis_threshold, source, with_method

ANIMALS = Switch(
    "observer.animals", "Measured animals", True, about="draw the measured rats and pigeons"
)

KEY = (
    "Groups of pigeons ● (Gibbon and Balsam) and rats ■ (Harris and Gallistel), "
    "from Gershman (2025)."
)

NO_SUBJECTS = Layer()

_floor = remember(keep=2)(observer)  # It is the same in every frame of a drag.


def view(curve: Curve, settings: Settings, own: Layer = NO_SUBJECTS) -> Steps[View]:
    """The lab draws a researcher's `own` subjects under the curve, which then reaches over them."""
    drawn, design = curve, settings.of(*(field for field in DESIGN if field is not RATIOS))
    if (ratios := own.reaching(curve.ratios)) != curve.ratios:
        with suppress(InputError):  # Past the limit on work, the curve keeps its own length.
            drawn = yield from observer(curve.threshold, ratios=ratios, **design)
    floor = yield from _floor(PRESETS[0], ratios=drawn.ratios, **design)
    return {
        "text": _readouts(curve, settings),
        "tables": {"medians": _table(curve)},
        "figure": _figure(drawn, floor, own, settings),
    }


def records(curve: Curve, settings: Settings) -> Records:
    rows = zip(curve.ratios, curve.medians, curve.pigeon, curve.low, curve.high, strict=True)
    headings = "C/T", "median", "pigeon", "p10", "p90", "threshold"
    return with_method([headings, *((*row, curve.threshold) for row in rows)], settings)


def _readouts(curve: Curve, settings: Settings) -> dict[str, str]:
    window, anchor = "C/T {} to {}".format(*map(format_number, settings[WINDOW])), curve.anchor
    median = format_number(anchor.median) if anchor else NOTHING
    times = f"{anchor.times:.2f}×" if anchor else NOTHING
    no_slope = f"No slope: fewer than two of the C/T values lie in the window, {window}."
    no_anchor = f"No comparison with the pigeon law: {ANCHOR} is not among the C/T values."
    of_slope = no_slope if curve.slope is None else f"Slope {fixed(curve.slope)} over {window}."
    law = rounded(pigeon(ANCHOR))
    of_anchor = f"At C/T {ANCHOR}, {median} against the pigeon law’s {law}, {times}."
    return {
        "title": "The ideal observer’s median and middle 80%, beside rats and pigeons",
        "source": source(settings),
        "summary": f"{of_slope} {of_anchor if anchor else no_anchor}",
        "key": KEY if settings[ANIMALS] else "",
        "marks": _marks(curve),
        "nats": format_number(curve.threshold),
        "odds": odds(curve.threshold),
        "half-nats": format_number(curve.threshold / 2),
        "half-factor": factor(curve.threshold / 2),
        "window": window,
        "slope": fixed(curve.slope),
        "slope-note": no_slope if curve.slope is None else "",
        "anchor-median": median,
        "anchor-times": times,
        "anchor-note": "" if anchor else no_anchor,
    }


def _marks(curve: Curve) -> str:
    """What the chart shows of slopes."""
    sentences = []
    if curve.slope is not None:
        sentences.append("The observer’s is fitted in the shaded range.")
    if curve.anchor:
        sentences.append("The dashed line has only the rats’ tilt, not their height.")
    return " ".join(sentences)


def _table(curve: Curve) -> Table:
    rows = zip(curve.ratios, curve.medians, curve.pigeon, curve.low, curve.high, strict=True)
    cells = [
        [format_number(ratio), format_number(median), rounded(law), f"{low:,}–{high:,}"]
        for ratio, median, law, low, high in rows
    ]
    return [["C/T", "Observer", "Pigeon law", "Middle 80%"], *cells]


def _figure(curve: Curve, floor: Curve, own: Layer, settings: Settings) -> Json:
    ratios = curve.ratios
    measured = (*PIGEONS, *RAT_MEDIANS) if settings[ANIMALS] else ()
    most = max(count_bound_90(ratios[0], axis_threshold(settings)), own.most, floor.medians[0])
    most = max([most, *(count for _, count in measured)])
    plane = Plane(ratios, most, settings[WINDOW], [*own.ratios, *(at for at, _ in measured)])
    outline = [ratio - 1 for ratio in ratios + ratios[::-1]], curve.low + curve.high[::-1]
    traces = [
        area(*outline, BAND, name="Middle 80%"),
        *(json.loads(_animals()) if measured else []),
        series("The floor: odds 4:1", ratios, floor.medians, MUTED, width=1.5, dash="dot"),
        plane.pigeons,
        *own.traces,
    ]
    labels = [
        Label("Floor, 4:1", floor.medians[-1], MUTED, ratios[-1] - 1),
        plane.pigeon_label,
        Label("<b>Observer</b>", curve.medians[-1], OBSERVER, ratios[-1] - 1),
        *(label._replace(x=ratios[-1] - 1) for label in own.labels),
    ]
    if curve.anchor:
        ends = [ratios[0] - 1, ratios[-1] - 1]
        rats = [curve.anchor.median * (x / (ANCHOR - 1)) ** RATS_ALL.slope for x in ends]
        traces.append(line(ends, rats, RAT, dash="dash", width=1.5, name="Rat slope"))
        labels.append(end_of("Rat slope", ratios, rats, RAT))
    traces.append(series("Observer", ratios, curve.medians, OBSERVER, symbol="circle", width=2.5))
    return {"data": [*traces, plane.labels(labels)], "layout": plane.layout}


@lru_cache(maxsize=1)
def _animals() -> str:
    """Each species' groups, with its name beside the first: as JSON, which no view can alter."""
    kinds = [
        ("Pigeons", "Gibbon and Balsam", PIGEONS, PIGEON, "circle", 0.4, "top right"),
        ("Rats", "Harris and Gallistel", RAT_MEDIANS, RAT, "square", 0.7, "bottom right"),
    ]
    traces = []
    for name, credit, groups, colour, symbol, opacity, side in kinds:
        ratios, counts = zip(*groups, strict=True)
        marker = {"symbol": symbol, "size": 5, "color": colour, "opacity": opacity}
        marks = series(name, ratios, counts, colour, mode="markers", marker=marker)
        words: Json = {"text": [f"\u2002{name}"], "textposition": side, "cliponaxis": False}
        words |= {"mode": "text", "textfont": {"color": colour, "size": 10}}
        traces.append(marks | {"name": f"{name} ({credit}, from Gershman 2025)"})
        traces.append(line([ratios[0] - 1], counts[:1], colour) | words)
    return json.dumps(traces)


FEATURE = Feature(
    model=observer,
    view=view,
    records=records,
    about="median reinforcements to acquisition at each C/T",
    title="How fast could anything learn?",
    terms=TERMS,
    controls=(THRESHOLD,),
    display_settings=(ANIMALS,),
    drag_settings=(DRAG_START,),
    baked={THRESHOLD: STOPS},
)
