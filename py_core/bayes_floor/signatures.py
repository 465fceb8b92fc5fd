"""What a feature's function looks like from outside: its parameters, its result and its help.

`help()` and the stub that type checkers read, `__init__.pyi`, are both made from these.
"""

from collections.abc import Generator, Iterable
from dataclasses import fields, is_dataclass
from inspect import Parameter, Signature, cleandoc, signature
from textwrap import fill
from typing import Any, Literal, get_args, get_origin

from .feature import Feature
from .fields import Choice, Field, Maybe, Number, Numbers, Switch, Text, Whole
from .words import listed

_ACCEPTED: dict[type, Any] = {Number: float, Whole: int, Switch: bool, Text: str | int}
"""What a caller gives for each plain kind of setting. Text may be a column's number."""


def public_signature(feature: Feature) -> Signature:
    """The model's parameters, with their settings' defaults and the types that they accept."""
    pairs = zip(signature(feature.model).parameters.values(), feature.arguments, strict=True)
    parameters = [as_parameter(field).replace(kind=own.kind) for own, field in pairs]
    return Signature(parameters, return_annotation=result_type(feature))


def as_parameter(field: Field[Any]) -> Parameter:
    kind = Parameter.KEYWORD_ONLY
    return Parameter(field.name, kind, default=field.default, annotation=_accepted(field))


def result_type(feature: Feature) -> Any:
    """What the model returns, at once or at the end of its steps."""
    returned = signature(feature.model).return_annotation
    return get_args(returned)[-1] if get_origin(returned) is Generator else returned


def _accepted(field: Field[Any]) -> Any:
    """The type that a caller gives. A special kind of setting says what it `accepts`."""
    if hasattr(field, "accepts"):
        return field.accepts
    if isinstance(field, Maybe):
        return _accepted(field.given) | None
    if isinstance(field, Choice):
        return Literal[field.options]
    if isinstance(field, Numbers):
        return Iterable[float] | float if field.fewest == 1 else Iterable[float]
    return next((given for kind, given in _ACCEPTED.items() if isinstance(field, kind)), Any)


def help_text(feature: Feature) -> str:
    """The model's own words, then each setting, the result, and the figure's further settings."""
    sections = [
        cleandoc(feature.model.__doc__ or ""),
        _section("Parameters", map(_explained, feature.arguments)),
        _section("Returns", [_returned(feature)]),
    ]
    if feature.has_figure:
        options = [_explained(field) for field in feature.display_settings]
        draws = "`figure(result)` draws the result" + (", and also takes:" if options else ".")
        sections.append(_section("Figure", [draws, *options]))
    return "\n\n".join(sections)


def _section(heading: str, entries: Iterable[str]) -> str:
    return "\n".join([heading, "-" * len(heading), *entries])


def _returned(feature: Feature) -> str:
    kind, about = result_type(feature), feature.about
    if isinstance(kind, type) and is_dataclass(kind):
        about += f". Its attributes are {listed([field.name for field in fields(kind)])}"
    return f"{kind.__name__}\n{_indented(about)}"


def _explained(field: Field[Any]) -> str:
    rule = "True or False" if isinstance(field, Switch) else field.rule
    default = "" if field.default in (None, (), "") else f"; default {field.default!r}"
    return f"{field.name}\n{_indented(f'{field.about} ({rule}{default})')}"


def _indented(phrase: str) -> str:
    """A phrase as a sentence, under the name that it explains."""
    sentence = f"{phrase[:1].upper()}{phrase[1:]}."
    return fill(sentence, 88, initial_indent="    ", subsequent_indent="    ")
