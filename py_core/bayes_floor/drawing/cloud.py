"""Subjects as points on log–log axes, for the laws to be drawn over."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..prng import Floats
from ..view import Json
from ..words import short_ratio
from .axes import clear_ticks, log_axis
from .chart import NARROWEST, Label, Span, end_labels, layout, note, points
from .plane import series

MOST_MARKS = 1500
"""Subjects drawn. Of more, so many are taken at evenly spaced ranks."""

LABELS_WIDTH = 84
"""Pixels to the right of a plot, for the laws' names."""

_ROUND_RATIOS = (3, 10, 30, 100, 300, 1.5, 1000, 1.1, 1e4, 1e5, 1e6, 1.01, 2, 5, 20, 50)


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

    def labels(self, names: Sequence[Label], last: float) -> Json:
        """Names beside the ends of lines that stop at the C/T `last`."""
        place = min((last - 1) * self._pad, self._across[1] * 0.999)  # Clear of the last subjects.
        placed = [name._replace(x=place) for name in names]
        return end_labels(self._across[1], placed, self._up, log=True)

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
