"""Finding a table's header, and what its columns mean."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..fields import Field, InputError, Question, printable, quoted
from .cells import Cell, Grid, Row
from .settings import COUNT_COLUMN, RATIO_COLUMN, SHEET, T_COLUMN

SEARCHED = 100
"""Rows at the top in which the header is looked for."""

_COUNTED = r"(trials?|reinforce\w*|rfts?|rewards?|median)"
_LEARNED = r"(acq\w*|criterion|crit|learn\w*)"

# Patterns for a heading's words, the surest first. Only the surest that matches any is used.
ROLES = {
    "ratio": [r".*\b(c t|c over t|c to t|informativeness)\b.*|ct|ct ratio|inf|iota|ι", "ratio"],
    "C": [r"c( s| secs?| seconds| min)?|(context|cycle)( time| duration| interval)?"],
    "T": [r"t( s| secs?| seconds| min)?|(cue|cs|trial) (time|duration|interval)"],
    "count": [
        rf".*{_COUNTED}.*{_LEARNED}.*|.*{_LEARNED}.*{_COUNTED}.*|tta|rta",
        rf"(median |n |number of )?{_COUNTED}|r|counts?|acq|acquisition",
    ],
}

# Something made from the quantity, such as "log C/T" or "C/T − 1", is not the quantity.
_DERIVED = re.compile(r"(?<![a-z])(log|ln|minus|sd|se|sem|iqr)(?![a-z])|[-−–] ?1(?!\d)")


class Header(NamedTuple):
    """`row` counts from 1, and is 0 for a table with no header. Data starts at row `start`."""

    grid: Grid
    row: int
    start: int
    names: list[str]
    rank: tuple[int, ...]


class Columns(NamedTuple):
    """Positions in a row. With a `t`, the `ratio` column holds C."""

    ratio: int
    t: int | None
    counts: int


def find_header(grids: Sequence[Grid], sheet: str | None) -> Header:
    """The best header in the file, or in the sheet that the user named."""
    sheets = [grid.sheet for grid in grids if grid.sheet is not None]
    if sheet is not None:
        grids = [grids[_pick(SHEET, sheet, sheets)]]
    headers = sorted(filter(None, map(_header, grids)), key=lambda h: h.rank, reverse=True)
    if not headers:
        for grid in grids:
            list(islice(grid.rows(), SEARCHED))  # If this fails, its message says more.
        raise InputError(
            "No table was found. It needs a column of C/T and a column of counts, under a row "
            "of headings, with commas, semicolons or tabs between them."
        )
    rivals = [h.grid.sheet for h in headers if h.grid.sheet and h.rank[0] == headers[0].rank[0]]
    if len(rivals) > 1:
        raise Question(
            "Which sheet holds the data?", SHEET.name, [s for s in sheets if s in rivals]
        )
    return headers[0]


def _header(grid: Grid) -> Header | None:
    """The row that names the most roles, holds no numbers, and has numbers under it."""
    top: list[tuple[int, Row]] = []
    with suppress(InputError):  # The wrong separator can trip over quotation marks.
        for number, row in enumerate(islice(grid.rows(), SEARCHED), 1):
            if len(row) - row.count("") > 1:
                top.append((number, row))
    if not top:
        return None
    numbers = [sum(map(_is_numeric, row)) for _, row in top]
    ranks = [
        (_roles(row), not own, below, len(row) - row.count(""))
        for (_, row), own, below in zip(top, numbers, [*numbers[1:], 0], strict=True)
    ]
    (number, row), rank = top[ranks.index(max(ranks))], max(ranks)
    if rank[0] or (rank[1] and rank[2]):
        return Header(grid, number, number + 1, _names(row), rank)
    if max(numbers) < 2:
        return None
    start = next(number for (number, _), own in zip(top, numbers, strict=True) if own)
    width = max(len(row) for _, row in top)
    return Header(grid, 0, start, _names([""] * width), (0, False, max(numbers)))


def _is_numeric(cell: Cell) -> bool:
    return not isinstance(cell, str) or bool(re.fullmatch(r"[-+>≥= ]*\d[-+\d.,eE\s]*", cell))


def _names(row: Row) -> list[str]:
    """The headings, with a column's number wherever that is needed to tell it from the others."""
    names = [printable(cell) for cell in row]
    uses = Counter(name.casefold() for name in names)
    return [
        name
        if name and uses[name.casefold()] == 1
        else f"{name} (column {i})"
        if name
        else f"column {i}"
        for i, name in enumerate(names, 1)
    ]


def _matches(role: str, names: Sequence[Cell]) -> list[int]:
    readings = [_words(str(name)[:100]) for name in names]
    for pattern in ROLES[role]:
        found = [
            i for i, both in enumerate(readings) if any(re.fullmatch(pattern, w) for w in both)
        ]
        if found:
            return found
    return []


def _words(heading: str) -> list[str]:
    """A heading's words, less case and accents: with what is in brackets, and without."""
    text = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", heading).casefold())
    forms = [] if _DERIVED.search(text) else [text, re.sub(r"[(\[].*?[)\]]", "", text)]
    return [" ".join(re.findall(r"[^\W_]+", form)) for form in forms]


def _roles(row: Row) -> int:
    """How many of the two things needed, C/T and the counts, a row has headings for."""
    has = {role: bool(_matches(role, [cell for cell in row if cell][:500])) for role in ROLES}
    return (has["ratio"] or (has["C"] and has["T"])) + has["count"]


def find_columns(names: list[str], ratio: str | None, t: str | None, count: str | None) -> Columns:
    """The columns that the user named, and for the others, those whose headings leave no doubt."""
    ratios, cs, ts = (_matches(role, names) for role in ("ratio", "C", "T"))
    if ratio is not None:
        ratios = [_pick(RATIO_COLUMN, ratio, names)]
    elif t is not None or (ts and not ratios):
        ratios = cs
    ratio_at = _sole(ratios, RATIO_COLUMN, "C/T", names)
    t_at = None if t is None else _pick(T_COLUMN, t, names)
    if t is None and ratio_at in cs and ts:
        t_at = _sole(ts, T_COLUMN, "T", names)
    counts = _matches("count", names) if count is None else [_pick(COUNT_COLUMN, count, names)]
    count_at = _sole(counts, COUNT_COLUMN, "the reinforcements to acquisition", names)
    if len({ratio_at, t_at, count_at}) < 3:
        twice = names[count_at if count_at in (ratio_at, t_at) else ratio_at]
        raise InputError(f"The column {quoted(twice)} is chosen for two things.", COUNT_COLUMN.name)
    return Columns(ratio_at, t_at, count_at)


def _sole(found: list[int], field: Field[str | None], what: str, names: list[str]) -> int:
    if len(found) != 1:
        raise Question(
            f"Which column holds {what}?", field.name, [names[i] for i in found] or names
        )
    return found[0]


def _pick(field: Field[str | None], wanted: str, names: Sequence[str]) -> int:
    """The position of a name in any letter case, or of a number counted from 1."""
    folded = [printable(name).casefold() for name in names]
    for known in (folded, [str(i + 1) for i in range(len(names))]):
        if wanted.casefold() in known:
            return known.index(wanted.casefold())
    raise Question(f"The file has no {quoted(wanted)}.", field.name, names)
