"""The subjects of a table that has their counts, in a row each or in a column for each C/T."""

import re
from math import inf
from typing import NamedTuple

import numpy as np

from ..acquisition.settings import MOST_RATIO
from ..acquisition.survival import stop_at
from ..fields import Answer, Question, quoted, round_trip
from ..prng import Floats
from .audit import Audit, list_rows
from .cells import NOT_LEARNED
from .headings import Rank, ratio_in
from .reading import Reading
from .settings import (
    BASES,
    BLANKS,
    CENSORED_AT,
    COUNT_SCALE,
    MOST_COUNT,
    PER_SESSION,
    answers_for,
)
from .table import Column, Flags, Ints, combine, first_repeat
from .timing import MOST_LIKELY, check_ratios, read_timing
from .values import NOT_A_NUMBER, distinct_numbers, flags, number, numbers, require

_CENSORED = re.compile(r"(?:>=?|≥)\s*(.*)|(.*)\+")
_NEVER = re.compile(rf"never|inf|infinity|∞|{NOT_LEARNED.pattern}")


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


def read_counts(reading: Reading, audit: Audit, rows: Ints) -> Counts:
    """Lengths of training are in the counts' own units, so the counts are multiplied last."""
    if "subject" in reading and reading["subject"].sample:
        _check_subjects(reading, audit, rows)
    found = _read_columns(reading, audit, rows)
    found = _with_flags(reading, audit, found)
    found = _with_blanks(reading, audit, found)
    found = _with_lengths(reading, audit, found)
    _check_counts(reading, audit, found)
    _point_out_notes(reading, audit, found)
    return found._replace(counts=_whole(found.counts * _multipliers(reading, audit, found.rows)))


def _check_subjects(reading: Reading, audit: Audit, rows: Ints) -> None:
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
    if repeat := first_repeat(combine(*(each.identities(rows) for each in naming[:20]))):
        first, again = rows[[*repeat]]
        audit.doubt(
            "repeats",
            f"The subject {quoted(column[first])} is in rows {table.number_of(first)} and"
            f" {table.number_of(again)}. Subjects repeat, so a row may not be a subject.",
            reading.skip("Leave the second out", [again]),
            column=column.index,
        )


def _read_columns(reading: Reading, audit: Audit, rows: Ints) -> Counts:
    columns, cues = reading.all_of("count", "replicate"), np.full(len(rows), np.nan)
    if reading.layout == "subjects":
        ratios, durations, others = read_timing(reading, audit, rows)
        check_ratios(reading, audit, rows, ratios, others)
        cues = durations.get("t", cues)
    pieces = []
    for column, present in zip(columns, _present(reading, columns, rows), strict=True):
        if reading.layout == "wide":
            ratios = np.full(len(rows), _heading_ratio(reading, audit, column))
        indices = np.full(len(rows), column.index)
        piece = (rows, indices, ratios, cues, *_cells(reading, column, rows))
        pieces.append([each[present] for each in piece])
    return Counts(*map(np.concatenate, zip(*pieces, strict=True)))


def _heading_ratio(reading: Reading, audit: Audit, column: Column) -> float:
    ratio, heading = ratio_in(column.heading, any_words=True), quoted(column.name)
    if ratio is None or ratio > MOST_RATIO:
        raise Question(
            f"The heading {heading} does not give a C/T from 0 to {MOST_RATIO:,}.",
            answers=[reading.answer("Leave it unused", column, "unused")],
            columns=[column.index],
        )
    if ratio > MOST_LIKELY:
        found = f"The heading {heading} gives a very large C/T."
        audit.doubt("extreme-ratio", found, column=column.index)
    return ratio


def _present(reading: Reading, columns: list[Column], rows: Ints) -> Flags:
    """For each column, where it holds a subject. Groups differ in size, so the empty cells at the
    end of one are none: down a column if the layout is wide, and else along a row."""
    written = np.array([~column.empty[rows] for column in columns])
    along = 1 if reading.layout == "wide" else 0
    present = np.flip(np.logical_or.accumulate(np.flip(written, along), along), along)
    if reading.layout == "subjects":
        present[0] = True
    return present


def _cells(reading: Reading, column: Column, rows: Ints) -> tuple[Floats, Flags]:
    """Each row's count, and whether its cell says that the subject had not learned."""
    written = distinct_numbers(reading, column)
    signed, never = np.zeros((2, len(written)), bool)
    for i in np.flatnonzero(np.isnan(written) | (written == inf)).tolist():
        cell = str(column.cells[i])
        if found := _CENSORED.fullmatch(cell):
            written[i], signed[i] = number(reading, (found[1] or found[2] or "").strip()), True
        never[i] = bool(_NEVER.fullmatch(cell.lower()))
    codes = column.codes[rows]
    wordy = never[codes] | column.blank[rows]
    require(reading, column, rows, wordy | ~np.isnan(written[codes]), NOT_A_NUMBER)
    base = BASES.get(reading.choices[COUNT_SCALE] or "")
    with np.errstate(over="ignore"):
        counts = _whole(base**written if base else written)[codes]
    good = wordy | ((counts >= 0) & (counts <= MOST_COUNT))
    require(reading, column, rows, good, f"is not a count from 0 to {MOST_COUNT:,}")
    return np.where(never[codes], inf, counts), (signed | never)[codes]


def _whole(counts: Floats) -> Floats:
    """A whole count must not come back from a logarithm or a product a hair above itself."""
    return np.where(np.isclose(counts, np.rint(counts), rtol=1e-9, atol=0), np.rint(counts), counts)


def _place(reading: Reading, found: Counts, subject: np.intp) -> tuple[str, int]:
    """Where a subject's count is, in words and as its column's index."""
    column = next(c for c in reading.table.columns if c.index == found.columns[subject])
    return reading.table.place(column, found.rows[subject]), column.index


def _with_flags(reading: Reading, audit: Audit, found: Counts) -> Counts:
    rows, counts, censored = found.rows, found.counts, found.censored
    said: list[Flags] = []
    for role in [role for role in ("censored", "learned") if role in reading]:
        written = ~reading[role].blank[rows]
        known = written | ~np.isnan(counts)
        unlearned = np.zeros(len(rows), bool)
        unlearned[known] = flags(reading, audit, role, rows[known]) == (role == "censored")
        agrees = ~written | (unlearned == said[0] if said else unlearned | ~censored)
        other = "the other flag" if said else quoted(reading["count"].name)
        require(reading, reading[role], rows, agrees, f"contradicts {other}")
        said.append(unlearned)
        censored = censored | unlearned
    counts = np.where(censored & np.isnan(counts), inf, counts)
    return found._replace(counts=counts, censored=censored)


def _with_blanks(reading: Reading, audit: Audit, found: Counts) -> Counts:
    blank, meaning = np.isnan(found.counts), reading.choices[BLANKS]
    if not blank.any():
        return found
    if not meaning:
        place, index = _place(reading, found, np.flatnonzero(blank)[found.rows[blank].argmin()])
        raise Question(
            f"{place}: the count is blank ({blank.sum():,} in all). Does that mean a subject that"
            " never learned, or missing data?",
            answers=answers_for(BLANKS),
            columns=[index],
        )
    rows = sorted(set(reading.table.numbers_of(found.rows[blank])))
    if meaning == "missing":
        audit.leave_out(rows, "Blank counts were left out as missing")
        return found
    audit.notes.append(f"Blank counts were taken as never having learned: {list_rows(rows)}.")
    counts = np.where(blank, inf, found.counts)
    return found._replace(counts=counts, censored=found.censored | blank)


def _with_lengths(reading: Reading, audit: Audit, found: Counts) -> Counts:
    """Censor each subject whose count is the whole of its training."""
    ceiling, each = reading.choices[CENSORED_AT] or inf, reading.choices[PER_SESSION]
    is_multiplied = each or "per_session" in reading
    top = found.counts[np.isfinite(found.counts)].max(initial=0)
    if is_multiplied and top < ceiling < inf:
        shorter = round_trip(ceiling / (each or 1))
        divided = Answer(f"Training ended at {shorter}", {CENSORED_AT.name: shorter})
        audit.doubt(
            "ceiling",
            f"The ceiling of {round_trip(ceiling)} is above every count. It is in the same units as"
            " the counts, before they are multiplied.",
            *([divided] if each and each > 1 else []),
        )
    lengths = np.full(len(found.rows), ceiling)
    for column in reading.all_of("length"):
        written = ~column.blank[found.rows]
        lengths[written] = np.minimum(ceiling, numbers(reading, column, found.rows[written]))
        require(reading, column, found.rows, lengths > 0, "is not a length of training")
    counts, censored = stop_at(found.counts, found.censored, lengths)
    return found._replace(counts=counts, censored=censored)


def _multipliers(reading: Reading, audit: Audit, rows: Ints) -> Floats | float:
    """The reinforcements in each of whatever was counted."""
    each = reading.choices[PER_SESSION] or 1
    if "per_session" not in reading:
        if reading.layout == "subjects" and "by" in reading:
            _check_shares(reading, audit, rows)
        return each
    column = reading["per_session"]
    found = _shares(reading, column, rows)
    good = (found > 0) & (found <= 1e9)
    require(reading, column, rows, good, "is not a number above 0 to multiply a count by")
    audit.notes.append(f"Each count was multiplied by {quoted(column.name)}.")
    return each * found


def _shares(reading: Reading, column: Column, rows: Ints) -> Floats:
    """Under a heading with %, a spreadsheet stores 50% as 0.5, so numbers up to 1 stay so."""
    written = [str(cell).removesuffix("%").strip() for cell in column.cells]
    found: Floats = np.array([number(reading, cell) for cell in written])[column.codes[rows]]
    signed = column.where(lambda cell: str(cell).endswith("%"))[rows]
    is_headed = re.search("%|percent", column.heading, re.I) and (found[~signed] > 1).any()
    return np.where(signed | bool(is_headed), found / 100, found)


def _check_shares(reading: Reading, audit: Audit, rows: Ints) -> None:
    """Parts that differ in how many trials were reinforced cannot share one multiplier."""
    column, count = reading["by"], reading["count"]
    if reading.is_saved or (count.kind == "count" and "trial" not in count.heading.lower()):
        return
    shares = _shares(reading, column, rows)
    if 0 < shares.min() < shares.max() <= 1:
        multiply = reading.give(column, "per_session")
        if (reading.choices[PER_SESSION] or 1) < 1:  # That stood for one share, not for a session.
            multiply[PER_SESSION.name] = ""
        audit.doubt(
            "shares",
            f"{quoted(column.name)} may be the share of trials that were reinforced, and the laws"
            " count reinforcements.",
            Answer("Multiply each count by its share", multiply),
            column=column.index,
        )


# Counts that look like something else, whatever their heading says.


def _check_counts(reading: Reading, audit: Audit, found: Counts) -> None:
    learned = np.isfinite(found.counts) & ~found.censored
    counts, choices = found.counts[learned], reading.choices
    column = reading.all_of("count", "replicate")[0]
    if len(zeros := np.flatnonzero(learned & (found.counts == 0))):
        place, index = _place(reading, found, zeros[0])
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
                f"{_place(reading, found, reached.argmax())[0]}: the count equals"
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
    if piled or (top >= 999 and set(text) == {"9"}):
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
