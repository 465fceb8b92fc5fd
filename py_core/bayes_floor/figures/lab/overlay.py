"""The ideal observer's curve over a researcher's own subjects."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Any

from ...acquisition import settings as design
from ...acquisition.analysis import CRITERION, MAX_LAG
from ...acquisition.curve import Curve, observer
from ...drawing.overlay import LOOKS, MOST_MARKS, Marks, layer_of, marks_of
from ...feature import Feature
from ...fields import InputError, Maybe, Settings, Switch, Text, choose_from, quoted
from ...results import Result
from ...tables.result import Data
from ...tables.settings import Source
from ...view import Json, Records, View
from ...words import format_number, significant
from ...work import Steps, stage
from ..floor import observer as explorer
from ..floor._slider import DRAG_START, sampling
from ._parts import TITLE, parts, title
from ._reading import command
from ._upload import UPLOAD, read, takes_settings_of_data

SLIDER = replace(design.THRESHOLD, key="overlay.threshold")
"""A slider always has a value, so a page sets this to the fitted threshold itself."""
THRESHOLD = Maybe.of(replace(SLIDER, about="the observer's threshold, if not the fitted one"))
PART = Text("overlay.part", "Part", "", about="the one part of a split table to draw")
ANIMALS = Switch("overlay.animals", explorer.ANIMALS.label, False, about=explorer.ANIMALS.about)


@dataclass(frozen=True, repr=False)
class Overlay(Result):
    """The observer's `curve`, and the `data` under it, of which these `labels` name the parts that
    are drawn. `fitted` is the first one's threshold to three digits, if a curve can have it."""

    curve: Curve
    fitted: float | None
    labels: tuple[str, ...]
    data: Data = field(repr=False)


@takes_settings_of_data
def model(
    file: Source,
    *,
    threshold: Annotated[float | None, THRESHOLD],
    part: Annotated[str, PART],
    **choices: Any,
) -> Steps[Overlay]:
    """The ideal observer's curve over a table's subjects, at their own threshold or another.

    The table is read as by `data`. Up to three parts of a split table are drawn together, and
    otherwise the first.
    """
    found = yield from stage(read(file, **choices), 0, 0.9)
    labels = _labels(found, part)
    fitted = _fitted(parts(found)[labels[0]])
    defaults = Settings(design.DESIGN, {}).of(*design.DESIGN)
    curve = yield from stage(observer(threshold or fitted or SLIDER.default, **defaults), 0.9, 1)
    return Overlay(curve, fitted, labels, found)


def _labels(found: Data, part: str) -> tuple[str, ...]:
    labels = tuple(parts(found))
    if not part:
        return labels if len(labels) <= len(LOOKS) else labels[:1]
    if part not in labels:
        others = choose_from(labels) if found.parts else "It is not split."
        raise InputError(f"The table has no part {quoted(part)}. {others}", PART.name)
    return (part,)


def _fitted(part: Data) -> float | None:
    if not part.threshold or part.threshold > SLIDER.most:
        return None
    return float(f"{part.threshold:.3g}")


def starting_points(found: Data) -> list[Json]:
    """For a page's menu: all the parts, if they fit on one chart, and then each by itself."""

    def entry(caption: str, part: str) -> Json:
        fitted = _fitted(parts(found)[_labels(found, part)[0]])
        nats = significant(fitted).replace(",", "") if fitted else None
        return {"caption": caption, "part": part, "nats": nats}

    together = [entry("All", "")] if len(found.parts) <= len(LOOKS) else []
    return [*together, *(entry(label, label) for label in found.parts)]


def view(found: Overlay, settings: Settings) -> Steps[View]:
    own = _explorer_settings(found, settings)
    layer = layer_of(_marks(_SameData(id(found.data), found.data), found.labels))
    shown = yield from explorer.view(found.curve, own, layer)
    name = title(found.data, settings)
    shown["text"]["title"] = name if settings[TITLE] else f"{name} and the ideal observer"
    shown["text"]["source"] = f"{_threshold_caption(found)}; {sampling(own)}"
    return shown


def _explorer_settings(found: Overlay, settings: Settings) -> Settings:
    given = settings.of(ANIMALS, DRAG_START) | {SLIDER.name: found.curve.threshold}
    return Settings(explorer.FEATURE.inputs, given)


def _threshold_caption(found: Overlay) -> str:
    """The curve's threshold, and how it stands to the subjects' own."""
    drawn = f"Threshold {format_number(found.curve.threshold)} nats"
    whose = quoted(found.labels[0]) if found.data.parts else "the subjects"
    if found.fitted is None:
        return f"{drawn}, not fitted to {whose}"
    if found.fitted == found.curve.threshold:
        return f"Threshold {significant(found.fitted)} nats, as fitted to {whose}"
    return f"{drawn}, where the fit to {whose} is {significant(found.fitted)}"


@dataclass(frozen=True)
class _SameData:
    """A cache's key that compares by identity: every frame of a drag has the very same result."""

    identity: int
    found: Data = field(compare=False)


@lru_cache(maxsize=1)
def _marks(same: _SameData, labels: tuple[str, ...]) -> tuple[Marks, ...]:
    each, most = parts(same.found), MOST_MARKS // len(labels)
    return tuple(marks_of(label, each[label].groups, most) for label in labels)


def records(found: Overlay, settings: Settings) -> Records:
    headings, *rows = explorer.records(found.curve, _explorer_settings(found, settings))
    of_data = tuple(each for each in FEATURE.arguments if each not in (THRESHOLD, PART))
    fitted_by = command(found.data, settings, of_data, (CRITERION, MAX_LAG))
    yield *headings, "fitted_threshold", "part", "fitted_by"
    for row in rows:
        yield *row, found.fitted, found.labels[0], fitted_by


FEATURE: Feature = Feature(
    model=model,
    view=view,
    records=records,
    about="the ideal observer's curve over your own subjects",
    title="How much evidence did they wait for?",
    has_embed=False,
    display_settings=(ANIMALS, TITLE),
    drag_settings=(DRAG_START,),
    page_overrides=(UPLOAD, SLIDER),
    private=True,
)
