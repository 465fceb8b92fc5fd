"""The explorer: the observer's curve beside the pigeon law, the rats' slope and real animals."""

from contextlib import suppress

from ...acquisition.animals import ANCHOR, pigeon
from ...acquisition.curve import Curve, observer
from ...acquisition.evidence import drift
from ...acquisition.settings import DESIGN, PRESETS, RATIOS, STOPS, THRESHOLD, WINDOW
from ...drawing.chart import points
from ...drawing.overlay import Layer
from ...feature import Feature
from ...fields import InputError, Settings, Switch
from ...view import Records, Table, View
from ...words import NOTHING, factor, fixed, format_number, odds, rounded
from ...work import Steps, remember
from ._gap import figure
from ._slider import DRAG_START, TERMS, source, with_method

ANIMALS = Switch(
    "observer.animals", "Measured animals", True, about="draw the measured rats and pigeons"
)

KEY = (
    "Groups of pigeons ● (Gibbon and Balsam) and rats ■ (Harris and Gallistel), "
    "from Gershman (2025)."
)

FLOOR_THRESHOLD = PRESETS[0]
"""The floor is the observer that settles for odds of 4:1."""

NO_SUBJECTS = Layer()

_floor = remember(keep=2)(observer)  # It is the same in every frame of a drag.


def view(curve: Curve, settings: Settings, own: Layer = NO_SUBJECTS) -> Steps[View]:
    """The lab draws a researcher's `own` subjects under the curve, which then reaches over them."""
    drawn, design = curve, settings.of(*(field for field in DESIGN if field is not RATIOS))
    if (ratios := own.reaching(curve.ratios)) != curve.ratios:
        with suppress(InputError):  # Past the limit on work, the curve keeps its own length.
            drawn = yield from observer(curve.threshold, ratios=ratios, **design)
    floor = yield from _floor(FLOOR_THRESHOLD, ratios=drawn.ratios, **design)
    return {
        "text": _readouts(curve, settings),
        "tables": {"medians": _table(curve)},
        "figure": figure(drawn, floor, own, settings[ANIMALS], settings),
        # For scenes/observer.ts: the nats that lift each point of the curve by one feeding.
        "data": {"natsPerFeeding": points(map(drift, drawn.ratios))},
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
        "marks": _slope_key(curve),
        "standing": _floor_sentence(curve.threshold),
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


def _floor_sentence(threshold: float) -> str:
    """Where the reader's curve is, by the threshold that the floor is drawn for."""
    if threshold == FLOOR_THRESHOLD:
        return "Your own curve now lies right on it."
    if threshold < FLOOR_THRESHOLD:
        return (
            "Your own curve is for a lower threshold. It can dip under the dotted line, but only "
            "because its observer settles for less certainty."
        )
    return (
        "Your own curve is for a higher threshold. Its observer is no worse at learning: any extra "
        "feedings buy it extra certainty."
    )


def _slope_key(curve: Curve) -> str:
    """What the chart shows of slopes."""
    sentences = []
    if curve.slope is not None:
        sentences.append("The observer’s slope is measured over the range marked on the axis.")
    if curve.anchor:
        sentences.append("The dashed line shows the rats’ slope, but not their height.")
    return " ".join(sentences)


def _table(curve: Curve) -> Table:
    rows = zip(curve.ratios, curve.medians, curve.pigeon, curve.low, curve.high, strict=True)
    cells = [
        [format_number(ratio), format_number(median), rounded(law), f"{low:,}–{high:,}"]
        for ratio, median, law, low, high in rows
    ]
    return [["C/T", "Observer", "Pigeon law", "Middle 80%"], *cells]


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
