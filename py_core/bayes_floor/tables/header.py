"""Finding the table in a file: its sheet or separator, and its row of headings."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any, NamedTuple

from ..fields import Answer, Field, InputError, Question, choose_from, printable, quoted
from .cells import Cell, is_blank, is_number, is_quantity, text_of, tidy, unit_of
from .headings import meaning_of, ratio_in
from .settings import HEADER_ROW, MOST_COLUMNS, SHEET, SOURCES
from .sources import Grid

SEARCHED = 100
"""Rows at the top in which the header is looked for."""

COMPLETE = 2
"""The `header_score` of a row that has headings both for C/T and for what was counted."""


class Header(NamedTuple):
    """`row` counts from 1, and is 0 for a table with no headings. Data starts at row `start`.

    `rival` is a row further up that also heads a table.
    """

    grid: Grid
    row: int
    start: int
    headings: tuple[str, ...]
    rival: int | None = None


class _Line(NamedTuple):
    """A row with more than one cell: the places that are filled, and those that hold numbers."""

    number: int
    cells: tuple[Cell, ...]
    filled: set[int]
    numeric: set[int]


class _Found(NamedTuple):
    """A grid's header. The best has the highest `merit`."""

    merit: tuple[int, ...]
    is_table: bool
    header: Header


def find_header(grids: Sequence[Grid], sheet: str | None, row: int | None) -> Header:
    """The header in the sheet and row that the user named, or else the one that the file shows."""
    sheets = [grid.sheet for grid in grids if grid.sheet is not None]
    if sheet is not None and not sheets:
        raise InputError("Only a workbook has sheets, and this is not one.", SHEET.name)
    shown = [grid for grid in grids if not grid.hidden]
    if sheet is not None:
        shown = [grids[pick(SHEET, sheet, sheets)]]
    found = {grid: _header(grid, grid.header_row if row is None else row) for grid in shown}
    tables = [
        grid.sheet
        for grid, each in found.items()
        if grid.sheet and (grid.unseen().stray or (each and each.is_table))
    ]
    if len(tables) > 1:
        raise Question("Which sheet holds the data?", SHEET.name, tables)
    if usable := [each for each in found.values() if each]:
        return max(usable, key=lambda each: (bool(sheets) and each.is_table, each.merit)).header
    for grid in shown:
        list(islice(grid.rows(), SEARCHED))  # If this fails, its message says more.
    if row:
        raise InputError(f"Row {row} has no headings.", HEADER_ROW.name)
    cause = (
        "No table was found. It needs a column of C/T and a column of counts, under a row of "
        "headings, with commas, semicolons or tabs between them."
    )
    if others := [grid.sheet for grid in grids if grid.sheet and grid not in shown]:
        raise Question(f"{cause} Is it on another sheet?", SHEET.name, others)
    raise InputError(cause)


def pick(setting: Field[Any], wanted: str, names: Sequence[str]) -> int:
    """The position of a name in any letter case, or of a number counted from 1."""
    numbers = [str(i + 1) for i in range(len(names))]
    folded = [printable(name).casefold() for name in names]
    for known in (folded, numbers, [f"column {number}" for number in numbers]):
        if printable(wanted).casefold() in known:
            return known.index(printable(wanted).casefold())
    raise InputError(f"The file has no {quoted(wanted)}. {choose_from(names)}", setting.name)


def ask_which_header(header: Header) -> Question:
    rows = header.rival, header.row
    answers = [Answer(f"Row {row}", {HEADER_ROW.name: str(row)}) for row in rows]
    doubt = "Rows {} and {} both seem to head a table. Which is the header?".format(*rows)
    return Question(doubt, HEADER_ROW.name, answers=answers)


@lru_cache(maxsize=8)
def top_rows(grid: Grid, count: int = SEARCHED + 20) -> tuple[tuple[Cell, ...], ...]:
    """The first rows, as far as they can be read: a wrong separator trips over quotation marks."""
    rows = []
    try:
        for row in islice(grid.rows(), count):
            rows.append(tuple(map(tidy, row[: MOST_COLUMNS + 1])))
    except InputError:
        pass
    return tuple(rows)


def _header(grid: Grid, chosen: int | None) -> _Found | None:
    rows = top_rows(grid, chosen + 20) if chosen and chosen > SEARCHED else top_rows(grid)
    lines = []
    for number, row in enumerate(rows, 1):
        filled = {i for i, cell in enumerate(row) if not is_blank(cell)}
        if len(filled) > 1 or (filled and number == chosen):
            lines.append(_Line(number, row, filled, {i for i in filled if is_quantity(row[i])}))
    if chosen is None:
        heads = [i for i, line in enumerate(lines) if line.number <= SEARCHED and _may_head(line)]
    else:
        heads = [i for i, line in enumerate(lines) if line.number == chosen]
    merits = {i: _merit(lines[i], lines[i + 1 :]) for i in heads}
    best = max(heads, key=merits.__getitem__, default=None)
    if best is None or not (chosen or merits[best][0] == COMPLETE or merits[best][1]):
        return None if chosen else _headless(grid, lines)
    header = _under(grid, lines[best], rows)
    if chosen is None and sum(len(line.numeric) > 1 for line in lines[:best]) > 1:
        above = [lines[i].number for i in heads if i < best and merits[i][1] > 1]
        header = header._replace(rival=above[0] if above else None)
    numbers = sum(bool(line.numeric) for line in lines[best + 1 :])
    return _Found(merits[best], merits[best][0] == COMPLETE or numbers > 1, header)


def _may_head(line: _Line) -> bool:
    has_two_words = len(line.filled - line.numeric) > 1
    return not line.numeric or (has_two_words and header_score(line.cells) == COMPLETE)


def _merit(line: _Line, below: Sequence[_Line]) -> tuple[int, ...]:
    """A header has known headings, and numbers under many of them before the next row of words."""
    if below and _are_units(below[0].cells):
        below = below[1:]
    data = takewhile(lambda each: each.numeric, below[:3])
    numeric = {place for each in data for place in each.numeric}
    score = header_score(line.cells)
    return (
        score if numeric or score == COMPLETE else 0,
        len(numeric & line.filled),
        len(line.filled),
    )


@lru_cache(maxsize=512)
def header_score(cells: tuple[Cell, ...]) -> int:
    """A point for a heading that gives C/T, and one for a heading of counts or of trials. The
    headings of a list of events have both."""
    words = [cell for cell in cells[:500] if isinstance(cell, str) and not is_number(cell)]
    if sum(ratio_in(word) is not None for word in words) > 1:
        return COMPLETE
    kinds = {meaning_of(word).kind for word in words}
    if {"time", "event"} <= kinds:
        return COMPLETE
    gives_ratio = not kinds.isdisjoint([*SOURCES, "group_ratio"])
    return gives_ratio + (not kinds.isdisjoint(["count", "sessions", "trial", "responses"]))


def _under(grid: Grid, line: _Line, rows: Sequence[Sequence[Cell]]) -> Header:
    """The header in this row, with the units from the next row if that is all that it holds."""
    headings = [text_of(cell) for cell in line.cells]
    units = rows[line.number] if line.number < len(rows) else ()
    if not _are_units(units) or grid.header_row is not None:
        return Header(grid, line.number, line.number + 1, tuple(headings))
    for i, unit in enumerate(units[: len(headings)]):
        name = str(unit).strip("()[]")
        if not is_blank(name) and meaning_of(headings[i]).unit != (unit_of(name) or name):
            headings[i] += f" ({name})"
    return Header(grid, line.number, line.number + 2, tuple(headings))


def _are_units(row: Sequence[Cell]) -> bool:
    words = [str(cell) for cell in row if not is_blank(cell)]
    if not words or any(map(is_number, words)):
        return False
    all_bracketed = all(word[0] in "([" and word[-1] in ")]" for word in words)
    return all_bracketed or sum(bool(unit_of(word)) for word in words) >= min(2, len(words))


def _headless(grid: Grid, lines: Sequence[_Line]) -> _Found | None:
    most = max((len(line.numeric) for line in lines), default=0)
    if most < 2:
        return None
    start = next(line.number for line in lines if line.numeric)
    width = max(len(line.cells) for line in lines)
    return _Found((0, 0, most), len(lines) > 1, Header(grid, 0, start, ("",) * width))
