"""Every law fitted to one experiment's subjects, with the verdict on the theories."""

from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from ...prng import Floats
from ...results import Result
from ...work import Steps, stage
from ..lines import nearby, span_enough
from ..significance import chi_squared_tail
from .catalogue import THEORIES
from .fits import TOLERANCE, LawFit, describe_line, fit_free_slope, fit_hazard
from .judgement import LEAST_SCATTER, Judgement, judge
from .settings import MAX_LAG
from .subjects import Subjects
from .verdict import ONE_RATIO, verdict

NEEDS_LENGTH = "they need the length of training for the subjects that never learned"

_GREATEST = 1e30


@dataclass(frozen=True, repr=False, kw_only=True)
class Ranking(Result):
    """The `laws` in order of AIC, and the `verdict` on the theories among them. Where they cannot
    be compared there are none, and the verdict says why.

    `unlagged` has the theories fitted with no lag, which even one C/T allows.
    """

    laws: tuple[LawFit, ...] = ()
    verdict: str = ""
    heterogeneity: float | None = None
    unlagged: tuple[LawFit, ...] = field(default=(), repr=False, metadata={"json": False})

    @property
    def theories(self) -> list[LawFit]:
        """The closest first."""
        judged = [fit for fit in self.laws if fit.law in THEORIES]
        return sorted(judged, key=lambda fit: fit.deficit or 0)

    @property
    def ruled_out(self) -> tuple[str, ...]:
        return tuple(fit.name for fit in self.theories if fit.ruled_out)

    def find(self, name: str) -> LawFit | None:
        return next((fit for fit in self.laws if fit.name == name), None)


def compare_laws(
    ratios: ArrayLike,
    counts: ArrayLike,
    censored: ArrayLike,
    groups: ArrayLike | None = None,
    max_lag: int = MAX_LAG.default,
) -> Steps[Ranking]:
    """Judge the laws on subjects with these C/T values and reinforcements to acquisition.

    A censored subject had not learned by its count, which is infinite if that is not known. Counts
    are rounded up, and are at least 1. `groups` has the C/T of each subject's group; without it,
    subjects within 1% of each other are one group.
    """
    table = np.array(
        [ratios if groups is None else groups, ratios, np.ceil(counts), censored], float
    )
    table = table[:, (table[2] > 0) | (table[3] == 0)]  # To stop before the start says nothing.
    if obstacle := _obstacle(*table[1:]):
        return Ranking(verdict=f"The laws cannot be compared: {obstacle}.")
    numbers = nearby(table[0]) if groups is None else nearby(table[0], 0)
    subjects = Subjects.tally(numbers, table[1], np.maximum(table[2:3], 1), table[3:] > 0)
    if not span_enough(table[0].min(), table[0].max()):
        judged = yield from judge(subjects, 0, TOLERANCE)
        return Ranking(verdict=ONE_RATIO, unlagged=_unlagged(judged, subjects))
    return (yield from _rank(subjects, max_lag))


def _obstacle(ratios: Floats, counts: Floats, censored: Floats) -> str | None:
    if censored.all():
        return "no subject learned" if len(ratios) else "there are no subjects"
    if ratios.min() <= 1:
        return "they hold only where C/T is above 1"
    if np.isinf(counts).any():
        return NEEDS_LENGTH
    if max(ratios.max(), counts.max()) > _GREATEST:
        return "a count or a C/T is above 10³⁰"
    if (counts[censored == 0] <= 1).all():
        return "every subject that learned did so at once, which leaves no scatter to judge them by"
    return None


def _rank(subjects: Subjects, max_lag: int) -> Steps[Ranking]:
    judged = yield from stage(judge(subjects, max_lag, TOLERANCE), 0, 0.85)
    heterogeneity = float(judged.heterogeneity[0])
    free_slope = yield from stage(fit_free_slope(subjects, heterogeneity), 0.85, 0.95)
    hazard = yield from stage(fit_hazard(subjects, heterogeneity), 0.95, 1)
    fits = [*_theories(judged, subjects, max_lag), *filter(None, [free_slope]), hazard]
    fits.sort(key=lambda fit: fit.aic)
    ranking = Ranking(
        laws=tuple(replace(fit, behind=fit.aic - fits[0].aic) for fit in fits),
        heterogeneity=heterogeneity,
        unlagged=_unlagged(judged, subjects),
    )
    misses = _misses_the_groups(ranking.theories[0], float(judged.seen[0]), subjects)
    return replace(ranking, verdict=verdict(ranking.theories, misses))


def _theories(judged: Judgement, subjects: Subjects, max_lag: int) -> list[LawFit]:
    fits = []
    for i, theory in enumerate(THEORIES):
        fit = describe_line(theory, judged.fits.row(i), subjects.size, judged.heterogeneity[0])
        fits.append(
            replace(
                fit,
                aic=fit.aic + 2 if max_lag else fit.aic,  # The lag is one more parameter.
                lag=int(judged.lags[i, 0]),
                deficit=float(judged.deficits[i, 0]),
                ruled_out=bool(judged.ruled_out[i, 0]),
            )
        )
    return fits


def _unlagged(judged: Judgement, subjects: Subjects) -> tuple[LawFit, ...]:
    return tuple(
        describe_line(theory, judged.unlagged.row(i), subjects.size, judged.heterogeneity[0])
        for i, theory in enumerate(THEORIES)
    )


def _misses_the_groups(closest: LawFit, seen: float, subjects: Subjects) -> bool:
    """Whether the groups stray from the closest theory by more than chance allows. Where its
    scatter had to be held up, it passes through them."""
    freedom = int(subjects.groups.max())
    is_held = (closest.scatter or 0) <= LEAST_SCATTER * (1 + 1e-9)
    return not is_held and chi_squared_tail(seen * freedom, freedom) < 0.05
