"""Foragers that compete. Food lands left with probability p, and goes to one of those there."""

from dataclasses import dataclass, field
from math import expm1, log1p

import numpy as np

from ..prng import Floats, Seed, uniform
from ..results import Result
from ..work import Steps
from .learner import Learners
from .settings import Probability, Size

MEMORY = 0.9
FEEDINGS, WARM_UP = 300, 50


@dataclass(frozen=True)
class Flock(Result):
    """`equilibrium` is the stable probability of going left. `at_left` counts a learning flock's
    foragers there at each feeding, and `landed_left` says whether the food did. After the first
    50, `share` is their mean share there, and `food` the share of the food that landed there."""

    p: float
    size: int
    equilibrium: float
    share: float
    food: float
    at_left: tuple[int, ...] = field(repr=False)
    landed_left: tuple[bool, ...] = field(repr=False)


def flock(p: Probability, size: Size, *, seed: Seed) -> Steps[Flock]:
    """The stable policy, and a flock of learners who all see where the food lands."""
    at_left, landed_left = zip(*(yield from _learn(p, size, seed)), strict=True)
    share, food = np.mean(at_left[WARM_UP:]) / size, np.mean(landed_left[WARM_UP:])
    return Flock(p, size, equilibrium(p, size), float(share), float(food), at_left, landed_left)


def _learn(p: float, size: int, seed: int) -> Steps[list[tuple[int, bool]]]:
    """At each feeding, the foragers on the left and whether the food landed there."""
    foragers, feedings = Learners(size, MEMORY, light=True), []
    rows = np.arange(size + 1, dtype=np.uint32) * FEEDINGS  # The food's, then each forager's.
    for feeding in range(FEEDINGS):
        draws = uniform(seed, rows + feeding)
        landed_left = draws[:1] < p
        feedings.append((int(foragers.trial(landed_left, draws[1:]).sum()), bool(landed_left[0])))
        yield feeding / FEEDINGS
    return feedings


def gain_from_straying(p: float, size: int) -> float:
    """How much more the whole of the poor side is worth than a share of the better one, where all
    the others are. A flock of maximisers is stable unless this is above 0."""
    rich = max(p, 1 - p)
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
    rich = max(p, 1 - p)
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
