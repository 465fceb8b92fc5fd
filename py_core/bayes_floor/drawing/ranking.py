"""The theories' lines and one law's band, with the words that explain them."""

from collections.abc import Sequence

import numpy as np

from ..acquisition.laws.bands import Band
from ..acquisition.laws.fits import LawFit
from ..acquisition.laws.ranking import Ranking
from ..prng import Floats
from ..view import Json
from ..words import significant
from .chart import Label, between, line
from .cloud import Cloud
from .colours import INK, OBSERVER, PIGEON, PROPORTIONAL

_COLOURS = {"observer": OBSERVER, "pigeon": PIGEON, "proportional": PROPORTIONAL}


def colour_of(law: str) -> str:
    return _COLOURS.get(law, INK)


def _spread_over(span: Sequence[float], steps: int = 48) -> Floats:
    """C/T values evenly spaced on the axis, from one end of the span to the other."""
    return 1 + np.exp(np.linspace(np.log(span[0] - 1), np.log(span[1] - 1), steps))


def _drawn(counts: Floats) -> list[float]:
    """No count is below 1, so no law is drawn there."""
    drawn: list[float] = counts.clip(1, 1e40).tolist()
    return drawn


def _band_trace(band: Band, name: str, colour: str, opacity: float = 0.12) -> Json:
    across = (band.ratios - 1).tolist()
    low, high = _drawn(band.low), _drawn(band.high)
    return between(across, low, high, colour, opacity=opacity, name=f"{name}, middle 80%")


def laws_drawn(ranking: Ranking, chosen: LawFit | None) -> list[LawFit]:
    """Every theory, the closest last so that it lies on top, and the chosen law if it is none."""
    theories = ranking.theories[::-1]
    return theories if chosen is None or chosen in theories else [*theories, chosen]


def law_traces(
    fits: Sequence[LawFit], chosen: LawFit | None, span: Sequence[float], narrow: Band | None = None
) -> list[Json]:
    """The chosen law's middle 80%, that of observers with one threshold, and each law's median."""
    ratios, traces = _spread_over(span), []
    if chosen:
        traces.append(_band_trace(chosen.band(ratios), chosen.law.label, colour_of(chosen.name)))
    if narrow:
        traces.append(_band_trace(narrow, "One threshold", OBSERVER, opacity=0.35))
    for fit in fits:
        name = f"{fit.law.label}, median"
        median, dash = _drawn(fit.band(ratios).median), "dot" if fit.ruled_out else "solid"
        traces.append(
            line((ratios - 1).tolist(), median, colour_of(fit.name), dash=dash, name=name)
        )
    return traces


def law_labels(cloud: Cloud, fits: Sequence[LawFit], last: float) -> Json:
    """Each law's name, beside the end of its line at the C/T `last`."""

    def label(fit: LawFit) -> Label:
        (end,) = _drawn(fit.band(np.array([last])).median)
        return Label(fit.law.label, end, colour_of(fit.name))

    return cloud.labels([*map(label, fits)], last)


def dotted_key(ranking: Ranking) -> str:
    return "A dotted line is ruled out" if ranking.ruled_out else ""


def band_key(chosen: LawFit | None, has_narrow: bool) -> str:
    """What the bands are, for a caption."""
    if not chosen:
        return ""
    key = f"The pale band is where {chosen.law.phrase} expects the middle 80% of subjects."
    if has_narrow:
        return f"{key} The narrow one is where they would be if all had the same threshold."
    return key


def coverage_sentence(fit: LawFit, subjects: str, wide: int, narrow: int | None) -> str:
    """How many of the `subjects` are in the law's band, and in that of a single threshold."""
    if narrow is None:
        return f"The middle 80% of {fit.law.phrase} holds {wide:,} of {subjects}."
    return (
        f"With one threshold for all, {significant(fit.k)} nats, the observer’s middle 80% holds "
        f"{narrow:,} of {subjects}. With thresholds that vary about that one, it holds {wide:,}."
    )
