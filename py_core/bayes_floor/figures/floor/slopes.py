"""The slope against the threshold: a sawtooth, its trend and its limit."""

from ...acquisition.animals import PIGEON_SLOPE, RATS_ALL, RATS_LOW
from ...acquisition.curve import window_slope
from ...acquisition.settings import DESIGN, RATIOS, STOPS, THRESHOLD, WINDOW
from ...acquisition.thresholds import Slopes, slopes
from ...drawing.axes import axis, log_axis
from ...drawing.chart import Label, dot, end_labels, layout, line
from ...drawing.colours import INK, OBSERVER, PIGEON, RAT
from ...feature import Feature
from ...fields import Settings, round_trip
from ...view import Json, Records, View
from ...words import fixed, format_number
from ...work import Steps
from ._slider import DRAG_START, axis_threshold, source, with_method


def view(_: Slopes, settings: Settings) -> Steps[View]:
    threshold, top, design = settings[THRESHOLD], axis_threshold(settings), settings.of(*DESIGN)
    found = yield from slopes(top, **design)  # In a drag, as far as where it began.
    here = yield from window_slope(threshold, **design)
    summary = (
        f"At {format_number(threshold)} nats the slope is {fixed(here)}. As the threshold grows, "
        f"it settles on {fixed(found.limit)}."
    )
    no_slope = "There is no slope: fewer than two of the C/T values lie in the window."
    marker = dot(threshold, here, OBSERVER, "%{y:.2f} at %{x} nats", name="Yours")
    return {
        "text": {
            "title": "The slope at every threshold",
            "source": source(settings),
            "summary": no_slope if here is None else summary,
        },
        "figure": _figure(found, top, marker),
    }


def records(found: Slopes, settings: Settings) -> Records:
    rows = zip(found.thresholds, found.of_medians, found.of_means, strict=True)
    headings = "threshold", "slope_of_medians", "slope_of_exact_means"
    shared: Json = {"limit": found.limit, "C/T values": " ".join(map(round_trip, settings[RATIOS]))}
    shared["window_low"], shared["window_high"] = settings[WINDOW]
    table = [(*headings, *shared), *((*row, *shared.values()) for row in rows)]
    return with_method(table, settings)


def _figure(found: Slopes, top: float, marker: Json) -> Json:
    across, values = (STOPS[0] * 0.9, top * 1.1), [v for v in found.of_medians if v is not None]
    span = min([PIGEON_SLOPE, found.limit or 0, *values]) - 0.08, max([0, *values]) + 0.05
    levels = [
        (Label("Rats, all 14", RATS_ALL.slope, RAT), "dash"),
        (Label("Rats, first 10", RATS_LOW.slope, RAT), "dashdot"),
        (Label("Pigeon law", PIGEON_SLOPE, PIGEON), "solid"),
        *([] if found.limit is None else [(Label("Limit", found.limit, INK), "dot")]),
    ]
    teeth: Json = {"width": 1, "opacity": 0.55, "hover": "Medians: %{y:.2f} at %{x} nats"}
    trend: Json = {"width": 2.5, "hover": "Trend: %{y:.2f}"}
    traces = [
        *(
            line(across, [level.y] * 2, level.colour, width=1.2, dash=dash, name=level.text)
            for level, dash in levels
        ),
        line(found.thresholds, found.of_medians, OBSERVER, name="Of the medians", **teeth),
        line(found.thresholds, found.of_means, OBSERVER, name="Of the exact means", **trend),
        end_labels(across[1], [level for level, _ in levels], span),
        marker,
    ]
    xaxis, yaxis = log_axis("Threshold (nats)", across, most_ticks=7), axis("Slope", span)
    return {"data": traces, "layout": layout(left=56, right=90, xaxis=xaxis, yaxis=yaxis)}


FEATURE = Feature(
    model=slopes,
    view=view,
    records=records,
    about="the slope at every threshold",
    title="The slope at every threshold",
    terms="The slope says how much sooner an ideal observer learns from a more telling light. Its "
    "threshold is the evidence it needs, in nats. The pigeon law’s is −1 by construction.",
    controls=(THRESHOLD,),
    drag_settings=(DRAG_START,),
)
