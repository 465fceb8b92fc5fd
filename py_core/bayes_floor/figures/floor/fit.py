"""The fit, in words, and where the slider goes for it."""

from ...acquisition.curve import window_slope
from ...acquisition.fitting import Fit, fit
from ...acquisition.settings import EXACT, RATIOS, THRESHOLD, WINDOW
from ...feature import Feature
from ...fields import Settings, round_trip
from ...view import View
from ...words import fixed, format_number
from ...work import Steps


def view(found: Fit, settings: Settings) -> Steps[View]:
    (low, high), level = found.interval, _rounded_midpoint(found)
    target = f"{format_number(found.median)} at C/T {format_number(found.ratio)}"
    met = (
        f"The exact median is {target} from {low:.6g} to {high:.6g} nats. The midpoint, "
        f"{found.threshold:.6g},"
        if low < high
        else f"The exact median steps past {target} at {low:.6g} nats. That"
    )
    predicts = (
        "predicts no slope: fewer than two of the C/T values lie in the window"
        if found.slope is None
        else f"predicts a slope of {fixed(found.slope)}"
    )
    there = fixed((yield from window_slope(level, settings[RATIOS], settings[WINDOW])))
    aside = "" if there == fixed(found.slope) else f" ({there} at {format_number(level)} nats)"
    return {
        "text": {
            "title": "The threshold, fitted to one median",
            "source": "",
            "summary": f"{met} {predicts}{aside}.",
        },
        # A sample's median could miss the target, so the chart turns exact.
        "sets": {THRESHOLD.key: round_trip(level), EXACT.key: EXACT.write(True)},
    }


def _rounded_midpoint(found: Fit) -> float:
    """The midpoint, to the fewest decimals that still meet the target."""
    low, high = found.interval
    roundings = (round(found.threshold, digits) for digits in range(1, 10))
    fallback = float(f"{found.threshold:.6g}")
    return next((level for level in roundings if low < level <= high), fallback)


FEATURE = Feature(
    model=fit,
    view=view,
    has_figure=False,
    has_embed=False,
    about="the threshold that gives a median, and the slope that it predicts",
    title="The threshold, fitted to one median",
)
