"""Axes with their ticks spelled out, so that Plotly and the page's sketch draw the same ones."""

from collections.abc import Callable, Iterable, Mapping
from math import ceil, floor, log10
from typing import Any

from ..view import Json
from ..words import format_number
from .chart import Span, points
from .colours import RULE

# Plotly keeps a title within the margin, so this puts it at the chart's edge whatever the ticks.
TO_THE_EDGE = 999


def axis(
    title: str,
    span: Span,
    ticks: Mapping[float, str] | None = None,
    *,
    most_ticks: int = 6,
    least_step: float = 0,
    label: Callable[[float], str] = format_number,
    **parts: Any,
) -> Json:
    """A linear axis. Unless given, its `ticks` are round numbers; counts want a `least_step`."""
    if ticks is None:
        ticks = {mark: label(mark) for mark in _round_marks(span, most_ticks, least_step)}
    return {
        "title": {"text": title, "font": {"size": 12}, "standoff": TO_THE_EDGE},
        "type": "linear",
        "range": points(span),
        "fixedrange": True,
        "zeroline": False,
        "gridcolor": RULE,
        "tickvals": list(ticks),
        "ticktext": list(ticks.values()),
        "tickangle": 0,
        "ticklabelstandoff": 3,
        "ticklabeloverflow": "allow",
        "tickfont": {"size": 11},
        **parts,
    }


def log_axis(
    title: str,
    span: Span,
    ticks: Mapping[float, str] | None = None,
    *,
    most_ticks: int = 9,
    **parts: Any,
) -> Json:
    """A logarithmic axis, with ticks at 1, 3, 10, 30, …, or at powers of ten if those are many."""
    if ticks is None:
        powers = range(floor(log10(span[0])), ceil(log10(span[1])) + 1)
        for leads, stride in [((1, 3), 1), ((1,), 1), ((1,), 2), ((1,), 3)]:
            ladder = (float(f"{n}e{power}") for power in powers[::stride] for n in leads)
            ticks = {mark: _abbreviated(mark) for mark in ladder if span[0] <= mark <= span[1]}
            if len(ticks) <= most_ticks:
                break
    return axis(title, (log10(span[0]), log10(span[1])), ticks, type="log", **parts)


def clear_ticks(
    wanted: Iterable[tuple[float, str]],
    span: Span,
    pixels: float,
    letter: float = 6.8,
    gap: int = 0,
) -> dict[float, str]:
    """Each wanted tick whose label clears those before it, on a logarithmic axis of this length."""
    ticks: dict[float, str] = {}
    scale = pixels / log10(span[1] / span[0])
    for x, text in wanted:
        room = (
            abs(log10(x / at)) * scale - letter * _letters(text + t) / 2 for at, t in ticks.items()
        )
        if span[0] <= x <= span[1] and min(room, default=gap) >= gap:
            ticks[x] = text
    return dict(sorted(ticks.items()))


def _letters(text: str) -> float:
    """A number's width in digits. A point or a comma is half as wide as one."""
    return len(text) - (text.count(".") + text.count(",")) / 2


def _round_marks(span: Span, most: int, least_step: float) -> list[float]:
    low, high = sorted(span)
    rough = max((high - low) / (most - 0.5), least_step)
    unit = 10.0 ** floor(log10(rough))
    step = next(n * unit for n in (1, 2, 5, 10) if n * unit >= rough)
    return [round(n * step, 12) for n in range(ceil(low / step), floor(high / step) + 1)]


def _abbreviated(number: float) -> str:
    if number < 1e4:
        return f"{number:g}"
    return f"{number / 1e3:g}k" if number < 1e6 else f"{number / 1e6:g}M"
