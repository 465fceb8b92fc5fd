"""The likelihood of subjects' counts under a law, and its maximum.

A count n says that the subject's unrounded need lay between n − 1 and n, and a subject that had
not learned by n says only that it lay above n. On a log scale a law is a line with normal scatter
about it, so this is regression on intervals. With the line's terms measured in units of the
scatter, and 1 / scatter as the other parameter, the log-likelihood is concave.

With a lag of L, a subject first loses from 0 to L reinforcements, each equally likely. Its need
then lay between n − L − 1 and n, and the count is one of L + 1 that this could have given. One
that had not learned by n is taken to have lost L / 2. So a lag only widens the intervals.
"""

from typing import NamedTuple

import numpy as np

from ...prng import Floats
from ...work import Steps
from .newton import Derivatives, Maximum, maximise
from .normal import between
from .subjects import Flags, Indices

OPEN = 1e30
"""Stands in for infinity at an open end of an interval, so that zero times it is zero."""

BLOCK = 8000
"""Entries worked on at once: enough to hide numpy's overhead, and few enough to stay in cache."""

# Counts past ten million make intervals too thin to subtract. Their probability is in proportion
# to their width, so they are widened to this, and the widening is taken off the result.
_THINNEST = 1e-7

# With no interval closed at both ends, the best scatter may be infinite. This many subjects'
# worth of pull towards a finite one lets the search end, and moves no other fit.
_PULL = 1e-9


class LogCountBounds(NamedTuple):
    """Bounds on the log of each subject's need, and a guess at it. A row is an experiment.

    The log of the subject's probability is that of its interval, less its `discount`.
    """

    low: Floats
    high: Floats
    guess: Floats
    discount: Floats

    @classmethod
    def of(cls, counts: Floats, censored: Flags, lag: Indices | int = 0) -> "LogCountBounds":
        """From whole counts of at least 1."""
        span = np.where(censored, lag / 2, lag + 1)
        logs, is_closed = np.log(counts), counts > span
        width = -np.log1p(-np.where(is_closed, span / counts, 0.5))
        widening = np.maximum(_THINNEST / np.where(censored, 1, width), 1)
        middle = np.log(counts - np.minimum(span, counts) / 2)
        return cls(
            low=np.where(is_closed, logs - width * widening, -OPEN),
            high=np.where(censored, OPEN, logs),
            guess=np.where(censored, logs + 0.5, middle),
            discount=np.where(censored, 0, np.log((lag + 1) * widening)),
        )

    def less(self, line: Floats) -> "LogCountBounds":
        return LogCountBounds(self.low - line, self.high - line, self.guess - line, self.discount)

    @property
    def overlap(self) -> Floats:
        """For each row, the length that all its intervals share: negative if there is none."""
        shared: Floats = self.high.min(axis=-1) - self.low.max(axis=-1)
        return shared


class Lines(NamedTuple):
    """A line and its scatter for each experiment, which is the last axis.

    The search was in 1 / scatter, and in each coefficient's `shift` from a rough line over the
    scatter. `curvature` is in those terms.
    """

    coefficients: Floats
    scatter: Floats
    loglik: Floats
    shift: Floats
    curvature: Floats

    def row(self, index: int) -> "Lines":
        """Of lines that were fitted in rows, such as one for each theory."""
        return Lines(*(each[..., index, :] for each in self))


def heights(coefficients: Floats, terms: Floats) -> Floats:
    """Each experiment's line, at each subject."""
    line: Floats = np.einsum("te,ts->es", coefficients, terms)
    return line


def fit_lines(
    bounds: LogCountBounds,
    weights: Floats,
    terms: Floats,
    tolerance: float,
    least_scatter: Floats | float = 0,
) -> Steps[Lines]:
    """Fit a line and its scatter to each experiment.

    `terms` has a row for each coefficient of the line, and a column a subject. Its rows are
    orthogonal under the `weights`, which like the bounds have a row an experiment.
    """
    weighted = weights * terms[:, None]
    rough = _total(weighted, bounds.guess) / (weighted * terms[:, None]).sum(axis=2)
    bounds = bounds.less(heights(rough, terms))
    width = max(BLOCK // len(weights), 500)
    blocks = [slice(start, start + width) for start in range(0, terms.shape[1], width)]

    def derivatives(at: Floats, rows: Indices) -> Derivatives:
        low, high = bounds.low, bounds.high
        parts = (
            _log_likelihood(at, low[rows, b], high[rows, b], weights[rows, b], terms[:, b])
            for b in blocks
        )
        value, gradient, curvature = (np.sum(each, axis=0) for each in zip(*parts, strict=True))
        gradient[0] += _PULL / at[0]
        curvature[0, 0] += _PULL / at[0] ** 2
        return Derivatives(value + _PULL * np.log(at[0]), gradient, curvature)

    spread = np.sqrt(_total(weights, bounds.guess**2) / weights.sum(axis=1)).clip(1e-3)
    start = np.concatenate([[1 / np.maximum(spread, least_scatter)], np.zeros_like(rough)])
    best = yield from maximise(derivatives, start, tolerance, 1 / np.maximum(least_scatter, 1e-300))
    scatter = 1 / best.at[0]
    shift, loglik = best.at[1:] * scatter, best.value - _total(weights, bounds.discount)
    return Lines(rough + shift, scatter, loglik, shift, best.curvature)


def _log_likelihood(
    at: Floats, low: Floats, high: Floats, weights: Floats, terms: Floats
) -> Derivatives:
    """Each subject adds ln(Φ(z_high) − Φ(z_low)), where z = precision · bound − line."""
    precision, line, weighted = at[0, :, None], heights(at[1:], terms), weights * terms[:, None]
    z_low, z_high = low * precision - line, high * precision - line
    log_probability, at_low, at_high = between(z_low, z_high)
    by_line, by_precision = at_low - at_high, at_high * high - at_low * low
    bend_low, bend_high = at_low * z_low, at_high * z_high

    gradient, curvature = np.empty_like(at), np.empty((len(at), *at.shape))
    gradient[0], gradient[1:] = _total(weights, by_precision), _total(weighted, by_line)
    pairs = weighted[:, None] * terms[:, None]
    curvature[1:, 1:] = _total(pairs, by_line**2 + bend_high - bend_low)
    bend_low, bend_high = bend_low * low, bend_high * high
    across = _total(weighted, by_line * by_precision + bend_low - bend_high)
    curvature[0, 1:] = curvature[1:, 0] = across
    curvature[0, 0] = _total(weights, by_precision**2 + bend_high * high - bend_low * low)
    return Derivatives(_total(weights, log_probability), gradient, curvature)


def _total(factors: Floats, values: Floats) -> Floats:
    """Sums over each experiment's subjects, one for each table of factors."""
    sums: Floats = np.einsum("...es,es->...e", factors, values)
    return sums


def maximise_hazard(
    counts: Floats, censored: Flags, weights: Floats, paces: Floats, tolerance: float
) -> Steps[Maximum]:
    """Fit P(count ≤ n) = 1 − exp(−n · pace / k) to one experiment. The maximum is at 1 / k."""
    survived = float((weights * paces * (counts - ~censored)).sum())
    weights, paces = weights[~censored], paces[~censored]
    # The search is in units of the rate that would fit if each learned halfway through a trial.
    unit = weights.sum() / (survived + (weights * paces).sum() / 2)

    def derivatives(at: Floats, _: Indices) -> Derivatives:
        hazards = at[0, 0] * unit * paces
        chances = -np.expm1(-hazards)
        rises = unit * paces / chances
        value = (weights * np.log(chances)).sum() - at[0, 0] * unit * survived
        gradient = (weights * rises * (1 - chances)).sum() - unit * survived
        curvature = (weights * rises**2 * (1 - chances)).sum()
        return Derivatives(np.array([value]), np.array([[gradient]]), np.array([[[curvature]]]))

    at, value, curvature = yield from maximise(derivatives, np.ones((1, 1)), tolerance)
    return Maximum(at * unit, value, curvature / unit**2)
