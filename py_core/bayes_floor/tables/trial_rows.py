"""The trials of a table that has a row for each."""

from functools import partial
from typing import NamedTuple

import numpy as np

from ..fields import Answer, quoted
from ..prng import Floats
from ..work import Steps
from .audit import Audit
from .cells import is_code
from .grouping import Members
from .order import Order, order_trials
from .reading import Reading
from .settings import MOST_GROUPS
from .table import Flags, Ints
from .timing import Timing, check_ratios, read_timing
from .trials import (
    TrialList,
    as_members,
    before_extinction,
    check_steady_ratio,
)
from .values import amounts, flags, require

LONG_SESSION, RISES = 6, 3
"""Numbers are like running totals if they never fall, and rise so often in so many trials."""


class TableTrials(NamedTuple):
    """With the trials, each subject's first row, its C/T, and any that a column states as well."""

    trials: TrialList
    first_rows: Ints
    members: Members
    stated: Floats | None


def read_trials(reading: Reading, audit: Audit, kept: Ints, others: Ints) -> Steps[TableTrials]:
    """`others` are the rows of data that are in another part of the table, or in none."""
    order = order_trials(reading, audit, kept, others)
    yield 0.5
    order, rewards = _without_extinction(reading, audit, order)
    timing, own = read_timing(reading, audit, order.rows, order.opens), order.where(order.kept)
    yield 0.7

    def of_own(values: Floats) -> Floats:
        return values if own is order else values[order.kept]

    rows, cue = own.rows, timing.durations.get("t", np.ones(len(order.rows)))
    iti = _with_first_itis(reading, order, (timing.ratios - 1) * cue)
    if reading.source in ("iti", "c") and reading.source in reading:
        _check_running_totals(
            reading, audit, reading.source, order, timing.durations[reading.source]
        )
    baseline = window = None
    if "baseline" in reading:
        baseline = _responses(reading, audit, "baseline", own)
        window = of_own(_windows(reading, audit, order, timing, iti))
    background = np.zeros(len(rows))
    if "background" in reading:
        background = amounts(reading, reading["background"], rows, "a number of rewards")
    trials = TrialList(
        subject_names=own.subject_names,
        subjects=own.subjects,
        session_names=own.session_names,
        sessions=own.sessions,
        cue=of_own(cue),
        # A C/T that is written down is the kept cue's own already.
        iti=of_own(iti)
        if reading.source == "ratio"
        else _with_other_trials(reading, order, cue, iti),
        responses=_responses(reading, audit, "responses", own),
        baseline=baseline,
        window=window,
        rewards=rewards,
        background=background,
    )
    yield 0.9
    members, first_rows = as_members(trials), rows[trials.starts]
    if not reading.saved:  # Saved trials have been through that.
        check_steady_ratio(trials, audit, partial(_tell_apart, reading, rows))
    stated = {role: trials.mean(of_own(each)) for role, each in timing.others.items()}
    check_ratios(reading, audit, first_rows, members.ratios, stated, members.slack)
    return TableTrials(trials, first_rows, members, stated.get("ratio"))


def _without_extinction(reading: Reading, audit: Audit, order: Order) -> tuple[Order, Floats]:
    """The order less the sessions of extinction, and the rewards on each trial that is kept."""
    rewards, rows = order.kept.astype(float), order.where(order.kept).rows
    if "rewards" in reading:
        rewards[order.kept] = amounts(reading, reading["rewards"], rows, "a number of rewards")
    elif "reinforced" in reading:
        rewards[order.kept] = flags(reading, audit, "reinforced", rows)
    else:
        return order, rewards[order.kept]
    trained = before_extinction(order.subjects, order.sessions, rewards)
    extinction = reading.table.numbers_of(order.rows[order.kept & ~trained])
    audit.leave_out(extinction, "Left out, as extinction after the last reinforced session")
    return order.where(trained), rewards[trained & order.kept]


def _with_first_itis(reading: Reading, order: Order, iti: Floats) -> Floats:
    """A blank ITI, on a session's first trial, is taken to be the mean of the subject's others."""
    if (known := ~np.isnan(iti)).all():
        return iti
    many = np.bincount(order.subjects, known)[order.subjects]
    require(reading, reading[reading.source or ""], order.rows, many > 0, "is not a number")
    sums = np.bincount(order.subjects, np.where(known, iti, 0))[order.subjects]
    return np.where(known, iti, sums / many)


def _windows(reading: Reading, audit: Audit, order: Order, timing: Timing, iti: Floats) -> Floats:
    window = timing.durations.get("window", iti)
    timed = reading.all_of(reading.source or "", "trial")[0]
    require(reading, timed, order.rows, iti >= 0, "leaves no time between one cue and the next")
    good = (window > 0) | (iti == 0)
    require(reading, reading.all_of("window", "trial")[0], order.rows, good, "is no baseline")
    excess = np.bincount(order.subjects, window - iti * (1 + 1e-9))
    if (excess > 0).any():
        name = quoted(order.subject_names[(excess > 0).argmax()])
        longer = "are longer than its ITIs, which should include them"
        audit.notes.append(f"The baseline windows of {name} {longer}.")
    return window


def _with_other_trials(reading: Reading, order: Order, cue: Floats, iti: Floats) -> Floats:
    """Each kept trial's ITI, with the time of the other trials since the kept one before it.

    Those after a session's last kept trial go to that one. Where the table has no sessions, they
    may be another phase, so only those between kept trials count.
    """
    if order.kept.all():
        return iti
    own, others = np.flatnonzero(order.kept), np.flatnonzero(~order.kept)
    runs = order.opens.cumsum()
    following = own.searchsorted(others)
    later, earlier = following.clip(max=len(own) - 1), (following - 1).clip(min=0)
    has_later = (own[later] > others) & (runs[own[later]] == runs[others])
    has_earlier = (own[earlier] < others) & (runs[own[earlier]] == runs[others])
    counts = (has_later & has_earlier) | ("session" in reading)
    heirs = np.where(has_later, later, earlier)
    return iti[own] + np.bincount(heirs, (cue + iti)[others] * counts, len(own))


def _responses(reading: Reading, audit: Audit, role: str, order: Order) -> Floats:
    column, rows = reading[role], order.rows
    counts = amounts(reading, column, rows, "a number of responses")
    # A count that was worked back from a rate can be a hair off.
    is_whole: Flags = abs(counts - np.rint(counts)) < 1e-6
    if not is_whole.all():
        row = rows[is_whole.argmin()]
        audit.doubt(
            "fractions",
            f"{reading.table.place(column, row)}: {column[row]} is not a whole number.",
            mend="The criteria need counts. If it is a rate, multiply it by the duration.",
            column=column.index,
        )
    if is_code(top := counts.max()) and counts.max(initial=0, where=counts < top) < top / 2:
        found = f"{reading.table.place(column, rows[counts.argmax()])} is {top:.0f}"
        mend = "If that is a code for a missing count, leave the row out."
        audit.doubt("pile", f"{found}, far above the rest.", mend=mend, column=column.index)
    _check_running_totals(reading, audit, role, order, counts)
    return np.rint(counts, out=counts, where=is_whole)


def _check_running_totals(
    reading: Reading, audit: Audit, role: str, order: Order, values: Floats
) -> None:
    """A counter or a clock that is not reset for each trial only ever rises."""
    column, opens, before = reading[role], order.opens, np.roll(values, 1)
    starts = np.flatnonzero(opens)
    is_long = np.diff(starts, append=len(values)) >= LONG_SESSION
    rises = np.add.reduceat(~opens & (values > before), starts, dtype=np.int32)
    falls = np.logical_or.reduceat(~opens & (values < before), starts)
    if (rising := is_long & (rises >= RISES)).any() and not falls[is_long].any():
        row = reading.table.number_of(order.rows[starts[rising.argmax()]])
        audit.doubt(
            "running-totals",
            f"The numbers in {quoted(column.name)} never fall within a session, as running totals"
            f" do not (see row {row} onwards).",
            mend="Each trial needs its own.",
            column=column.index,
        )


def _tell_apart(reading: Reading, rows: Ints, one: int, other: int) -> list[Answer]:
    """A column that differs between two trials, but not from one trial to the next, may belong in
    the subjects' names."""
    columns = [*reading.all_of(reading.source or "", "t"), *reading.unused()[:12]]
    return [
        Answer(f"Tell them apart by {quoted(column.name)}", reading.joining(column, "subject"))
        for column in columns
        if column[rows[one]] != column[rows[other]] and len(column.cells) <= MOST_GROUPS
        if column.kind not in ("date", "weight", "notes")
        if 4 * np.count_nonzero(np.diff(column.codes[rows])) < len(rows)
    ]
