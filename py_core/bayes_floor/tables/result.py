"""What `data` gives."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..acquisition.analysis import Analysis
from ..fields import Menus
from ..results import Result
from ..view import Json
from .audit import list_rows
from .headings import SAVED
from .preview import Progress, menus, preview
from .reading import Reading
from .settings import HEADER_ROW, IGNORE, LAYOUT, ROLES, SHEET, SOURCES
from .sources import SEPARATORS
from .timing import describe


@dataclass(frozen=True, repr=False)
class LeftOut(Result):
    reason: str
    rows: tuple[int, ...]
    sessions: tuple[str, ...] = ()
    """For events, each as its file, its subject and its name."""


@dataclass(frozen=True, repr=False)
class Code(Result):
    """An event's code, how often it occurs, and the setting that names it, or "unused"."""

    code: str
    count: int
    role: str


@dataclass(frozen=True, repr=False)
class Account(Result):
    """What was read, and from where. `roles` has the role of each of `columns`, or "unused".

    `ratio_from` says how C/T was worked out. `notes` say in sentences what else was done, and
    which rows were left out. `settled` has the settings that spell out this reading. `preview` and
    `menus` are what an InputError has as `data["preview"]` and `menus`.
    """

    file: str
    files: tuple[str, ...] = field(repr=False)
    sheets: tuple[str, ...] = field(repr=False)
    sheet: str | None = field(repr=False)
    separator: str | None = field(repr=False)
    header_row: int = field(repr=False)
    layout: str
    columns: tuple[str, ...] = field(repr=False)
    roles: tuple[str, ...] = field(repr=False)
    unused: tuple[str, ...]
    ratio_from: str
    ratio_column: str | None = field(repr=False)
    t_column: str | None = field(repr=False)
    count_column: str | None
    rows: int
    codes: tuple[Code, ...] = field(repr=False)
    left_out: tuple[LeftOut, ...] = field(repr=False)
    notes: tuple[str, ...] = field(repr=False)
    settled: Mapping[str, str] = field(repr=False, compare=False, metadata={"json": False})
    preview: Json = field(repr=False, compare=False, metadata={"json": False})
    menus: Menus = field(repr=False, compare=False, metadata={"json": False})


def account(reached: Progress, rows: int) -> Account:
    reading, audit = reached.reading, reached.audit
    assert reading
    header, source = reading.table.header, reading.source
    names = {role: columns[0].name for role, columns in reading.roles.items() if columns}
    roles = {column.name: reading.role_of(column) for column in reading.table.columns}
    left_out = [LeftOut(reason, tuple(numbers)) for reason, numbers in audit.left_out.items()]
    left_out += [
        LeftOut(why, (), tuple(places)) for why, places in reached.sessions_left_out.items()
    ]
    otherwise = _FROM_EVENTS if reading.layout == "events" else "in the headings"
    return Account(
        file=reached.opened.name,
        files=reached.opened.files,
        sheets=tuple(grid.sheet for grid in reached.opened.grids if grid.sheet is not None),
        sheet=header.grid.sheet,
        separator=SEPARATORS.get(header.grid.separator or ""),
        header_row=header.row,
        layout=reading.layout,
        columns=reading.table.names,
        roles=tuple(roles.get(name, "unused") for name in reading.table.names),
        unused=tuple(column.name for column in reading.unused()),
        ratio_from=describe(reading, source) if source else otherwise,
        ratio_column=names.get(source or ""),
        t_column=None if source == "ratio" else names.get("t"),
        count_column=names.get("count"),
        rows=rows,
        codes=tuple(Code(*each) for each in reached.codes),
        left_out=tuple(left_out),
        notes=(*audit.notes, *map(_as_note, left_out)),
        settled={} if header.grid.runs else _settled(reading),
        preview=preview(reached),
        menus=menus(reached),
    )


_FROM_EVENTS = "the rate of reward in the cue ÷ the rate in cues and ITIs together"


def _as_note(left_out: LeftOut) -> str:
    sessions = left_out.sessions
    more = f"; and {len(sessions) - 3:,} more" if sessions[3:] else ""
    return f"{left_out.reason}: {'; '.join(sessions[:3]) or list_rows(left_out.rows)}{more}."


def part_heading(read: Account, others: tuple[str, ...]) -> str:
    """What heads the parts' names in a saved table, beside these other headings."""
    by = dict(zip(read.roles, read.columns, strict=True)).get("by", "Part")
    return "Part" if by.casefold() in map(str.casefold, others) else by


def _settled(reading: Reading) -> dict[str, str]:
    """To name a group's column makes it define the groups, and to name one source of C/T sets the
    others aside, so those are left to their headings."""
    header = reading.table.header
    settled = {SHEET.name: header.grid.sheet or "", HEADER_ROW.name: str(header.row)}
    settled[LAYOUT.name] = reading.layout
    unnamed = ["group", *(SOURCES if len(reading.all_of(*SOURCES)) > 1 else ())]
    if reading.source == "ratio":
        unnamed.append("t")
    for role, setting in ROLES.items():
        names = tuple(column.name for column in reading.all_of(role))
        if names and role not in unnamed and not (role == "count" and "replicate" in reading):
            settled[setting.name] = IGNORE.write(names) if names[1:] else names[0]
    return settled


@dataclass(frozen=True, repr=False, kw_only=True)
class Data(Analysis):
    """A table that is split has its results in `parts`, and no groups of its own."""

    read: Account
    parts: Mapping[str, "Data"] = field(default_factory=dict, repr=False)

    def __repr__(self) -> str:
        if self.parts:
            slopes = (f"{label[:30]!r}: slope {part.slope}" for label, part in self.parts.items())
            return f"Data(parts={{{', '.join(slopes)}}}, read={self.read!r})"
        return super().__repr__()

    def counts(self) -> Iterator[tuple[str | float, ...]]:
        """The subjects' counts as rows under a header, which `data` reads back to this result.

        If the table was split, the first column has the parts' names.
        """
        yield (part_heading(self.read, SAVED), *SAVED) if self.parts else SAVED
        for label, part in (self.parts or {"": self}).items():
            for each in part.subjects:
                row = each.subject, each.group, each.ratio, each.count, int(each.censored)
                yield (label, *row) if self.parts else row
