"""Views: results as finished text and Plotly figures, for the page, terminals and notebooks.

Each feature has a module here with `view(settings) -> View` and, if its numbers can be saved as
CSV, `records(settings) -> Records`.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NotRequired, TypedDict

from ..fields import Menus

Json = dict[str, Any]
Table = list[list[str]]
"""Rows of cells, the headings first."""
Records = Iterable[Sequence[str | float | None]]
"""Rows of unrounded values, the headings first."""


class View(TypedDict):
    """`text` always has a `title`, the `source` of the numbers and a `summary` of them."""

    text: dict[str, str]
    tables: NotRequired[dict[str, Table]]
    figure: NotRequired[Json]
    menus: NotRequired[Menus]
