"""A conditioning experiment's two durations, and their ratio."""

from dataclasses import dataclass
from typing import Annotated

from ..fields import Whole
from ..results import Result
from .animals import pigeon

CUE = Whole(
    "timeline.cue", "T", 10, 1, 40, unit="seconds", about="T, the time that the light stays on"
)
CYCLE = Whole(
    "timeline.cycle", "C", 45, 5, 90, unit="seconds", about="C, the time between feedings"
)


@dataclass(frozen=True)
class Timeline(Result):
    """The light is `lit` for so many seconds of each `cycle`. `pigeon` is the pigeon law's count
    at this C/T `ratio`, or None if the light never goes off."""

    lit: int
    cycle: int
    ratio: float
    pigeon: float | None


def timeline(cue: Annotated[int, CUE], cycle: Annotated[int, CYCLE]) -> Timeline:
    """A light comes on every `cycle` seconds, and ends in food after `cue` seconds.

    A light that would outlast its cycle is always on, so its C/T is 1.
    """
    lit = min(cue, cycle)
    return Timeline(lit, cycle, cycle / lit, pigeon(cycle / lit) if lit < cycle else None)
