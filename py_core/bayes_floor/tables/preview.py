"""How a table was read, or how far reading got, for a page to show and a result to record."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..acquisition.analysis import CRITERION, MAX_LAG
from ..fields import Field, Menus, printable
from ..results import Brief
from ..view import Json
from . import settings
from .counts import list_rows
from .header import SEARCHED, text_of, top_rows
from .numerals import is_number
from .reader import Reader
from .settings import BLANKS, DECIMAL, HEADER_ROW, LAYOUT, LAYOUT_ROLES, ROLES, SHEET
from .sources import SEPARATORS
from .table import Column
from .timing import describe

SHOWN_ROWS = 8
SHOWN_COLUMNS = 60
"""Unused columns past this many are left out of a preview, though `Reading` names them."""

_LABELS = {role: setting.label for role, setting in ROLES.items()}
_LABELS |= {"replicate": settings.REPLICATES.label, "unused": settings.IGNORE.label}

_ANALYSIS = (settings.FILE, SHEET, CRITERION, MAX_LAG)


@dataclass(frozen=True, repr=False)
class LeftOut(Brief):
    reason: str
    rows: tuple[int, ...]


@dataclass(frozen=True, repr=False)
class Reading(Brief):
    """What was read, and from where. `roles` has the role of each of `columns`, or "unused".

    `ratio_from` says how C/T was worked out. `notes` say in sentences what else was done, and
    which rows were left out. `preview` and `menus` are what an InputError has as `data["preview"]`
    and `menus`.
    """

    file: str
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
    left_out: tuple[LeftOut, ...] = field(repr=False)
    notes: tuple[str, ...] = field(repr=False)
    preview: Json = field(repr=False, compare=False, metadata={"json": False})
    menus: Menus = field(repr=False, compare=False, metadata={"json": False})


def reading(reader: Reader) -> Reading:
    assert reader.header
    assert reader.layout
    names = {role: column.name for role, column in reader.roles.items()}
    roles = {column.name: _role(reader, column) for column in reader.columns if _is_there(column)}
    left_out = [LeftOut(reason, tuple(rows)) for reason, rows in reader.left_out.items()]
    return Reading(
        file=reader.file,
        sheets=tuple(_sheets(reader)),
        sheet=reader.header.grid.sheet,
        separator=SEPARATORS.get(reader.header.grid.separator or ""),
        header_row=reader.header.row,
        layout=reader.layout,
        columns=tuple(column.name for column in reader.columns),
        roles=tuple(roles.get(column.name, "unused") for column in reader.columns),
        unused=tuple(name for name, role in roles.items() if role == "unused"),
        ratio_from="in the headings"
        if reader.layout == "wide"
        else describe(reader, reader.source),
        ratio_column=names.get(reader.source),
        t_column=None if reader.source == "ratio" else names.get("t"),
        count_column=names.get("count"),
        rows=len(reader.rows),
        left_out=tuple(left_out),
        notes=(
            *reader.notes,
            *(f"{reason}: {list_rows(rows)}." for reason, rows in reader.left_out.items()),
        ),
        preview=preview(reader),
        menus=menus(reader),
    )


def _is_there(column: Column) -> bool:
    """An empty margin is not worth naming."""
    return bool(column.written or len(column.cells) > 1)


def _role(reader: Reader, column: Column) -> str:
    return reader.role_of(column) or "unused"


def _sheets(reader: Reader) -> list[str]:
    return [grid.sheet for grid in reader.grids if grid.sheet is not None]


def menus(reader: Reader) -> Menus:
    """The values that each choice about this table can take."""
    found = Menus()
    if len(sheets := _sheets(reader)) > 1:
        found[SHEET.name] = sheets
    if reader.header:
        found[HEADER_ROW.name] = [str(each["row"]) for each in _header_rows(reader)]
        found[LAYOUT.name] = list(LAYOUT_ROLES)
    names = [column.name for column in reader.columns]
    roles = LAYOUT_ROLES[reader.layout or "subjects"] if names else ()
    found |= {ROLES[role].name: names.copy() for role in roles if role in ROLES}
    if reader.choices[BLANKS]:
        found[BLANKS.name] = ["never", "missing"]
    if reader.choices[DECIMAL]:
        found[DECIMAL.name] = ["point", "comma"]
    return found


def preview(reader: Reader) -> Json:
    """Plain JSON. To give a column a role, a page applies that option's `settings`, where "" is
    the default. On a change of file, sheet or header row it clears the settings in `resets`."""
    shown = [
        column
        for column in reader.columns
        if (column.at < SHOWN_COLUMNS or reader.role_of(column) in ROLES) and _is_there(column)
    ]
    return {
        "file": reader.file,
        "sheets": [{"name": g.sheet, "hidden": g.hidden} for g in reader.grids if g.sheet],
        "sheet": reader.header and reader.header.grid.sheet,
        "header_row": reader.header and reader.header.row,
        "header_rows": _header_rows(reader),
        "layout": reader.layout,
        "columns": [_column(reader, column) for column in shown],
        "more_columns": sum(_is_there(column) for column in reader.columns) - len(shown),
        "rows": _rows(reader, shown),
        "resets": [
            name for name in reader.choices.names if name not in [f.name for f in _ANALYSIS]
        ],
    }


def _header_rows(reader: Reader) -> list[Json]:
    """The rows that a user might choose as the header, each with its first cells."""
    if not (header := reader.header):
        return []
    found = [{"row": 0, "text": "no headings"}]
    for number, cells in enumerate(top_rows(header.grid)[:SEARCHED], 1):
        written = [cell for cell in cells if cell != ""]
        is_early = number <= header.start or not any(map(is_number, written))
        if written and (number == header.row or (is_early and len(found) < 20)):
            found.append({"row": number, "text": " · ".join(map(_shown, written[:4]))})
    return found


def _column(reader: Reader, column: Column) -> Json:
    role = _role(reader, column)
    offered = dict.fromkeys([*LAYOUT_ROLES[reader.layout or "subjects"], role, "unused"])
    options = [
        {
            "role": each,
            "label": _LABELS[each],
            "settings": _by_name(reader.reassign([column], each)),
        }
        for each in offered
    ]
    return {"at": column.at, "name": column.name, "role": role, "options": options}


def _by_name(changes: Mapping[Field[Any], str | None]) -> Json:
    return {setting.name: value for setting, value in changes.items()}


def _rows(reader: Reader, shown: list[Column]) -> list[Json]:
    height = len(shown[0].codes) if shown else 0
    rows = [row for row in range(min(height, 200)) if any(column[row] != "" for column in shown)]
    reasons = {n: why for why, numbers in reader.left_out.items() for n in numbers[:200]}
    return [
        {
            "row": reader.start + row,
            "cells": [_shown(column[row]) for column in shown],
            "left_out": reasons.get(reader.start + row),
        }
        for row in rows[:SHOWN_ROWS]
    ]


def _shown(cell: str | float) -> str:
    text = printable(text_of(cell) if isinstance(cell, str) else f"{cell:.12g}")
    return f"{text[:40]}…" if len(text) > 40 else text
