"""Putting the rows of a table of trials in order. A trial that is repeated or missing is named."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..fields import Answer, Question, printable, quoted
from ..prng import Floats
from .audit import Audit, some_of
from .cells import moment_of
from .reading import Reading
from .settings import DATE_ORDER, DATE_ORDERS
from .table import Column, Flags, Ints, changes, combine, count_distinct, first_repeat, joint_codes
from .values import numbers, require

_NUMBERED = re.compile(r"(\D*)(\d{1,9})(?:[.,]0+)?")
LONGEST_STUDY = 5 * 365
"""Days. An order of a date's parts that spreads the sessions over more gives way to any other."""


class Order(NamedTuple):
    """Rows by subject and then in time, with their subjects and sessions as a `TrialList` has
    them. Those that are not `kept` are the other trials of the same sessions."""

    rows: Ints
    kept: Flags
    subjects: Ints
    sessions: Ints
    subject_names: list[str]
    session_names: list[str]

    @property
    def opens(self) -> Flags:
        """The rows that open a subject's session."""
        return changes(self.subjects, self.sessions)

    def where(self, wanted: Flags) -> "Order":
        if wanted.all():
            return self
        columns = self.rows[wanted], self.kept[wanted], self.subjects[wanted], self.sessions[wanted]
        return Order(*columns, self.subject_names, self.session_names)


def order_trials(reading: Reading, audit: Audit, kept: Ints, others: Ints) -> Order:
    """`others` are the rows of data that are in another part of the table, or in none."""
    for column in reading.all_of("subject"):
        require(reading, column, kept, ~column.empty[kept], "names no subject")
    naming, dating, restarts = _identify(reading, kept)
    rows = np.concatenate([kept, _beside(reading, audit, naming + dating, kept, others)])
    trials = _trial_numbers(reading, rows)
    # Where trials are numbered across sessions, their numbers give the order.
    times = _session_times(reading, dating, rows) if restarts else []
    found, places = _sort(naming, dating, rows, times, trials)
    found = found._replace(kept=places < len(kept))
    trials, times = trials[places], [each[places] for each in times]
    _check_constant(reading, audit, found)
    for at, missing in _gaps(reading, found, trials, times, is_whole=not len(others)):
        name, row = found.subject_names[found.subjects[at]], reading.table.number_of(found.rows[at])
        audit.doubt("gaps", f"The subject {quoted(name)} has no {missing} (see row {row}).")
    return found


def order_sessions(reading: Reading, audit: Audit, rows: Ints) -> Order:
    """The same for events, given one row of each session."""
    naming, dating = reading.all_of("subject"), reading.all_of("session")
    found, _ = _sort(naming, dating, rows, _session_times(reading, dating, rows))
    _check_constant(reading, audit, found)
    return found


def _sort(
    naming: list[Column], dating: list[Column], rows: Ints, times: list[Floats], *trials: Ints
) -> tuple[Order, Ints]:
    """The rows in order, and the place that each had among `rows`."""
    subjects = joint_codes(naming, rows)
    places = np.lexsort((*trials, *times[::-1], subjects))
    rows, subjects, times = rows[places], subjects[places], [each[places] for each in times]
    opens = changes(subjects, *times) if times else changes(subjects, joint_codes(dating, rows))
    starts = np.flatnonzero(opens)
    sessions = _number_sessions(subjects[starts], [each[starts] for each in times])
    names = _names(naming, rows[starts], subjects[starts]), _names(dating, rows[starts], sessions)
    sessions = sessions.repeat(np.diff(starts, append=len(rows)))
    return Order(rows, np.ones(len(rows), bool), subjects, sessions, *names), places


def _number_sessions(subjects: Ints, times: list[Floats]) -> Ints:
    """Given each session's subject and time. Subjects that were run at different hours still share
    the day's first session."""
    days = combine(np.zeros_like(subjects), *(each.astype(np.intp) for each in times))
    places = np.arange(len(subjects))
    first_of_day = np.maximum.accumulate(np.where(changes(subjects, days), places, 0))
    return combine(days, places - first_of_day)


def _names(columns: Sequence[Column], rows: Ints, codes: Ints) -> list[str]:
    """Each code's name, from the first of its rows."""
    firsts = np.zeros(codes.max() + 1, np.intp)
    firsts[codes[::-1]] = rows[::-1]
    return [printable(" ".join(c[row] for c in columns)) or "1" for row in firsts.tolist()]


def _trial_numbers(reading: Reading, rows: Ints) -> Ints:
    found = numbers(reading, reading["trial"], rows)
    whole = (found >= 0) & (found < 2**31) & (found == np.rint(found))
    require(reading, reading["trial"], rows, whole, "is not the number of a trial")
    return found.astype(np.intp)


def _identify(reading: Reading, rows: Ints) -> tuple[list[Column], list[Column], bool]:
    """The columns that name a subject, those that name a session, and whether the trials' numbers
    restart. With them, no trial comes twice."""
    naming, dating = reading.all_of("subject"), reading.all_of("session")
    trials = _trial_numbers(reading, rows)

    def is_unique(*columns: Column) -> bool:
        return count_distinct(trials, *(c.identities(rows) for c in columns)) == len(rows)

    if is_unique(*naming):
        return naming, dating, False
    if is_unique(*naming, *dating):
        return naming, dating, True
    for group in reading.all_of("group") if naming else ():  # Subjects numbered afresh in each.
        if is_unique(group, *naming, *dating):
            return [group, *naming], dating, not is_unique(group, *naming)
    for date in reading.unused("date")[:1] if dating else ():  # Sessions numbered afresh each day.
        opening = rows[dating[0].codes[rows] == dating[0].codes[rows[0]]]
        days = [joint_codes([*naming, date], each).max() for each in (rows, opening)]
        if days[0] == days[1] and is_unique(*naming, date, *dating):
            return naming, [date, *dating], True

    repeat = first_repeat(combine(joint_codes(naming + dating, rows), trials))
    assert repeat
    first, again = rows[[*repeat]]
    answers = []
    for column in reading.unused()[:12]:
        if len(column.cells) <= len(rows) / 2 + 1 and is_unique(column, *naming, *dating):
            for role in ("subject", "session"):
                label = f"{quoted(column.name)} tells the {role}s apart"
                answers.append(Answer(label, reading.joining(column, role)))
    whose = f" of {quoted(naming[0][first])}" if naming else ""
    raise Question(
        f"Trial {reading['trial'][first]}{whose} is in both row {reading.table.number_of(first)}"
        f" and row {reading.table.number_of(again)}. Where trials’ numbers restart, columns must"
        " say whose they are, and in which session.",
        answers=[*answers, reading.skip("Leave the second out", [again])],
    )


def _beside(
    reading: Reading, audit: Audit, placing: list[Column], kept: Ints, others: Ints
) -> Ints:
    """The other rows that are trials in the same sessions as those that are kept."""
    if not len(others):
        return others
    sessions = joint_codes(placing, np.concatenate([kept, others]))
    is_beside = np.bincount(sessions[: len(kept)], minlength=sessions.max() + 1)[sessions] > 0
    rows = np.concatenate([kept, others])[is_beside]
    if not (repeat := first_repeat(combine(sessions[is_beside], _trial_numbers(reading, rows)))):
        return rows[len(kept) :]
    # With numbers of their own, they may be another cue's trials, or another phase's sessions.
    first, again = rows[[*repeat]]
    differing = [c for c in reading.all_of("only") if c[first].lower() != c[again].lower()]
    if not differing:
        return others[:0]  # Each part numbers its subjects or sessions afresh.
    audit.doubt(
        "shared-numbers",
        f"Row {reading.table.number_of(again)} is left out, but has the subject, session and trial"
        f" of row {reading.table.number_of(first)}, which is kept.",
        Answer("They are in sessions of their own", reading.joining(differing[0], "session")),
        mend="Were such trials in the same sessions?",
        column=differing[0].index,
    )
    return rows[len(kept) :]


def _session_times(reading: Reading, dating: list[Column], rows: Ints) -> list[Floats]:
    """Each column's times. The hour of the day does not say which day came first."""
    times = [_times(reading, column, rows) for column in dating]
    if times and 0 < times[0].max() < 1:
        cause = "has no date, so it cannot be put in order"
        require(reading, dating[0], rows, times[0] == 0, cause)
    return times


def _times(reading: Reading, column: Column, rows: Ints) -> Floats:
    """A number for each row that rises with time. A date's whole part is its day."""
    names, codes = column.labels(rows)
    if len(names) == 1:
        return np.zeros(len(rows))
    orders = [given] if (given := reading.choices[DATE_ORDER]) else DATE_ORDERS
    dated = {order: np.array([moment_of(name, order) for name in names], float) for order in orders}
    possible = {order: days for order, days in dated.items() if not np.isnan(days).any()}
    possible = {o: d for o, d in possible.items() if np.ptp(d) < LONGEST_STUDY} or possible
    if len({days.argsort().tobytes() for days in possible.values()}) > 1:
        raise Question(
            f"The dates in {quoted(column.name)}, such as {some_of(names)}, could be in two"
            " orders. How are they written?",
            answers=[Answer(DATE_ORDERS[order], {DATE_ORDER.name: order}) for order in possible],
            columns=[column.index],
        )
    if possible:
        return next(iter(possible.values()))[codes]

    parts = [_NUMBERED.fullmatch(name.lower()) for name in names]
    good = np.array([bool(part and parts[0] and part[1] == parts[0][1]) for part in parts])
    counted = np.array([float(part[2]) if part else 0 for part in parts])
    if column.kind == "date":  # A spreadsheet counts days from 1900, but 3010 is 30 October.
        good &= (counted < 100) | ((counted > 30_000) & (counted < 60_000))
    if not good[0]:
        good = ~np.isnan(min(dated.values(), key=lambda days: np.isnan(days).sum()))
    cause = "cannot be put in order: write sessions as numbers, or as dates such as 2026-01-31"
    require(reading, column, rows, good[codes], cause)
    return counted[codes]


def _check_constant(reading: Reading, audit: Audit, order: Order) -> None:
    """A subject has one sex, and is in one group."""
    rows, _, subjects, *_ = order.where(order.kept)
    for column in [*reading.all_of("group"), *reading.unused("sex")]:
        written = ~column.blank[rows]  # It may be written in just the subject's first row.
        labels, owners = column.labels(rows[written]).codes, subjects[written]
        changed = np.flatnonzero(changes(labels) & ~changes(owners))
        if not len(changed):
            continue
        before, after = rows[written][[changed[0] - 1, changed[0]]]
        name = order.subject_names[owners[changed[0]]]
        found = (
            f"{reading.table.place(column, after)} changes within a subject: {quoted(name)} goes"
            f" from {quoted(column[before])} to {quoted(column[after])}."
        )
        answers = [Answer("They are different animals", reading.joining(column, "subject"))]
        if column.kind == "sex":
            audit.doubt("changing-sex", found, *answers, column=column.index)
            continue
        answers += reading.ways_to_split(column, len(column.cells) - 1)
        answers.append(reading.answer("Leave it unused", column, "unused"))
        raise Question(found, answers=answers, columns=[column.index])


def _gaps(
    reading: Reading, order: Order, trials: Ints, times: list[Floats], is_whole: bool
) -> Iterator[tuple[int, str]]:
    """Each kind of thing that is missing, as a place beside the first such gap and its name.

    Unless the table `is_whole`, the sessions that are not here may be in another part of it.
    """
    opens, fresh, first = changes(order.subjects), order.opens, min(int(trials.min()), 1)
    expected = np.where(opens, first, np.roll(trials, 1) + 1)
    may_jump = fresh & (not is_whole and not times and "session" in reading)
    is_right = (trials == expected) | (fresh & (trials == first)) | may_jump
    is_right |= ~fresh & (trials == expected - 1)  # Another cue's trial with the same number.

    def within(at: int) -> str:
        return f" in session {quoted(order.session_names[order.sessions[at]])}" if times else ""

    for at in np.flatnonzero(~is_right)[:1].tolist():
        yield at, f"trial {first if fresh[at] and times else expected[at]}{within(at)}"
    if not times:
        return
    begins = np.flatnonzero(fresh)
    # Dates and days leave gaps as a matter of course, and the numbers of sessions do not.
    if is_whole and len(times) == 1 and reading["session"].kind == "session":
        for i, missing in _missing_sessions(reading, times[0][begins], opens[begins]):
            yield int(begins[i]), missing
    # A session that lacks its last trial has no gap in its numbers, but is shorter than most of
    # the subject's own, and than most other subjects' on that day.
    lengths, sessions = np.diff(begins, append=len(trials)), order.sessions[begins]
    own, theirs = _usual(order.subjects[begins], lengths), _usual(sessions, lengths)
    is_short = (lengths < own) & ((lengths < theirs) | (np.bincount(sessions)[sessions] < 3))
    for i in np.flatnonzero(is_short[:-1] & ~opens[begins[1:]])[:1].tolist():
        at = int(begins[i + 1] - 1)
        yield at, f"trial {trials[at] + 1}{within(at)}"


def _missing_sessions(
    reading: Reading, counted: Floats, is_first: Flags
) -> Iterator[tuple[int, str]]:
    """Given each session's number, and whether it is its subject's first."""
    before, is_number = np.roll(counted, 1), counted < 10_000  # A larger one is a date.
    for i in np.flatnonzero(is_number & ~is_first & (counted > before + 1))[:1].tolist():
        yield i, f"session {before[i] + 1:.0f}"
    if len(reading.all_of("subject")) > 1:  # The user has said what tells the subjects apart.
        return
    # A subject that starts where another stops may be the same one, with its name spelled anew.
    lasts = set(before[is_first].tolist())
    for i in np.flatnonzero(is_number & is_first).tolist():
        if counted[i] - 1 in lasts:
            yield i, f"session {counted[i] - 1:.0f}, where another subject stops"


def _usual(keys: Ints, lengths: Ints) -> Ints:
    """For each session, the length that most of those with its key have, or 0 if there is none."""
    pairs = combine(keys, lengths)
    is_usual = 2 * np.bincount(pairs)[pairs] > np.bincount(keys)[keys]
    usual = np.zeros(keys.max() + 1, np.intp)
    usual[keys[is_usual]] = lengths[is_usual]
    return usual[keys]
