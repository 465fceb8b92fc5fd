"""Which figures the page can sketch without Plotly (web/src/chart). Any other waits for Plotly.

Each table here has the parts that the sketch draws as Plotly does, or that change no picture.
A set has the values that it knows, and ANY stands for every value.
"""

from typing import Any

from ..view import Json

ANY = object()


def _any(names: str) -> Json:
    return dict.fromkeys(names.split(), ANY)


_FONT = _any("color size")
_SYMBOLS = ("circle", "square", "diamond", "triangle-up")

_TRACE = {
    **_any("x y xaxis yaxis mode opacity fillcolor text textposition cliponaxis"),
    **_any("name showlegend legendgroup hoverinfo hovertemplate customdata"),
    "type": {"scatter"},
    "fill": {"toself", "tozeroy"},
    "textfont": _FONT,
    "line": {
        **_any("color width"),
        "dash": {"solid", "dot", "dash", "dashdot"},
        "shape": {"linear", "hv", "hvh"},
    },
    "marker": {
        **_any("color size opacity"),
        "symbol": {*_SYMBOLS, *(f"{symbol}-open" for symbol in _SYMBOLS)},
    },
}

_AXIS = {
    **_any("title range domain anchor fixedrange showgrid gridcolor showticklabels"),
    **_any("tickvals ticktext tickfont ticklabelstandoff ticklabeloverflow"),
    "type": {"linear", "log"},
    "zeroline": {False},
    "tickangle": {0},
}

_LAYOUT = {
    **_any("font margin height paper_bgcolor plot_bgcolor dragmode hovermode hoverlabel"),
    "showlegend": {False},
    "shapes": {
        **_any("x0 x1 fillcolor name showlegend"),
        **{"type": {"rect"}, "yref": {"paper"}, "y0": {0}, "y1": {1}, "layer": {"below"}},
        "line": {"width": {0}},
    },
    "annotations": {
        **_any("text x y xanchor align"),
        **{"xref": {"paper"}, "yref": {"paper"}, "yanchor": {"bottom"}, "showarrow": {False}},
        "font": _FONT,
    },
}


def can_sketch(figure: Json) -> bool:
    traces, layout = figure["data"], figure["layout"]
    axes = [name for name in layout if name.startswith(("xaxis", "yaxis"))]
    # Plotly has a default for whatever is left out, and the sketch has none for these.
    needs = [
        ([layout], "font margin xaxis yaxis"),
        ([layout[name] for name in axes], "title range tickvals ticktext tickfont"),
        (traces, "x y mode"),
        (layout.get("shapes", []), "yref"),
        (layout.get("annotations", []), "xref yref showarrow font"),
    ]
    return (
        all(part.keys() >= set(names.split()) for parts, names in needs for part in parts)
        and _is_known(traces, _TRACE)
        and _is_known(layout, _LAYOUT | dict.fromkeys(axes, _AXIS))
    )


def _is_known(value: Any, known: Any) -> bool:
    if known is ANY:
        return True
    if isinstance(value, list | tuple):
        return all(_is_known(item, known) for item in value)
    if isinstance(value, dict):
        return all(name in known and _is_known(part, known[name]) for name, part in value.items())
    return value in known
