"""The one declaration from which a figure gets its command, its function, its place on a page,
its exports, its embed and its baked frames."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from inspect import signature
from typing import Any

from .drawing.sketchable import can_sketch
from .fields import Field, Settings
from .view import Records, View
from .work import Steps, stage

Fields = tuple[Field[Any], ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Feature:
    model: Callable[..., Any]
    """Each parameter is `Annotated` with its setting, and arrives checked. The model gives
    the result, as `Steps` if that takes long."""
    view: Callable[[Any, Settings], Steps[View] | View]
    records: Callable[[Any, Settings], Records] | None = None
    """The numbers for a CSV file. A feature has them if, and only if, it has a figure."""
    about: str
    """What the command answers, for its help."""
    title: str
    """The heading of its embed."""
    terms: str = ""
    """A line that explains its terms in an embed. Without one, there is no embed."""
    height: int = 600
    """The height of its embed in pixels, at every width."""
    controls: Fields = ()
    """The settings that a reader finds beside it."""
    extras: Fields = ()
    """Settings that change the view, but not the result."""
    on_pages: Fields = ()
    """Settings that stand in on a page for the model's of the same name."""
    baked: Mapping[Field[Any], Sequence[Any]] = field(default_factory=dict)
    """Values whose views, in every combination, the build works out ahead of Python."""
    private: bool = False
    """Whether its settings are about a user's own data, and so stay out of links."""

    @cached_property
    def arguments(self) -> Fields:
        parameters = signature(self.model).parameters.values()
        return tuple(parameter.annotation.__metadata__[0] for parameter in parameters)

    @cached_property
    def inputs(self) -> Fields:
        return self.arguments + self.extras

    @cached_property
    def page_inputs(self) -> Fields:
        return tuple({each.name: each for each in self.inputs + self.on_pages}.values())

    def compute(self, settings: Settings) -> Steps[Any]:
        return _as_steps(self.model(**settings.of(*self.arguments)))

    def show(self, result: Any, settings: Settings) -> Steps[View]:
        return _as_steps(self.view(result, settings))

    def present(self, settings: Settings) -> Steps[tuple[Any, View]]:
        """The result, and its view."""
        result = yield from stage(self.compute(settings), 0, 0.9)
        view = yield from stage(self.show(result, settings), 0.9, 1)
        if "figure" in view and not can_sketch(view["figure"]):
            view["figure"]["needsPlotly"] = True
        return result, view


def _as_steps(outcome: Any) -> Steps[Any]:
    """Quick work is a plain function, and long work a generator."""
    return (yield from outcome) if isinstance(outcome, Generator) else outcome
