"""One round of the experiment, in seconds, for a reader to sit through.

A light goes off and on. Food comes at random, every C seconds on average. If a hidden coin says
that the light matters, it comes every T seconds while the light is on. Either way the dark is the
same, so only time in the light carries evidence.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, log
from typing import Annotated, Literal

import numpy as np

from ..fields import Number, Whole
from ..prng import SEED, uniform
from ..results import Result
from .animals import ANCHOR, pigeon
from .evidence import gain, leak
from .streams import waits

RATIO = Number("experiment.ratio", "C/T", ANCHOR, 1.5, 20, about="the C/T, if the light matters")
ROUND = Whole("experiment.round", "Round", 0, 0, 8000, linked=False, about="which toss of the coin")

USUAL_WAIT = 3
"""C, in seconds."""

PERIOD, LIGHTS = 2.5, 8
"""The seconds of each darkness and each light, and the number of lights in a round."""

SURE = log(4)
"""The evidence at which the observer says that the light matters: odds of 4:1."""

Kind = Literal["on", "off", "food", "food in the dark"]


@dataclass(frozen=True, repr=False)
class Event(Result):
    """At `time`, the evidence went from `before` to `after`, with `fed` feedings in the light."""

    time: float
    kind: Kind
    fed: int
    before: float
    after: float


@dataclass(frozen=True, repr=False)
class Experiment(Result):
    """The `observer` is sure at that event, if ever. `pigeon` is the pigeon law's count."""

    ratio: float
    matters: bool
    events: tuple[Event, ...]
    observer: Event | None
    pigeon: float | None


def experiment(ratio: Annotated[float, RATIO], *, round: Annotated[int, ROUND]) -> Experiment:
    """Toss the coin, run the light and the food, and follow the evidence as the observer would."""
    matters = bool(uniform(SEED.default, np.array([2**31 + round], np.uint32))[0] < 0.5)
    lit = _feedings(USUAL_WAIT / ratio if matters else USUAL_WAIT, 2 * round)
    happenings: list[tuple[float, Kind]] = [
        *((time + PERIOD, "food") for time in lit),
        *((time, "food in the dark") for time in _feedings(USUAL_WAIT, 2 * round + 1)),
    ]
    happenings += [(PERIOD * n, "on" if n % 2 else "off") for n in range(1, 2 * LIGHTS + 1)]
    events = tuple(_with_evidence(sorted(happenings), ratio))
    sure = next((event for event in events if event.after >= SURE), None)
    return Experiment(ratio, matters, events, sure, pigeon(ratio) if matters else None)


def _feedings(mean_wait: float, stream: int) -> list[float]:
    """The times of food in the first period and in every second one after it."""
    draws = range(ceil(3 * PERIOD * LIGHTS / mean_wait) + 30)
    sums = (mean_wait * waits(SEED.default, range(stream, stream + 1), draws)).cumsum()
    return [time + time // PERIOD * PERIOD for time in sums[sums < PERIOD * LIGHTS].tolist()]


def drained(ratio: float, seconds: float) -> float:
    """The evidence that so long a wait in the light takes away."""
    return seconds * ratio / USUAL_WAIT * leak(ratio)


def _with_evidence(happenings: list[tuple[float, Kind]], ratio: float) -> Iterator[Event]:
    total, fed, last = 0.0, 0, 0.0
    for time, kind in happenings:
        if kind in ("food", "off"):  # The light has been on since the last event.
            total -= drained(ratio, time - last)
        before, last = total, time
        if kind == "food":
            total, fed = total + gain(ratio), fed + 1
        yield Event(time, kind, fed, before, total)
