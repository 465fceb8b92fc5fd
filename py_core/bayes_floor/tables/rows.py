"""Telling the rows that are data from notes and summaries, and splitting them into parts.
Each row that is left out is listed."""

import re

import numpy as np

from ..fields import InputError, Question, printable, quoted
from .audit import Audit, list_rows, some_of
from .cells import NEVER, is_number, is_quantity, text_of
from .headings import HARMLESS
from .reading import Reading, condition
from .settings import BY, MOST_PARTS, ONLY, SKIP_ROWS
from .sources import SEPARATORS
from .table import Column, Flags, Ints, any_of

_STATISTICS = ("total", "sum", "mean", "average", "avg", "median", "overall", "stdev", "std", "sem")
_SUMMARY = re.compile(rf"(?:.*[ _(])?(?:sub|geo)?(?:{'|'.join(_STATISTICS)})s?(?:[ _:.()±].*)?")
# These are also initials and names, so they are summaries only where they follow one.
_SHORT_SUMMARY = re.compile(r"(?:.*[ _(])?(?:s\.?[de]\.?|m|n|min|max|count|iqr|range|var|cv|ci)\W*")

_LACKS = {"trials": "no trial", "events": "no event"}


def select_rows(reading: Reading, audit: Audit) -> Ints:
    """The rows that are data."""
    table = reading.table
    _check_formulas(reading, audit)
    if (top := table.header.row or table.header.start) > 1:
        audit.notes.append(f"The table starts in row {top}; what is above it was not read.")

    def without(rows: Flags, others: Flags, reason: str) -> Flags:
        audit.leave_out(table.numbers_of(np.flatnonzero(rows & others)), f"Left out, {reason}")
        return rows & ~others

    asked = np.zeros_like(table.written)
    for first, last in reading.choices[SKIP_ROWS]:
        asked[max(first - table.header.start, 0) : max(last + 1 - table.header.start, 0)] = True
    written = without(table.written, asked, "as asked")
    if table.header.grid.runs:
        if not written.any():
            raise InputError("Every session is left out.", SKIP_ROWS.name)
        return np.flatnonzero(written)

    # A row with nothing in any of these columns is not data.
    essential = reading.all_of(reading.source or "", "count", "replicate", "trial", "responses")
    if reading.layout == "events":
        essential = reading.all_of("time", "event")
    # With a column a group, NA and a dash are blank counts, which are asked about.
    lacking = [column.empty if reading.layout == "wide" else column.blank for column in essential]
    idle = written & np.logical_and.reduce(lacking)
    lacks = _LACKS.get(reading.layout, "neither a C/T nor a count")
    kept = without(written, idle, f"having {lacks}")
    kept = without(kept, _footnotes(reading, essential, kept), "as notes under the table")
    kept = without(kept, _summaries(reading, audit, essential, kept), "as summaries of other rows")
    if not len(rows := np.flatnonzero(kept)):
        raise InputError(f"There are no numbers under the headings in row {table.header.row}.")
    _refuse_overflow(reading, rows)
    _check_hidden(reading, audit, rows)
    _check_sections(reading, audit, rows[0] + np.flatnonzero(idle[rows[0] : rows[-1]]))
    if reading.layout == "wide":
        _check_last_rows(reading, audit, rows)
    return rows


def _check_formulas(reading: Reading, audit: Audit) -> None:
    uncalculated = reading.table.header.grid.unseen().uncalculated
    for column in reading.all_of(*reading.roles):
        if column.index in uncalculated:
            audit.doubt(
                "formulas",
                f"Row {uncalculated[column.index]}, column {quoted(column.name)} has formulas that"
                " were never calculated, and so read as 0 or as empty.",
                mend="Open the workbook in a spreadsheet, recalculate it and save it.",
                column=column.index,
            )


def _footnotes(reading: Reading, essential: list[Column], kept: Flags) -> Flags:
    """Rows under the last one with data, that are prose or are set apart by an empty row."""
    notes, last_rows = np.zeros_like(kept), np.flatnonzero(kept)[-200:].tolist()
    numbered = (row for row in last_rows[::-1] if any(_is_data(c[row]) for c in essential))
    if (end := next(numbered, None)) is None:
        return notes
    for row in last_rows[last_rows.index(end) + 1 :]:
        first = next(column[row] for column in reading.table.columns if column[row])
        is_prose = len(first.split()) > 2 or first[0] in "#*†" or ":" in first
        notes[row] = is_prose or not reading.table.written[end:row].all()
    return notes


def _is_data(cell: str) -> bool:
    return is_quantity(cell) or bool(NEVER.fullmatch(cell))


def _summaries(reading: Reading, audit: Audit, essential: list[Column], kept: Flags) -> Flags:
    """Rows such as "Mean" and "Total", which would pass for subjects."""
    found, naming = np.zeros_like(kept), reading.all_of("subject")
    named = any_of([~column.blank for column in naming]) if naming else found.copy()
    for column in reading.table.columns:
        if column.kind == "notes" or column in reading.all_of("by", "only", "event"):
            continue
        if column.heading in reading.table.header.grid.harmless:
            continue
        labelled = _labelled_as_summary(column, kept)
        if not labelled.any() or (labelled == kept).all():  # A table of just medians is fine.
            continue
        if naming and column not in (*naming, *essential):
            found |= labelled & ~named  # A subject with a name can be "average" at something.
            continue
        if naming or column in essential or reading.layout == "wide":
            # Labels such as "STD 1" and "STD 2" may be the names of subjects.
            is_numbered = column.where(lambda cell: str(cell)[-1:].isdecimal())
            found |= labelled & ~is_numbered
            labelled &= is_numbered
        if len(rows := np.flatnonzero(labelled)):
            audit.doubt(
                "summaries",
                f"{reading.table.place(column, rows[0])} says {quoted(column[rows[0]])}, so the row"
                " may be a summary of others.",
                reading.skip("Leave such rows out", rows),
                column=column.index,
            )
    return found


def _labelled_as_summary(column: Column, kept: Flags) -> Flags:
    if not any(word in column.text for word in _STATISTICS):
        return np.zeros_like(kept)
    labelled = kept & column.where(lambda cell: _SUMMARY.fullmatch(str(cell)[:40].lower()))
    if labelled.any():
        short = kept & column.where(lambda cell: _SHORT_SUMMARY.fullmatch(str(cell)[:40].lower()))
        for _ in range(8):
            labelled[1:] |= labelled[:-1] & short[1:]
    return labelled


def _refuse_overflow(reading: Reading, rows: Ints) -> None:
    table = reading.table
    for column in table.overflow:
        if len(extra := rows[~column.empty[rows]]):
            mark = SEPARATORS[table.header.grid.separator or ""]
            raise Question(
                f"Row {table.number_of(extra[0])}, column {column.index + 1}: there are more cells"
                f" than the {len(table.names)} headings. Give every column a heading. A number or"
                f" text with {mark} in it needs quotation marks.",
                answers=[reading.skip("Leave the row out instead", extra[:1])],
            )


def _check_hidden(reading: Reading, audit: Audit, rows: Ints) -> None:
    if hidden := set(reading.table.header.grid.unseen().hidden_rows):
        unseen = [row for row in rows.tolist() if reading.table.number_of(row) in hidden]
        if unseen:
            found = f"The sheet has hidden data, in {list_rows(reading.table.numbers_of(unseen))}."
            audit.doubt("hidden-rows", found, reading.skip("Leave the hidden rows out", unseen))


def _check_sections(reading: Reading, audit: Audit, idle: Ints) -> None:
    """Among the data, a row that holds only a word may head rows that belong apart."""
    for row in idle[:1000].tolist():
        cells = [column[row] for column in reading.table.columns if not column.blank[row]]
        if cells and not is_number(cells[0]):
            audit.doubt(
                "sections",
                f"Row {reading.table.number_of(row)} has {quoted(cells[0])} and no data, so the"
                " table may have sections.",
                mend="To keep them apart, put their names in a column.",
            )


def _check_last_rows(reading: Reading, audit: Audit, rows: Ints) -> None:
    """With a column a group, nothing names the subjects, so a row of means would pass for some."""
    table = reading.table
    steps = np.diff(np.flatnonzero(table.written))
    gaps = np.flatnonzero(table.written)[1:][steps > steps.min(initial=len(table.written))]
    starts = [(row, "comes after a gap") for row in gaps[(gaps > rows[0]) & (gaps <= rows[-1])]]
    for column in [each for each in reading.unused() if each.kind not in HARMLESS]:
        shapes = [_shape(column[row]) for row in rows[:10_000].tolist()]
        unlike = [i for i, shape in enumerate(shapes) if shape != shapes[0]]
        if unlike and unlike[0] > 1 and unlike == [*range(unlike[0], len(shapes))]:
            starts.append((rows[unlike[0]], "is labelled unlike those above it"))
    if starts:
        row, how = min(starts)
        found = f"Row {table.number_of(row)} {how}, so the rows from there on may be summaries."
        audit.doubt("summaries", found, reading.skip("Leave them out", rows[rows >= row]))


def _shape(label: str) -> str:
    """What "Rat 1" and "Rat 12" have in common."""
    return re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", re.sub(r"\d+", "0", label)))


def split_rows(reading: Reading, audit: Audit, rows: Ints) -> dict[str, Ints]:
    """The rows that the user keeps, by the name of their part. Unless it is split, a table is one
    part with no name."""
    wanted = [condition(reading.table, each) for each in reading.choices[ONLY]]
    for column in reading.all_of("only"):
        kept = _rows_with(column, [value for c, value in wanted if c is column], rows)
        reason = f"Left out, for their value of {quoted(column.name)}"
        audit.leave_out(reading.table.numbers_of(rows[~kept]), reason)
        rows = rows[kept]
    if "by" not in reading:
        return {"": rows}
    names, codes = reading["by"].labels(rows)
    if len(names) > MOST_PARTS:
        many = f"{quoted(reading['by'].name)} has {len(names):,} values"
        raise InputError(f"{many}, and the limit is {MOST_PARTS} parts.", BY.name)
    parts = {}
    for i, name in enumerate(printable(name) or "(blank)" for name in names):
        parts[f"{name} ({i + 1})" if name in parts else name] = rows[codes == i]
    return parts


def _rows_with(column: Column, values: list[str], rows: Ints) -> Flags:
    def key(text: str) -> str:
        return printable(text).casefold().removesuffix(".0")

    keys = np.array([key(text_of(cell)) for cell in column.cells], object)[column.codes[rows]]
    matches = [keys == key(value) for value in values]
    for value, found in zip(values, matches, strict=True):
        if not found.any():
            has = some_of(column.labels(rows).names, 12)
            lacks = f"No row that is kept has {quoted(value)} under {quoted(column.name)}"
            raise InputError(f"{lacks}, which holds {has}.", ONLY.name)
    return any_of(matches)
