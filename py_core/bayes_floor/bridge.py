"""The one function that the page's worker calls."""

import json

from .features import render
from .fields import InputError
from .work import Paused, time_slice

SLICE = 0.04
"""Seconds of work after which newer settings get their turn."""


def answer(request: str) -> str:
    """Reply to `{"view": name, "settings": {name: text}}`, in JSON.

    The reply is `{"view": …}` or `{"error": …, "field": …, "menus": …}`. Or else it is
    `{"progress": 0 to 1}` or `{"needs": a library to fetch}`, and the same request carries on.
    """
    asked = json.loads(request)
    reply: dict[str, object]
    try:
        with time_slice(SLICE):
            reply = {"view": render(asked["view"], asked["settings"])}
    except Paused as pause:
        reply = {"progress": pause.done}
    except InputError as error:
        reply = {"error": str(error), "field": error.field, "menus": error.menus}
    except ModuleNotFoundError as absent:
        reply = {"needs": absent.name}
    return json.dumps(reply, allow_nan=False, check_circular=False, separators=(",", ":"))
