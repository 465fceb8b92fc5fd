"""The package's functions and result classes, made from the features."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import is_dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TextIO

from .catalogue import find, render, topics
from .feature import Fields
from .fields import InputError, Settings, quoted
from .results import Origin, Result, origin_of, with_origin
from .signatures import help_text, public_signature, result_type
from .view import View
from .work import finish

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


@lru_cache(maxsize=100)
def function(name: str) -> Callable[..., Any]:
    """A feature's model, with defaults and checks for its settings, run to its end."""
    feature = find(name)
    public = public_signature(feature)

    def call(*args: Any, **kwargs: Any) -> Any:
        given = public.bind(*args, **kwargs).arguments
        settings = Settings(feature.arguments, given)
        result = finish(feature.compute(settings))
        if not isinstance(result, Result):
            return result
        # A file has been read by now. It may be large, or open, so the result does not keep it.
        kept = (f for f in feature.arguments if f.name in given and f.name != "file")
        origin = Origin(name, Settings(feature.inputs, settings.of(*kept)), feature.records)
        return with_origin(result, origin)

    call.__signature__ = public  # type: ignore[attr-defined]
    call.__doc__ = help_text(feature)
    call.__name__ = call.__qualname__ = name  # By which a process pool finds it again.
    call.__module__ = __package__
    return call


def result_classes() -> Iterator[type]:
    """The base class, and what each function returns. Features are imported one at a time."""
    yield Result
    for name in topics():
        kind = result_type(find(name))
        if is_dataclass(kind) and isinstance(kind, type):
            yield kind


def example(name: str) -> TextIO:
    """One of the lab's built-in tables, as an open file to give to `data`.

    Parameters
    ----------
    name
        "rats", "simulated-counts", "simulated-trials" or "simulated-events".
    """
    from .examples import open_example

    return open_example(name)


def figure(what: Result | str = "observer", /, **settings: Any) -> "Figure":
    """One of the page's figures, as a plotly.py figure.

    Parameters
    ----------
    what
        A result, which is drawn as it is. Or the name of a function, which is called first.
    **settings
        Those that change only the figure, as in `figure(laws("pigeons"), law="power")`. With a
        name, also the function's own. Each function's help lists both kinds.
    """
    from .export import standalone

    try:
        from plotly.graph_objects import Figure
    except ImportError:
        raise InputError("Figures need the plotly extra: pip install plotly") from None
    view = _view_by_name(what, settings) if isinstance(what, str) else _view_of(what, settings)
    if "figure" not in view:
        raise InputError(f"There is nothing to draw. {view['text']['summary']}")
    return Figure(view["figure"]["data"], standalone(view) | {"template": "none"})


def _view_by_name(name: str, given: Mapping[str, Any]) -> View:
    _require_figure(name)
    _refuse_others(given, find(name).options, name)
    return render(name, given)


def _view_of(result: object, given: Mapping[str, Any]) -> View:
    origin = origin_of(result)
    if not origin:
        raise InputError(
            "A figure is of a function's name or of its whole result, and this "
            f"{type(result).__name__} is neither."
        )
    _require_figure(origin.name)
    feature = find(origin.name)
    _refuse_others(given, feature.display_settings, f"The figure of a result of {origin.name}")
    settings = Settings(feature.inputs, origin.settings.of(*feature.arguments) | dict(given))
    return finish(feature.show(result, settings))


def _require_figure(name: str) -> None:
    if name not in topics() or not find(name).has_figure:
        drawn = ", ".join(known for known in topics() if find(known).has_figure)
        raise InputError(f"There is no figure {quoted(name)}. The figures are {drawn}.")


def _refuse_others(given: Mapping[str, Any], fields: Fields, whose: str) -> None:
    known = [field.name for field in fields]
    if unknown := sorted(set(given) - set(known)):
        others = f"only {', '.join(known)}" if known else "nor any other"
        raise InputError(f"{whose} has no setting {quoted(unknown[0])}, {others}.")
