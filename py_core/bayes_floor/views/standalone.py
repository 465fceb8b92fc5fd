"""Figures that stand without the page: in a notebook, or in a file."""

from typing import TYPE_CHECKING, Any

from ..features import FEATURES, render
from ..fields import InputError, quoted
from ..tables.settings import FILE
from . import Json, View
from .colours import INK

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


def heading(view: View) -> Json:
    """What a figure's layout needs to be read by itself: a title, its settings, and room."""
    subtitle = {"text": _as_text(view["text"]["source"]), "font": {"size": 12}}
    title = {
        "text": _as_text(view["text"]["title"]),
        "font": {"size": 17, "color": INK},
        "subtitle": subtitle,
    }
    margin = view["figure"]["layout"]["margin"]
    return {
        "title": title | {"x": 0, "xref": "paper"},
        "margin": {side: size + (72 if side == "t" else 16) for side, size in margin.items()},
    }


def _as_text(text: str) -> str:
    """Plotly reads tags in a label and, in a notebook, TeX between dollar signs."""
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("$", "&#36;")
    )


def figure(name: str = "observer", /, **settings: Any) -> "Figure":
    """One of the page's figures as a plotly.py figure. `name` and `settings` are a function's."""
    drawn = [known for known, feature in FEATURES.items() if feature.drawn]
    if name not in drawn:
        raise InputError(f"There is no figure {quoted(name)}. The figures are {', '.join(drawn)}.")
    known = [field.name for field in FEATURES[name].inputs]
    if unknown := sorted(set(settings) - set(known)):
        raise InputError(f"{name} has no setting {quoted(unknown[0])}, only {', '.join(known)}.")
    try:
        from plotly.graph_objects import Figure
    except ImportError:
        raise InputError("Figures need the plotly extra: pip install plotly") from None
    view = render(name, settings)
    if "figure" not in view:
        raise FILE.refusal("")
    layout = view["figure"]["layout"] | heading(view) | {"template": "none"}
    return Figure(view["figure"]["data"], layout)
