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
    has_figure: bool = True
    """Whether its view has a chart, which a reader can save with its numbers and its code."""
    records: Callable[[Any, Settings], Records] | None = None
    """The figure's numbers, for a CSV file."""
    about: str
    """What the command answers, for its help."""
    title: str
    """The heading of its embed."""
    has_embed: bool = True
    terms: str = ""
    """A line that explains its terms in an embed."""
    height: int = 600
    """The height of its embed in pixels, at every width."""
    controls: Fields = ()
    """The settings that a reader finds beside it."""
    display_settings: Fields = ()
    """Settings that change the view, but not the result."""
    drag_settings: Fields = ()
    """What a page says of a drag that is under way, for a view that holds its axes still."""
    page_overrides: Fields = ()
    """Settings that stand in on a page for the model's of the same name."""
    baked: Mapping[Field[Any], Sequence[Any]] = field(default_factory=dict)
    """Values whose views, in every combination, the build works out ahead of Python."""
    private: bool = False
    """Whether its settings are about a user's own data, and so stay out of links."""

    def __post_init__(self) -> None:
        if self.has_figure != bool(self.records):
            raise TypeError(f"“{self.title}” needs either `records` or `has_figure=False`.")
        if self.has_embed != bool(self.terms):
            raise TypeError(f"“{self.title}” needs either `terms` or `has_embed=False`.")

    @cached_property
    def arguments(self) -> Fields:
        parameters = signature(self.model).parameters.values()
        return tuple(parameter.annotation.__metadata__[0] for parameter in parameters)

    @cached_property
    def options(self) -> Fields:
        """The settings that a user can give."""
        return self.arguments + self.display_settings

    @cached_property
    def inputs(self) -> Fields:
        """The settings that its view reads."""
        return self.options + self.drag_settings

    @cached_property
    def page_inputs(self) -> Fields:
        return tuple({each.name: each for each in self.inputs + self.page_overrides}.values())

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
