"""Every feature by name: a function in the API, a module in `views`, and a command."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

from .acquisition.settings import DESIGN, THRESHOLD
from .fields import Field, Number, Settings
from .views import View

HELD = Number("held", "Held threshold", 0, least=0, most=THRESHOLD.most)
"""The threshold at which a drag began. The axes keep room for it until the drag ends."""


class Feature(NamedTuple):
    """`fields` are the API function's arguments. `extras` change the view alone."""

    about: str
    fields: tuple[Field[Any], ...]
    extras: tuple[Field[Any], ...] = ()


FEATURES = {
    "observer": Feature(
        "median reinforcements to acquisition at each C/T", (THRESHOLD, *DESIGN), (HELD,)
    ),
}


def render(name: str, given: Mapping[str, Any]) -> View:
    """A feature's view, from settings as text or as values."""
    settings = Settings(FEATURES[name].fields + FEATURES[name].extras, given)
    view: View = import_module(f".views.{name}", __package__).view(settings)
    return view
