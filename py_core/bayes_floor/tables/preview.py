"""How a table was read, or how far reading got, as plain JSON for a page to show."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..acquisition.analysis import CRITERION, MAX_LAG
from ..fields import Menus, printable
from ..view import Json
from .audit import Audit
from .cells import Cell, is_number
from .header import SEARCHED, Header, top_rows
from .reading import Reading
from .settings import BY, FILE, IGNORE, LABELS, LAYOUT_ROLES, ONLY, REPLICATES, SHEET
from .sources import Opened
from .table import Column

SHOWN_ROWS = 8
SHOWN_COLUMNS = 60
"""Unused columns past this many are left out of a preview."""

_OUTLAST_A_SHEET = (FILE.name, SHEET.name, CRITERION.name, MAX_LAG.name)


@dataclass
class Progress:
    """How far reading has got. Each step fills in more."""

    audit: Audit
    opened: Opened = field(default_factory=Opened)
    header: Header | None = None
    reading: Reading | None = None
    form: Json | None = None
    """For events: the menus with which a page says what their codes are."""
    codes: Sequence[tuple[str, int, str]] = ()
    """Once they are confirmed: each code, how often it occurs, and what it is."""
    sessions_left_out: dict[str, list[str]] = field(default_factory=dict)
    """By the reason why."""


def menus(reached: Progress) -> Menus:
    """The values that the table offers for a setting."""
    columns = reached.reading.table.columns if reached.reading else ()
    return {BY.name: [column.name for column in columns]}


def preview(reached: Progress) -> Json:
    """To give a column a role, a page applies that option's `settings`, where "" is the default.
    On a change of sheet or header row it clears the settings in `resets`. Two values for one of
    `lists` are joined with a comma."""
    header, reading = reached.header, reached.reading
    found: Json = {
        "sheets": [{"name": g.sheet, "hidden": g.hidden} for g in reached.opened.grids if g.sheet],
        "sheet": header.grid.sheet if header else None,
        "header_row": header.row if header else None,
        "header_rows": _header_rows(header) if header and not header.grid.is_made else [],
        "layout": reading.layout if reading else None,
        "events": reached.form and reached.form | {"settled": bool(reached.codes)},
        "lists": [setting.name for setting in (IGNORE, ONLY, REPLICATES)],
        "resets": [name for name in reached.audit.choices.names if name not in _OUTLAST_A_SHEET],
    }
    if not reading:
        return found | {"columns": [], "more_columns": 0, "rows": []}
    with_roles = set(reading.all_of(*(role for role in reading.roles if role != "replicate")))
    shown = [c for c in reading.table.columns if c.index < SHOWN_COLUMNS or c in with_roles]
    return found | {
        "columns": [_column(reading, column) for column in shown],
        "more_columns": len(reading.table.columns) - len(shown),
        "rows": _rows(reading, reached.audit, shown),
    }


def _header_rows(header: Header) -> list[Json]:
    """The rows that a user might choose as the header, each with its first cells."""
    found = [{"row": 0, "text": "no headings"}]
    for number, cells in enumerate(top_rows(header.grid)[:SEARCHED], 1):
        written = [cell for cell in cells if cell != ""]
        is_early = number <= header.start or not any(map(is_number, written))
        if written and (number == header.row or (is_early and len(found) < 20)):
            found.append({"row": number, "text": " · ".join(map(_shown, written[:4]))})
    return found


def _column(reading: Reading, column: Column) -> Json:
    """An unsettled column's role is empty."""
    role = reading.role_of(column)
    options = [
        {"role": each, "label": LABELS[each], "settings": reading.give(column, each)}
        for each in dict.fromkeys([*LAYOUT_ROLES[reading.layout], role, "unused"])
        if not (reading.table.header.grid.runs and each in ("time", "event", "session"))
        or each == role
    ]
    role = "" if column in reading.unsettled else role
    return {"index": column.index, "name": column.name, "role": role, "options": options}


def _rows(reading: Reading, audit: Audit, shown: list[Column]) -> list[Json]:
    reasons = {number: why for why, numbers in audit.left_out.items() for number in numbers[:200]}
    return [
        {
            "row": reading.table.number_of(row),
            "cells": [_shown(column.cells[column.codes[row]]) for column in shown],
            "left_out": reasons.get(reading.table.number_of(row)),
        }
        for row in np.flatnonzero(reading.table.written[:200])[:SHOWN_ROWS].tolist()
    ]


def _shown(cell: Cell) -> str:
    text = printable(cell if isinstance(cell, str) else f"{cell:.12g}")
    return f"{text[:40]}…" if len(text) > 40 else text
