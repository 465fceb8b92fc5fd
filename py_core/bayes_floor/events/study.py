"""Every subject's sessions: their events once the codes are confirmed, and then their trials."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress
from typing import NamedTuple

import numpy as np

from ..fields import Answer, InputError, quoted, round_trip
from ..tables.audit import Audit, some_of
from ..tables.grouping import Grouping, Members, group_subjects, named_groups
from ..tables.headings import SAVED_TRIALS
from ..tables.order import Order, order_sessions
from ..tables.preview import Progress
from ..tables.reading import Reading
from ..tables.settings import CUE_OFF, CUE_ON, EACH, TICK, WINDOW_SECONDS
from ..tables.table import Ints, changes, combine, joint_codes
from ..tables.trials import TrialList, as_members, before_extinction, check_steady_ratio
from ..tables.values import require
from ..words import format_number, listed, pluralise
from ..work import Steps, stage
from . import arrays, lists
from .codes import (
    KINDS,
    TICKS,
    Asked,
    as_form,
    ask_for_arrays,
    chosen_arrays,
    confirm_codes,
    count_codes,
)
from .medpc import Run
from .session import (
    SECOND,
    Events,
    Session,
    SessionTrials,
    chosen_events,
    in_seconds,
    make_trials,
    middle,
    reward_delays,
)

USUAL_WINDOW = 10
"""The seconds before a cue that are its baseline."""

LEAST_SPAN, MOST_SPAN = 1 / 5, 2
"""How much of the time from a session's start to its end the events may span."""


class Sessions(NamedTuple):
    """Sessions by subject and then in time: each one's events, and a row of it in the table."""

    events: list[Events]
    order: Order


class Grouped(NamedTuple):
    trials: TrialList
    members: Members
    groups: Grouping


def read_events(reached: Progress, split: dict[str, Ints]) -> Steps[dict[str, Sessions]]:
    """The sessions of each part, from its rows."""
    reading, audit = reached.reading, reached.audit
    assert reading
    runs = reading.table.header.grid.runs
    steps = _from_medpc(reached, reading, split) if runs else _from_list(reached, reading, split)
    asked, by_part = yield from stage(steps, 0, 0.6)
    reached.form = as_form(asked)
    codes, tick = confirm_codes(asked)
    chosen, events = [code for each in codes for code in each], {}
    sessions = {row: session for part in by_part.values() for row, session in part.items()}
    for row, session in sessions.items():
        if not session.ends:
            session = arrays.only_arrays(session, chosen)
        events[row] = chosen_events(session, codes, tick)
        yield 0.6 + 0.3 * len(events) / len(sessions)
    if runs:
        _check_spans(audit, [(runs[row], each) for row, each in events.items()], tick)
    _account_for_codes(reached, asked, dict(zip(KINDS, codes, strict=True)))
    found = {}
    for name, part in by_part.items():
        order = order_sessions(reading, audit, np.array([*part], np.intp))
        found[name] = Sessions([events[row] for row in order.rows.tolist()], order)
    return found


ByPart = dict[str, dict[int, Session]]
"""Each part's sessions, by a row that each has in the table."""


def _from_list(
    reached: Progress, reading: Reading, split: dict[str, Ints]
) -> Steps[tuple[Asked, ByPart]]:
    by_part: ByPart = {}
    for i, (name, rows) in enumerate(split.items()):
        steps = lists.read_list(reading, rows, reached.opened.name)
        by_part[name] = yield from stage(steps, i / len(split), (i + 1) / len(split))
    sessions = [session for part in by_part.values() for session in part.values()]
    tick = reading.choices[TICK] or lists.evident_tick(reading, sessions)
    return Asked(reading.choices, counts=count_codes(sessions), tick=tick), by_part


def _from_medpc(
    reached: Progress, reading: Reading, split: dict[str, Ints]
) -> Steps[tuple[Asked, ByPart]]:
    all_runs, choices, audit = reading.table.header.grid.runs, reading.choices, reached.audit
    arrays.check_programs(reading, audit, [all_runs[i] for rows in split.values() for i in rows])
    kept = {}
    for name, rows in split.items():
        for column in reading.all_of("subject"):
            require(reading, column, rows, ~column.empty[rows], "names no subject")
        subjects = joint_codes(reading.all_of("subject"), rows)
        kept[name] = rows[arrays.without_repeats(audit, [all_runs[i] for i in rows], subjects)]
    every_row = np.concatenate([*kept.values()]).tolist()
    runs = tuple(all_runs[row] for row in every_row)
    sample, chosen = arrays.fullest(runs), chosen_arrays(choices)
    asked = Asked(choices, sample, chosen, tick=choices[TICK])
    reached.form = as_form(asked)
    if not chosen:
        possible = arrays.possible_arrays(sample)
        with suppress(InputError, IndexError):  # A fault can wait until the arrays are certain.
            sessions = yield from arrays.read_runs(runs, possible[0])
            asked = asked._replace(counts=count_codes(sessions))
        raise ask_for_arrays(asked, possible)
    sessions = yield from arrays.read_runs(runs, chosen)
    by_row = dict(zip(every_row, sessions, strict=True))
    by_part = {name: {row: by_row[row] for row in rows.tolist()} for name, rows in kept.items()}
    return asked._replace(counts=count_codes(sessions)), by_part


def _check_spans(audit: Audit, sessions: Sequence[tuple[Run, Events]], tick: float) -> None:
    """A header's start and end are a check on the tick. A session with no cue is not used."""
    spans = [
        ((events.end - events.start) / SECOND, (run.end - run.start).total_seconds(), run.place)
        for run, events in sessions
        if len(events.onsets) and run.end > run.start
    ]
    odd = [each for each in spans if not LEAST_SPAN <= each[0] / each[1] <= MOST_SPAN]
    if not odd:
        return
    span, lasted, place = odd[0]
    is_usual = 2 * len(odd) > len(spans)
    share = middle([span / lasted for span, lasted, _ in spans]) / tick
    fitting = [each for each in TICKS if LEAST_SPAN <= share * each <= MOST_SPAN and is_usual]
    answers = [Answer(f"A tick is {each:g} s", {TICK.name: round_trip(each)}) for each in fitting]
    others = f" So it is with {len(odd):,} of the {len(spans):,} sessions." if odd[1:] else ""
    audit.doubt(
        "span",
        f"{place}: with a tick of {tick:g} s the events span {format_number(round(span, 3))} s,"
        f" but the session lasted {format_number(lasted)} s.{others}",
        *answers,
        *([Answer("The tick in seconds is", {TICK.name: None})] if is_usual else []),
        mend="Is the tick right?" if is_usual else "The file may be cut short.",
    )


def _account_for_codes(reached: Progress, asked: Asked, chosen: dict[str, Sequence[str]]) -> None:
    kinds = {code: kind for kind, codes in chosen.items() for code in codes}
    counts = asked.counts or {}
    reached.codes = [(code, many, kinds.get(code, "unused")) for code, many in counts.items()]
    noun = "array" if asked.arrays and asked.arrays.times == EACH else "code"
    meanings = [f"{KINDS[kind]} is {' or '.join(map(quoted, chosen[kind]))}" for kind in KINDS]
    notes = [f"In the files, {asked.arrays}."] if asked.arrays else []
    notes.append(f"The unit of time is {asked.tick:g} s. By their {noun}s, {listed(meanings)}.")
    window = asked.choices[WINDOW_SECONDS] or USUAL_WINDOW
    notes.append(f"The baseline is the last {window:g} s before each cue.")
    if unused := [code for code in counts if code not in kinds]:
        notes.append(f"Unused {noun}s: {some_of(unused, 12)}.")
    reached.audit.notes[:0] = notes


def group_trials(reached: Progress, sessions: Sessions) -> Steps[Grouped]:
    """One part's trials, and its subjects in their groups."""
    reading, audit = reached.reading, reached.audit
    assert reading
    window, order = reading.choices[WINDOW_SECONDS] or USUAL_WINDOW, sessions.order
    made: list[SessionTrials] = []
    for events in sessions.events:
        made.append(make_trials(events, window))
        yield 0.9 * len(made) / len(sessions.events)
    used = _sessions_to_use(reached, sessions, made)
    many = [len(made[i].cue) for i in used]
    firsts = used[changes(order.subjects[used])]
    columns = zip(*(made[i] for i in used), strict=True)
    trials = TrialList(
        subject_names=[order.subject_names[subject] for subject in order.subjects[firsts]],
        subjects=np.repeat(combine(order.subjects[used]), many),
        session_names=order.session_names,
        sessions=np.repeat(order.sessions[used], many),
        **dict(zip(SessionTrials._fields, map(np.concatenate, columns), strict=True)),
    )
    members = as_members(trials)
    check_steady_ratio(trials, audit)
    named = named_groups(reading, order.rows[firsts], members)
    return Grouped(trials, members, group_subjects(reading.choices, members, named))


def _sessions_to_use(reached: Progress, sessions: Sessions, made: Sequence[SessionTrials]) -> Ints:
    """The places of those that are training. The others are listed."""
    events, subjects = sessions.events, sessions.order.subjects
    many = np.array([len(trials.cue) for trials in made])
    rewards = np.array([trials.rewards.sum() for trials in made])
    if not many.any():
        raise InputError("No onset of the cue is followed by an offset. Check the codes for both.")
    is_cut_off = np.array([len(each.onsets) for each in events]) > many
    if is_cut_off[many > 0].all() and all(
        e.offsets[0] < e.onsets[0] for e in compress(events, many)
    ):
        _doubt_swapped(reached.audit)
    is_rewarded = np.bincount(subjects, rewards)[subjects] > 0
    if len(unrewarded := np.flatnonzero((many > 0) & ~is_rewarded)):
        _doubt_unrewarded(
            reached.audit, [events[i] for i in unrewarded], is_all=not is_rewarded.any()
        )
    is_training = before_extinction(subjects, np.arange(len(made)), rewards)
    is_used = (many > 0) & is_rewarded & is_training
    for reason, flags in {
        "having no trial": many == 0,
        "as extinction after the last reinforced session": (many > 0) & ~is_training,
        "as a last trial that was cut off before its offset": is_cut_off,
    }.items():
        if places := [events[i].place for i in np.flatnonzero(flags)]:
            reached.sessions_left_out.setdefault(f"Left out, {reason}", []).extend(map(str, places))
    return np.flatnonzero(is_used)


def _doubt_swapped(audit: Audit) -> None:
    on, off = (kind.write(audit.choices[kind]) for kind in (CUE_ON, CUE_OFF))
    audit.doubt(
        "swapped",
        "In every session the cue goes off before it first comes on, and is left on at the end.",
        Answer("Swap the onset and the offset", {CUE_ON.name: off, CUE_OFF.name: on}),
    )


def _doubt_unrewarded(audit: Audit, sessions: Sequence[Events], is_all: bool) -> None:
    delays = np.concatenate([*map(reward_delays, sessions)]).tolist()
    delay = (
        f"The usual delay from its offset to a reward is {in_seconds(middle(delays))}, as with a"
        " trace interval, and only a reward within 1 s belongs to the cue."
        if delays
        else "No reward follows it, so check the reward’s code."
    )
    if is_all:
        raise InputError(f"The cue has no rewards, so it has no C/T. {delay}")
    subjects = [*dict.fromkeys(each.place.subject for each in sessions)]
    whose = f"{pluralise(len(subjects), 'subject')} ({some_of(subjects, 12)})"
    audit.doubt("unrewarded", f"The cue has no rewards for {whose}. {delay}")


def saved_trials(by: str, parts: dict[str, Grouped]) -> Iterator[tuple[str | float, ...]]:
    """Rows under a header, which `data` reads back to the same result. Where there are parts, the
    first column is headed `by` and has their names."""
    yield (by, *SAVED_TRIALS) if "" not in parts else SAVED_TRIALS
    for part, (trials, _, groups) in parts.items():
        ends = [*trials.starts.tolist(), len(trials.cue)]
        columns = [getattr(trials, name) for name in SessionTrials._fields]
        for subject, group in zip(groups.kept.tolist(), groups.ratios.tolist(), strict=True):
            own = slice(ends[subject], ends[subject + 1])
            whose = (*([part] if part else []), trials.subject_names[subject], group)
            sessions = (combine(trials.sessions[own]) + 1).tolist()
            numbers = zip(sessions, *(each[own].tolist() for each in columns), strict=True)
            for trial, (session, *rest) in enumerate(numbers, 1):
                yield (*whose, session, trial, *rest)
