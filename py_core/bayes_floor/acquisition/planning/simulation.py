"""Whole experiments drawn from one true law, each judged as real data would be."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

import numpy as np

from ...prng import Floats
from ...results import Result
from ...work import Steps, finish, remember
from ..laws import normal
from ..laws.catalogue import LAWS, THEORIES
from ..laws.judgement import Judgement, judge
from ..laws.likelihood import BLOCK
from ..laws.species import laws
from ..laws.subjects import Flags, Subjects
from ..lines import nearby, span_enough
from ..significance import NORMAL_95
from .settings import EXPERIMENTS, SUBJECTS

# A draw's index has room for this many groups, so more subjects, groups or experiments leave the
# earlier ones as they were. The groups' own draws come after all the subjects'.
_GROUPS = 32
_SUBJECT_DRAWS = int(EXPERIMENTS.most * _GROUPS * SUBJECTS.most)

# A fit stops this near its maximum, for each subject, and adds the rest from the parabola. That
# moves a deficit by a few hundredths at most.
_TOLERANCE = 0.02


@dataclass(frozen=True, repr=False)
class Design(Result):
    """So many `subjects` at each of `ratios`, trained for `trials`, who follow the law `truth`.

    A group has `group_share` of the scatter's variance in common. The subjects have no lag, but
    the verdict on them allows for one of up to `max_lag`.
    """

    ratios: tuple[float, ...]
    subjects: int
    truth: str
    k: float
    scatter: float
    trials: int
    group_share: float
    max_lag: int

    @property
    def rivals(self) -> tuple[str, ...]:
        return tuple(law.name for law in THEORIES if law.name != self.truth)

    @property
    def assigned(self) -> Floats:
        """Each subject's C/T."""
        return np.repeat(np.array(self.ratios, dtype=float), self.subjects)

    @property
    def has_one_ratio(self) -> bool:
        """Whether its C/T values are too close for any verdict."""
        return not span_enough(self.ratios[0], self.ratios[-1])

    def k_under(self, truth: str) -> float:
        """The k with which another law gives the same typical count: the geometric mean, over the
        groups, of their medians."""
        ratios = np.array(self.ratios, dtype=float)
        faster = np.log(LAWS[truth].pace(ratios) / LAWS[self.truth].pace(ratios))
        return self.k * float(np.exp(faster.mean()))

    def outcomes(self, ratios: Floats, luck: Floats) -> tuple[Floats, Flags]:
        """The counts of subjects with this standard normal luck, and which are censored."""
        needs = self.k / LAWS[self.truth].pace(ratios) * np.exp(self.scatter * luck)
        return np.ceil(needs).clip(1, self.trials), needs > self.trials

    def run(self, experiments: range, seed: int) -> tuple[Floats, Flags]:
        """The outcomes of the experiments with these numbers, a row each."""
        groups = np.add.outer(np.array(experiments) * _GROUPS, np.arange(len(self.ratios)))
        subjects = np.add.outer(groups * int(SUBJECTS.most), np.arange(self.subjects))
        shared = normal.draws(seed, (_SUBJECT_DRAWS + groups).astype(np.uint32))[..., None]
        own = normal.draws(seed, subjects.astype(np.uint32))
        luck = sqrt(self.group_share) * shared + sqrt(1 - self.group_share) * own
        return self.outcomes(self.assigned, luck.reshape(len(groups), -1))

    def judge(self, subjects: Subjects) -> Steps[Judgement]:
        return judge(subjects, self.max_lag, _TOLERANCE * subjects.size)


def like_the_rats(truth: str, k: float | None, scatter: float | None) -> Steps[tuple[float, float]]:
    """A law's k and scatter: as given, or else those of its fit to the rats with no lag."""
    ranking = yield from laws("rats", within=None, max_lag=0)
    rats = next(fit for fit in ranking.laws if fit.name == truth)
    assert rats.scatter
    return k or rats.k, rats.scatter if scatter is None else scatter


@dataclass(frozen=True)
class Power:
    """With `subjects` a group, the share of `experiments` that ruled out each rival (`power`), and
    the share that ruled out the true law (`error`)."""

    subjects: int
    experiments: int
    power: dict[str, float]
    error: float

    @property
    def least(self) -> float:
        return min(self.power.values())

    @property
    def hardest(self) -> str:
        return min(self.power, key=self.power.__getitem__)

    def interval(self, share: float) -> tuple[float, float]:
        """Wilson's 95% interval, which unlike ± two standard errors has a width at 0 and at 1."""
        pull = NORMAL_95**2 / self.experiments
        middle, margin = share + pull / 2, sqrt(pull * (share * (1 - share) + pull / 4))
        return max((middle - margin) / (1 + pull), 0), min((middle + margin) / (1 + pull), 1)


def measure(design: Design, experiments: int, seed: int) -> Steps[Power]:
    times = yield from _times_ruled_out(design, experiments, seed)
    shares = {law.name: many / experiments for law, many in zip(THEORIES, times, strict=True)}
    error = shares.pop(design.truth)
    return Power(design.subjects, experiments, shares, error)


@remember(keep=256)
def _times_ruled_out(design: Design, experiments: int, seed: int) -> Steps[tuple[int, ...]]:
    times = np.zeros(len(THEORIES), dtype=int)
    if not design.has_one_ratio:
        size = max(BLOCK // (len(THEORIES) * len(design.assigned)), 1)
        for start in range(0, experiments, size):
            yield start / experiments
            times += _run_batch(design, range(experiments)[start : start + size], seed)
    return tuple(times.tolist())


# A page asks for a design's power and for its whole plan by turns, so they share these.
@lru_cache(maxsize=256)
def _run_batch(design: Design, experiments: range, seed: int) -> tuple[int, ...]:
    groups = np.repeat(nearby(np.array(design.ratios)), design.subjects)
    subjects = Subjects.tally(groups, design.assigned, *design.run(experiments, seed))
    return tuple(finish(design.judge(subjects)).ruled_out.sum(axis=1).tolist())
