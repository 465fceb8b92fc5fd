"""The parts that all figures share, as plain Plotly dicts.

Whatever follows a slider is a scatter trace's x, y or text, and the layout stays as it is: the
page can then move a figure without redrawing its axes.
"""

from collections.abc import Iterable, Sequence
from math import log10
from typing import Any, NamedTuple

from . import Json
from .colours import INK, MUTED, PAPER, RULE

FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"

# The smallest plotting area, in pixels, that labels are spaced for: that of a 320 px phone.
NARROWEST, SHORTEST = 180, 215

Span = tuple[float, float]


def points(values: Iterable[float | None]) -> list[float | None]:
    """Coordinates to six digits, which every platform's maths library agrees on. None is a gap."""
    return [value if value is None else float(f"{value:.6g}") for value in values]


def layout(
    *, right: int = 74, left: int = 50, bottom: int = 46, top: int = 8, **parts: Any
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


def axis(title: str, span: Span, **parts: Any) -> Json:
    return {
        "title": {"text": title, "font": {"size": 12}},
        "type": "linear",
        "range": points(span),
        "fixedrange": True,
        "zeroline": False,
        "gridcolor": RULE,
        "ticklabelstandoff": 3,
        "tickfont": {"size": 11},
        **parts,
    }


def log_axis(title: str, span: Span, most_ticks: int = 9, **parts: Any) -> Json:
    """A logarithmic axis, with ticks at 1, 3, 10, 30, …, or at powers of ten if those are many."""
    ladder = [float(f"{lead}e{power}") for power in range(-6, 19) for lead in (1, 3)]
    for stride in (1, 2, 4, 6):
        marks = [mark for mark in ladder[::stride] if span[0] <= mark <= span[1]]
        if len(marks) <= most_ticks:
            break
    labels = [f"{mark:g}" if mark < 1e4 else _short(mark) for mark in marks]
    ticks = {"type": "log", "tickvals": marks, "ticktext": labels, "tickangle": 0}
    return axis(title, (log10(span[0]), log10(span[1])), **ticks | parts)


def _short(number: float) -> str:
    return f"{number / 1e3:g}k" if number < 1e6 else f"{number / 1e6:g}M"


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
    return trace | tip | parts


def dot(x: float, y: float | None, colour: str, hover: str) -> Json:
    """The reader's place on a curve."""
    return line([x], [y], colour, hover=hover, mode="markers", marker={"size": 12, "color": colour})


def area(x: Iterable[float], y: Iterable[float], colour: str, **parts: Any) -> Json:
    """The region within this outline."""
    look = {"mode": "none", "fill": "toself", "fillcolor": colour, "hoverinfo": "skip"}
    return {"type": "scatter", "x": points(x), "y": points(y)} | look | parts


def note(text: str, x: float, y: float, colour: str = MUTED, anchor: str = "left") -> Json:
    """Fixed text, placed by shares of the plotting area."""
    place = {"x": x, "y": y, "xref": "paper", "yref": "paper", "xanchor": anchor}
    return {
        "text": text,
        "showarrow": False,
        "yanchor": "bottom",
        "font": {"color": colour},
    } | place


class Label(NamedTuple):
    text: str
    y: float
    colour: str


def end_labels(
    edge: float, labels: Sequence[Label], span: Span, log: bool = False, height: int = SHORTEST
) -> Json:
    """Names in the right margin, each as near its line's end as the others allow.

    They start just inside the x axis's `edge`, since Plotly hides a point that is beyond it.
    """
    scale = log10 if log else float
    low, high = map(scale, span)
    gap = (high - low) * 14 / height
    heights = _apart([scale(label.y) for label in labels], gap, low + gap / 2, high - gap / 2)
    return {
        "type": "scatter",
        "mode": "text",
        "x": points([edge * 0.999] * len(labels)),
        "y": points(10**y if log else y for y in heights),
        "text": [f" {label.text}" for label in labels],
        "textposition": "middle right",
        "textfont": {"color": [label.colour for label in labels]},
        "cliponaxis": False,
        "hoverinfo": "skip",
    }


def _apart(wanted: list[float], gap: float, low: float, high: float) -> list[float]:
    """Heights from `low` to `high`, in the order of those wanted and at least `gap` apart."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    # Less the gaps below it, each must be no lower than the one before. Crowded ones meet halfway.
    bases = [wanted[i] - place * gap for place, i in enumerate(order)]
    heights, top = list(wanted), high - (len(wanted) - 1) * gap
    for place, i in enumerate(order):
        base = (max(bases[: place + 1]) + min(bases[place:])) / 2
        heights[i] = min(max(base, low), top) + place * gap
    return heights
