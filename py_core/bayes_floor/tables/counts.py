"""The subjects of a table that has their counts, in a row each or in a column for each C/T."""

import re
from math import inf

import numpy as np

from ..acquisition.settings import MOST_RATIO
from ..acquisition.survival import stop_at
from ..fields import Answer, Question, quoted, round_trip
from ..prng import Floats
from .audit import Audit, list_rows
from .cells import NEVER
from .count_checks import Counts, check_counts, check_subjects
from .headings import ratio_in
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
from .values import (
    NOT_A_NUMBER,
    distinct_numbers,
    flags,
    number,
    numbers,
    require,
)

_CENSORED = re.compile(r"(?:>=?|≥)\s*(.*)|(.*)\+")


def read_counts(reading: Reading, audit: Audit, rows: Ints) -> Counts:
    """Lengths of training are in the counts' own units, so the counts are multiplied last."""
    if "subject" in reading and reading["subject"].sample:
        check_subjects(reading, audit, rows)
    found = _read_columns(reading, audit, rows)
    found = _with_flags(reading, audit, found)
    found = _with_blanks(reading, audit, found)
    found = _with_lengths(reading, audit, found)
    check_counts(reading, audit, found)
    return found._replace(counts=_whole(found.counts * _multipliers(reading, audit, found.rows)))


def _read_columns(reading: Reading, audit: Audit, rows: Ints) -> Counts:
    columns, cues = reading.all_of("count", "replicate"), np.full(len(rows), np.nan)
    if reading.layout == "subjects":
        ratios, durations, others = read_timing(reading, audit, rows)
        check_ratios(reading, audit, rows, ratios, others)
        cues = durations.get("t", cues)
    else:
        headed = _heading_ratios(reading, audit, columns)
    pieces = []
    for column, present in zip(columns, _present(reading, columns, rows), strict=True):
        if reading.layout == "wide":
            ratios = np.full(len(rows), headed[column])
        indices = np.full(len(rows), column.index)
        piece = (rows, indices, ratios, cues, *_cells(reading, column, rows))
        pieces.append([each[present] for each in piece])
    return Counts(*map(np.concatenate, zip(*pieces, strict=True)))


def _heading_ratios(reading: Reading, audit: Audit, columns: list[Column]) -> dict[Column, float]:
    """Two columns with one C/T may be two treatments, which only a row further up tells apart."""
    ratios = {column: _heading_ratio(reading, audit, column) for column in columns}
    if repeat := first_repeat(combine(np.array([*ratios.values()]))):
        first, again = (columns[i] for i in repeat)
        audit.doubt(
            "sections",
            f"The columns {quoted(first.name)} and {quoted(again.name)} share a C/T.",
            *(
                reading.answer(f"Leave {quoted(c.name)} unused", c, "unused")
                for c in (first, again)
            ),
            column=again.index,
        )
    return ratios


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
        never[i] = bool(NEVER.fullmatch(cell))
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
        place, index = found.place(reading.table, np.flatnonzero(blank)[found.rows[blank].argmin()])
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
    if reading.saved or (count.kind == "count" and "trial" not in count.heading.lower()):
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
