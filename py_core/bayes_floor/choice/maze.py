"""The T-maze: the same learner with the rat's feedback and with the students'."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np

from ..fields import InputError
from ..prng import Floats, Seed, uniform
from ..results import Result
from ..work import Steps, remember
from .learner import Bools, Learners, accuracy, noise_free
from .settings import MOST_CHOICES, SWAP, LearnerCount, Memory, Probability, Trials

TRACKED = 6
"""Individuals whose whole course is kept."""

LOCKED = 0.99
"""A learner is locked when it takes the poor arm with a probability above this."""

BATCH = 10_000
"""Choices simulated at a time: few enough to stay in the processor's cache."""


@dataclass(frozen=True, eq=False)
class History:
    """A row for the start and for each trial. `estimates` (left, right) and `noise_free` are the
    noise-free learner's. `mean` and `individuals` are probabilities of going left."""

    estimates: Floats
    noise_free: Floats
    mean: Floats
    individuals: Floats


@dataclass(frozen=True)
class Outcome(Result):
    """After the last trial: the individuals' mean probability of going `left`, their `accuracy`,
    and the share `locked` onto the poor arm (None with the light, which always pulls a learner
    back, and at p = 0.5, which has no poor arm)."""

    light: bool
    left: float
    accuracy: float
    locked: float | None
    noise_free_left: float
    noise_free_accuracy: float
    history: History = field(repr=False, compare=False, metadata={"json": False})


@dataclass(frozen=True)
class Maze(Result):
    p: float
    memory: float
    rat: Outcome
    students: Outcome


def maze(
    p: Probability,
    memory: Memory,
    *,
    trials: Trials,
    learners: LearnerCount,
    seed: Seed,
    swap: Annotated[bool, SWAP],
) -> Steps[Maze]:
    """Rats and students in a maze whose left arm is armed with probability `p`.

    The students see a light on the armed side, and the rats only their own reward, unless `swap`.
    """
    if trials * learners > MOST_CHOICES:
        raise InputError(
            f"Learners × trials must be at most {MOST_CHOICES:,}. "
            f"Reduce the learners to {MOST_CHOICES // trials:,}, or the trials."
        )
    own, lit = yield from _outcomes(p, memory, trials, learners, seed)
    return Maze(p, memory, *((lit, own) if swap else (own, lit)))


@remember(keep=2)
def _outcomes(p: float, memory: float, trials: int, count: int, seed: int) -> Steps[list[Outcome]]:
    groups = [Learners(count, memory, light) for light in (False, True)]
    courses = yield from _run(groups, p, trials, seed)
    outcomes = []
    for light, group, course in zip((False, True), groups, courses, strict=True):
        estimates = noise_free(p, memory, trials, light)
        ideal = estimates[:, 0] / estimates.sum(axis=1)
        for values in (estimates, ideal, course):
            values.flags.writeable = False  # They are cached.
        left, last = float(course[-1, 0]), float(ideal[-1])
        history = History(estimates, ideal, course[:, 0], course[:, 1:])
        outcome = Outcome(
            light=light,
            left=left,
            accuracy=accuracy(p, left),
            locked=None if light else locked(p, group.left),
            noise_free_left=last,
            noise_free_accuracy=accuracy(p, last),
            history=history,
        )
        outcomes.append(outcome)
    return outcomes


def _run(groups: list[Learners], p: float, trials: int, seed: int) -> Steps[Floats]:
    """Take the groups through the same trials. For each group and trial, gives the mean
    probability of going left and then that of the first few individuals."""
    count = len(groups[0].left)
    courses = np.full((len(groups), trials + 1, 1 + min(count, TRACKED)), 0.5)
    for trial, (armed_left, dice) in enumerate(draws(p, trials, range(count), seed), 1):
        for group, course in zip(groups, courses, strict=True):
            group.trial(armed_left, dice)
            course[trial, 0], course[trial, 1:] = group.left.sum() / count, group.left[:TRACKED]
        yield trial / trials
    return courses


def draws(p: float, trials: int, learners: range, seed: int) -> Iterator[tuple[Bools, Floats]]:
    """For each trial, whether left is armed for each of these learners, and their dice.

    Learner i's trial t uses output 2·(i · trials + t) for the arm, and the next for its choice.
    """
    firsts = np.arange(learners.start, learners.stop, dtype=np.uint32) * np.uint32(2 * trials)
    stride = min(max(1, BATCH // len(learners)), 100)
    for start in range(0, trials, stride):
        index = firsts + 2 * np.arange(start, min(start + stride, trials), dtype=np.uint32)[:, None]
        yield from zip(uniform(seed, index) < p, uniform(seed, index + 1), strict=True)


def locked(p: float, left: Floats) -> float | None:
    """The share of these probabilities of going left that are locked onto the poor arm."""
    poor = 1 - left if p > 0.5 else left
    return None if p == 0.5 else float((poor > LOCKED).mean())
