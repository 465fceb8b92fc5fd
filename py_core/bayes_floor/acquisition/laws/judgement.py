"""Which theories an experiment rules out. Real data and the planner's are judged by this alone.

Two things would otherwise count against a true theory. Animals may lose a few reinforcements in
finding the feeder, which bends a law at high C/T just as the observer bends. So each theory takes
the *lag* that suits it best. And the animals of a group share a box, a batch and a season, so
they say less than their number suggests. So differences in fit are divided by a *heterogeneity*,
after Finney's factor for groups that stray further than their members explain.

Arrays have an experiment on their last axis, and before it a theory, in the order of THEORIES.
"""

from typing import NamedTuple

import numpy as np

from ...prng import Floats
from ...work import Steps, map_with_progress
from .catalogue import THEORIES
from .likelihood import Lines, LogCountBounds, fit_lines
from .normal import between
from .subjects import Flags, Indices, Subjects, sum_by

RULED_OUT = 4.6
"""A deficit above this, 2 ln 10, is odds of 10:1: Harris and Gallistel's bar."""

LEAST_SCATTER = 0.05
"""Holds up a law that would pass through every count, as a lagged one easily can."""

LEAST_SHARE = 0.05
"""The least that a group is taken to have in common, since a few groups cannot show it."""

_TIE = 1e-6


class Judgement(NamedTuple):
    """`fits` are at each theory's best lag, and `unlagged` at none. `seen` is the heterogeneity
    that the closest theory's residuals show, before its floor."""

    fits: Lines
    unlagged: Lines
    lags: Indices
    seen: Floats
    heterogeneity: Floats
    deficits: Floats

    @property
    def ruled_out(self) -> Flags:
        return self.deficits > RULED_OUT


def judge(subjects: Subjects, max_lag: int, tolerance: float) -> Steps[Judgement]:
    """Each log-likelihood is found to within about `tolerance`."""
    log_paces = np.log([theory.pace(subjects.ratios) for theory in THEORIES])
    lags = range(0, max_lag + 1, 2)
    by_lag = yield from map_with_progress(
        lambda lag: _fit_theories(subjects, log_paces, lag, tolerance), lags
    )
    logliks = np.array([lines.loglik for lines in by_lag])
    chosen = (logliks >= logliks.max(axis=0) - _TIE).argmax(axis=0)
    fits = Lines(*(np.choose(chosen, each) for each in zip(*by_lag, strict=True)))
    best_lags = np.array(lags)[chosen]

    residuals = _residuals(subjects, log_paces, fits, best_lags)
    seen, floor = _heterogeneity(subjects, residuals)
    heterogeneity = np.maximum(seen, floor)
    small_sample = max(subjects.size - 2, 0) / subjects.size
    deficits = 2 * (fits.loglik.max(axis=0) - fits.loglik) * small_sample / heterogeneity
    deficits[:, ~subjects.have_scatter] = 0
    return Judgement(fits, by_lag[0], best_lags, seen, heterogeneity, deficits)


def _fit_theories(
    subjects: Subjects, log_paces: Floats, lag: int, tolerance: float
) -> Steps[Lines]:
    """Less its pace, each theory is a level line at ln k, so all are fitted at once."""
    theories, experiments, entries = log_paces.shape
    bounds = LogCountBounds.of(subjects.counts, subjects.censored, lag).less(-log_paces)
    # If one theory has to be held, all are, so that none gains by a scatter that others lack.
    is_held = (bounds.overlap > -1e-9).any(axis=0) | (lag > 0)
    lines = yield from fit_lines(
        LogCountBounds(*(each.reshape(-1, entries) for each in np.broadcast_arrays(*bounds))),
        np.tile(subjects.weights, (theories, 1)),
        np.ones((1, entries)),
        tolerance,
        np.tile(np.where(is_held, LEAST_SCATTER, 0), theories),
    )
    return Lines(*(each.reshape(*each.shape[:-1], theories, experiments) for each in lines))


def _residuals(subjects: Subjects, log_paces: Floats, fits: Lines, lags: Indices) -> Floats:
    """Each subject's mean luck over its interval, under its experiment's closest theory."""
    closest = fits.loglik.argmax(axis=0), np.arange(len(subjects.counts))
    line = fits.coefficients[0][closest][:, None] - log_paces[closest]
    bounds = LogCountBounds.of(subjects.counts, subjects.censored, lags[closest][:, None])
    low, high, *_ = bounds.less(line)
    scatter = fits.scatter[closest][:, None]
    _, at_low, at_high = between(low / scatter, high / scatter)
    return at_low - at_high


def _heterogeneity(subjects: Subjects, residuals: Floats) -> tuple[Floats, float]:
    """The residuals' mean square between groups over that between subjects, and its floor."""
    size, groups = subjects.size, int(subjects.groups.max()) + 1
    members = sum_by(subjects.groups, subjects.weights, groups)[0]
    sums = sum_by(subjects.groups, subjects.weights * residuals, groups)
    of_groups = (sums**2 / members).sum(axis=1) / max(groups - 1, 1)
    of_subjects = (subjects.weights * residuals**2).sum(axis=1) / max(size - 1, 1)
    floor = 1 + LEAST_SHARE * (float((members**2).sum()) / size - 1)
    return of_groups / np.maximum(of_subjects, 1e-12), floor
