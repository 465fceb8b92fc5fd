"""Where groups of subjects stand against the observer and the other laws."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..fields import InputError, Question, round_trip
from ..prng import Floats
from ..results import Result
from ..work import Steps, stage
from .animals import ANCHOR, PIGEON_SLOPE
from .curve import exact_medians
from .fitting import thresholds
from .laws.fits import LawFit
from .laws.ranking import NEEDS_LENGTH, Ranking, compare_laws
from .laws.timescale import TimedSubjects, Timescale, fit_timescale
from .lines import is_within, same_ratio, slope, span_enough
from .regression import PowerLaw, power_law
from .survival import Count, kaplan_meier_median, stop_at


class Sample(NamedTuple):
    """For each subject: its group's C/T, its own, its count, and whether it had not learned by
    then. A count is infinite for a subject that never learned, and NaN where it is missing.
    `cues` has each subject's T, in any one unit, or NaN where that is not known."""

    groups: Floats
    ratios: Floats
    counts: Floats
    censored: NDArray[np.bool_]
    cues: Floats

    def stopped_at(self, ceiling: float | None) -> "Sample":
        if not ceiling:
            return self
        counts, censored = stop_at(self.counts, self.censored, ceiling)
        return self._replace(counts=counts, censored=censored)

    def judged(self) -> "Sample":
        """The subjects that the laws are fitted to: those with a count and a C/T above 1."""
        known = ~np.isnan(self.counts) & (self.ratios > 1) & (self.groups > 1)
        return Sample(*(each[known] for each in self))  # type: ignore[arg-type]


@dataclass(frozen=True, repr=False)
class Group(Result):
    """`n` subjects at one C/T, of which `censored` had not learned. `left_out` says why the group
    is not in the fit, if it is not."""

    ratio: float
    n: int
    censored: int
    median: float | None
    left_out: str | None
    subjects: Mapping[Count, int] = field(repr=False, metadata={"json": False})


@dataclass(frozen=True, repr=False)
class Observer(Result):
    """The exact observer whose `threshold` gives the median of the C/T `group`, on the C/T values
    of the fit. `inside` is whether its slope lies in the subjects' interval."""

    group: float
    threshold: float
    medians: tuple[float, ...]
    slope: float | None
    inside: bool | None


@dataclass(frozen=True, repr=False, kw_only=True)
class Comparison(Ranking):
    """The laws and the verdict, with the groups, the power law through their medians, and its two
    rivals. `threshold` is the subjects' median threshold if they are ideal observers, in nats.
    `timescale` tests whether only the ratio matters, where C and T vary apart."""

    threshold: float | None = None
    threshold_interval: tuple[float, float] | None = None
    groups: tuple[Group, ...] = ()
    slope: float | None = None
    interval: tuple[float, float] | None = None
    k: float | None = None
    r_squared: float | None = None
    observer: Observer | None = None
    pigeon_inside: bool | None = None
    timescale: Timescale | None = field(default=None, repr=False)
    notices: tuple[str, ...] = field(default=(), repr=False)
    laws: tuple[LawFit, ...] = field(default=(), repr=False)


def compare_groups(
    sample: Sample, chosen: float | None, max_lag: int, is_part: bool = False
) -> Steps[Comparison]:
    """The exact observer is fitted to the group at C/T `chosen`, or else the one nearest 4.5."""
    groups, law = fit_groups(sample)
    medians = _fitted_medians(groups)
    notices, observer = _notices(groups), None
    anchor = _chosen_group(sample, medians, chosen) if chosen else None
    if chosen and not anchor:
        if not is_part:
            doubt = f"No group in the fit has C/T {round_trip(chosen)}."
            raise Question(doubt, "group", [round_trip(ratio) for ratio in medians])
        notices.insert(0, f"This part has no group in the fit at C/T {round_trip(chosen)}.")
    anchor = anchor or min(medians, key=lambda ratio: abs(ratio - ANCHOR), default=None)
    if anchor:
        try:
            observer = yield from stage(_observer(anchor, medians, law.interval), 0, 0.6)
        except InputError as error:
            notices.append(f"There is no observer to compare with. {error}")
    ranking = yield from stage(rank_laws(sample, max_lag), 0.6, 0.9)
    timescale = yield from stage(_test_the_ratio(sample.judged(), ranking), 0.9, 1)
    fit = _observer_fit(ranking)
    return Comparison(
        **vars(ranking),
        **law._asdict(),
        threshold=fit.k if fit else None,
        threshold_interval=fit.k_interval if fit else None,
        groups=groups,
        observer=observer,
        pigeon_inside=_inside(PIGEON_SLOPE, law.interval),
        timescale=timescale,
        notices=tuple(notices),
    )


def _test_the_ratio(sample: Sample, ranking: Ranking) -> Steps[Timescale | None]:
    """Only where the laws could be compared, and every subject has a T."""
    if ranking.heterogeneity is None or not (sample.cues > 0).all():
        return None
    groups, ratios, counts, censored, cues = sample
    subjects = TimedSubjects(groups, ratios, cues, counts, censored)
    return (yield from fit_timescale(subjects, ranking.heterogeneity))


def _observer_fit(ranking: Ranking) -> LawFit | None:
    """One C/T cannot tell a lag from a threshold, so there the fit has no lag."""
    fits = ranking.laws or ranking.unlagged
    return next((fit for fit in fits if fit.name == "observer" and fit.is_bounded), None)


def fit_groups(sample: Sample) -> tuple[tuple[Group, ...], PowerLaw]:
    """Each group's median, and the power law through them."""
    order = np.lexsort((sample.censored, sample.counts, sample.groups))
    places = np.split(order, np.flatnonzero(np.diff(sample.groups[order])) + 1)
    groups = tuple(
        _group(float(sample.groups[at[0]]), _tally(sample.counts[at], sample.censored[at]))
        for at in places
        if len(at)
    )
    medians = _fitted_medians(groups)
    if not _have_slope(medians):
        return groups, PowerLaw()
    return groups, power_law(list(medians), list(medians.values()))


def _have_slope(medians: Mapping[float, float]) -> bool:
    return bool(medians) and span_enough(min(medians), max(medians))


def _tally(counts: Floats, censored: NDArray[np.bool_]) -> dict[Count, int]:
    """How many subjects have each count, from subjects that are in order."""
    counts, censored = counts[~np.isnan(counts)], censored[~np.isnan(counts)]
    is_new = np.ones(len(counts), bool)
    is_new[1:] = (counts[1:] != counts[:-1]) | (censored[1:] != censored[:-1])
    firsts = np.flatnonzero(is_new)
    kinds = zip(counts[firsts].tolist(), censored[firsts].tolist(), strict=True)
    return dict(zip(kinds, np.diff(firsts, append=len(counts)).tolist(), strict=True))


def rank_laws(sample: Sample, max_lag: int) -> Steps[Ranking]:
    """The laws on every subject that has a count and a C/T above 1, each at its own C/T."""
    groups, ratios, counts, censored, _ = sample.judged()
    ranking = yield from compare_laws(ratios, counts, censored, groups, max_lag)
    if NEEDS_LENGTH in ranking.verdict:
        return replace(ranking, verdict=f"{ranking.verdict} Give it as the ceiling.")
    return ranking


def _fitted_medians(groups: Sequence[Group]) -> dict[float, float]:
    return {group.ratio: group.median for group in groups if group.median and not group.left_out}


def _notices(groups: Sequence[Group]) -> list[str]:
    reasons = dict.fromkeys(group.left_out for group in groups if group.left_out)
    notices = [
        f"Left out of the fit, as {reason}: C/T "
        f"{', '.join(f'{group.ratio:.6g}' for group in groups if group.left_out == reason)}."
        for reason in reasons
    ]
    medians = _fitted_medians(groups)
    if not medians:
        notices.append("With no group to fit, there is no slope.")
    elif len(medians) == 1:
        notices.append("With one group there is no slope.")
    elif not _have_slope(medians):
        notices.append(
            "The groups’ C/T values are so close that they count as one, so there is no slope."
        )
    elif len(medians) == 2:
        notices.append("With two groups there is no interval for the slope.")
    return notices


def _chosen_group(sample: Sample, medians: Mapping[float, float], chosen: float) -> float | None:
    """The chosen group is known by its C/T, by that to within 1%, or by one of its subjects'."""
    own = sample.groups[is_within((chosen, chosen), sample.ratios)].tolist()
    near = sorted(
        (r for r in medians if abs(r - chosen) <= 0.01 * chosen), key=lambda r: abs(r - chosen)
    )
    exact = [ratio for ratio in near if same_ratio(ratio, chosen)]
    return next((float(ratio) for ratio in (*exact, *own[:1], *near) if ratio in medians), None)


def _group(ratio: float, subjects: Mapping[Count, int]) -> Group:
    n, median = sum(subjects.values()), kaplan_meier_median(subjects)
    censored = sum(many for (_, censored), many in subjects.items() if censored)
    return Group(ratio, n, censored, median, _why_left_out(ratio, n, median), dict(subjects))


def _why_left_out(ratio: float, n: int, median: float | None) -> str | None:
    if ratio <= 1:
        return "a C/T of 1 or less has no place on this axis"
    if n == 0:
        return "all the counts are missing"
    if median is None:
        return "too few learned for the median to be known"
    return "a median of 0 has no logarithm" if median == 0 else None


def _observer(
    anchor: float, medians: Mapping[float, float], interval: tuple[float, float] | None
) -> Steps[Observer]:
    threshold = sum((yield from thresholds(anchor, medians[anchor]))) / 2
    ours = yield from exact_medians(threshold, list(medians))
    our_slope = slope(list(medians), ours) if _have_slope(medians) else None
    return Observer(anchor, threshold, tuple(ours), our_slope, _inside(our_slope, interval))


def _inside(value: float | None, interval: tuple[float, float] | None) -> bool | None:
    """The allowance is for data that lie exactly on a line, whose interval has no width."""
    if value is None or interval is None:
        return None
    return interval[0] - 1e-9 <= value <= interval[1] + 1e-9
