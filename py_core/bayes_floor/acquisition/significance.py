"""Student's t and χ², the two distributions that intervals and tests need."""

from functools import lru_cache
from math import cos, erfc, exp, fsum, lgamma, log, pi, sin, sqrt, tan

NORMAL_95 = 1.959963984540054
"""The z that 95% of a standard normal distribution lies within."""


def student_95(freedom: int) -> float:
    """The t that 95% of Student's distribution lies within, by bisection on t = √ν · tan θ."""
    low, high = 0.0, pi / 2
    for _ in range(55):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < 0.95 else (low, angle)
    return sqrt(freedom) * tan(angle)


@lru_cache(maxsize=64)
def student_95_quickly(freedom: int) -> float:
    """The same, to four decimals: past 40 degrees of freedom, by Fisher's expansion."""
    if freedom <= 40:
        return student_95(freedom)
    z = NORMAL_95
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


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
