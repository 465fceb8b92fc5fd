"""What a reader can take away from a figure: the chart by itself, its numbers, and its code."""

import csv
import io
from math import ceil, inf
from textwrap import wrap
from typing import Any

from .drawing.chart import as_text
from .drawing.colours import INK
from .feature import Feature
from .fields import Settings, round_trip
from .view import Json, Records, View
from .work import Steps

KEY_WIDTH = 750
"""The pixels across that a key can count on, of a saved chart's 900."""

PLOTLY_MARGIN = 80
"""Pixels on each side of a figure that sets no margin of its own."""


def export(name: str, feature: Feature, settings: Settings) -> Steps[View]:
    assert feature.records
    result, view = yield from feature.present(settings)
    text = {"csv": as_csv(feature.records(result, settings))}
    text["python"] = as_python(name, feature, settings)
    if "figure" not in view:
        return {"text": text}
    return {"text": text, "figure": {"data": view["figure"]["data"], "layout": standalone(view)}}


def standalone(view: View) -> Json:
    """A layout for the figure without its page: with a title, its settings, and a key."""
    figure, text = view["figure"], view["text"]
    layout = figure["layout"]
    margin = layout.get("margin", {})
    heading, source = wrap(text["title"], 76), wrap(text["source"], 112)
    subtitle = {"text": "<br>".join(map(as_text, source)), "font": {"size": 12}}
    title = {"text": "<br>".join(map(as_text, heading)), "font": {"size": 17, "color": INK}}
    shapes = [shape | {"showlegend": "name" in shape} for shape in layout.get("shapes", [])]
    names = [mark.get("name", "") for mark in figure["data"] + shapes if mark.get("showlegend")]
    room = {"l": 16, "r": 16, "t": 32 + 24 * len(heading) + 16 * len(source)}
    room["b"] = 28 + 19 * _key_rows(names)
    top = {"y": 1, "yanchor": "top", "pad": {"t": 24}}
    key = {"orientation": "h", "x": 0, "yref": "container", "y": 0.01, "yanchor": "bottom"}
    axes = {
        name: axis | {"title": axis["title"] | {"standoff": 10}}
        for name, axis in layout.items()
        if name.startswith(("xaxis", "yaxis")) and isinstance(axis.get("title"), dict)
    }
    return {
        **layout,
        **axes,
        "shapes": shapes,
        "title": title | {"subtitle": subtitle, "x": 0, "xref": "paper"} | top,
        "margin": {side: margin.get(side, PLOTLY_MARGIN) + more for side, more in room.items()},
        **({"height": layout["height"] + room["t"] + room["b"]} if "height" in layout else {}),
        "showlegend": True,
        "legend": key | {"traceorder": "normal"},
    }


def _key_rows(names: list[str]) -> int:
    """How many rows a key takes in a saved chart, where its widest entry sets the columns."""
    widest = 45 + 6.5 * max(map(len, names), default=0)
    return ceil(len(names) / max(1, KEY_WIDTH // widest))


def as_csv(records: Records) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in records)
    return text.getvalue()


def _cell(value: str | float | None) -> str:
    if isinstance(value, str):  # An apostrophe keeps a spreadsheet from running text as a formula.
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:.12g}"


def as_python(name: str, feature: Feature, settings: Settings) -> str:
    """The lines that give this result and its figure, with every setting that either has."""
    arguments, setup = [], []
    for key, value in settings.of(*feature.arguments).items():
        if hasattr(value, "as_python"):  # A table takes statements of its own, which name it.
            setup.append(value.as_python())
            arguments.append(f"    {key}={key},")
        elif _is_set(value):
            arguments.append(f"    {key}={_literal(value)},")
    shown = settings.of(*feature.display_settings)
    options = [f"{key}={_literal(value)}" for key, value in shown.items() if _is_set(value)]
    paragraphs = [
        ["import io"] if any("io.StringIO" in lines for lines in setup) else [],
        ["import bayes_floor"],
        [*setup, f"result = bayes_floor.{name}(", *arguments, ")", "print(result)"],
        [
            "# This needs plotly. A notebook shows the figure; a script calls figure.show().",
            f"figure = bayes_floor.figure({', '.join(['result', *options])})",
            "figure",
        ],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def _is_set(value: Any) -> bool:
    return value not in (None, (), "")


def _literal(value: Any) -> str:
    if isinstance(value, tuple):
        items = (repr(item) if isinstance(item, tuple) else _literal(item) for item in value)
        return f"[{', '.join(items)}]"
    if value == inf:
        return 'float("inf")'
    return round_trip(value) if isinstance(value, float) else repr(value)
