"""Subjects as points, with the theories' lines and one law's band over them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..acquisition.laws.bands import Band
from ..acquisition.laws.fits import LawFit
from ..acquisition.laws.ranking import Ranking
from ..prng import Floats
from ..view import Json
from ..words import short_ratio, significant
from .axes import clear_ticks, log_axis
from .chart import NARROWEST, Label, Span, area, end_labels, layout, line, note, points
from .colours import INK, OBSERVER, PIGEON, PROPORTIONAL
from .plane import series

MOST_MARKS = 1500
"""Subjects drawn. Of more, so many are taken at evenly spaced ranks."""


LABELS_WIDTH = 84
"""Pixels to the right of a plot, for the laws' names."""

_COLOURS = {"observer": OBSERVER, "pigeon": PIGEON, "proportional": PROPORTIONAL}
_ROUND_RATIOS = (3, 10, 30, 100, 300, 1.5, 1000, 1.1, 1e4, 1e5, 1e6, 1.01, 2, 5, 20, 50)


def colour_of(law: str) -> str:
    return _COLOURS.get(law, INK)


class Cloud:
    """Log–log axes that hold these subjects. Every C/T is above 1, and every count finite.

    `weights` says how many subjects each entry stands for, and `top` is a count to leave room for.
    """

    def __init__(
        self,
        ratios: ArrayLike,
        counts: ArrayLike,
        censored: ArrayLike,
        weights: ArrayLike | None = None,
        top: float = 10,
    ) -> None:
        table = np.array([ratios, np.maximum(counts, 1), censored], dtype=float)
        self.span: Span = float(table[0].min()), float(table[0].max())
        self._ratios, self._counts, self._censored = _thinned(table, weights)
        first, last = (ratio - 1 for ratio in self.span)
        self._pad = max(last / first, 10) ** 0.05
        self._across = first / self._pad, last * self._pad
        self._up = 0.75, max(float(table[1].max()), top) * 1.6

    def marks(self, name: str, colour: str, within: ArrayLike = True, **look: float) -> list[Json]:
        """The subjects, or those whose C/T the mask `within` picks from `ratios`."""
        across, traces = (self._ratios - 1) * self._nudges(), []
        for label, kind, marker in [
            (name, self._censored == 0, {"symbol": "circle", "size": 6, "opacity": 0.7}),
            ("Not learned by", self._censored == 1, {"symbol": "triangle-up-open", "size": 8}),
        ]:
            if (shown := kind & within).any():
                ratios, counts = self._ratios[shown].tolist(), self._counts[shown].tolist()
                style = {"mode": "markers", "marker": marker | {"color": colour} | look}
                trace = series(label, ratios, counts, colour, **style)
                traces.append(trace | {"x": points(across[shown].tolist())})
        return traces

    @property
    def ratios(self) -> Floats:
        """The C/T of each subject that is drawn."""
        drawn: Floats = self._ratios
        return drawn

    def labels(self, fits: Sequence[LawFit], last: float) -> Json:
        """Each law's name, beside the end of its line at the C/T `last`."""
        place = min((last - 1) * self._pad, self._across[1] * 0.999)  # Clear of the last subjects.
        ends = (_drawn(fit.band(np.array([last])).median)[0] for fit in fits)
        names = [
            Label(fit.law.label, end, colour_of(fit.name), place)
            for fit, end in zip(fits, ends, strict=True)
        ]
        return end_labels(self._across[1], names, self._up, log=True)

    def layout(self, key: str = "", right: int = LABELS_WIDTH) -> Json:
        """The `key` stands above the plot, where no subject can be."""
        across = log_axis("C/T", self._across, self._ticks(), showgrid=False)
        up = log_axis("Reinforcements to learn", self._up)
        notes = [note(key, 0, 1)] if key else []
        return layout(right=right, top=22, xaxis=across, yaxis=up, annotations=notes)

    def _nudges(self) -> Floats:
        """Factors that set subjects with the same C/T and count side by side."""
        same = np.append(False, (np.diff(self._ratios) == 0) & (np.diff(self._counts) == 0))
        pile, starts = np.cumsum(~same) - 1, np.flatnonzero(~same)
        sizes = np.bincount(pile)[pile]
        place = np.arange(len(pile)) - starts[pile] - (sizes - 1) / 2
        nudges: Floats = (self._across[1] / self._across[0]) ** (place * 0.05 / sizes.clip(4))
        return nudges

    def _ticks(self) -> dict[float, str]:
        """The groups' own C/T values if they are few, or else round ones, as many as have room."""
        own = sorted(set(self._ratios.tolist()))
        named = own if len(own) <= 6 else [*_ROUND_RATIOS, *self.span]
        wanted = ((ratio - 1, short_ratio(ratio)) for ratio in named)
        return clear_ticks(wanted, self._across, NARROWEST, letter=9, gap=8)


def _thinned(table: Floats, weights: ArrayLike | None) -> Floats:
    """A column a subject, in order of C/T and count, and no more than MOST_MARKS of them."""
    order = np.lexsort(table[::-1])
    ranks = np.cumsum(np.ones(len(order)) if weights is None else np.asarray(weights)[order])
    picks = np.linspace(1, ranks[-1], min(int(ranks[-1]), MOST_MARKS)).round()
    return table[:, order[ranks.searchsorted(picks)]]


def spread_over(span: Sequence[float], steps: int = 48) -> Floats:
    """C/T values evenly spaced on the axis, from one end of the span to the other."""
    return 1 + np.exp(np.linspace(np.log(span[0] - 1), np.log(span[1] - 1), steps))


def _drawn(counts: Floats) -> list[float]:
    """No count is below 1, so no law is drawn there."""
    drawn: list[float] = counts.clip(1, 1e40).tolist()
    return drawn


def band_trace(band: Band, name: str, colour: str, opacity: float = 0.12) -> Json:
    across = (band.ratios - 1).tolist()
    outline = across + across[::-1], _drawn(band.low) + _drawn(band.high)[::-1]
    return area(*outline, colour, opacity=opacity, name=f"{name}, middle 80%")


def laws_drawn(ranking: Ranking, chosen: LawFit | None) -> list[LawFit]:
    """Every theory, the closest last so that it lies on top, and the chosen law if it is none."""
    theories = ranking.theories[::-1]
    return theories if chosen is None or chosen in theories else [*theories, chosen]


def law_traces(
    fits: Sequence[LawFit], chosen: LawFit | None, span: Sequence[float], narrow: Band | None = None
) -> list[Json]:
    """The chosen law's middle 80%, that of observers with one threshold, and each law's median."""
    ratios, traces = spread_over(span), []
    if chosen:
        traces.append(band_trace(chosen.band(ratios), chosen.law.label, colour_of(chosen.name)))
    if narrow:
        traces.append(band_trace(narrow, "One threshold", OBSERVER, opacity=0.35))
    for fit in fits:
        name = f"{fit.law.label}, median"
        median, dash = _drawn(fit.band(ratios).median), "dot" if fit.ruled_out else "solid"
        traces.append(
            line((ratios - 1).tolist(), median, colour_of(fit.name), dash=dash, name=name)
        )
    return traces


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
