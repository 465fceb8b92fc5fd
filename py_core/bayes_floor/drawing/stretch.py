"""The test of the ratio in words, for the rats and for a researcher's own subjects."""

from ..acquisition.laws.timescale import Timescale
from ..view import Table
from ..words import fixed

LAWS = {"A law of the ratio": 0, "A law of C alone": -1}
"""The stretch that each kind of law predicts."""

STRETCH_KEY = (
    "The count is fitted as k · (C/T − 1)^slope · T^stretch, with no lag. The stretch’s 95% "
    "interval is widened by the root of the heterogeneity."
)


def doubling_sentence(fit: Timescale) -> str:
    low, high = (fixed(2**end) for end in fit.interval)
    ratio, cycle = ("allow" if fit.allows(stretch) else "rule out" for stretch in LAWS.values())
    return (
        f"Doubling both C and T multiplies the feedings needed by {fixed(2**fit.stretch)}, with a "
        f"95% interval of {low} to {high}. A law of the ratio says 1, which these data {ratio}. "
        f"A law of C alone says 0.5, which they {cycle}."
    )


def stretch_table(fit: Timescale | None) -> Table:
    """Just the headings, where there is no fit."""
    rows = [[fixed(value) for value in (fit.slope, fit.stretch, *fit.interval)]] if fit else []
    return [["Slope", "Stretch", "From", "To"], *rows]
