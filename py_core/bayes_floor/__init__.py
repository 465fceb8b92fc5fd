"""How fast an ideal Bayesian observer learns, beside rats and pigeons.

>>> import bayes_floor
>>> bayes_floor.observer(threshold=60).medians
(139.0, 82.0, 62.0, 46.0, 36.0, 26.0, 20.0, 17.0)
"""

from typing import Any

from .catalogue import topics
from .fields import InputError as InputError
from .fields import Question as Question

__version__ = "0.2.0"

_GENERAL = ("example", "figure")
"""The functions that are not features."""


def __getattr__(name: str) -> Any:
    """Functions and result classes are found on first use, so that importing the package is quick.

    Type checkers and editors find them in `__init__.pyi`, which is generated.
    """
    if name == "__all__":
        return __dir__()
    if name in _GENERAL or name in topics() or name[:1].isupper():
        from . import api

        if name.islower():
            return getattr(api, name) if name in _GENERAL else api.function(name)
        for kind in api.result_classes():
            if kind.__name__ == name:
                return kind
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    from .api import result_classes

    classes = {kind.__name__ for kind in result_classes()}
    return sorted({"InputError", "Question", *_GENERAL, *topics(), *classes})
