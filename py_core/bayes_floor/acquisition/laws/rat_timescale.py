"""The test of the ratio, on the rats whose C and T were varied apart."""

from dataclasses import dataclass, field, replace
from typing import Annotated

import numpy as np

from ...fields import InputError, Maybe
from ...results import Result
from ...work import Steps, remember
from ..measured import RAT_CUE_SECONDS, RAT_MEDIANS
from . import species
from .settings import MAX_LAG
from .timescale import TimedSubjects, Timescale, fit_timescale, obstacle, predictions

WITHIN = Maybe.of(replace(species.WITHIN.given, key="timescale.within"), "all")


@dataclass(frozen=True)
class RatGroup(Result):
    """Twelve rats, with their T (`cue`) and C (`cycle`) in seconds. Beside their `median` count
    are those that a law of the ratio alone, of C alone, and of both ratio and T would expect."""

    ratio: float
    cue: float
    cycle: float
    median: float
    by_ratio: float
    by_cycle: float
    by_both: float


@dataclass(frozen=True)
class RatTimescale(Timescale):
    """The fit to the `groups` that lie `within` a range of C/T."""

    within: tuple[float, ...] | None = field(repr=False)
    groups: tuple[RatGroup, ...] = field(repr=False)


@remember(keep=8)
def timescale(*, within: Annotated[tuple[float, ...] | None, WITHIN]) -> Steps[RatTimescale]:
    """Whether the measured rats follow C/T alone, or also how long everything takes.

    Their median count is fitted as k · (C/T − 1)^slope · T^stretch. Any law of the ratio says that
    the stretch is 0, and a count in proportion to 1/C says that it is −1. `within` keeps the rats
    in a range of C/T, ends included.
    """
    rats = yield from species.laws("rats", within=within, max_lag=MAX_LAG.default)
    ratios, counts = np.array(rats.points, float).reshape(-1, 2).T
    cues = np.array([RAT_CUE_SECONDS[ratio] for ratio, _ in rats.points], float)
    subjects = TimedSubjects(ratios, ratios, cues, counts, np.zeros(len(counts), bool))
    fit = yield from fit_timescale(subjects, rats.heterogeneity or 1)
    if not fit:
        message = f"The ratio cannot be tested in this range of C/T: {obstacle(subjects)}."
        raise InputError(message, WITHIN.name)
    expected = yield from predictions(subjects)
    members = {ratio: place for place, (ratio, _) in enumerate(rats.points)}

    def group(ratio: float, median: float) -> RatGroup:
        cue = RAT_CUE_SECONDS[ratio]
        by_law = {f"by_{law}": float(each[members[ratio]]) for law, each in expected.items()}
        return RatGroup(ratio, cue, ratio * cue, median, **by_law)

    groups = tuple(group(ratio, median) for ratio, median in RAT_MEDIANS if ratio in members)
    return RatTimescale(**vars(fit), within=within, groups=groups)
