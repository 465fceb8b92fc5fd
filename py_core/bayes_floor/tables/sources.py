"""From a file, or from columns in memory, to rows of cells."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..fields import InputError, printable, quoted
from ..work import Steps
from .cells import Cell, is_number, tidy
from .settings import DATE_ORDER, FILE, FILE_HEADING, HEADER_ROW, MOST_BYTES, SHEET, Choices

if TYPE_CHECKING:
    from ..events.medpc import Run

Row = Sequence[Any]

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}

# Tried in turn, unless there is a byte-order mark. A file in another Windows code page reads as
# one of the last two: its numbers are right, and some letters are not.
ENCODINGS = ["utf-8", "windows-1252", "latin-1"]

_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")

_MARKUP = re.compile(
    r"\s*(?:<(?:!doctype|\?xml|html|head|meta|body|table|div)|mime-version:)", re.I
)

_MEDPC = re.compile(r"(?:^|[\r\n])Start Date:[^\r\n]*\s+End Date:")

# R quotes its row numbers, and no other number.
_R_ROW = r'^"\d+"{0}(?:.*{0})?[-\d]'


Place = tuple[int, int]
"""A cell's row and column, from 0."""


class Unseen(NamedTuple):
    """What a sheet's cells do not show."""

    hidden_rows: Sequence[int] = ()
    uncalculated: Mapping[int, int] = {}
    """For each column with formulas that were never calculated, the first such row's number."""
    stray: Place | None = None
    """A cell so far from the others that the sheet cannot be read."""
    merges: Sequence[tuple[Place, Place]] | None = None
    """The first and last cell of each merged range, where calamine does not have them."""


@dataclass(frozen=True, eq=False)
class Grid:
    """One way to see a source as rows: a workbook's `sheet`, or text split at a `separator`."""

    rows: Callable[[], Iterator[Row]]
    height: Callable[[], int]
    sheet: str | None = None
    separator: str | None = None
    hidden: bool = False
    header_row: int | None = None
    """Where the source itself says which row holds the headings."""
    has_row_names: bool = False
    unseen: Callable[[], Unseen] = Unseen
    runs: Sequence["Run"] = ()
    """MED-PC's sessions, if the rows are their headers."""
    harmless: Sequence[str] = ()
    """The headings of columns that were added in reading, and need no role."""

    @property
    def is_made(self) -> bool:
        """Whether it was put together from files of events, and is not a table as it was saved."""
        return FILE_HEADING in self.harmless


class Opened(NamedTuple):
    """A source's name, the ways to see it as rows, its files, and any that are of another kind."""

    name: str = ""
    grids: tuple[Grid, ...] = ()
    files: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()


def open_source(choices: Choices) -> Steps[Opened]:
    """The code for many files and for MED-PC is imported on first use, which a page pays for."""
    source, date_order = choices[FILE], choices[DATE_ORDER]
    if isinstance(source, tuple) or (isinstance(source, Path) and source.is_dir()):
        from ..events.files import open_files

        paths = source if isinstance(source, tuple) else [source]
        return (yield from open_files(paths, date_order, choices[SHEET], choices[HEADER_ROW]))
    if not (isinstance(source, Path) or callable(getattr(source, "read", None))):
        return Opened("table", (frame_grid(source),))
    name = getattr(source, "name", None)
    name = printable(Path(name).name) if isinstance(name, str) else "table"
    content = read_content(source)
    if isinstance(content, str) and is_medpc(content):
        from ..events.files import open_medpc

        return (yield from open_medpc(name, content, date_order))
    return Opened(name, grids_of(content), (name,))


def read_content(source: Any) -> bytes | str:
    """A workbook's bytes, or any other file's text, from a path or from an open file."""
    content = _read_path(source) if isinstance(source, Path) else _read_file(source)
    if isinstance(content, str):
        return content.removeprefix("\ufeff")
    return content if content.startswith(_WORKBOOKS) else _decode(content)


def is_medpc(text: str) -> bool:
    return bool(_MEDPC.search(text, endpos=10_000))


def _read_path(path: Path) -> bytes | str:
    try:
        with path.open("rb") as file:
            return _read_file(file)
    except OSError as error:
        raise InputError(f"{quoted(path)} cannot be read: {error.strerror}.", FILE.name) from None


def _read_file(file: Any) -> bytes | str:
    """Up to just past the limit, in pieces: one read would reserve all of that at once."""
    try:
        pieces, size = [file.read(10**6)], 0
        while pieces[-1] and (size := size + len(pieces[-1])) <= MOST_BYTES:
            pieces.append(file.read(10**6))
    except ValueError as error:  # It is closed, or was opened as text in the wrong encoding.
        raise InputError(f"The open file cannot be read: {error}.", FILE.name) from None
    if size > MOST_BYTES:
        raise InputError(f"The file is larger than the limit of {MOST_BYTES / 1e6:.0f} MB.")
    content: bytes | str = pieces[0][:0].join(pieces)
    return content


@lru_cache(maxsize=1)
def grids_of(content: bytes | str) -> tuple[Grid, ...]:
    if not content.strip():
        raise InputError("The file is empty.")
    if isinstance(content, bytes):
        from .workbooks import sheets

        return sheets(content)
    text = content
    if "\0" in text:
        cause = "This is neither a workbook nor text that can be read"
        raise InputError(f"{cause}. Save it as CSV UTF-8.")
    if _MARKUP.match(text[:1000]):
        cause = "This is HTML or XML, whatever its name says, and not a workbook or CSV"
        raise InputError(f"{cause}. Open it in a spreadsheet, and save it as xlsx or CSV.")
    return tuple(
        Grid(
            partial(_split, text, separator),
            partial(text.count, "\n"),
            separator=separator,
            has_row_names=bool(re.search(_R_ROW.format(f"[{separator}]"), text[:9999], re.M)),
        )
        for separator in SEPARATORS
    )


def _decode(raw: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(raw, user_encodings=ENCODINGS).unicode_markup or ""


def _split(text: str, separator: str) -> Iterator[Row]:
    """The rows. A quotation mark may stray, but not so that one cell swallows other rows."""
    end = ["0", "\0"]  # A row of its own, unless a quotation mark is still open by then.
    lines = chain(chain.from_iterable(_pages(text)), [separator.join(end)])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    done = lines_done = 0
    try:
        for done, row in enumerate(reader, 1):
            lines_done += 1
            if lines_done != reader.line_num:
                lines_done = reader.line_num
                if any(_holds_a_row(cell, separator) for cell in row):
                    raise InputError(f"Row {done}: a quotation mark is left open. Close it.")
            if row != end:
                yield row
    except csv.Error:
        cause = "a quotation mark is left open, or a cell is too long"
        raise InputError(f"Row {done + 1}: {cause}.") from None


def _pages(text: str) -> Iterator[io.StringIO]:
    """The text as files of whole lines, since one file would be a copy four times its size."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + 10**5) + 1 or len(text)
        yield io.StringIO(text[start:end].removesuffix("\n") + "\n", newline=None)
        start = end


def _holds_a_row(cell: str, separator: str) -> bool:
    """Whether a cell of several lines has one that is more like a row of data than a note."""
    if "\n" not in cell:
        return False
    later = (line.split(separator) for line in cell.split("\n")[1:])
    return any(len(parts) > 1 and any(is_number(p.strip()) for p in parts) for parts in later)


def frame_grid(frame: Any) -> Grid:
    """A mapping of columns, or a DataFrame of pandas or Polars."""
    if any(getattr(getattr(frame, "index", None), "names", ())):
        frame = frame.reset_index(allow_duplicates=True)  # As after a groupby.
    named = list(
        frame.items() if hasattr(frame, "items") else ((n, frame[n]) for n in frame.columns)
    )
    if any(isinstance(each, str | dict) or not isinstance(each, Iterable) for _, each in named):
        raise InputError("Each column must be a list of values.", FILE.name)
    columns = [[str(name), *map(_as_cell, _listed(values))] for name, values in named]
    heights = {len(column) for column in columns}
    if len(heights) != 1:
        cause = "The columns differ in length" if columns else "There are no columns"
        raise InputError(f"{cause}.", FILE.name)
    return Grid(partial(zip, *columns), partial(max, heights), header_row=1)


def _listed(values: Any) -> Iterable[Any]:
    return values.tolist() if hasattr(values, "tolist") else values  # type: ignore[no-any-return]


def _as_cell(value: Any) -> Cell:
    if type(value) is not float and (isinstance(value, bool) or not isinstance(value, Real)):
        return "" if value is None else tidy(value)
    return "" if value != value else value  # type: ignore[return-value]
