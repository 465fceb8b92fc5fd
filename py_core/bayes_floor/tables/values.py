"""A column's cells as numbers or as flags. A cell that cannot be used is named."""

import re
from math import nan

import numpy as np

from ..fields import Question, quoted, round_trip
from ..prng import Floats
from .audit import Audit
from .cells import Cell, clock_seconds, flags_of, plain_values, readings, text_of, value, with_unit
from .reading import Reading
from .settings import DECIMAL, MOST_COUNT, SECONDS, answers_for
from .table import Column, Flags, Ints

NOT_A_NUMBER = "is not a number"

_UNMARKED = ("", "-", "–", "—")


def require(reading: Reading, column: Column, rows: Ints, good: Flags, cause: str) -> None:
    """Refuse the first of these rows' cells that is not good. `cause` follows it in a sentence."""
    if good.all():
        return
    row = rows[good.argmin()]
    cell, place = column[row], reading.table.place(column, row)
    if cause == NOT_A_NUMBER and np.isnan(number(reading, cell)):
        ask_if_ambiguous(reading, column, row)
    raise Question(
        f"{place}: {quoted(cell) if cell else 'an empty cell'} {cause}. Correct it in the file.",
        answers=[reading.skip("Leave the row out instead", [row])],
        columns=[column.index],
    )


def ask_if_ambiguous(reading: Reading, column: Column, row: np.intp) -> None:
    """Ask for the decimal mark, if this cell's number depends on it."""
    either = readings(re.sub(r"^[>≥= ]+|[+%a-z ]+$", "", column[row]))
    if len(either) > 1:
        raise Question(
            f"{reading.table.place(column, row)}: {quoted(column[row])} could be"
            f" {' or '.join(map(round_trip, either))}. Which is the decimal mark?",
            answers=answers_for(DECIMAL),
            columns=[column.index],
        )


def _mark_without_commas(reading: Reading) -> str | None:
    """Where commas separate the cells, a point is a decimal point."""
    return reading.decimal_mark or ("." if reading.table.header.grid.separator == "," else None)


def number(reading: Reading, cell: Cell) -> float:
    """The cell's number, or NaN if it has none, or could have either of two."""
    if not isinstance(cell, str):
        return cell
    mark = reading.decimal_mark if "," in cell else _mark_without_commas(reading)
    if mark and (found := value(cell, mark)) == found:
        return found
    either = readings(cell)
    return either[0] if len(either) == 1 else nan


def distinct_numbers(reading: Reading, column: Column) -> Floats:
    """The number in each of a column's distinct cells, or NaN."""
    found, mark = np.full(len(column.cells), nan), _mark_without_commas(reading)
    for start in range(1, len(found), 10_000):
        cells = column.cells[batch := slice(start, start + 10_000)]
        found[batch] = plain_values(cells, mark) or [number(reading, cell) for cell in cells]
    return found


def numbers(reading: Reading, column: Column, rows: Ints) -> Floats:
    found: Floats = distinct_numbers(reading, column)[column.codes[rows]]
    require(reading, column, rows, np.isfinite(found), NOT_A_NUMBER)
    return found


def amounts(
    reading: Reading, column: Column, rows: Ints, what: str, most: float = MOST_COUNT
) -> Floats:
    """Numbers that cannot be negative. `what` is one of them, such as "a number of rewards"."""
    found = numbers(reading, column, rows)
    require(reading, column, rows, (found >= 0) & (found <= most), f"is not {what}")
    return found


def seconds(reading: Reading, cell: Cell) -> float:
    """The seconds in a cell such as "2 min" or 1:20, or NaN."""
    if parts := with_unit(cell):
        return number(reading, parts[0]) * SECONDS[parts[1]]
    return nan if (found := clock_seconds(cell)) is None else found


def flags(reading: Reading, audit: Audit, role: str, rows: Ints) -> Flags:
    """Whether each row says yes. If only one answer is ever written, a blank is the other."""
    column = reading[role]
    words = [text_of(cell).lower() for cell in column.cells]
    meanings, codes = flags_of(words, role), column.codes[rows]
    said = np.array([meanings[word] for word in words], float)[codes]
    blank = np.array([word in _UNMARKED for word in words])[codes]

    is_positive = (distinct_numbers(reading, column) > 0)[codes]
    if role == "reinforced" and (pellets := np.isnan(said) & is_positive).any():
        row = rows[pellets.argmax()]
        found = f"{reading.table.place(column, row)}: {quoted(column[row])} is neither yes nor no."
        audit.doubt("third-value", found, column=column.index)
        said[pellets] = True
    has_yes, has_no = (said == 1).any(), (said == 0).any()
    if not (has_yes and has_no):
        said[blank] = has_no or (not has_yes and role != "censored")
    require(reading, column, rows, ~np.isnan(said), "is neither yes nor no")
    return said > 0
