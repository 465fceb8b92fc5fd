"""How the share of rats that lock onto the poor arm falls as memory grows."""

from dataclasses import dataclass

import numpy as np

from ..prng import Floats, Seed
from ..results import Result
from ..work import Steps, map_with_progress, remember
from .learner import Learners
from .maze import BATCH, draws, locked
from .settings import LearnerCount, Probability, Trials

MEMORIES = (*(tenths / 10 for tenths in range(10)), 0.95)
MOST_TRIALS, MOST_LEARNERS = 1000, 10_000


@dataclass(frozen=True)
class Locking(Result):
    """The share `locked` at each of `memories`, among so many `learners` after so many `trials`."""

    p: float
    trials: int
    learners: int
    memories: tuple[float, ...]
    locked: tuple[float | None, ...]


def locking(
    p: Probability, *, trials: Trials, learners: LearnerCount, seed: Seed
) -> Steps[Locking]:
    """Learners with only their own reward, at memories from 0 to 0.95.

    At most 10,000 are followed, for at most 1,000 trials, and the result says how many.
    """
    trials, learners = min(trials, MOST_TRIALS), min(learners, MOST_LEARNERS)
    shares = yield from _shares(p, trials, learners, seed)
    return Locking(p, trials, learners, MEMORIES, shares)


@remember(keep=8)
def _shares(p: float, trials: int, count: int, seed: int) -> Steps[tuple[float | None, ...]]:
    """Every memory meets the same trials, so they are drawn once and learned side by side."""
    memories, size = np.array(MEMORIES)[:, None], BATCH // len(MEMORIES)

    def learn(batch: range) -> Steps[Floats]:
        rats = Learners(len(batch), memories, light=False)
        for trial, (armed_left, dice) in enumerate(draws(p, trials, batch, seed)):
            rats.trial(armed_left, dice)
            yield trial / trials
        return rats.left

    batches = [range(count)[start : start + size] for start in range(0, count, size)]
    lefts = yield from map_with_progress(learn, batches, len)
    return tuple(locked(p, left) for left in np.concatenate(lefts, axis=1))
