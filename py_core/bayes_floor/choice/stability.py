"""What pays in a flock, in closed form: the stable policy, and what each habit earns."""

from dataclasses import dataclass
from math import expm1, log1p

import numpy as np

from ..prng import Floats
from ..results import Result
from .learner import maximising
from .settings import Probability, Size


def gain_from_straying(p: float, size: int) -> float:
    """How much more the whole of the poor side is worth than a share of the better one, where all
    the others are. A flock of maximisers is stable unless this is above 0."""
    rich = maximising(p)
    return round(1 - rich - rich / size, 12)  # Rounding lets a tie be one: 1 − 0.8 is not 0.8 / 4.


def equilibrium(p: float, size: int) -> float:
    """The probability of going left at which neither side pays a forager more."""
    if p <= 0.5:
        return 0.5 if p == 0.5 else 1 - equilibrium(1 - p, size)
    if gain_from_straying(p, size) <= 0:
        return 1.0

    def share(q: float) -> float:
        """A forager's expected share of a side's food, when each other goes there with chance q."""
        return -expm1(size * log1p(-q)) / (size * q)

    low, high = 0.5, 1.0
    for _ in range(48):
        q = (low + high) / 2
        low, high = (q, high) if p * share(q) > (1 - p) * share(1 - q) else (low, q)
    return q


@dataclass(frozen=True, repr=False)
class Policy(Result):
    sizes: tuple[int, ...]
    equilibria: tuple[float, ...]


def policy(p: Probability, size: Size) -> Policy:
    """The stable probability of going left, for flocks of 1 to 100, or to `size` if larger."""
    largest = max(size, 100)
    sizes = sorted({*range(1, 13), *(round(largest ** (step / 40)) for step in range(41))})
    return Policy(tuple(sizes), tuple(equilibrium(p, each) for each in sizes))


@dataclass(frozen=True, repr=False)
class Payoffs(Result):
    """What one `maximiser` and one `matcher` earn in a flock with so many `maximisers`, as
    multiples of an equal share of all the food. None where the flock has no such forager."""

    maximisers: tuple[int, ...]
    maximiser: tuple[float | None, ...]
    matcher: tuple[float | None, ...]


def payoffs(p: Probability, size: Size) -> Payoffs:
    """Maximisers always take the better side, and matchers take each as often as it pays."""
    rich = maximising(p)
    counts = sorted({1, size - 1, *(round(size * step / 40) for step in range(41))})

    def maximiser(m: int) -> float:
        return size * rich * _expected_share(m, size - m, rich)

    def matcher(m: int) -> float:
        others, poor = size - m - 1, 1 - rich
        return size * (
            rich**2 * _expected_share(m + 1, others, rich)
            + poor**2 * _expected_share(1, others, poor)
        )

    return Payoffs(
        tuple(counts),
        tuple(maximiser(m) if m > 0 else None for m in counts),
        tuple(matcher(m) if m < size else None for m in counts),
    )


def _expected_share(certain: int, others: int, chance: float) -> float:
    """E[1 / crowd], where the crowd is `certain` foragers and each of `others` with this chance."""
    if chance in (0, 1):
        return 1 / (certain + others * chance)
    come = np.arange(others + 1.0)
    steps = np.log((others - come[:-1]) / come[1:] * chance / (1 - chance))
    binomial: Floats = np.exp(others * log1p(-chance) + np.append(0, steps.cumsum()))
    return float((binomial / (certain + come)).sum())
