"""Many files as one table. For MED-PC it has a row a session, and lists of events are stacked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..fields import Answer, InputError, Question, printable, quoted
from ..tables.cells import moment_of
from ..tables.header import Header, find_header
from ..tables.settings import (
    DATE_ORDER,
    DATE_ORDERS,
    FILE_HEADING,
    MOST_BYTES,
    MOST_FILES,
    MOST_IN_ALL,
)
from ..tables.sources import Grid, Opened, Row, frame_grid, grids_of, is_medpc, read_content
from ..words import pluralise
from ..work import Steps, remember, stage
from .medpc import Run, parse, require_every_variable

MOST_NUMBERS = 50_000_000
"""In all the arrays of a study's MED-PC files, apart from their padding."""


class Stamp(NamedTuple):
    """A file as it is now, with its name among the others."""

    path: Path
    name: str
    size: int
    changed_at: int


def open_files(
    paths: Sequence[Path], date_order: str | None, sheet: str | None, header_row: int | None
) -> Steps[Opened]:
    """These files, and all that are in these folders."""
    stamps = []
    for stamp in islice(_stamps(paths), MOST_FILES + 1):
        stamps.append(stamp)
        yield 0
    if len(stamps) > MOST_FILES or sum(stamp.size for stamp in stamps) > MOST_IN_ALL:
        limit = f"{MOST_FILES:,} files, with {MOST_IN_ALL / 1e6:,.0f} MB in all"
        raise InputError(f"The limit is {limit}.")
    if not stamps:
        raise InputError(f"The folder {quoted(paths[0].name)} has no files.")
    name = printable(paths[0].resolve().name) if len(paths) == 1 else pluralise(len(stamps), "file")
    opened = yield from _read(tuple(stamps), date_order, sheet, header_row)
    return opened._replace(name=name)


def _stamps(paths: Sequence[Path]) -> Iterator[Stamp]:
    """A folder's hidden files are the system's, and not the study's."""
    for given in paths:
        try:
            is_folder = given.is_dir()
            for path in given.rglob("*") if is_folder else [given]:
                parts = path.relative_to(given).parts or (path.name,)
                if not (is_folder and (path.is_dir() or any(p.startswith(".") for p in parts))):
                    status = path.stat()
                    yield Stamp(path, "/".join(parts), status.st_size, status.st_mtime_ns)
        except OSError as error:
            unread = quoted(error.filename or given)
            raise InputError(f"{unread} cannot be read: {error.strerror}.") from None


@remember(keep=1)
def _read(
    stamps: tuple[Stamp, ...], date_order: str | None, sheet: str | None, header_row: int | None
) -> Steps[Opened]:
    runs: list[Run] = []
    others: list[Stamp] = []
    numbers = 0
    for done, stamp in enumerate(sorted(stamps)):
        text = _medpc_text(stamp)
        if not text:
            others.append(stamp)
        for run in parse(printable(stamp.name), text):
            runs.append(run)
            numbers += sum(len(array.values) for array in run.arrays.values())
            if numbers > MOST_NUMBERS:
                raise InputError(f"The limit is {MOST_NUMBERS:,} numbers in all the arrays.")
            yield 0.95 * done / len(stamps)
        yield 0.95 * done / len(stamps)
    if not runs:
        return (yield from stage(_stack(others, sheet, header_row), 0.95, 1))
    unread = tuple(printable(stamp.name) for stamp in others)
    return _sessions(runs, date_order)._replace(unread=unread)


def _medpc_text(stamp: Stamp) -> str:
    """Empty for any other kind of file."""
    try:
        content = read_content(stamp.path)
    except InputError:
        return ""
    return content if isinstance(content, str) and is_medpc(content) else ""


@remember(keep=1)
def open_medpc(name: str, text: str, date_order: str | None) -> Steps[Opened]:
    """One file's text."""
    runs, expected = [], text.count("Start Date:")
    for run in parse(name, text):
        runs.append(run)
        yield len(runs) / expected
    return _sessions(runs, date_order)._replace(name=name)


def _sessions(runs: Sequence[Run], date_order: str | None) -> Opened:
    """The headers as a table. A session is named by its start, which also puts it in order."""
    require_every_variable(runs)
    dated = []
    for run in runs:
        start, end = (_moment(run, which, date_order) for which in ("Start", "End"))
        place = run.place._replace(session=str(start))
        dated.append(replace(run, place=place, start=start, end=end))
    columns = {"Subject": [run.place.subject for run in dated]}
    columns["Session"] = [run.place.session for run in dated]
    for name in ("Group", "Experiment", "Box", "MSN"):
        columns[name] = [run.header.get(name, "") for run in dated]
    columns[FILE_HEADING] = [run.place.file for run in dated]
    harmless = ["Box", "MSN", FILE_HEADING]
    if len(set(columns["Experiment"])) == 1:
        harmless.append("Experiment")
    grid = replace(frame_grid(columns), runs=tuple(dated), harmless=tuple(harmless))
    return Opened("", (grid,), tuple(dict.fromkeys(columns[FILE_HEADING])))


def _moment(run: Run, which: str, date_order: str | None) -> datetime:
    """MED-PC writes the month first."""
    written = f"{run.header[f'{which} Date']} {run.header[f'{which} Time']}"
    if days := moment_of(written, date_order or "mdy"):
        return datetime.min + timedelta(seconds=round((days - 1) * 86_400))
    orders = [order for order in DATE_ORDERS if moment_of(written, order)]
    order = DATE_ORDERS[date_order or "mdy"].lower()
    raise Question(
        f"{run.place}: {quoted(written)} is not a date and a time, in the order {order}.",
        answers=[Answer(DATE_ORDERS[order], {DATE_ORDER.name: order}) for order in orders],
    )


def _stack(stamps: Sequence[Stamp], sheet: str | None, header_row: int | None) -> Steps[Opened]:
    """Tables that have the same headings, each under the last, with a column for their files."""
    if sum(stamp.size for stamp in stamps) > MOST_BYTES:
        raise InputError(f"Tables have a limit of {MOST_BYTES / 1e6:.0f} MB in all.")
    headers: list[tuple[str, Header]] = []
    for stamp in stamps:
        name = printable(stamp.name)
        try:
            grids = grids_of(read_content(stamp.path))
            if len(stamps) == 1:
                return Opened(name, grids, (name,))
            headers.append((name, header := find_header(grids, sheet, header_row)))
        except InputError as error:
            cause = error.text if isinstance(error, Question) else error
            raise InputError(f"{quoted(name)}: {cause}") from None
        first_name, first = headers[0]
        if (header.headings, header.grid.separator) != (first.headings, first.grid.separator):
            raise InputError(
                f"{quoted(name)} is laid out unlike {quoted(first_name)}. Tables that are read"
                " together need the same headings and the same separator."
            )
        yield len(headers) / len(stamps)
    width = len(first.headings)

    def rows() -> Iterator[Row]:
        yield [*first.headings, FILE_HEADING]
        for name, header in headers:
            for row in islice(header.grid.rows(), header.start - 1, None):
                if row.count("") < len(row):
                    yield [*row[:width], *[""] * (width - len(row)), name, *row[width:]]

    height = sum(header.grid.height() for _, header in headers)
    grid = Grid(rows, lambda: height, None, first.grid.separator, header_row=1)
    names = tuple(name for name, _ in headers)
    return Opened("", (replace(grid, harmless=(FILE_HEADING,)),), names)
