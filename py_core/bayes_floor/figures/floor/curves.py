"""The curves at the four preset thresholds and the reader's, with the pigeon law."""

from ...acquisition.animals import PIGEON_SLOPE
from ...acquisition.curve import Curve
from ...acquisition.evidence import count_bound_90
from ...acquisition.settings import THRESHOLD, WINDOW
from ...acquisition.thresholds import Curves, curves
from ...drawing.chart import Label
from ...drawing.colours import OBSERVER
from ...drawing.plane import Plane, series
from ...feature import Feature
from ...fields import Settings
from ...view import Json, Records, Table, View
from ...words import fixed, format_number, rounded
from ._slider import DRAG_START, TERMS, axis_threshold, source, with_method


def view(found: Curves, settings: Settings) -> View:
    yours, highest = found.current, found.presets[-1]
    other = found.presets[1] if yours.threshold == highest.threshold else highest
    at = format_number(yours.ratios[0])
    return {
        "text": {
            "title": "The observer at four thresholds",
            "source": source(settings),
            "summary": f"At {_name(yours)} the median at C/T {at} is {_median_and_slope(yours)}. "
            f"At {_name(other)} it is {_median_and_slope(other)}.",
        },
        "tables": {"medians": _table(found)},
        "figure": _figure(found, settings),
    }


def records(found: Curves, settings: Settings) -> Records:
    curves = {curve.threshold: curve for curve in (*found.presets, found.current)}.values()
    rows = [
        (curve.threshold, *point, curve.slope, *settings[WINDOW])
        for curve in curves
        for point in zip(curve.ratios, curve.medians, curve.pigeon, strict=True)
    ]
    headings = "threshold", "C/T", "median", "pigeon", "slope", "window_low", "window_high"
    return with_method([headings, *rows], settings)


def _name(curve: Curve) -> str:
    return f"{format_number(curve.threshold)} nats"


def _median_and_slope(curve: Curve) -> str:
    slope = "" if curve.slope is None else f", and the slope {fixed(curve.slope)}"
    return format_number(curve.medians[0]) + slope


def _table(found: Curves) -> Table:
    current = found.current
    named = [*((_name(curve), curve) for curve in found.presets), ("Yours", current)]
    columns = [
        ["C/T", *map(format_number, current.ratios), "Slope"],
        *([name, *map(format_number, each.medians), fixed(each.slope)] for name, each in named),
        ["Pigeon law", *map(rounded, current.pigeon), f"{fixed(PIGEON_SLOPE, 0)} by construction"],
    ]
    return [list(row) for row in zip(*columns, strict=True)]


def _figure(found: Curves, settings: Settings) -> Json:
    ratios, medians = found.current.ratios, found.current.medians
    plane = Plane(ratios, count_bound_90(ratios[0], axis_threshold(settings)), settings[WINDOW])
    traces, labels, end = [plane.pigeons], [plane.pigeon_label], ratios[-1] - 1
    for curve, dash in zip(found.presets, ("dot", "dashdot", "dash", "solid"), strict=True):
        look = {"width": 1.2, "opacity": 0.7, "dash": dash}
        traces.append(series(_name(curve), ratios, curve.medians, OBSERVER, **look))
        labels.append(Label(_name(curve), curve.medians[-1], OBSERVER, end))
    traces.append(series("Yours", ratios, medians, OBSERVER, symbol="circle", width=2.5))
    labels.append(Label("<b>Yours</b>", medians[-1], OBSERVER, end))
    return {"data": plane.labelled(traces, labels), "layout": plane.layout}


FEATURE = Feature(
    model=curves,
    view=view,
    records=records,
    about="the observer at four thresholds",
    title="Does the threshold matter?",
    terms=TERMS,
    controls=(THRESHOLD,),
    drag_settings=(DRAG_START,),
)
