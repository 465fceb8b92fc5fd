"""The tables in a result, found from its fields, and laid out for a data frame.

A field is a table if it holds dataclasses, or if it holds tuples and its metadata has their
`headings`. A result's `parts` give their tables too, each stacked with a column for the part.
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from .results import Columns, Result, printed_fields
from .view import Records

Row = dict[str, Any]


def tables(result: Result) -> dict[str, list[list[Any]]]:
    """Each table that has any rows, by its field's name, with the headings first."""
    found: dict[str, list[list[Any]]] = {}
    for name, rows in _rows(result).items():
        headings = list(dict.fromkeys(heading for row in rows for heading in row))
        found[name] = [headings, *([row.get(heading) for heading in headings] for row in rows)]
    return found


def _rows(result: Result) -> dict[str, list[Row]]:
    found: dict[str, list[Row]] = {}
    printed = printed_fields(result)
    for field in fields(result):
        value = getattr(result, field.name)
        if not (field.name in printed and isinstance(value, tuple) and value):
            continue
        if headings := field.metadata.get("headings"):
            found[field.name] = [dict(zip(headings, row, strict=True)) for row in value]
        elif is_dataclass(value[0]):
            found[field.name] = [_cells(printed_fields(row)) for row in value]
    for label, part in getattr(result, "parts", {}).items():
        for name, rows in _rows(part).items():
            found.setdefault(name, []).extend({"part": label} | row for row in rows)
    return found


def _cells(values: Mapping[str, Any], prefix: str = "") -> Row:
    """A cell for each end of an interval, and for each entry of a mapping or a dataclass."""
    row = {}
    for name, value in values.items():
        heading = prefix + name
        if is_interval(name):
            start = heading.removesuffix("interval")
            row[f"{start}low"], row[f"{start}high"] = value or (None, None)
        elif is_dataclass(value):
            row |= _cells(printed_fields(value), f"{heading}_")
        elif isinstance(value, Mapping):
            row |= _cells(value, f"{heading}_")
        else:
            row[heading] = value
    return row


def is_interval(name: str) -> bool:
    return name.endswith("interval")


def as_columns(records: Records) -> Columns:
    headings, *rows = records
    return {str(heading): _alike([row[i] for row in rows]) for i, heading in enumerate(headings)}


def _alike(column: Sequence[Any]) -> list[Any]:
    """A column's values as one type, which Polars insists on. None stays None."""
    if any(isinstance(value, tuple) for value in column):
        return [value if value is None else _alike(value) for value in column]
    for kind in (str, float):
        if any(isinstance(value, kind) for value in column):
            return [value if value is None else kind(value) for value in column]
    return list(column)
