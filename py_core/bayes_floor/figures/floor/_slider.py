"""What the figures that follow the threshold slider have in common."""

from ...acquisition.settings import EXACT, STOPS, STREAMS, THRESHOLD
from ...fields import Number, Settings, Switch
from ...prng import SEED
from ...view import Records
from ...words import format_number, pluralise

# A page adds these two to a request while a slider is dragged.
DRAGGING = Switch("dragging", "Dragging", False, linked=False)
DRAG_START = Number("drag_start", "Start of the drag", 0, 0, THRESHOLD.most, linked=False)
"""Where a drag began, if that was beyond the slider's end."""

TERMS = (
    "C/T is how many times as often food comes while a light is on. An ideal observer has learned "
    "once its evidence, in nats, reaches the threshold."
)


def axis_threshold(settings: Settings) -> float:
    """The threshold that axes make room for. It is the same all through a drag."""
    return max(STOPS[-1], settings[THRESHOLD], settings[DRAG_START])


def sampling(settings: Settings) -> str:
    return f"{pluralise(settings[STREAMS], 'stream')}, seed {settings[SEED]}"


def source(settings: Settings) -> str:
    """The settings behind a figure, for its caption."""
    method = "exact" if settings[EXACT] else sampling(settings)
    return f"Threshold {format_number(settings[THRESHOLD])} nats; {method}"


def with_method(records: Records, settings: Settings) -> Records:
    """The same rows, each saying how it was computed."""
    headings, *rows = records
    sampled = "sampled", settings[STREAMS], settings[SEED]
    yield *headings, "method", "streams", "seed"
    yield from ((*row, *(("exact", None, None) if settings[EXACT] else sampled)) for row in rows)
