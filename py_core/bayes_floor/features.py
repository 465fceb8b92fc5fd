"""Every feature by name: a function in the API, a module in `views`, and a command."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

from .acquisition.settings import (
    AT,
    DESIGN,
    EXACT,
    MEDIAN,
    RATIO,
    RATIOS,
    STREAMS,
    THRESHOLD,
    WINDOW,
)
from .choice.settings import FEEDBACK, LEARNERS, MEMORY, MOVES, ROUND, SIZE, SWAP, TRIALS, P
from .fields import Field, Number, Settings, Text
from .prng import SEED
from .tables.settings import DATA
from .views import View

HELD = Number("held", "Held threshold", 0, least=0, most=THRESHOLD.most)
"""The threshold at which a drag began. The axes keep room for it until the drag ends."""

OVERLAY = Text("overlay", "Overlay", "")
"""A researcher's subjects to draw on the explorer, as the `data` view wrote them."""


class Feature(NamedTuple):
    """`fields` are the API function's arguments. `extras` change the view alone."""

    about: str
    fields: tuple[Field[Any], ...]
    extras: tuple[Field[Any], ...] = ()
    drawn: bool = True

    @property
    def inputs(self) -> tuple[Field[Any], ...]:
        return self.fields + self.extras


_CURVE = (THRESHOLD, *DESIGN)

FEATURES = {
    "observer": Feature(
        "median reinforcements to acquisition at each C/T", _CURVE, (HELD, OVERLAY)
    ),
    "fit": Feature(
        "the threshold that gives a median, and the slope that it predicts",
        (RATIO, MEDIAN, RATIOS, WINDOW),
        drawn=False,
    ),
    "distribution": Feature(
        "when observers acquire at one C/T", (THRESHOLD, AT, STREAMS, SEED, EXACT), (HELD,)
    ),
    "curves": Feature("the observer at four thresholds", _CURVE, (HELD,)),
    "slopes": Feature("the slope at every threshold", _CURVE, (HELD,)),
    "fairness": Feature("the six rat slopes beside the observer's", (THRESHOLD, RATIOS, WINDOW)),
    "data": Feature("your own data, held against the observer", DATA),
    "maze": Feature("rats and students in a T-maze", (P, MEMORY, TRIALS, LEARNERS, SEED, SWAP)),
    "locking": Feature(
        "the share of rats that lock onto the poor arm", (P, TRIALS, LEARNERS, SEED), (MEMORY,)
    ),
    "game": Feature(
        "your own moves through the maze, scored beside the models",
        (MOVES, P, MEMORY, SEED, ROUND),
        (FEEDBACK,),
        drawn=False,
    ),
    "flock": Feature("foragers at two feeding stations", (P, SIZE, SEED)),
    "policy": Feature("the stable policy at each size of flock", (P, SIZE)),
    "payoffs": Feature("what maximisers and matchers earn in a mixed flock", (P, SIZE)),
}


def module(name: str) -> Any:
    """A feature's module in `views`, which is imported when it is first needed."""
    return import_module(f".views.{name}", __package__)


def render(name: str, given: Mapping[str, Any]) -> View:
    """The view "NAME" or "NAME/takeaway" of a feature, from settings as text or as values."""
    name, _, part = name.partition("/")
    settings = Settings(FEATURES[name].inputs, given)
    view: View = module(part).view(name, settings) if part else module(name).view(settings)
    return view
