"""The sheets of an xlsx, xls or ods workbook.

Calamine reads the cells. It does not say which rows are hidden, which formulas have no value or
which cells of an ods file are merged, and it would fill memory to reach one far-off cell. A small
scan of each sheet's XML finds those.
"""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from threading import Lock
from zipfile import ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ..fields import InputError, quoted
from .settings import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_UNPACKED
from .sources import Grid, Place, Row, Unseen

ROOMY, SPARSE = 5_000_000, 20
"""A sheet has a stray cell if it spans over ROOMY cells, and SPARSE for each that is filled."""


def sheets(raw: bytes) -> tuple[Grid, ...]:
    """A grid for each worksheet, which is unpacked only when its rows are wanted."""
    with _as_workbook(raw):
        book = _Workbook(raw)
    return tuple(
        Grid(
            partial(book.rows, index),
            partial(book.height, index),
            sheet=about.name,
            hidden=about.visible != SheetVisibleEnum.Visible,
            unseen=partial(book.scan, index),
        )
        for index, about in enumerate(book.cells.sheets_metadata)
        if about.typ == SheetTypeEnum.WorkSheet
    )


class _Workbook:
    def __init__(self, raw: bytes) -> None:
        self.raw, self.lock = raw, Lock()  # A workbook can be read by only one thread at a time.
        self.archive = ZipFile(io.BytesIO(raw)) if raw.startswith(b"PK") else None
        self.scan, self.load = cache(self._scan), cache(self._load)
        self.ods: list[Unseen] = []
        if self.archive:
            if sum(part.file_size for part in self.archive.infolist()) > MOST_UNPACKED:
                limit = f"{MOST_UNPACKED / 1e6:.0f} MB"
                raise InputError(f"Unpacked, the file is past the limit of {limit}.")
            if "content.xml" in self.archive.namelist():
                self.ods, raw = _scan_ods(self.archive, raw)
        self.cells = CalamineWorkbook.from_filelike(io.BytesIO(raw))

    def _scan(self, index: int) -> Unseen:
        with self.lock, _as_workbook(self.raw):
            if self.archive and "xl/workbook.xml" in self.archive.namelist():
                return _scan_xlsx(self.archive, index)
            return self.ods[index] if self.ods else Unseen()

    def _load(self, index: int) -> tuple[CalamineSheet, Sequence[tuple[Place, Place]]]:
        *_, stray, merges = self.scan(index)
        if stray:
            raise InputError(
                f"The sheet {quoted(self.cells.sheet_names[index])} has a stray cell at"
                f" {_address(stray)}, far from the others. Delete it."
            )
        with self.lock, _as_workbook(self.raw):
            sheet = self.cells.get_sheet_by_index(index, load_merged_cells=merges is None)
        return sheet, sheet.merged_cell_ranges if merges is None else merges

    def height(self, index: int) -> int:
        return self.load(index)[0].total_height

    def rows(self, index: int) -> Iterator[Row]:
        """The rows from column A, with a merged cell's value in each of the rows that it spans."""
        sheet, ranges = self.load(index)
        merges: dict[int, list[tuple[int, int]]] = {}
        for (top, column), (bottom, _) in ranges:
            if bottom > top:
                merges.setdefault(top, []).append((column, bottom))
        margin = [""] * (sheet.start[1] if sheet.start else 0)
        held: dict[int, tuple[object, int]] = {}
        with _as_workbook(self.raw):
            rows: Iterator[Row] = sheet.iter_rows(preserve_errors=True)
            if not (margin or merges):
                yield from rows
            for number, cells in enumerate(rows):
                row: list[object] = [*margin, *cells]
                held = {column: each for column, each in held.items() if number <= each[1]}
                for column, bottom in merges.get(number, ()):
                    if column < len(row):
                        held[column] = row[column], bottom
                for column, (value, _) in held.items():
                    row[column] = value
                yield row


def _attribute(name: str, tag: bytes) -> str:
    found = re.search(rb'[\s:]%b="([^"]*)"' % name.encode(), tag)
    return found[1].decode() if found else ""


def _scan_xlsx(archive: ZipFile, index: int) -> Unseen:
    book, links = archive.read("xl/workbook.xml"), archive.read("xl/_rels/workbook.xml.rels")
    link = _attribute("id", re.findall(rb"<(?:\w+:)?sheet\s[^>]*", book)[index])
    tags = re.findall(rb"<(?:\w+:)?Relationship\s[^>]*", links)
    target = next(_attribute("Target", tag) for tag in tags if _attribute("Id", tag) == link)
    xml = archive.read(target[1:] if target.startswith("/") else f"xl/{target}")

    hidden = []
    if re.search(rb'hidden="[1t]', xml):
        tags = re.findall(rb'<(?:\w+:)?row\s[^>]*hidden="(?:1|true)"[^>]*', xml)
        hidden = [int(_attribute("r", tag) or 0) for tag in tags]

    # A program that cannot calculate stores no value for a formula, or else 0 for every one, and
    # then asks for the workbook to be calculated when it is opened.
    formula = rb'<c r="(\w+)"[^>]*><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v>([^<]*))?'
    formulas = re.findall(formula, xml) if re.search(b"<f[ >/]", xml) else []
    all_zero = all(value in (b"", b"0") for _, value in formulas)
    never_calculated = all_zero and _attribute("fullCalcOnLoad", book) in ("1", "true")
    places = [_place(cell) for cell, _ in formulas] if never_calculated else []
    uncalculated = {column: row + 1 for row, column in reversed(places)}

    # To list every cell is slow, so first see whether the sheet could be wide and empty enough.
    height = int(_attribute("r", xml[xml.rfind(b"<row ") :][:200]) or 0)
    is_narrow = not re.search(rb'<c r="[A-Z]{2}', xml)
    if is_narrow and (26 * height <= ROOMY or 26 * height <= SPARSE * xml.count(b"<c ")):
        return Unseen(hidden, uncalculated)
    filled = [_place(cell) for cell in re.findall(rb'<c r="(\w+)"[^>]*(?<!/)>', xml)]
    return Unseen(hidden, uncalculated, _stray(filled))


_ODS_SHEET = re.compile(rb"(<table:table\s[^>]*>)(.*?)(</table:table>)", re.S)
_ODS_TAG = re.compile(rb"<table:(table-row|table-cell|covered-table-cell)([\s/][^>]*|)>")
_ODS_UNUSUAL = re.compile(rb'rows-spanned="(?!1")|visibility="|repeated="\d{3}')


def _scan_ods(archive: ZipFile, raw: bytes) -> tuple[list[Unseen], bytes]:
    """Calamine reads every sheet of an ods file at once, so this also gives the workbook with
    nothing on the sheets that have a stray cell."""
    content = archive.read("content.xml")
    scans = [_scan_ods_sheet(sheet[2]) for sheet in _ODS_SHEET.finditer(content)]
    if not any(scan.stray for scan in scans):
        return scans, raw
    each, copy = iter(scans), io.BytesIO()
    content = _ODS_SHEET.sub(lambda tag: tag[1] + tag[3] if next(each).stray else tag[0], content)
    with ZipFile(copy, "w") as emptied:
        for name in archive.namelist():
            emptied.writestr(name, content if name == "content.xml" else archive.read(name))
    return scans, copy.getvalue()


def _scan_ods_sheet(xml: bytes) -> Unseen:
    hidden: list[int] = []
    merges, filled = [], []
    row = column = next_row = 0
    for kind, tag in _ODS_TAG.findall(xml) if _ODS_UNUSUAL.search(xml) else ():
        repeats = 1
        if b"-repeated" in tag:
            repeats = int(_attribute("number-(?:rows|columns)-repeated", tag))
        if kind == b"table-row":
            row, next_row, column = next_row, next_row + repeats, 0
            if b'visibility="collapse"' in tag or b'visibility="filter"' in tag:
                hidden += range(row + 1, min(next_row, MOST_ROWS) + 1)
            continue
        if b"value-type" in tag:
            filled.append((next_row - 1, column + repeats - 1))
        if b"rows-spanned" in tag:
            bottom = row + int(_attribute("number-rows-spanned", tag)) - 1
            merges.append(((row, column), (bottom, column)))
        column += repeats
    return Unseen(hidden, {}, _stray(filled), merges)


def _stray(filled: Sequence[Place]) -> Place | None:
    """The cell that is furthest out, if the sheet is far larger than its cells need."""
    if not filled:
        return None
    rows, columns = (sorted(each) for each in zip(*filled, strict=True))
    area = (rows[-1] + 1) * (columns[-1] + 1)
    if area <= SPARSE * len(filled) or (area <= ROOMY and columns[-1] < MOST_COLUMNS):
        return None
    usual_row, usual_column = rows[len(rows) // 3] + 1, columns[len(columns) // 3] + 1
    return max(filled, key=lambda place: max(place[0] / usual_row, place[1] / usual_column))


def _place(address: bytes) -> Place:
    letters, column = address.rstrip(b"0123456789"), 0
    for letter in letters:
        column = 26 * column + letter - ord("A") + 1
    return int(address[len(letters) :]) - 1, column - 1


def _address(place: Place) -> str:
    letters, column = "", place[1] + 1
    while column:
        column, last = divmod(column - 1, 26)
        letters = chr(ord("A") + last) + letters
    return f"{letters}{place[0] + 1}"


@contextmanager
def _as_workbook(raw: bytes) -> Iterator[None]:
    """A damaged workbook can fail in any of many ways. A panic in Rust is not an `Exception`."""
    try:
        yield
    except (InputError, ImportError):
        raise
    except BaseException as error:
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        if "limit" in str(error):
            raise InputError(f"A sheet is past the limit of {MOST_CELLS:,} cells.") from None
        if _has_password(raw):
            raise InputError("The workbook has a password. Save a copy without one.") from None
        cause = "This is not a workbook that can be read"
        raise InputError(f"{cause}. Save it again as xlsx or CSV.") from None


def _has_password(raw: bytes) -> bool:
    """Calamine says so only of a path, whose ending tells it the format."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder, suppress(OSError):
        for ending in ("ods",) if raw.startswith(b"PK") else ("xlsx", "xls"):
            path = Path(folder, f"workbook.{ending}")
            path.write_bytes(raw)
            try:
                CalamineWorkbook.from_path(path).close()
            except PasswordError:
                return True
            except CalamineError:
                continue
    return False
