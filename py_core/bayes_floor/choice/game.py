"""The reader's own run through the maze, beside both models on the same sequence."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Annotated

import numpy as np

from ..prng import Seed, uniform
from ..results import Result
from .learner import Learners
from .settings import MOVES, ROUND, Memory, Probability

LENGTH = 60
"""Trials in a round. Later moves do not count."""

RIVALS = 1000
"""Learners of each kind whose mean score is given."""


@dataclass(frozen=True)
class Game(Result):
    """`armed` has L or R for each of the `moves`. The scores are the times that each was paid."""

    moves: str
    armed: str
    you: int
    rats: float
    students: float


def game(
    moves: Annotated[str, MOVES],
    *,
    p: Probability,
    memory: Memory,
    seed: Seed,
    round: Annotated[int, ROUND],
) -> Game:
    """Score these moves, such as "LLRL". Each `round` has a sequence of its own."""
    moves, whole = moves[:LENGTH], deal(p, memory, seed, round)
    armed, trials = whole.armed[: len(moves)], len(moves)
    you = sum(map(str.__eq__, moves, armed))
    return Game(moves, armed, you, whole.rats[trials], whole.students[trials])


@dataclass(frozen=True)
class Round:
    """`armed` has L or R for each trial. The mean scores are at the start and after each trial."""

    armed: str
    rats: tuple[float, ...]
    students: tuple[float, ...]


@lru_cache(maxsize=2)
def deal(p: float, memory: float, seed: int, round: int) -> Round:
    """A whole round, which does not depend on the reader's moves."""
    index = np.arange(LENGTH * (1 + RIVALS), dtype=np.uint32).reshape(LENGTH, -1)
    draws = uniform((seed + round) % 2**32, index)
    trials = list(zip(draws[:, :1] < p, draws[:, 1:], strict=True))

    def scores(light: bool) -> tuple[float, ...]:
        rivals = Learners(RIVALS, memory, light)
        fed = (int((rivals.trial(armed, dice) == armed).sum()) for armed, dice in trials)
        return tuple(total / RIVALS for total in accumulate(fed, initial=0))

    armed = "".join("L" if left else "R" for left, _ in trials)
    return Round(armed, rats=scores(light=False), students=scores(light=True))
