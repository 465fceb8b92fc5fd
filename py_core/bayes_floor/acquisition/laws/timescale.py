"""Is it only the ratio that matters? The free slope's fit, with one more term:

    median = k · (C/T − 1)^slope · T^stretch

Doubling every duration leaves C/T as it was, and multiplies the count by 2^stretch. So any law of
the ratio says that the stretch is 0, and a count in proportion to 1/C says that it is −1.
"""

from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

import numpy as np

from ...prng import Floats
from ...results import Result
from ...work import Steps
from ..lines import nearby
from .fits import TOLERANCE, critical_value, estimate
from .judgement import LEAST_SCATTER
from .likelihood import Lines, LogCountBounds, fit_lines, heights
from .subjects import Flags

LEAST_GROUPS, LEAST_CUE_SPAN, MOST_CORRELATION = 4, 1.5, 0.95
"""The test needs so many groups, a longest T of so many times the shortest, and ln T and
ln(C/T − 1) less correlated than this."""

SAME_CUE = 10
"""Subjects at one C/T are one group if their T values are within so many percent."""

_UNBOUNDED = 10.0
"""A standard error of the stretch that is only seen where the likelihood levels off."""


class TimedSubjects(NamedTuple):
    """For each subject: its group's C/T, its own C/T and T, its count, and whether it had not
    learned by then. Each C/T is above 1, and each count is finite."""

    groups: Floats
    ratios: Floats
    cues: Floats
    counts: Floats
    censored: Flags


@dataclass(frozen=True)
class Timescale(Result):
    """The count goes as (C/T − 1)^`slope` · T^`stretch`. `interval` is the stretch's, at 95%."""

    slope: float
    stretch: float
    interval: tuple[float, float]
    scatter: float = field(repr=False)
    loglik: float = field(repr=False)

    def allows(self, stretch: float) -> bool:
        return self.interval[0] <= stretch <= self.interval[1]


def obstacle(subjects: TimedSubjects) -> str | None:
    """Why these subjects cannot tell the ratio from the durations, if they cannot."""
    cues = subjects.cues
    groups = set(zip(subjects.groups.tolist(), nearby(cues, SAME_CUE).tolist(), strict=True))
    if len(groups) < LEAST_GROUPS:
        return f"it takes at least {LEAST_GROUPS} groups"
    if cues.max() < LEAST_CUE_SPAN * cues.min() * (1 - 1e-9):
        return f"the longest T has to be at least {LEAST_CUE_SPAN} times the shortest"
    pace, cue = _centred_logs(subjects)
    if _dot(pace, cue) ** 2 >= MOST_CORRELATION**2 * _dot(pace, pace) * _dot(cue, cue):
        return "T and C/T change so nearly in step that their effects cannot be told apart"
    return None


def fit_timescale(subjects: TimedSubjects, heterogeneity: float) -> Steps[Timescale | None]:
    """None if there is an obstacle, or the counts put no bound on the stretch. The interval is
    widened by the `heterogeneity` of the verdict on the same subjects."""
    if obstacle(subjects):
        return None
    terms, overlap = _terms(subjects)
    line = yield from _fit(subjects, terms)
    (slope, _), (stretch, error) = estimate(line, 0, 1, -overlap), estimate(line, 0, 0, 1)
    if not error < _UNBOUNDED:
        return None
    margin = critical_value(len(subjects.counts), len(terms)) * sqrt(heterogeneity) * error
    interval = stretch - margin, stretch + margin
    return Timescale(slope, stretch, interval, float(line.scatter[0]), float(line.loglik[0]))


def predictions(subjects: TimedSubjects) -> Steps[dict[str, Floats]]:
    """Each subject's median count by the best law of the `ratio` alone, the best one in proportion
    to 1/C (the `cycle`), and the fit with `both` the ratio and T."""
    terms, none = _terms(subjects)[0], np.zeros_like(subjects.cues)
    laws = {
        "ratio": (terms[:2], none),
        "cycle": (terms[:1], -np.log(subjects.ratios * subjects.cues)),
        "both": (terms, none),
    }
    medians = {}
    for name, (free, fixed) in laws.items():
        line = yield from _fit(subjects, free, fixed)
        medians[name] = np.exp(fixed + heights(line.coefficients, free)[0])
    return medians


def _fit(subjects: TimedSubjects, terms: Floats, fixed: Floats | None = None) -> Steps[Lines]:
    """The log count as a line in these terms, on top of any part that is `fixed`."""
    counts = np.maximum(np.ceil(subjects.counts), 1)[None]
    bounds = LogCountBounds.of(counts, subjects.censored[None])
    bounds = bounds if fixed is None else bounds.less(fixed)
    return fit_lines(bounds, np.ones_like(counts), terms, TOLERANCE, LEAST_SCATTER)


def _terms(subjects: TimedSubjects) -> tuple[Floats, float]:
    """A constant, ln(C/T − 1), and ln T less its `overlap` with that: the fit needs them
    orthogonal. The last one's coefficient is still the stretch."""
    pace, cue = _centred_logs(subjects)
    overlap = _dot(pace, cue) / _dot(pace, pace)
    return np.array([np.ones_like(pace), pace, cue - overlap * pace]), overlap


def _centred_logs(subjects: TimedSubjects) -> tuple[Floats, Floats]:
    pace, cue = np.log(subjects.ratios - 1), np.log(subjects.cues)
    return pace - pace.mean(), cue - cue.mean()


def _dot(one: Floats, other: Floats) -> float:
    return float((one * other).sum())
