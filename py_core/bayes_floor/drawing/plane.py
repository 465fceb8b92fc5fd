"""The log–log plane of reinforcements against C/T − 1, on which several figures are drawn."""

from collections.abc import Iterable, Sequence
from math import log
from typing import Any

from ..acquisition.animals import pigeon
from ..view import Json
from ..words import format_number, rounded
from .axes import clear_ticks, log_axis
from .chart import NARROWEST, Label, end_labels, layout, line
from .colours import FAINT, PIGEON, WASH

FLOOR = 0.55
"""The lowest count on the axis."""

SPACING = (
    "Both axes are logarithmic, and C/T is spaced by log(C/T − 1), on which the pigeon law is a "
    "straight line."
)

ACROSS = "How much the light speeds up food (C/T)"


def series(
    name: str, ratios: Sequence[float], counts: Iterable[float], colour: str, **style: Any
) -> Json:
    """Counts at these C/T values, which show on hover."""
    hover = f"{name}: %{{y:,.6~r}}<br>C/T %{{customdata}}"
    across = [ratio - 1 for ratio in ratios]
    style = {"name": name, "hover": hover, "customdata": list(ratios)} | style
    return line(across, counts, colour, **style)


def end_of(text: str, ratios: Sequence[float], counts: Sequence[float], colour: str) -> Label:
    """The name of a straight line, at its end or where it leaves the bottom of the plane."""
    left, right, first, last = ratios[0] - 1, ratios[-1] - 1, counts[0], counts[-1]
    if last < FLOOR < first:
        right = left * (right / left) ** (log(FLOOR / first) / log(last / first))
    return Label(text, last, colour, right)


class Plane:
    """Axes that hold these C/T values and counts up to `most`, with the pigeon law on them.

    `others` are further C/T values that need room but no tick, such as measured ones.
    """

    def __init__(
        self,
        ratios: Sequence[float],
        most: float,
        window: Sequence[float] = (),
        others: Sequence[float] = (),
        title: str = "Median feedings to learn",
    ) -> None:
        first, last = min([*ratios, *others]), max([*ratios, *others])
        pad = max((last - 1) / (first - 1), 10) ** 0.04
        self._across = (first - 1) / pad, (last - 1) * pad
        self._up = FLOOR, max(most, pigeon(ratios[0]), 2) * 1.25
        law = [pigeon(ratio) for ratio in ratios]
        self.pigeon_label = end_of("Pigeon law", ratios, law, PIGEON)
        hover = "Pigeon law: %{text}<br>C/T %{customdata}"
        self.pigeons = series(
            "Pigeon law", ratios, law, PIGEON, text=list(map(rounded, law)), hover=hover
        )
        if len(ratios) == 1:  # A line needs two points to be seen.
            self.pigeons |= {"mode": "markers", "marker": {"color": PIGEON, "size": 7}}
        ends = [float(f"{first:.2g}"), float(f"{last:.2g}")] if others else []
        named = [*ratios, *(end for end in ends if end > 1)]
        wanted = ((ratio - 1, format_number(float(f"{ratio:.6g}"))) for ratio in named)
        ticks = clear_ticks(wanted, self._across, NARROWEST, gap=2)
        self.layout = layout(
            right=78,
            xaxis=log_axis(ACROSS, self._across, ticks, showgrid=False),
            yaxis=log_axis(title, self._up),
            shapes=self._shade(window) if window else [],
        )

    def labelled(self, traces: Sequence[Json], labels: Sequence[Label]) -> list[Json]:
        """The traces with their names, which stand in the margin, clear of every point. A hairline
        leads to each from its line's end."""
        edge = self._across[1]
        names = end_labels(edge, [each._replace(x=None) for each in labels], self._up, log=True)
        leaders = []
        for colour in dict.fromkeys(label.colour for label in labels):
            across: list[float | None] = []
            up: list[float | None] = []
            for label, height in zip(labels, names["y"], strict=True):
                if label.colour == colour:
                    across += [label.x or edge, edge, None]
                    up += [max(label.y, FLOOR), height, None]
            leaders.append(line(across, up, colour, width=0.6, opacity=0.4))
        return [*leaders, *traces, names]

    def window_mark(self, window: Sequence[float]) -> list[Json]:
        """A bar along the axis: a quieter mark of the slope's range than shading it."""
        return [
            line([shade["x0"], shade["x1"]], [FLOOR * 1.06] * 2, FAINT, width=4, name=shade["name"])
            for shade in self._shade(window)
        ]

    def _shade(self, window: Sequence[float]) -> list[Json]:
        left, right = max(window[0] - 1, self._across[0]), min(window[1] - 1, self._across[1])
        box = {"type": "rect", "x0": left, "x1": right, "yref": "paper", "y0": 0, "y1": 1}
        look = {"fillcolor": WASH, "line": {"width": 0}, "layer": "below"}
        return [box | look | {"name": "Slope window", "showlegend": False}] if left < right else []
