"""A result as HTML for a notebook: its single values, and then its tables.

Every heading is an attribute's name, so the display also says how to reach what it shows.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from html import escape
from typing import Any

from .results import Result, brief
from .tabular import is_interval, tables

MOST_ROWS = 30


def as_html(result: Result) -> str:
    named, series = tables(result), _series(result)
    values = [row for row in _values(result) if row[0] not in named | series]
    parts = [_table(type(result).__name__, [], values)]
    if series:
        parts.append(_table("", list(series), list(zip(*series.values(), strict=True))))
    parts += [_table(name, headings, rows) for name, (headings, *rows) in named.items()]
    # These classes keep Jupyter from reading a user's dollar signs as TeX.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _series(result: Result) -> dict[str, tuple[Any, ...]]:
    """The fields that hold numbers side by side, such as C/T values and their medians."""
    series = {
        field.name: value
        for field in fields(result)
        if isinstance(value := getattr(result, field.name), tuple) and not is_interval(field.name)
        if value and all(isinstance(item, int | float | None) for item in value)
    }
    return series if len(series) > 1 and len(set(map(len, series.values()))) == 1 else {}


def _values(result: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """What the repr has, with a row for each value of a dataclass or a mapping within it."""
    for field in fields(result):
        name, value = prefix + field.name, getattr(result, field.name)
        if field.name == "notices":  # Too long for a repr, but never to be missed.
            yield from ((name, notice) for notice in value)
        elif field.name == "parts":
            for label, part in value.items():
                rows = _values(part, f"{name}[{label!r}].")
                yield from (row for row in rows if ".read." not in row[0])  # That is the whole's.
        elif not field.repr or value is None or value == ():
            continue
        elif is_dataclass(value):
            yield from _values(value, f"{name}.")
        elif isinstance(value, Mapping):
            yield from ((f"{name}[{key!r}]", each) for key, each in value.items())
        else:
            yield name, value


def _table(caption: str, headings: Sequence[str], rows: Sequence[Sequence[Any]]) -> str:
    shown = rows[:MOST_ROWS] if headings else rows
    if len(shown) < len(rows):
        caption = f"{caption} (the first {len(shown)} of {len(rows):,} rows)".strip()
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{_text(first)}</th>{"".join(map(_cell, rest))}</tr>'
        for first, *rest in shown
    )
    return (
        f'<table><caption style="caption-side:top;text-align:left">{escape(caption)}</caption>'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )


def _cell(value: Any) -> str:
    return f"<td>{_text(value)}</td>"


def _text(value: Any) -> str:
    return "" if value is None else escape(value if isinstance(value, str) else brief(value))
