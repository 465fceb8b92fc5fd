"""From an experiment's subjects, as counts or as trials, to everything that they show."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..fields import Choice, Maybe, Number, Question
from ..prng import Floats
from ..results import Result
from ..words import listed, short_ratio
from ..work import Steps, map_with_progress, stage
from .criteria import CRITERIA, Trials, final_levels, reinforcements
from .groups import Comparison, Sample, compare_groups, fit_groups, rank_laws
from .laws.settings import MAX_LAG as LAWS_MAX_LAG
from .laws.verdict import named
from .settings import MOST_RATIO

CRITERION = Choice(
    "criterion", "Criterion", "half", tuple(CRITERIA), about="when a subject's trials show learning"
)
MAX_LAG = replace(LAWS_MAX_LAG, key="max_lag")
GROUP = Maybe.of(
    Number(
        "group",
        "C/T of the group to fit",
        0,
        least=1,
        most=MOST_RATIO,
        strict=True,
        about="the group whose median sets the observer's threshold; else the nearest to 4.5",
    )
)

STILL_RISING = 1.2
"""Responding has not levelled off if it ends this many times as high as a quarter earlier. That
is halfway between a level record's 1 and the 1.4 of one that rises steadily from start to end."""
FEWEST_TO_JUDGE = 3
"""Learners that a group needs for its own rise to be told from chance."""


class Choices(NamedTuple):
    """How to analyse. `ceiling` is the length of training: counts that high had not learned.
    `group` is the C/T of the group that the exact observer is fitted to."""

    criterion: str = CRITERION.default
    ceiling: float | None = None
    group: float | None = None
    max_lag: int = MAX_LAG.default


class History(NamedTuple):
    """One subject's training: its own C/T, its group's, and its trials in order."""

    name: str
    ratio: float
    group: float
    trials: Trials
    reinforced: NDArray[np.bool_]


class Histories(NamedTuple):
    """Subjects whose counts are still to be found. Without a baseline, the responses in it are
    given as 0, in windows of any length."""

    subjects: Sequence[History]
    has_baseline: bool = True


@dataclass(frozen=True, eq=False)
class Record:
    """A subject's running totals after each trial: its `responses` during the cue, and those that
    its baseline's rate would have given (`expected`, all 0 with no baseline)."""

    responses: Floats
    expected: Floats


@dataclass(frozen=True, repr=False)
class Subject(Result):
    """A subject whose trials are known. `trial` is its acquisition trial, counted from 1 across
    sessions, or None. `ratio` is its own C/T, and `group` is its group's."""

    subject: str
    ratio: float
    trial: int | None
    count: float
    censored: bool
    group: float = field(repr=False)
    record: Record = field(repr=False, compare=False, metadata={"json": False})


@dataclass(frozen=True, repr=False)
class UnderCriterion(Result):
    """The result in brief under one criterion. `medians` go with the result's `groups`. `best` is
    the closest theory, and `lead` is the deficit of the next."""

    criterion: str
    censored: int
    medians: tuple[float | None, ...]
    slope: float | None
    interval: tuple[float, float] | None
    best: str | None
    lead: float | None
    ruled_out: tuple[str, ...]


@dataclass(frozen=True, repr=False, kw_only=True)
class Analysis(Comparison):
    """`criterion`, `subjects` and `criteria` are there only where the trials were given.

    With no arguments, it is the analysis of no subjects.
    """

    criterion: str | None = None
    subjects: tuple[Subject, ...] = field(default=(), repr=False)
    criteria: tuple[UnderCriterion, ...] = field(default=(), repr=False)


def analyse(given: Sample | Histories, choices: Choices, is_part: bool = False) -> Steps[Analysis]:
    """The groups, the laws and the verdict, with each subject's acquisition if it has trials.

    A choice that does not suit these subjects raises a `Question` with the values that would.
    Subjects that are one part of several need not have the group that was chosen for all.
    """
    if isinstance(given, Histories):
        return (yield from _analyse_trials(given, choices, is_part))
    sample = given.stopped_at(choices.ceiling)
    compared = yield from compare_groups(sample, choices.group, choices.max_lag, is_part)
    notices = compared.notices
    if choices.criterion != CRITERION.default:
        notices = ("The criterion has no effect, since the counts are already given.", *notices)
    return replace(Analysis(**vars(compared)), notices=notices)


class _Acquired(NamedTuple):
    """Each subject's acquisition trial under one criterion, and the counts that follow."""

    trials: list[int | None]
    sample: Sample


def _analyse_trials(given: Histories, choices: Choices, is_part: bool) -> Steps[Analysis]:
    names = _usable_criteria(given, choices.criterion)
    apply = partial(_apply_criterion, given.subjects, choices.ceiling)
    acquired = yield from stage(map_with_progress(apply, names), 0, 0.4)
    by_criterion = dict(zip(names, acquired, strict=True))
    chosen = by_criterion[choices.criterion]
    comparing = compare_groups(chosen.sample, choices.group, choices.max_lag, is_part)
    compared = yield from stage(comparing, 0.4, 0.6)

    def in_brief(name: str) -> Steps[UnderCriterion]:
        return _in_brief(name, by_criterion[name].sample, choices.max_lag)

    criteria = yield from stage(map_with_progress(in_brief, names), 0.6, 1)
    notices = compared.notices
    if choices.criterion == "half" and (rising := _still_rising_notice(given.subjects, chosen)):
        notices += (rising,)
    return replace(
        Analysis(**vars(compared)),
        verdict=f"{compared.verdict} {_disagreement_sentence(criteria)}".strip(),
        notices=notices,
        criterion=choices.criterion,
        subjects=_subjects(given.subjects, chosen),
        criteria=tuple(criteria),
    )


def _usable_criteria(given: Histories, chosen: str) -> list[str]:
    """The criteria that can be applied to these trials. The chosen one has to be among them."""
    names = [name for name in CRITERIA if not _obstacle(given, name)]
    if obstacle := _obstacle(given, chosen):
        raise Question(f"The criterion “{chosen}” {obstacle}", CRITERION.name, names)
    return names


def _obstacle(given: Histories, name: str) -> str | None:
    criterion = CRITERIA[name]
    if criterion.needs_baseline and not given.has_baseline:
        return (
            "compares the responses to the cue with those in a baseline, and no baseline was "
            "found. Name its column, or use a criterion that needs none."
        )
    short = sum(len(each.reinforced) < criterion.least_trials for each in given.subjects)
    if 2 * short > len(given.subjects):
        return (
            f"needs {criterion.least_trials} trials to find a subject’s final level of responding, "
            "and most of these records have fewer. Which criterion should be used instead?"
        )
    return None


def _still_rising_notice(subjects: Sequence[History], acquired: _Acquired) -> str:
    """A notice if most learners' responding had yet to level off, overall or in any one group."""
    rising: dict[float, list[bool]] = defaultdict(list)
    for subject, trial in zip(subjects, acquired.trials, strict=True):
        if trial:
            last, before = final_levels(subject.trials)
            rising[subject.group].append(last > STILL_RISING * before)

    def is_most(flags: Sequence[bool]) -> bool:
        return 2 * sum(flags) > len(flags)

    judged = sorted(group for group, flags in rising.items() if len(flags) >= FEWEST_TO_JUDGE)
    slow = [short_ratio(group) for group in judged if is_most(rising[group])]
    if is_most([flag for flags in rising.values() for flag in flags]):
        where = ""
    elif slow:
        where = f" at C/T {listed(slow)}"
    else:
        return ""
    return (
        f"Responding{where} was still rising when training ended. The criterion “half” takes the "
        "last quarter of the trials as a subject’s final level, so these counts may be too low, "
        "and the verdict may rule out a true theory."
    )


def _disagreement_sentence(criteria: Sequence[UnderCriterion]) -> str:
    """A sentence if our criterion and the usual published one rule out different theories."""
    ruled_out = {each.criterion: each.ruled_out for each in criteria}
    if "half" not in ruled_out or set(ruled_out["half"]) == set(ruled_out["odds"]):
        return ""
    half, odds = (named(ruled_out[name]) or "none of them" for name in ("half", "odds"))
    return f"The criterion matters here: “half” rules out {half}, but “odds” rules out {odds}."


def _apply_criterion(
    subjects: Sequence[History], ceiling: float | None, criterion: str
) -> Steps[_Acquired]:
    trials, counts = [], []
    for subject in subjects:
        trials.append(trial := CRITERIA[criterion].trial(subject.trials))
        counts.append(reinforcements(trial, subject.reinforced))
        yield len(trials) / len(subjects)
    sample = Sample(
        groups=np.array([subject.group for subject in subjects], float),
        ratios=np.array([subject.ratio for subject in subjects], float),
        counts=np.array(counts, float),
        censored=np.array([trial is None for trial in trials], bool),
        cues=np.array([_mean_cue(subject.trials) for subject in subjects], float),
    )
    return _Acquired(trials, sample.stopped_at(ceiling))


def _mean_cue(trials: Trials) -> float:
    """A trial with no baseline stands in the record as a mere instant, and is not counted."""
    timed = trials.cue[trials.cue > 1e-6]
    return float(timed.mean()) if len(timed) else np.nan


def _in_brief(criterion: str, sample: Sample, max_lag: int) -> Steps[UnderCriterion]:
    groups, law = fit_groups(sample)
    ranking = yield from rank_laws(sample, max_lag)
    theories = ranking.theories
    return UnderCriterion(
        criterion=criterion,
        censored=sum(group.censored for group in groups),
        medians=tuple(group.median for group in groups),
        slope=law.slope,
        interval=law.interval,
        best=theories[0].name if theories else None,
        lead=theories[1].deficit if theories else None,
        ruled_out=ranking.ruled_out,
    )


def _subjects(histories: Sequence[History], acquired: _Acquired) -> tuple[Subject, ...]:
    counts, flags = acquired.sample.counts.tolist(), acquired.sample.censored.tolist()
    outcomes = zip(histories, acquired.trials, counts, flags, strict=True)
    return tuple(
        Subject(
            subject=history.name,
            ratio=float(history.ratio),
            trial=None if censored else trial,
            count=int(count) if count.is_integer() else count,
            censored=censored,
            group=float(history.group),
            record=_record(history.trials),
        )
        for history, trial, count, censored in outcomes
    )


def _record(trials: Trials) -> Record:
    sums = trials.sums()
    return Record(sums.responses, sums.expected)
