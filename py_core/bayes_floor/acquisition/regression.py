"""The power law through group medians, reported as Harris and Gallistel report theirs, and the
two distributions that intervals and tests need."""

from collections.abc import Sequence
from math import cos, erfc, exp, fsum, lgamma, log, pi, sin, sqrt, tan
from typing import NamedTuple

from .lines import line


class PowerLaw(NamedTuple):
    """median = k · (C/T − 1) ^ slope. Whatever the data cannot give is None."""

    slope: float | None = None
    interval: tuple[float, float] | None = None
    k: float | None = None
    r_squared: float | None = None


def power_law(ratios: Sequence[float], medians: Sequence[float]) -> PowerLaw:
    """Least squares on log–log axes, with the slope's 95% t interval."""
    if len(ratios) < 2:
        return PowerLaw()
    xs, ys = [log(ratio - 1) for ratio in ratios], [log(median) for median in medians]
    slope, intercept = line(xs, ys)
    residual = fsum((y - intercept - slope * x) ** 2 for x, y in zip(xs, ys, strict=True))
    interval, freedom = None, len(xs) - 2
    if freedom:
        margin = student_95(freedom) * sqrt(residual / freedom / _scatter(xs))
        interval = slope - margin, slope + margin
    r_squared = 1 - residual / _scatter(ys) if len(set(ys)) > 1 else None
    return PowerLaw(slope, interval, exp(intercept) if intercept < 700 else None, r_squared)


def _scatter(values: Sequence[float]) -> float:
    mean = fsum(values) / len(values)
    return fsum((value - mean) ** 2 for value in values)


def student_95(freedom: int) -> float:
    """The t that 95% of Student's distribution lies within, by bisection on t = √ν · tan θ."""
    low, high = 0.0, pi / 2
    for _ in range(55):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < 0.95 else (low, angle)
    return sqrt(freedom) * tan(angle)


def _within(angle: float, freedom: int) -> float:
    """P(|t| < √ν · tan θ), which is a finite series in cos θ for a whole ν."""
    odd = freedom % 2
    total, term = 0.0, cos(angle) if odd else 1.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total


def chi_squared_tail(value: float, freedom: int) -> float:
    """The chance that χ² exceeds the value, which is a finite series for a whole ν."""
    if value <= 0:
        return 1
    half = value / 2
    powers = (twice / 2 for twice in range(freedom % 2, freedom, 2))
    series = fsum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return series + erfc(sqrt(half)) if freedom % 2 else series
