"""From an experiment's subjects, as counts or as trials, to everything that they show."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..fields import Choice, Maybe, Number, Question
from ..prng import Floats
from ..results import Brief
from ..work import Steps, map_with_progress, stage
from .criteria import CRITERIA, Trials, reinforcements
from .groups import Comparison, Sample, compare_groups, fit_groups, rank_laws
from .laws.settings import MAX_LAG as LAWS_MAX_LAG
from .settings import MOST_RATIO

CRITERION = Choice(
    "criterion", "Criterion", "odds", tuple(CRITERIA), about="when a subject's trials show learning"
)
MAX_LAG = replace(LAWS_MAX_LAG, key="max_lag")
GROUP = Maybe.of(
    Number(
        *("group", "C/T of the group to fit", 0, 1, MOST_RATIO),
        strict=True,
        about="the group whose median sets the observer's threshold; else the nearest to 4.5",
    )
)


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
class Subject(Brief):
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
class UnderCriterion(Brief):
    """The result in brief under one criterion. `medians` go with the result's `groups`. `best` is
    the law with the least AIC, and `lead` is how far it is ahead of the next."""

    criterion: str
    censored: int
    medians: tuple[float | None, ...]
    slope: float | None
    interval: tuple[float, float] | None
    best: str | None
    lead: float | None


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
    compared = yield from compare_groups(given.stopped_at(choices.ceiling), choices.group, is_part)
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
    compared = yield from stage(compare_groups(chosen.sample, choices.group, is_part), 0.4, 0.7)
    in_brief = map_with_progress(lambda name: _in_brief(name, by_criterion[name].sample), names)
    criteria = yield from stage(in_brief, 0.7, 1)
    return Analysis(
        **vars(compared),
        criterion=choices.criterion,
        subjects=_subjects(given.subjects, chosen),
        criteria=tuple(criteria),
    )


def _usable_criteria(given: Histories, chosen: str) -> list[str]:
    """The criteria that can be applied to these trials. The chosen one has to be among them."""
    names = [n for n, each in CRITERIA.items() if given.has_baseline or not each.needs_baseline]
    if chosen not in names:
        raise Question(
            f"The criterion “{chosen}” compares the responses to the cue with those in a baseline, "
            "and no baseline was found. Name its column, or use a criterion that needs none.",
            CRITERION.name,
            names,
        )
    return names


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
    )
    return _Acquired(trials, sample.stopped_at(ceiling))


def _in_brief(criterion: str, sample: Sample) -> Steps[UnderCriterion]:
    groups, law = fit_groups(sample)
    ranking = yield from rank_laws(sample)
    return UnderCriterion(
        criterion=criterion,
        censored=sum(group.censored for group in groups),
        medians=tuple(group.median for group in groups),
        slope=law.slope,
        interval=law.interval,
        best=ranking.laws[0].name if ranking.laws else None,
        lead=ranking.lead,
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
