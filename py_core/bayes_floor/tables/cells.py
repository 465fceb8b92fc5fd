"""From a file's bytes to rows of cells."""

import csv
import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from ..fields import InputError
from .settings import MOST_BYTES, MOST_UNPACKED

Cell = str | float
Row = list[Cell]

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}

# In a table of numbers there is too little text to tell other encodings from these. A file in
# another Windows code page reads as cp1252: its numbers are right, and some letters are not.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]


class Grid(NamedTuple):
    """One way to see a file as rows: a workbook's `sheet`, or text split at a `separator`."""

    sheet: str | None
    separator: str | None
    rows: Callable[[], Iterator[Row]]
    height: int


def grids(raw: bytes) -> list[Grid]:
    if len(raw) > MOST_BYTES:
        raise InputError(f"The file is larger than the limit of {MOST_BYTES / 1e6:.0f} MB.")
    if not raw.strip():
        raise InputError("The file is empty.")
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("This is an old or encrypted workbook. Save it as plain xlsx or CSV.")
    return _sheets(raw) if raw.startswith(b"PK\3\4") else _splits(raw)


def _splits(raw: bytes) -> list[Grid]:
    from charset_normalizer import from_bytes

    # Numbers and separators look like noise to it, so it is told to refuse nothing as noise.
    text = str(from_bytes(raw, cp_isolation=ENCODINGS, threshold=100).best() or "\0")
    if "\0" in text:
        raise InputError("This is neither xlsx nor text that can be read. Save it as CSV UTF-8.")
    return [Grid(None, s, partial(_split, text, s), text.count("\n")) for s in SEPARATORS]


def _split(text: str, separator: str) -> Iterator[Row]:
    """Strictly, since a quotation mark that is left open would swallow the rows after it."""
    lines, read = io.StringIO(text, newline=None), 0
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            read += 1
            yield [cell.strip() for cell in row]
    except csv.Error as error:
        cause = f"a quotation mark is out of place, or a cell is too long ({error})"
        raise InputError(f"Row {read + 1}: {cause}.") from None


def _sheets(raw: bytes) -> list[Grid]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    with _as_workbook():
        if sum(part.file_size for part in ZipFile(io.BytesIO(raw)).infolist()) > MOST_UNPACKED:
            raise InputError(
                f"Unpacked, the file is past the limit of {MOST_UNPACKED / 1e6:.0f} MB."
            )
        book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True, keep_links=False)
        return [Grid(s.title, None, partial(_values, s), s.max_row or 0) for s in book.worksheets]


def _values(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
    rows = sheet.iter_rows(values_only=True)
    while True:
        with _as_workbook():
            row = next(rows, None)
        if row is None:
            return
        yield [v if type(v) in (int, float) else "" if v is None else str(v).strip() for v in row]


@contextmanager
def _as_workbook() -> Iterator[None]:
    """A damaged workbook can fail in any of many ways, and a sound one warns about its styles."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (InputError, ImportError):
        raise
    except Exception as error:
        cause = f"This is not an xlsx workbook that can be read ({type(error).__name__})"
        raise InputError(f"{cause}. Save it again as xlsx or CSV.") from None
