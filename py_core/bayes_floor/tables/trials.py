"""Trials, wherever they came from, and all that is done with them before the analysis."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from ..acquisition.analysis import Histories, History
from ..acquisition.criteria import Trials
from ..fields import Answer, InputError, quoted
from ..prng import Floats
from .audit import Audit
from .grouping import DRIFT, Grouping, Members, rounded
from .settings import MOST_RECORDS
from .table import Flags, Ints, changes, combine

STANDARD_ERRORS = 5
"""How far random intervals may take a subject's C/T from the programmed one."""

_INSTANT = 1e-9


@dataclass(frozen=True, eq=False)
class TrialList:
    """Each array has a number for each trial. A subject's trials are together, in order of time.

    Durations are in one unit. The ITI comes before its cue, and includes the baseline window.
    """

    subject_names: Sequence[str]
    subjects: Ints
    """Places in `subject_names`, rising from 0."""
    session_names: Sequence[str]
    sessions: Ints
    """Places in `session_names`, which is in order of time. Subjects share their sessions where
    they were run in step."""
    cue: Floats
    iti: Floats
    responses: Floats
    baseline: Floats | None
    window: Floats | None
    """0 for a trial that has no baseline. If none has one, this and `baseline` are None."""
    rewards: Floats
    """Those that belong to the cue."""
    background: Floats
    """The rewards in the ITI."""

    @cached_property
    def starts(self) -> Ints:
        """Each subject's first trial."""
        return np.flatnonzero(changes(self.subjects))

    @cached_property
    def session_starts(self) -> Ints:
        return np.flatnonzero(changes(self.subjects, self.sessions))

    def total(self, values: Floats) -> Floats:
        """Each subject's sum."""
        return np.add.reduceat(values, self.starts)

    def mean(self, values: Floats) -> Floats:
        """Each subject's mean, in which a trial counts by its cue's duration."""
        return self.total(values * self.cue) / self.total(self.cue)


def before_extinction(subjects: Ints, sessions: Ints, rewards: Floats) -> Flags:
    """The trials up to the end of each subject's last reinforced session, if it has one."""
    runs = changes(subjects, sessions).cumsum()
    last = np.zeros(subjects[-1] + 1, np.intp)
    last[subjects[rewards > 0]] = runs[rewards > 0]
    kept: Flags = (runs <= last[subjects]) | (last[subjects] == 0)
    return kept


def as_members(trials: TrialList) -> Members:
    """Each subject's C/T: the rate of reward in the cue, over that in cues and ITIs together."""
    if len(trials.starts) > MOST_RECORDS:
        raise InputError(f"With trials, the limit is {MOST_RECORDS:,} subjects.")
    each = 1 + trials.iti / trials.cue
    timed, many = trials.mean(each), np.diff(trials.starts, append=len(each))
    variance = trials.mean((each - timed[trials.subjects]) ** 2) / np.maximum(many - 1, 1)
    background = trials.total(trials.background)
    everywhere = np.maximum(trials.total(trials.rewards) + background, 1)
    share = 1 - background / everywhere
    error = share * np.sqrt(variance + timed**2 * background / everywhere**2)
    return Members(rounded(timed * share), trials.total(trials.cue), STANDARD_ERRORS * error)


def check_steady_ratio(
    trials: TrialList,
    audit: Audit,
    tell_apart: Callable[[int, int], Iterable[Answer]] = lambda *_: (),
) -> None:
    """Doubt a subject whose C/T changes between sessions, which may be two animals with one name.

    Each session is set against the subject's others, and the sessions up to it against those
    after, by a t test on the spread within sessions. Cube roots make exponential ITIs nearly
    normal. `tell_apart` gives the answers that would put two trials in different subjects.
    """
    starts, ratios = trials.session_starts, 1 + trials.iti / trials.cue
    roots, owner = np.cbrt(ratios - 1), trials.subjects[starts]
    many, sums = np.diff(starts, append=len(roots)), np.add.reduceat(roots, starts)
    squares = np.add.reduceat((roots - np.repeat(sums / many, many)) ** 2, starts)
    all_many, all_sums, freedom = (np.bincount(owner, x)[owner] for x in (many, sums, many - 1))
    variance = np.bincount(owner, squares)[owner] / np.maximum(freedom, 1)

    def so_far(values: Floats | Ints) -> Floats:
        running: Floats = values.cumsum(dtype=float)
        earlier: Floats = (running - values)[owner.searchsorted(owner)]
        return running - earlier

    sure = np.zeros(len(starts), bool)
    for n, total in [(many, sums), (so_far(many), so_far(sums))]:
        with np.errstate(all="ignore"):  # With one session, or one trial in each, these are NaN.
            these, others = total / n, (all_sums - total) / (all_many - n)
            t_squared = (these - others) ** 2 / (variance * (1 / n + 1 / (all_many - n)))
            z_squared = (freedom - 0.5) * np.log1p(t_squared / freedom)
            change = abs(np.log((1 + these**3) / (1 + others**3)))
        # With this bar, chance alone has well under one table in a hundred asked about.
        sure |= (z_squared > 2 * np.log(100 * len(starts))) & (change > 2 * DRIFT) & (n < all_many)
    if sure.any():
        subject, means = owner[sure.argmax()], np.add.reduceat(ratios, starts) / many
        own = np.flatnonzero(owner == subject)
        at = own[abs(np.diff(means[own])).argmax()]
        before, after = (trials.session_names[i] for i in trials.sessions[starts[at : at + 2]])
        audit.doubt(
            "changing-ratio",
            f"The C/T of {quoted(trials.subject_names[subject])} changes between sessions, from"
            f" {means[at]:.3g} in {quoted(before)} to {means[at + 1]:.3g} in {quoted(after)}.",
            *tell_apart(int(starts[at]), int(starts[at + 1])),
            mend="That may be two animals with one name, or two phases.",
        )


def as_histories(trials: TrialList, audit: Audit, members: Members, groups: Grouping) -> Histories:
    """The subjects that the grouping kept, as the analysis takes them."""
    _check_sessions(trials, audit, groups)
    responses, cue, baseline, window = trials.responses, trials.cue, trials.baseline, trials.window
    if baseline is None or window is None:
        baseline, window = np.zeros(len(cue)), cue
    elif not window.all():  # Such a trial counts, but adds nothing to a criterion's sums.
        responses, baseline = responses * (window > 0), baseline * (window > 0)
        cue, window = np.where(window > 0, cue, _INSTANT), np.where(window > 0, window, _INSTANT)
    every = Trials(responses, cue, baseline, window, trials.iti)
    spans = [slice(*ends) for ends in pairwise([*trials.starts.tolist(), len(cue)])]
    histories = [
        History(
            trials.subject_names[i],
            members.ratios[i],
            group,
            Trials(*(each[spans[i]] for each in every)),
            trials.rewards[spans[i]],
        )
        for i, group in zip(groups.kept.tolist(), groups.ratios.tolist(), strict=True)
    ]
    return Histories(histories, has_baseline=trials.baseline is not None)


def _check_sessions(trials: TrialList, audit: Audit, groups: Grouping) -> None:
    """Doubt a subject that lacks a first or middle session which the rest of its group has. A
    group whose subjects have no session in common, or equally many each, was not run in step."""
    if not len(groups.kept):
        return
    group_of = np.full(len(trials.starts), -1)
    group_of[groups.kept] = np.searchsorted(np.sort(groups.ratios), groups.ratios)
    starts = trials.session_starts[group_of[trials.subjects[trials.session_starts]] >= 0]
    subjects, sessions = trials.subjects[starts], trials.sessions[starts]
    group, pairs = group_of[subjects], combine(group_of[subjects], sessions)
    size = np.bincount(group_of[groups.kept])[group]
    present = np.bincount(pairs)[pairs]
    in_step = np.bincount(group, present == size)[group] > 0
    suspects = np.flatnonzero(in_step & (present == size - 1))
    # Where just one of a group is absent, the sums of the subjects' numbers say which.
    everyone = np.bincount(group_of[groups.kept], groups.kept)[group]
    absent = (everyone - np.bincount(pairs, subjects)[pairs])[suspects].astype(np.intp)
    many, last = np.bincount(subjects), trials.sessions[np.append(trials.starts[1:], 0) - 1]
    lacks = (sessions[suspects] < last[absent]) & (many[absent] < many[subjects[suspects]])
    if lacks.any():
        name = trials.subject_names[absent[lacks.argmax()]]
        session = trials.session_names[sessions[suspects[lacks.argmax()]]]
        found = f"The subject {quoted(name)} has no session {quoted(session)}"
        audit.doubt("gaps", f"{found}, which the rest of its group has.")
