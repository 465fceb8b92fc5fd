"""A researcher's subjects as marks on the plane."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..view import Json
from .chart import Label, as_text, points
from .colours import INK, MUTED, PEOPLE
from .plane import FLOOR, series

if TYPE_CHECKING:
    from ..acquisition.groups import Group

MOST_MARKS = 600
"""Subjects drawn. Larger groups are drawn as so many evenly spaced ranks."""

LOOKS = ((PEOPLE, "square"), (INK, "diamond"), (MUTED, "circle-open"))
"""The colour of each part that can be drawn at once, and the symbol of its medians."""

_ROUND_RATIOS = (1.2, 1.5, 2, 3, 10, 30, 100, 300, 1000, 1e4, 1e5, 1e6)

Points = tuple[tuple[float, float], ...]
"""Pairs of a C/T and a count."""


class Marks(NamedTuple):
    """What is drawn of one part of a table. A table that is not split is a part with no label."""

    label: str
    learned: Points
    censored: Points
    medians: Points

    @property
    def everything(self) -> Points:
        return self.learned + self.censored + self.medians


class Layer(NamedTuple):
    """Traces and labels, with the C/T values and the highest count that they need room for."""

    traces: Sequence[Json] = ()
    labels: Sequence[Label] = ()
    ratios: tuple[float, ...] = ()
    most: float = 0

    def reaching(self, ratios: tuple[float, ...]) -> tuple[float, ...]:
        """A curve's C/T values, with round ones added until it spans the marks."""
        if not self.ratios:
            return ratios
        first, last = (self.ratios[0] - 1) * 1.1 + 1, self.ratios[-1] / 1.1
        below = [ratio for ratio in _ROUND_RATIOS if ratio < ratios[0]]
        above = [ratio for ratio in _ROUND_RATIOS if ratio > ratios[-1]]
        while below and ratios[0] > first:
            ratios = below.pop(), *ratios
        while above and ratios[-1] < last:
            ratios = *ratios, above.pop(0)
        return ratios


def marks_of(label: str, groups: "Sequence[Group]", most: int) -> Marks:
    """About `most` of the subjects, and the groups' medians, as far as the plane can hold them."""
    drawn = [group for group in groups if group.ratio > 1]
    subjects = [
        (group.ratio, count, censored)
        for group in drawn
        for count, censored in _spaced(group.subjects, max(2, most // len(drawn)))
    ]
    kinds = (
        [(ratio, count) for ratio, count, censored in subjects if not censored],
        [(ratio, count) for ratio, count, censored in subjects if censored],
        [(group.ratio, group.median or 0) for group in drawn],
    )
    return Marks(label, *(tuple(p for p in kind if FLOOR <= p[1] < np.inf) for kind in kinds))


def _spaced(subjects: Mapping[tuple[float, bool], int], most: int) -> list[tuple[float, bool]]:
    counts = sorted(subjects)
    if len(counts) <= most:
        return counts
    ranks = np.cumsum([subjects[count] for count in counts])
    return [counts[i] for i in sorted(set(ranks.searchsorted(np.linspace(1, ranks[-1], most))))]


def layer_of(parts: Sequence[Marks]) -> Layer:
    """Parts are nudged apart, so that those with the same C/T values stand side by side."""
    traces, labels = [], []
    for place, (part, (colour, symbol)) in enumerate(zip(parts, LOOKS, strict=False)):
        if part.everything:
            traces += _traces(part, colour, symbol, 1.06 ** (place - (len(parts) - 1) / 2))
            name = as_text(part.label if len(part.label) <= 11 else f"{part.label[:10]}…")
            _, height = (part.medians or part.everything)[-1]
            labels.append(Label(name or "Your data", height, colour))
    if not traces:
        return Layer()
    ratios, counts = zip(*(point for part in parts for point in part.everything), strict=True)
    return Layer(traces, labels, tuple(sorted(set(ratios))), max(counts))


def _traces(part: Marks, colour: str, symbol: str, nudge: float) -> list[Json]:
    kinds: list[tuple[str, Points, Json]] = [
        ("Subject", part.learned, {"symbol": "circle", "size": 5, "opacity": 0.4}),
        ("Not learned by", part.censored, {"symbol": "triangle-up-open", "size": 8}),
        ("Your median", part.medians, {"symbol": symbol, "size": 9}),
    ]
    # A hover's template reads %{…} as a value to fill in.
    prefix = as_text(f"{part.label}: ").replace("%{", "% {") if part.label else ""
    traces = []
    for name, marks, look in kinds:
        if marks:
            ratios, counts = zip(*marks, strict=True)
            style = {"mode": "markers", "marker": look | {"color": colour}}
            across = points((ratio - 1) * nudge for ratio in ratios)
            traces.append(series(prefix + name, ratios, counts, colour, **style) | {"x": across})
    return traces
