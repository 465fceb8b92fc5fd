"""Simulated experiments whose law is known, also where they break the verdict's assumptions.

The animals come from numpy's generator and the laws' definitions, not from the planner's.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

import reference_laws as reference
from bayes_floor.acquisition.criteria import CRITERIA, Trials, reinforcements
from bayes_floor.acquisition.laws.catalogue import THEORIES
from bayes_floor.acquisition.laws.judgement import judge
from bayes_floor.acquisition.laws.ranking import compare_laws
from bayes_floor.acquisition.laws.settings import MAX_LAG
from bayes_floor.acquisition.laws.subjects import Subjects
from bayes_floor.work import finish

TRIALS, CUE_SECONDS = 420, 10

RESPONSES_A_REWARD = 18
"""Animals respond in proportion to the rate of reward that they expect, so baselines fall as C
grows. That is what misleads the criteria of detection."""

DESIGNS = {
    "3, 9, 27 × 1": ((3, 9, 27), 1),
    "3, 9, 27 × 4": ((3, 9, 27), 4),
    "3, 9, 27, 108 × 12": ((3, 9, 27, 108), 12),
    "1.5, 9, 300 × 16": ((1.5, 9, 300), 16),
    "1.5, 3, 6, 15, 54, 300 × 8": ((1.5, 3, 6, 15, 54, 300), 8),
    "the rats’ 14 × 12": ((1.5, 3, 4.5, 6, 9, 15, 20, 27, 36, 54, 72, 110, 180, 300), 12),
}
GROUP_EFFECTS = 0, 0.4
LAGS = {
    "none": lambda rng, shape: np.zeros(shape),
    "2": lambda rng, shape: np.full(shape, 2),
    "geometric": lambda rng, shape: rng.geometric(1 / 4, shape) - 1,  # From 0, with a mean of 3.
}

# The share of its final responding that a subject with this count shows on each trial, from 1.
# Every curve passes one half between the count's trial and the next. A ramp starts with training,
# so a slow subject's does not end in time. A short ramp is the same, but lasts 200 trials at most.
CURVES = {
    "steps": lambda trial, count: trial > count,
    "ramps": lambda trial, count: np.minimum((trial - 0.5) / (2 * count), 1),
    "short ramps": lambda trial, count: (0.5 + (trial - 0.5 - count) / min(2 * count, 200)).clip(
        0, 1
    ),
}


class Cell(NamedTuple):
    truth: str
    design: str
    group_effect: float
    lag: str
    scatter: float = 1.3

    @property
    def k(self):
        return reference.FITS["rats"][self.truth][0]

    @property
    def ratios(self):
        return np.repeat(*DESIGNS[self.design]).astype(float)

    def counts(self, rng, experiments):
        """What each subject would need if training had no end, with a row an experiment."""
        ratios, size = DESIGNS[self.design]
        shape = experiments, len(ratios) * size
        shifts = rng.normal(0, self.group_effect, (experiments, len(ratios))).repeat(size, axis=1)
        luck = np.exp(shifts + rng.normal(0, self.scatter, shape))
        needs = self.k / reference.PACES[self.truth](self.ratios) * luck
        return np.ceil(needs) + LAGS[self.lag](rng, shape)


def grid(scatter):
    cells = product(reference.PACES, DESIGNS, GROUP_EFFECTS, LAGS)
    return [Cell(*cell, scatter) for cell in cells]


def stopped(counts):
    return np.minimum(counts, TRIALS), counts > TRIALS


def trials_of(rng, ratio, learned):
    """Poisson responses, at the context's rate if `learned` is 0 and the cue's own if it is 1."""
    cue, at_baseline = np.full(len(learned), float(CUE_SECONDS)), RESPONSES_A_REWARD / ratio
    responses = rng.poisson(at_baseline + (RESPONSES_A_REWARD - at_baseline) * learned)
    baseline = rng.poisson(at_baseline, len(learned))
    return Trials(responses * 1.0, cue, baseline * 1.0, cue, cue * (ratio - 1))


def through_trials(rng, ratios, counts, curve, criterion="half"):
    """The counts that a criterion finds in these subjects' simulated trials, and the censored."""
    found, censored = np.zeros(counts.shape), np.zeros(counts.shape, bool)
    numbers, fed = np.arange(1, TRIALS + 1), np.ones(TRIALS, bool)
    for place, count in np.ndenumerate(counts):
        trials = trials_of(rng, ratios[place[1]], CURVES[curve](numbers, count))
        trial = CRITERIA[criterion].trial(trials)
        found[place], censored[place] = reinforcements(trial, fed), trial is None
    return found, censored


def ruled_out(ratios, counts, censored):
    """The share of these experiments that rule out each theory."""
    groups, verdicts = np.unique(ratios, return_inverse=True)[1], []
    for rows in np.array_split(np.arange(len(counts)), 1 + counts.size // 2000):
        subjects = Subjects.tally(groups, ratios, counts[rows], censored[rows])
        verdicts.append(finish(judge(subjects, MAX_LAG.default, 1e-3)).ruled_out)
    shares = np.hstack(verdicts).mean(axis=1).tolist()
    return {theory.name: share for theory, share in zip(THEORIES, shares, strict=True)}


def outcomes(cell, rng, experiments, curve=None):
    """From the counts themselves, or from raw trials with this learning curve."""
    counts = cell.counts(rng, experiments)
    return through_trials(rng, cell.ratios, counts, curve) if curve else stopped(counts)


def error(cell, rng, experiments, curve=None):
    """The share of experiments that rule out the true theory."""
    return ruled_out(cell.ratios, *outcomes(cell, rng, experiments, curve))[cell.truth]


def coverage(cell, rng, experiments, curve=None):
    """The share of the true theory's 95% intervals that hold its k. No interval is a miss."""
    each = zip(*outcomes(cell, rng, experiments, curve), strict=True)
    fits = (finish(compare_laws(cell.ratios, *one)).find(cell.truth) for one in each)
    return (
        sum(fit.k_interval[0] <= cell.k <= fit.k_interval[1] for fit in fits if fit) / experiments
    )


def sham_learners(rng, records, rate, trials, criterion="half", burstiness=0):
    """The share of records that learn, though cue and baseline are alike. With `burstiness`, the
    rate in each window is itself a gamma variable with that squared coefficient of variation."""
    seconds, learners = np.full(trials, float(CUE_SECONDS)), 0
    for _ in range(records):
        rates = rng.gamma(1 / burstiness, rate * burstiness, (2, trials)) if burstiness else rate
        cue, baseline = rng.poisson(rates, (2, trials)) * 1.0
        record = Trials(cue, seconds, baseline, seconds, 19 * seconds)
        learners += CRITERIA[criterion].trial(record) is not None
    return learners / records
