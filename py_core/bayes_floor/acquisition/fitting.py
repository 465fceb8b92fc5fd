"""The one fitted parameter: the threshold at which the exact median meets a target."""

from dataclasses import dataclass
from math import ceil, floor, inf
from typing import Annotated

from ..fields import InputError, round_trip
from ..results import Result
from ..work import Steps, map_with_progress, remember
from .curve import window_slope
from .evidence import drift, gain
from .exact import acquired
from .limits import check_work
from .lines import in_window
from .settings import MEDIAN, RATIO, THRESHOLD, Ratios, Window


@dataclass(frozen=True)
class Fit(Result):
    """Thresholds in `interval` give `median` at `ratio`. Their midpoint predicts `slope`."""

    ratio: float
    median: float
    threshold: float
    interval: tuple[float, float]
    slope: float | None


def fit(
    ratio: Annotated[float, RATIO],
    median: Annotated[float, MEDIAN],
    *,
    ratios: Ratios,
    window: Window,
) -> Steps[Fit]:
    """The thresholds whose exact median is `median` at C/T `ratio`; by default, the pigeon law's.

    For a median that is not whole, both ends are the threshold at which it is passed.
    """
    low, high = yield from thresholds(ratio, median)
    middle = (low + high) / 2
    check_work(in_window(window, ratios), middle, lowest=inf)
    slope = yield from window_slope(middle, ratios, window)
    return Fit(ratio, median, middle, (low, high), slope)


def thresholds(ratio: float, median: float) -> Steps[tuple[float, float]]:
    """The least and the greatest threshold, of those that can be set, that meet the target."""
    unmet = f"A median of {round_trip(median)} at C/T {round_trip(ratio)} cannot be met"
    too_high = InputError(f"{unmet} with {THRESHOLD.most:,} nats or fewer.", MEDIAN.name)
    if median < 1:
        raise InputError(f"{unmet}: the observer needs at least 1 reinforcement.", MEDIAN.name)
    if (median - 1) * drift(ratio) > THRESHOLD.most:
        raise too_high
    check_work([ratio], median * drift(ratio), lowest=inf)
    counts = [ceil(median) - 1, floor(median)]
    low, high = yield from map_with_progress(lambda count: _highest_threshold(ratio, count), counts)
    if low >= THRESHOLD.most:
        raise too_high
    return low, min(high, THRESHOLD.most)


@remember(keep=16)
def _highest_threshold(ratio: float, count: int) -> Steps[float]:
    """The highest threshold that half of all observers reach by this count, by bisection."""
    low, high, steps = count * drift(ratio), count * gain(ratio), 44
    for step in range(steps):
        middle = (low + high) / 2
        low, high = (middle, high) if acquired(ratio, middle, count)[-1] >= 0.5 else (low, middle)
        yield step / steps
    return low
