"""How the share of rats that lock onto the poor arm falls as memory grows."""

from dataclasses import dataclass

from ..prng import SEED
from ..work import Steps, each, resumable
from .learner import Learners
from .maze import locked, run
from .settings import LEARNERS, TRIALS, P

MEMORIES = (*(tenths / 10 for tenths in range(10)), 0.95)
MOST_TRIALS, MOST_LEARNERS = 1000, 10_000


@dataclass(frozen=True)
class Locking:
    """The share `locked` at each of `memories`, among so many `learners` after so many `trials`."""

    p: float
    trials: int
    learners: int
    memories: tuple[float, ...]
    locked: tuple[float | None, ...]


def locking(
    p: float = P.default,
    *,
    trials: int = TRIALS.default,
    learners: int = LEARNERS.default,
    seed: int = SEED.default,
) -> Locking:
    """Learners with only their own reward, at memories from 0 to 0.95.

    At most 10,000 are followed, for at most 1,000 trials, and the result says how many.
    """
    p, seed = P.read(p), SEED.read(seed)
    trials = min(TRIALS.read(trials), MOST_TRIALS)
    learners = min(LEARNERS.read(learners), MOST_LEARNERS)
    shares = each(lambda memory: _locked(p, memory, trials, learners, seed), MEMORIES)
    return Locking(p, trials, learners, MEMORIES, tuple(shares))


@resumable(keep=2 * len(MEMORIES))
def _locked(p: float, memory: float, trials: int, count: int, seed: int) -> Steps[float | None]:
    rats = Learners(count, memory, light=False)
    yield from run([rats], p, trials, seed)
    return locked(p, rats)
