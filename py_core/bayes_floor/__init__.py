"""How fast an ideal Bayesian observer learns, beside rats and pigeons.

>>> import bayes_floor
>>> bayes_floor.observer(threshold=60).medians
(139.0, 82.0, 62.0, 46.0, 36.0, 26.0, 20.0, 17.0)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .fields import InputError as InputError

if TYPE_CHECKING:
    from .acquisition.comparison import fairness as fairness
    from .acquisition.crossings import distribution as distribution
    from .acquisition.curve import observer as observer
    from .acquisition.fitting import fit as fit
    from .acquisition.thresholds import curves as curves
    from .acquisition.thresholds import slopes as slopes
    from .choice.flock import flock as flock
    from .choice.flock import payoffs as payoffs
    from .choice.flock import policy as policy
    from .choice.game import game as game
    from .choice.locking import locking as locking
    from .choice.maze import maze as maze
    from .tables.data import data as data
    from .views.standalone import figure as figure

# Each function is imported on first use, so that a start pays only for what it shows.
_HOMES = {
    "observer": "acquisition.curve",
    "fit": "acquisition.fitting",
    "distribution": "acquisition.crossings",
    "curves": "acquisition.thresholds",
    "slopes": "acquisition.thresholds",
    "fairness": "acquisition.comparison",
    "data": "tables.data",
    "maze": "choice.maze",
    "locking": "choice.locking",
    "game": "choice.game",
    "flock": "choice.flock",
    "policy": "choice.flock",
    "payoffs": "choice.flock",
    "figure": "views.standalone",
}

__all__ = ["InputError", *_HOMES]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
