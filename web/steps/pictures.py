"""Each figure's default chart as SVG, drawn by the page's own sketch."""

import json
import subprocess
import sys

from bayes_floor.catalogue import topics
from bayes_floor.drawing.colours import PALETTE
from bayes_floor.view import View
from bayes_floor.words import listed

from .bake import default_view
from .tools import WEB, node

VARIABLES = {light: f"--{name}" for name, (light, _) in PALETTE.items()}

TRACE_TYPES = ("scatter", "bar", "pie")
"""Those in Plotly's basic bundle, which the page carries. It would draw any other as scatter."""


def pictures(code: str) -> dict[str, str]:
    """`code` is the bundle of src/chart/pictures.ts."""
    views = {name: default_view(name) for name in topics()}
    for name, view in views.items():
        if fault := _fault(view):
            sys.exit(f"The page cannot show the view of “{name}”: {fault}")
    figures = {name: view["figure"] for name, view in views.items() if "figure" in view}
    request = json.dumps({"code": code, "palette": VARIABLES, "figures": list(figures.values())})
    command = [node(), str(WEB / "steps/pictures.mjs")]
    drawn = json.loads(subprocess.check_output(command, input=request.encode()))
    return dict(zip(figures, drawn, strict=True))


def _fault(view: View) -> str | None:
    try:
        json.dumps(view, allow_nan=False)
    except (TypeError, ValueError) as error:
        return f"it must be plain JSON, with lists for arrays and None for NaN. {error}."
    for trace in view.get("figure", {}).get("data", []):
        if trace.get("type", "scatter") not in TRACE_TYPES:
            return f"its Plotly has {listed(TRACE_TYPES)} traces, and no {trace['type']}."
    return None
