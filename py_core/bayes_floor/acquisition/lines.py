"""Straight lines through reinforcement counts, on log–log axes."""

from collections.abc import Sequence
from math import fsum, log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..prng import Floats
from .evidence import drift

ROUNDING = 1e-12

LEAST_SPAN = 1.5
"""Unless the largest C/T − 1 is this many times the smallest, subjects have one C/T in effect."""


def line(xs: Sequence[float], ys: Sequence[float]) -> tuple[float, float]:
    """The least-squares slope and intercept."""
    x_mean, y_mean = fsum(xs) / len(xs), fsum(ys) / len(ys)
    across = fsum((x - x_mean) * (y - y_mean) for x, y in zip(xs, ys, strict=True))
    slope = across / fsum((x - x_mean) ** 2 for x in xs)
    return slope, y_mean - slope * x_mean


def slope(ratios: Sequence[float], counts: Sequence[float], origin: float = 1) -> float | None:
    """The slope of log(count) on log(C/T − origin), or None without two C/T values."""
    if not ratios or same_ratio(min(ratios), max(ratios)):
        return None
    return line([log(ratio - origin) for ratio in ratios], [log(count) for count in counts])[0]


def limit_slope(ratios: Sequence[float], origin: float = 1) -> float | None:
    """The observer's slope as the threshold grows, when counts come to threshold / drift."""
    return slope(ratios, [1 / drift(ratio) for ratio in ratios], origin)


def same_ratio(one: float, other: float) -> bool:
    """Whether two C/T values differ only by rounding, as 27 and 27.000000000000004 do."""
    return abs(one - other) <= ROUNDING * max(one, other)


def span_enough(least: float, greatest: float) -> bool:
    """Whether C/T values from `least` to `greatest` differ enough to show a slope."""
    return bool(greatest - 1 >= LEAST_SPAN * (least - 1) * (1 - 1e-9))


def nearby(ratios: Floats, percent: float = 1) -> NDArray[np.intp]:
    """The number of each C/T's group, where a group reaches so many percent above its smallest."""
    ordered, at = np.sort(ratios), 0
    smallest: list[float] = []
    while at < len(ordered):
        smallest.append(ordered[at])
        at = int(ordered.searchsorted(ordered[at] * (1 + percent / 100) * (1 + 1e-10), "right"))
    return np.searchsorted(smallest, ratios, "right") - 1


def is_within(window: Sequence[float], ratio: Any) -> Any:
    """Whether a C/T, or each of an array of them, lies in the window, ends included."""
    return (window[0] * (1 - ROUNDING) <= ratio) & (ratio <= window[1] * (1 + ROUNDING))


def in_window(window: Sequence[float], ratios: Sequence[float]) -> tuple[float, ...]:
    """The C/T values in the window."""
    return tuple(ratio for ratio in ratios if is_within(window, ratio))
