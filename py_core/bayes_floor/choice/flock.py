"""Foragers that compete. Food lands left with probability p, and goes to one of those there."""

from dataclasses import dataclass, field

import numpy as np

from ..prng import Seed, uniform
from ..results import Result
from ..work import Steps
from .learner import Learners
from .settings import Probability, Size
from .stability import equilibrium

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
