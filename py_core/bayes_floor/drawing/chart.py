"""The parts that all figures share, as plain Plotly dicts.

The page can sketch these without Plotly: scatter traces, rectangles and notes. A figure with
anything else waits for Plotly. A trace with a `name` is in the key of an exported chart.
"""

from collections.abc import Iterable, Sequence
from math import log10
from typing import Any, NamedTuple

from ..view import Json
from .colours import INK, MUTED, PAPER

FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"

# The smallest plotting area, in pixels, that labels are spaced for: that of a 320 px phone.
NARROWEST, SHORTEST = 180, 215

Span = tuple[float, float]


def points(values: Iterable[float | None]) -> list[float | None]:
    """Coordinates to six digits, which every platform's maths library agrees on. None is a gap."""
    return [value if value is None else float(f"{value:.6g}") for value in values]


def as_text(text: str) -> str:
    """A user's words, safe in a label: Plotly reads tags there and, in a notebook, TeX."""
    return text.translate(
        {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;", ord("$"): "&#36;"}
    )


def layout(
    *, right: int = 74, left: int = 50, bottom: int = 40, top: int = 8, **parts: Any
) -> Json:
    return {
        "font": {"family": FONT, "size": 12, "color": MUTED},
        "paper_bgcolor": PAPER,
        "plot_bgcolor": PAPER,
        "margin": {"l": left, "r": right, "t": top, "b": bottom},
        "showlegend": False,
        "dragmode": False,  # So that a finger can scroll past the chart.
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": PAPER, "bordercolor": MUTED, "font": {"color": INK}},
        **parts,
    }


def line(
    x: Iterable[float | None],
    y: Iterable[float | None],
    colour: str,
    *,
    width: float = 2,
    dash: str = "solid",
    symbol: str | None = None,
    hover: str | None = None,
    **parts: Any,
) -> Json:
    """A line, with markers if it has a `symbol` and values on hover if it has a `hover`."""
    trace: Json = {
        "type": "scatter",
        "mode": "lines+markers" if symbol else "lines",
        "x": points(x),
        "y": points(y),
        "line": {"color": colour, "width": width, "dash": dash},
    }
    if symbol:
        trace["marker"] = {"symbol": symbol, "size": 7, "color": colour}
    tip = {"hovertemplate": f"{hover}<extra></extra>"} if hover else {"hoverinfo": "skip"}
    return trace | tip | {"showlegend": "name" in parts} | parts


def dot(x: float, y: float | None, colour: str, hover: str, **parts: Any) -> Json:
    """The reader's place on a curve."""
    marker = {"size": 12, "color": colour}
    return line([x], [y], colour, hover=hover, mode="markers", marker=marker, **parts)


def between(
    x: Sequence[float], low: Sequence[float], high: Sequence[float], colour: str, **parts: Any
) -> Json:
    """The region between two lines."""
    outline = {"type": "scatter", "x": points([*x, *x[::-1]]), "y": points([*low, *high[::-1]])}
    look = {"mode": "none", "fill": "toself", "fillcolor": colour, "hoverinfo": "skip"}
    return outline | look | {"showlegend": "name" in parts} | parts


def upright(x: float, top: float, name: str) -> Json:
    """A dotted line from 0 up to its name, which marks the reader's own setting."""
    words: Json = {"mode": "lines+text", "text": ["", name], "textposition": "top center"}
    return line([x, x], [0, top], INK, width=1, dash="dot", cliponaxis=False, **words)


def note(text: str, x: float, y: float, colour: str = MUTED, anchor: str = "left") -> Json:
    """Fixed text, placed by shares of the plotting area."""
    place = {"x": x, "y": y, "xref": "paper", "yref": "paper", "xanchor": anchor}
    return {
        "text": text,
        "showarrow": False,
        "yanchor": "bottom",
        "align": anchor,
        "font": {"color": colour},
    } | place


class Label(NamedTuple):
    text: str
    y: float
    colour: str
    x: float | None = None
    """Where its line ends, if that is short of the edge."""


def end_labels(
    edge: float, labels: Sequence[Label], span: Span, log: bool = False, height: int = SHORTEST
) -> Json:
    """Names to the right of their lines, each as near its line's end as the others allow.

    They start just inside the x axis's `edge`, since Plotly hides a point that is beyond it.
    """
    scale = log10 if log else float
    low, high = map(scale, span)
    gap = (high - low) * 14 / height
    heights = _spread_apart(
        [scale(label.y) for label in labels], gap, low + gap / 2, high - gap / 2
    )
    return {
        "type": "scatter",
        "mode": "text",
        "x": points(label.x or edge * 0.999 for label in labels),
        "y": points(10**y if log else y for y in heights),
        "text": [f"\u2002{label.text}" for label in labels],
        "textposition": "middle right",
        "textfont": {"color": [label.colour for label in labels]},
        "cliponaxis": False,
        "showlegend": False,
        "hoverinfo": "skip",
    }


def _spread_apart(wanted: list[float], gap: float, low: float, high: float) -> list[float]:
    """Heights from `low` to `high`, in the order of those wanted and at least `gap` apart."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    # Less the gaps below it, each must be no lower than the one before. Crowded ones meet halfway.
    bases = [wanted[i] - place * gap for place, i in enumerate(order)]
    heights, top = list(wanted), high - (len(wanted) - 1) * gap
    for place, i in enumerate(order):
        base = (max(bases[: place + 1]) + min(bases[place:])) / 2
        heights[i] = min(max(base, low), top) + place * gap
    return heights
