"""One law fitted to one set of subjects, with a 95% interval on each parameter."""

from dataclasses import dataclass, replace
from math import exp, log, sqrt

import numpy as np

from ...prng import Floats
from ...results import Result
from ...work import Steps
from ..significance import NORMAL_95, student_95_quickly
from .bands import Band
from .catalogue import LAWS, Law
from .likelihood import Lines, LogCountBounds, fit_lines, heights, maximise_hazard
from .newton import solve
from .subjects import Subjects

Interval = tuple[float, float]

TOLERANCE = 1e-8
_NORMAL_80 = 1.2815515655446004

_LARGEST_LOG = 275.0
"""The furthest that ln k may be from 0, so that k and what is made from it stay finite."""

_WIDEST = 30.0
"""Where the likelihood only levels off, a standard error runs into the thousands. An interval
reaches at most this far each way on a log scale, and then says that there is no bound."""


@dataclass(frozen=True, repr=False)
class LawFit(Result):
    """A law at its maximum likelihood. A parameter that the law lacks is None.

    `behind` is its AIC less that of the best law that it was ranked with. Only a theory has a
    `lag`, the most reinforcements that it takes a subject to have lost, and a `deficit`, which
    says how much worse it fits than the closest theory, and so whether it is `ruled_out`.
    """

    name: str
    k: float
    scatter: float | None
    slope: float | None
    loglik: float
    aic: float
    k_interval: Interval
    scatter_interval: Interval | None = None
    slope_interval: Interval | None = None
    behind: float = 0.0
    lag: int | None = None
    deficit: float | None = None
    ruled_out: bool | None = None

    @property
    def law(self) -> Law:
        return LAWS[self.name]

    @property
    def is_bounded(self) -> bool:
        """Whether the subjects put any bound on its k."""
        return log(self.k_interval[1] / self.k) < _WIDEST * 0.999

    def band(self, ratios: Floats) -> Band:
        """Its middle 80% at these C/T values, with the mean lag, before counts are rounded up."""
        typical = self.k * self.law.pace(ratios) ** (-1.0 if self.slope is None else self.slope)
        if self.scatter is None:
            return Band(ratios, typical * -log(0.9), typical * log(2), typical * log(10))
        spread = exp(_NORMAL_80 * self.scatter)
        return Band(ratios, typical / spread, typical, typical * spread).after(self.lag or 0)


def fit_hazard(subjects: Subjects, heterogeneity: float = 1) -> Steps[LawFit]:
    law, (_, ratios, counts, censored, weights) = LAWS["hazard"], subjects
    best = yield from maximise_hazard(counts, censored, weights, law.pace(ratios), TOLERANCE)
    rate, loglik, curvature = (float(part.item()) for part in best)
    margin = NORMAL_95 * sqrt(heterogeneity / curvature) / rate
    return LawFit(
        law.name, 1 / rate, None, None, loglik, 2 - 2 * loglik, _log_interval(1 / rate, margin)
    )


def fit_free_slope(subjects: Subjects, heterogeneity: float = 1) -> Steps[LawFit | None]:
    """None if it passes through every count, or the subjects put no bound on its slope."""
    law = LAWS["power"]
    log_pace = np.log(law.pace(subjects.ratios[0]))
    centre = float(np.average(log_pace, weights=subjects.weights[0]))
    terms = np.array([np.ones_like(log_pace), log_pace - centre])
    bounds = LogCountBounds.of(subjects.counts, subjects.censored)
    line = yield from fit_lines(bounds, subjects.weights, terms, TOLERANCE)
    if bounds.less(heights(line.coefficients, terms)).overlap > -1e-4 * line.scatter:
        return None
    if estimate(line, 0, 1)[1] > _WIDEST or abs(estimate(line, 1, -centre)[0]) > _LARGEST_LOG:
        return None
    return describe_line(law, line, subjects.size, heterogeneity, centre)


def describe_line(
    law: Law, line: Lines, subjects: float, heterogeneity: float, centre: float = 0
) -> LawFit:
    """One fitted line in its law's terms. A free slope turns about the log pace `centre`."""
    coefficients = len(line.coefficients)
    margin = critical_value(round(subjects), coefficients) * sqrt(heterogeneity)
    scatter, loglik = float(line.scatter[0]), float(line.loglik[0])
    log_k, k_error = estimate(line, 1, -centre) if law.free_slope else estimate(line, 1)
    k = exp(min(max(log_k, -_LARGEST_LOG), _LARGEST_LOG))
    scatter_error = _standard_error(line, scatter, *[0] * coefficients)
    fit = LawFit(
        name=law.name,
        k=k,
        scatter=scatter,
        slope=None,
        loglik=loglik,
        aic=2 * law.parameters - 2 * loglik,
        k_interval=_log_interval(k, margin * k_error),
        scatter_interval=_log_interval(scatter, margin * scatter_error),
    )
    if not law.free_slope:
        return fit
    slope, error = estimate(line, 0, 1)
    return replace(
        fit, slope=slope, slope_interval=(slope - margin * error, slope + margin * error)
    )


def estimate(line: Lines, *mix: float) -> tuple[float, float]:
    """A weighted sum of the line's coefficients, and its standard error."""
    value, shift = (float((each[:, 0] * mix).sum()) for each in (line.coefficients, line.shift))
    return value, float(line.scatter[0]) * _standard_error(line, -shift, *mix)


def _standard_error(line: Lines, *gradient: float) -> float:
    """Of a quantity that has this gradient in the parameters of the line's search."""
    column = np.array(gradient, dtype=float)[:, None]
    return sqrt(abs(float((column * solve(line.curvature, column)).sum())))


def critical_value(subjects: int, coefficients: int) -> float:
    """Standard errors to the end of a 95% interval: 1.96, or more for few subjects.

    This gives ordinary regression's t interval when no count is censored or much rounded.
    """
    freedom = max(subjects - coefficients, 1)
    return student_95_quickly(freedom) * sqrt(1 + coefficients / freedom)


def _log_interval(value: float, log_margin: float) -> Interval:
    """The interval that reaches this far each way from the value on a log scale."""
    factor = exp(min(log_margin, _WIDEST))
    return value / factor, value * factor
