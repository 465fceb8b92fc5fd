"""A view is a result made ready to show, on a page, in a terminal or in a notebook."""

from collections.abc import Iterable, Sequence
from typing import Any, NotRequired, TypedDict

from .fields import Menus

Json = dict[str, Any]
Table = list[list[str]]
"""Rows of cells, the headings first."""
Records = Iterable[Sequence[str | float | None]]
"""Rows of unrounded values, the headings first."""


class View(TypedDict):
    text: dict[str, str]
    """Words for a reader: always a `title`, the `source` of the numbers and a `summary`."""
    tables: NotRequired[dict[str, Table]]
    figure: NotRequired[Json]
    """A Plotly figure, with `data` and a `layout`. `drawing` has parts for both."""
    menus: NotRequired[Menus]
    data: NotRequired[Json]
    """Whatever a script of the feature's own needs, such as a game's round."""
    sets: NotRequired[dict[str, str]]
    """Settings that the page takes from this view, by their keys."""
