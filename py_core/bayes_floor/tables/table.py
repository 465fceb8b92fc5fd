"""The cells under a header, by columns.

A column is its distinct cells and a code for each row, so whatever has to be worked out from a
cell is worked out once, however many rows hold it.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import chain, count, islice, repeat, zip_longest
from math import prod
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..fields import Answer, Field, InputError, Question, printable, quoted
from ..prng import Floats
from ..work import Steps, remember
from .cells import BLANK, Cell, is_blank, is_number, is_quantity, text_of, tidy
from .header import Header, pick
from .headings import Meaning, meaning_of
from .settings import FILE_HEADING, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, ROW_NAMES

Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

SAMPLE = 200
"""Distinct cells from which a column's nature is judged."""

BATCH = 200
"""Rows that are read at a time. With many more, Python's garbage collector sets to work on them."""


class Labels(NamedTuple):
    """The different names in some rows, in the order met, and the number of each row's name."""

    names: list[str]
    codes: Ints


@dataclass(frozen=True, eq=False)
class Column:
    """`index` counts from 0. `name` is its heading, made unique and printable."""

    index: int
    name: str
    heading: str
    cells: tuple[Cell, ...]
    codes: NDArray[np.int32]

    def __getitem__(self, row: int | np.intp) -> str:
        return text_of(self.cells[self.codes[row]])

    def where(self, holds: Callable[[Cell], object]) -> Flags:
        """For each row, whether something holds of its cell."""
        return np.fromiter(map(bool, map(holds, self.cells)), bool, len(self.cells))[self.codes]

    @property
    def empty(self) -> Flags:
        return ~self.codes.astype(bool)

    @cached_property
    def blank(self) -> Flags:
        """Where a cell is empty, or says that it has no value."""
        words = BLANK.intersection(self.cells)
        return self.where(words.__contains__) if len(words) > 1 else self.empty

    @cached_property
    def text(self) -> str:
        """Its cells that are text, a line each in lower case, to search them all at once."""
        return "\n".join([cell for cell in self.cells if type(cell) is str]).lower()

    def identities(self, rows: Ints) -> Ints:
        """The codes of `labels` that keep their case, without a pass over every name."""
        mixed = len(set(map(type, self.cells[1:]))) > 1  # A workbook can hold both 7 and "7".
        return self.labels(rows, fold=False).codes if mixed else self.codes[rows].astype(np.intp)

    def labels(self, rows: Ints, fold: bool = True) -> Labels:
        """With `fold`, names that differ only in letter case are one."""
        codes = self.codes[rows]
        names: dict[str, tuple[int, str]] = {}
        recoded = np.zeros(len(self.cells), np.intp)
        for code in dict.fromkeys(codes[changes(codes)].tolist()):
            name = text_of(self.cells[code])
            key = name.casefold() if fold else name
            recoded[code] = names.setdefault(key, (len(names), name))[0]
        return Labels([name for _, name in names.values()], recoded[codes])

    @cached_property
    def sample(self) -> frozenset[str]:
        """The first distinct cells that are not blank, in lower case."""
        cells = (text_of(cell).lower() for cell in self.cells if not is_blank(cell))
        return frozenset(islice(cells, SAMPLE))

    @cached_property
    def is_numeric(self) -> bool:
        """Whether it holds mostly numbers or durations. A footnote does not change that."""
        numeric = sum(map(is_quantity, self.sample))
        return numeric > 0 and 3 * numeric >= len(self.sample)

    @property
    def has_units(self) -> bool:
        """Whether its cells are durations such as 1:20 or 80 s, with no bare number among them."""
        return self.is_numeric and not any(map(is_number, self.sample))

    @property
    def meaning(self) -> Meaning:
        return meaning_of(self.heading)

    @property
    def kind(self) -> str | None:
        return self.meaning.kind


@dataclass(frozen=True, eq=False)
class Table:
    """A row is known by its place under the header. `columns` leaves out empty margins, and
    `overflow` has the cells of a text file that lie beyond its headings."""

    header: Header
    columns: tuple[Column, ...]
    overflow: tuple[Column, ...]
    names: tuple[str, ...]
    """Of every column, margins too."""

    @cached_property
    def written(self) -> Flags:
        """The rows that are not empty."""
        return any_of([~column.empty for column in self.columns + self.overflow])

    def number_of(self, row: int | np.intp) -> int:
        """A row's number in the file."""
        return self.header.start + int(row)

    def numbers_of(self, rows: Ints | Sequence[int]) -> list[int]:
        numbers: list[int] = (self.header.start + np.asarray(rows)).tolist()
        return numbers

    def place(self, column: Column, row: int | np.intp) -> str:
        whence = f" (from {quoted(self.files[row])})" if self.files else ""
        return f"Row {self.number_of(row)}{whence}, column {quoted(column.name)}"

    @property
    def files(self) -> Column | None:
        """The column that says which file each row is from, if the table was made from files."""
        if not self.header.grid.is_made:
            return None
        return next(column for column in self.columns[::-1] if column.heading == FILE_HEADING)

    def column(self, setting: Field[Any], name: str) -> Column:
        """The column that a setting names, by heading or by number."""
        if name not in self._by_name:
            name = self.names[pick(setting, name, self.names)]
        if name not in self._by_name:
            raise InputError(f"The table’s {name} is empty.", setting.name)
        return self._by_name[name]

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}


def read_table(header: Header, row_names: str | None) -> Steps[Table]:
    """`row_names` is "yes" or "no" if the user has said whether the first column has a heading."""
    body = yield from _read_body(header)
    if not any(len(cells) > 1 for cells, _ in body):
        raise InputError(f"There are no numbers under the headings in row {header.row}.")
    headings = header.headings
    width = len(headings) if header.grid.separator else len(body)
    if len(body) > width:
        row_names = row_names or _has_row_names(header, _named(body, headings))
        headings = ("", *headings) if row_names == "yes" else headings
        width += bool(row_names)
    columns = _named(body, headings)
    used = [column for column in columns[:width] if column.heading or len(column.cells) > 1]
    names = tuple(column.name for column in columns[:width])
    return Table(header, tuple(used), tuple(columns[width:]), names)


def _has_row_names(header: Header, columns: list[Column]) -> str | None:
    """Whether the header is one cell short because the first column has none, as R writes it."""
    if len(columns) != len(header.headings) + 1 or len(columns) < 3:
        return None
    first, second, last = columns[0], columns[1], columns[-1]
    rows = np.flatnonzero(~first.blank)
    if len(first.cells) <= len(rows):
        return None
    if header.grid.has_row_names:
        return "yes"
    # With a last cell that is always empty, it is more often a separator too many.
    numbered = all(text_of(cell) == str(i) for i, cell in enumerate(first.cells[1:], 1))
    numbered_twice = numbered and len(second.cells) > len(rows) and second.is_numeric
    if not last.empty[rows].any() or (last.empty.all() and numbered_twice):
        raise Question(
            f"Row {header.row} has one heading fewer than the rows under it have cells. If a number"
            " or text has the separator in it, it needs quotation marks.",
            answers=[
                Answer("Take the first column for row names", {ROW_NAMES.name: "yes"}),
                Answer("Take the last column as one with no heading", {ROW_NAMES.name: "no"}),
            ],
        )
    return None


Body = tuple[tuple[tuple[Cell, ...], NDArray[np.int32]], ...]
"""Each column's cells and codes, before it has a heading."""


def _named(body: Body, headings: Sequence[str]) -> list[Column]:
    """A column's name has its number wherever that is needed to tell it from the others."""
    headings = [*headings, *[""] * (len(body) - len(headings))]
    uses = Counter(printable(heading).casefold() for heading in headings)
    columns = []
    for index, (heading, (cells, codes)) in enumerate(zip(headings, body, strict=True)):
        name = printable(heading) or f"column {index + 1}"
        if uses[name.casefold()] > 1:
            name = f"{name} (column {index + 1})"
        columns.append(Column(index, name, heading, cells, codes))
    return columns


class _Encoder:
    """One column as it is read."""

    def __init__(self, rows_so_far: int) -> None:
        self.known: dict[Any, int] = defaultdict(count(1).__next__, {"": 0})
        self.codes = array("I", [0]) * rows_so_far

    def add(self, cells: Sequence[Any], is_text: bool) -> None:
        # As keys, True would be 1, and a workbook's errors cannot be keys at all.
        if not is_text and not set(map(type, cells)) <= {str, float, int}:
            cells = [*map(tidy, cells)]
        codes = itemgetter(*cells)(self.known)  # All in one call, which is twice as fast as a loop.
        self.codes += array("I", codes if len(cells) > 1 else [codes])

    def finish(self) -> tuple[tuple[Cell, ...], NDArray[np.int32]]:
        """Cells that differ only in spaces round them become one. The empty cell's code is 0."""
        written, codes = tuple(self.known), np.frombuffer(self.codes, np.int32)
        cells = tuple([cell.strip() if type(cell) is str else cell for cell in written])
        if cells != written:
            known = {cell: code for code, cell in enumerate(dict.fromkeys(cells))}
            cells, codes = tuple(known), np.array([*map(known.get, cells)], np.int32)[codes]
        codes.flags.writeable = False
        return cells, codes


@remember(keep=1)
def _read_body(header: Header) -> Steps[Body]:
    """One pass over the rows under the header."""
    rows = islice(header.grid.rows(), header.start - 1, None)
    encoders = [_Encoder(0) for _ in header.headings]
    height, expected = 0, header.grid.height()
    while batch := list(islice(rows, BATCH)):
        width = max(len(encoders), *map(len, batch))
        _check_size(height + len(batch), width)
        encoders += [_Encoder(height) for _ in range(len(encoders), width)]
        columns = chain(zip_longest(*batch, fillvalue=""), repeat(("",) * len(batch)))
        for encoder, cells in zip(encoders, columns, strict=False):
            encoder.add(cells, bool(header.grid.separator))
        height += len(batch)
        yield 0.9 * height / max(expected, height + 1)
    finished = []
    while encoders:
        finished.append(encoders.pop().finish())
        yield 0.9
    return tuple(finished[::-1])


def _check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        limits = f"{MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns and {MOST_CELLS:,} cells"
        raise InputError(f"The limit is {limits}.")


def any_of(flags: Sequence[Flags]) -> Flags:
    return reduce(np.logical_or, flags)


def changes(*columns: NDArray[Any]) -> Flags:
    """The first row, and each that differs in any of these from the one before it."""
    differs = np.ones(len(columns[0]), bool)
    differs[1:] = any_of([each[1:] != each[:-1] for each in columns])
    return differs


def combine(*codes: Ints | Floats) -> Ints:
    """One code for each different combination, numbered from 0 in sorted order."""
    if all(each.dtype.kind == "i" and each.min(initial=0) == 0 for each in codes):
        sizes = [int(each.max(initial=0)) + 1 for each in codes]
        if prod(sizes) <= 2 * len(codes[0]):  # To tick off so few is quicker than to sort.
            places = np.ravel_multi_index([np.asarray(each, np.intp) for each in codes], sizes)
            ranks: Ints = (np.bincount(places) > 0).cumsum() - 1
            return ranks[places]
    order = np.lexsort(codes[::-1])
    combined = np.empty(len(order), np.intp)
    combined[order] = changes(*(each[order] for each in codes)).cumsum() - 1
    return combined


def joint_codes(columns: Sequence[Column], rows: Ints) -> Ints:
    """A number for each different combination of these columns' cells."""
    return combine(*[column.identities(rows) for column in columns] or [np.zeros_like(rows)])


def count_distinct(*codes: Ints | Floats) -> int:
    """How many different combinations there are."""
    return int(combine(*codes).max(initial=-1)) + 1


def first_repeat(codes: Ints) -> tuple[int, int] | None:
    """The first place whose code has come before, after the place where it came."""
    order = np.argsort(codes, kind="stable")
    again = order[~changes(codes[order])]
    if not len(again):
        return None
    return int((codes == codes[again.min()]).argmax()), int(again.min())
