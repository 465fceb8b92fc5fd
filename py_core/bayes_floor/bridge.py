"""The one function that the page's worker calls."""

import json
from time import perf_counter
from typing import Any

from .catalogue import find
from .fields import Answer, InputError, Question, Settings
from .packs import PackNeeded
from .view import Json, View
from .work import Steps

SLICE = 0.04
"""Seconds of work after which newer settings get their turn."""

_unfinished: dict[str, tuple[str, Steps[View]]] = {}
"""For each view, the request that is under way. A newer one for that view takes its place."""


def answer(request: str) -> str:
    """Reply to `{"view": name or "name/export", "settings": {key: text}}`, in JSON.

    The reply is `{"view": …}` or `{"error": …, "field": …, "menus": …, "data": …}`. Or else it is
    `{"progress": 0 to 1}` or `{"needs": a pack to fetch}`, and the same request carries on.
    """
    asked, reply = json.loads(request), Json()
    earlier, steps = _unfinished.pop(asked["view"], ("", None))
    if not steps or earlier != request:
        steps = work(asked["view"], asked["settings"])
    try:
        deadline, done = perf_counter() + SLICE, next(steps)
        while perf_counter() < deadline:
            done = next(steps)
        _unfinished[asked["view"]] = request, steps
        reply = {"progress": done}
    except StopIteration as end:
        reply = {"view": end.value}
    except InputError as error:
        reply = _refusal(error)
    except PackNeeded as needed:
        reply = {"needs": str(needed)}
    return json.dumps(reply, allow_nan=False, check_circular=False, separators=(",", ":"))


def _refusal(error: InputError) -> Json:
    """A question goes as data, from which the page makes its own controls."""
    reply = {"error": str(error), "field": error.field, "menus": error.menus, "data": error.data}
    if not isinstance(error, Question):
        return reply
    question = {
        "soFar": error.so_far,
        "columns": error.columns,
        "answers": [*map(_answer, error.answers)],
        "items": [
            item._asdict() | {"answers": [*map(_answer, item.answers)]} for item in error.items
        ],
    }
    return reply | {"error": error.text, "data": error.data | {"question": question}}


def _answer(answer: Answer) -> Json:
    settings = {name: "1" if value is True else value for name, value in answer.settings.items()}
    return {"label": answer.label, "settings": settings}


def work(view: str, by_key: dict[str, Any]) -> Steps[View]:
    """A view as a page has it, where settings and their errors go by their keys."""
    name, _, exported = view.partition("/")
    feature = find(name)
    fields = feature.page_inputs
    try:
        settings = Settings(fields, {f.name: by_key[f.key] for f in fields if f.key in by_key})
        if not exported:
            return (yield from feature.present(settings))[1]
        from .export import export

        return (yield from export(name, feature, settings))
    except InputError as error:
        error.field = next((f.key for f in fields if f.name == error.field), error.field)
        raise
