"""The power law through group medians, reported as Harris and Gallistel report theirs."""

from collections.abc import Sequence
from math import exp, fsum, log, sqrt
from typing import NamedTuple

from .lines import line
from .significance import student_95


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
        margin = student_95(freedom) * sqrt(residual / freedom / _sum_of_squares(xs))
        interval = slope - margin, slope + margin
    r_squared = 1 - residual / _sum_of_squares(ys) if len(set(ys)) > 1 else None
    return PowerLaw(slope, interval, exp(intercept) if intercept < 700 else None, r_squared)


def _sum_of_squares(values: Sequence[float]) -> float:
    mean = fsum(values) / len(values)
    return fsum((value - mean) ** 2 for value in values)
