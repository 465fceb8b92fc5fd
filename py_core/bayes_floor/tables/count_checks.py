"""Doubts about a table of counts: rows that may not be subjects, and counts that look like
something else, whatever their heading says."""

from math import inf
from typing import NamedTuple

import numpy as np

from ..fields import Answer, quoted, round_trip
from ..prng import Floats
from .audit import Audit
from .cells import NOT_LEARNED, is_code
from .headings import Rank
from .reading import Reading
from .settings import (
    BASES,
    CENSORED_AT,
    COUNT_SCALE,
    DECIMAL,
    MOST_GROUPS,
    PER_SESSION,
)
from .table import Column, Flags, Ints, Table, combine, first_repeat, joint_codes
from .values import (
    ask_if_ambiguous,
    distinct_numbers,
)


class Counts(NamedTuple):
    """For each subject: its row and column, its C/T, its cue's duration or NaN, its count, and
    whether it had not learned by then. A count is infinite for a subject that never learned, and
    NaN where it is missing."""

    rows: Ints
    columns: Ints
    ratios: Floats
    cues: Floats
    counts: Floats
    censored: Flags

    def column_of(self, table: Table, subject: np.intp) -> Column:
        return next(column for column in table.columns if column.index == self.columns[subject])

    def place(self, table: Table, subject: np.intp) -> tuple[str, int]:
        """Where a subject's count is, in words and as its column's index."""
        column = self.column_of(table, subject)
        return table.place(column, self.rows[subject]), column.index


def check_subjects(reading: Reading, audit: Audit, rows: Ints) -> None:
    table, column = reading.table, reading["subject"]
    if len(nameless := rows[column.empty[rows]]):
        audit.doubt(
            "summaries",
            f"{table.place(column, nameless[0])} names no subject, so the row may be a summary of"
            " others, or go with the one above.",
            reading.skip("Leave such rows out", nameless),
            column=column.index,
        )
        rows = rows[~column.empty[rows]]
    if not first_repeat(column.identities(rows)):
        return
    # Subjects may be numbered afresh in each group or sex, or in whatever the user pools.
    pooled = [each for each in reading.set_aside if each.kind is None]
    naming = [*reading.all_of("subject", "by", "group"), *reading.unused("sex"), *pooled]
    if repeat := first_repeat(joint_codes(naming[:20], rows)):
        first, again = rows[[*repeat]]
        audit.doubt(
            "repeats",
            f"The subject {quoted(column[first])} is in rows {table.number_of(first)} and"
            f" {table.number_of(again)}. Subjects repeat, so a row may not be a subject.",
            reading.skip("Leave the second out", [again]),
            column=column.index,
        )


def check_counts(reading: Reading, audit: Audit, found: Counts) -> None:
    _check_thousands(reading, found)
    _check_means(reading, audit, found)
    _check_learners(reading, audit, found)
    _point_out_notes(reading, audit, found)


def _check_thousands(reading: Reading, found: Counts) -> None:
    """Among whole counts that are all larger, 1.150 is more likely a thousand and more."""
    is_known = np.isfinite(found.counts)
    is_whole = found.counts == np.rint(found.counts)
    whole, others = found.counts[is_known & is_whole], np.flatnonzero(is_known & ~is_whole)
    if reading.choices[DECIMAL] or reading.saved or not (len(whole) and len(others)):
        return
    if found.counts[others].max() < whole.min():
        ask_if_ambiguous(reading, found.column_of(reading.table, others[0]), found.rows[others[0]])


def _check_means(reading: Reading, audit: Audit, found: Counts) -> None:
    """Whatever its label says, a row may hold its group's mean. One subject can match that by
    chance, but hardly one near the end of every group."""
    groups, suspects = combine(found.ratios), []
    if reading.saved or not 0 < groups.max(initial=0) < MOST_GROUPS:
        return
    for group in range(groups.max() + 1):
        members = np.flatnonzero(groups == group)
        counts = found.counts[members]
        means = [i for i in range(len(counts))[3:][-3:] if _is_mean(counts[i], counts[:i])]
        if not means:
            return
        suspects.append(members[means[0] :])
    place, index = found.place(reading.table, suspects[0][0])
    rows = sorted(set(found.rows[np.concatenate(suspects)].tolist()))
    audit.doubt(
        "summaries",
        f"{place} is the mean of the counts above it, and every other group has such a row.",
        reading.skip("Leave out those rows, and any after them in their groups", rows),
        column=index,
    )


def _is_mean(count: float, others: Floats) -> bool:
    """To within rounding. Counts that hardly differ are all near their mean."""
    is_spread = np.isfinite(others).all() and np.ptp(others) > 20
    return bool(is_spread and abs(count - others.mean()) <= 0.5)


def _check_learners(reading: Reading, audit: Audit, found: Counts) -> None:
    learned = np.isfinite(found.counts) & ~found.censored
    counts, choices = found.counts[learned], reading.choices
    column = reading.all_of("count", "replicate")[0]
    if len(zeros := np.flatnonzero(learned & (found.counts == 0))):
        place, index = found.place(reading.table, zeros[0])
        mend = "If that subject never learned, write “never”, or its length of training as >420."
        leave = reading.skip("Leave such rows out", found.rows[zeros])
        ways = [] if reading.all_of("replicate") else [leave]
        audit.doubt("zeros", f"{place}: the count is 0.", *ways, mend=mend, column=index)
    if len(counts) < 2:
        return
    if (
        counts.max() < 8
        and (counts * 2 % 1).any()
        and not (choices[COUNT_SCALE] or choices[PER_SESSION])
    ):
        audit.doubt(
            "logarithms",
            f"{quoted(column.name)} holds small fractions, more like logarithms than counts.",
            *(Answer(f"It holds {log} of the counts", {COUNT_SCALE.name: log}) for log in BASES),
            column=column.index,
        )
    if choices[CENSORED_AT] or any(role in reading for role in ("censored", "learned", "length")):
        return  # The table says who did not learn.
    is_confirmed = reading.is_named("count") or reading.layout == "wide"
    if counts.min() < counts.max():
        _check_lengths(reading, audit, found, learned)
        if not (found.censored & (found.counts >= counts.max()) & (found.counts < inf)).any():
            _check_pile(audit, column, counts)
    elif learned.all() and np.ptp(found.ratios) and not is_confirmed:
        audit.doubt(
            "equal-counts",
            f"Every count in {quoted(column.name)} is {round_trip(counts[0])}, as a group’s size"
            " or the length of training would be.",
            reading.answer("The counts are in another column", column, "unused"),
            column=column.index,
        )


def _check_lengths(reading: Reading, audit: Audit, found: Counts, learned: Flags) -> None:
    """A column of trials that some counts reach, and none passes, may be how many were run."""
    for column in [each for each in reading.unused("count") if each.meaning.rank == Rank.VAGUE]:
        lengths = distinct_numbers(reading, column)[column.codes[found.rows]]
        reached = learned & (found.counts == lengths)
        if (found.counts <= lengths)[learned].all() and 0 < reached.sum() < learned.sum():
            audit.doubt(
                "length",
                f"{found.place(reading.table, reached.argmax())[0]}: the count equals"
                f" {quoted(column.name)}, so that subject may not have learned.",
                reading.answer("It holds the length of training", column, "length"),
                column=column.index,
            )


def _check_pile(audit: Audit, column: Column, counts: Floats) -> None:
    """Subjects that did not learn are often given the last trial, or a code such as 999."""
    subjects: dict[float, int] = {}
    while len(counts) and len(subjects) < 6:
        largest = float(counts.max())
        subjects[largest] = int(np.count_nonzero(counts == largest))
        counts = counts[counts < largest]
    top, *below = subjects
    usual = sum(subjects[count] for count in below) / len(below)
    is_round = top >= 50 and top % 10 == 0
    piled = subjects[top] > 2 * usual or (subjects[top] == 2 * usual and is_round)
    text = round_trip(top)
    if piled or is_code(top):
        who = f"{subjects[top]:,} subjects share" if piled else "One or more subjects have"
        audit.doubt(
            "pile",
            f"{who} the largest count, {text}.",
            Answer("Take them as not learned", {CENSORED_AT.name: text}),
            mend="Is that a ceiling, at which they had not learned?",
            column=column.index,
        )


def _point_out_notes(reading: Reading, audit: Audit, found: Counts) -> None:
    """Notes never stop a file, but one that says that a subject did not learn is pointed out."""
    for column in reading.unused("notes"):
        if NOT_LEARNED.search(column.text):
            says = column.where(lambda cell: NOT_LEARNED.search(str(cell).lower()))
            for row in found.rows[says[found.rows] & ~found.censored][:1]:
                audit.notes.append(
                    f"{reading.table.place(column, row)} says {quoted(column[row])}, and was not"
                    " acted on. Write the count of a subject that did not learn as >420."
                )
