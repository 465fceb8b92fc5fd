"""Straight lines through reinforcement counts, on log–log axes."""

from collections.abc import Sequence
from math import fsum, log

from .evidence import drift


def line(xs: Sequence[float], ys: Sequence[float]) -> tuple[float, float]:
    """The least-squares slope and intercept."""
    x_mean, y_mean = fsum(xs) / len(xs), fsum(ys) / len(ys)
    across = fsum((x - x_mean) * (y - y_mean) for x, y in zip(xs, ys, strict=True))
    rise = across / fsum((x - x_mean) ** 2 for x in xs)
    return rise, y_mean - rise * x_mean


def slope(ratios: Sequence[float], counts: Sequence[float], origin: float = 1) -> float | None:
    """The slope of log(count) on log(C/T − origin), or None without two C/T values."""
    xs = [log(ratio - origin) for ratio in ratios]
    return line(xs, [log(count) for count in counts])[0] if len(set(xs)) > 1 else None


def limit_slope(ratios: Sequence[float], origin: float = 1) -> float | None:
    """The observer's slope as the threshold grows, when counts come to threshold / drift."""
    return slope(ratios, [1 / drift(ratio) for ratio in ratios], origin)


def inside(window: Sequence[float], ratios: Sequence[float]) -> tuple[float, ...]:
    """The C/T values in the window, ends included."""
    return tuple(ratio for ratio in ratios if window[0] <= ratio <= window[1])
