"""How much the threshold matters: to the curve's height, and to its slope."""

from dataclasses import dataclass
from math import ceil, log

import numpy as np

from ..fields import InputError
from ..prng import Seed
from ..results import Result
from ..work import Steps, map_with_progress, remember, stage
from .curve import Curve, observer, window_slope
from .evidence import count_bound
from .exact import means
from .limits import MOST_TREND, check_work
from .lines import in_window, limit_slope, slope
from .settings import PRESETS, STOPS, Exact, Ratios, Streams, Threshold, Window


@dataclass(frozen=True)
class Curves(Result):
    presets: tuple[Curve, ...]
    current: Curve


def curves(
    threshold: Threshold,
    *,
    ratios: Ratios,
    window: Window,
    streams: Streams,
    seed: Seed,
    exact: Exact,
) -> Steps[Curves]:
    """The observer's curve at 1.4, 10, 30 and 60 nats, and at `threshold`."""

    def at(level: float) -> Steps[Curve]:
        return observer(
            level, ratios=ratios, window=window, streams=streams, seed=seed, exact=exact
        )

    check_work(ratios, max(threshold, *PRESETS), 0 if exact else streams, lowest=max(PRESETS))
    *presets, current = yield from map_with_progress(at, [*map(float, PRESETS), threshold])
    return Curves(tuple(presets), current)


@dataclass(frozen=True, repr=False)
class Slopes(Result):
    """The slope at each of `thresholds`: of the medians (a sawtooth) and of the exact means (its
    trend). `limit` is where both settle. All are empty or None without two C/T in the window."""

    thresholds: tuple[float, ...]
    of_medians: tuple[float | None, ...]
    of_means: tuple[float | None, ...]
    limit: float | None


def slopes(
    threshold: Threshold,
    *,
    ratios: Ratios,
    window: Window,
    streams: Streams,
    seed: Seed,
    exact: Exact,
) -> Steps[Slopes]:
    """The slope at thresholds from 0.1 to 100 nats, or to `threshold` if that is higher."""
    fitted = in_window(window, ratios)
    if limit_slope(fitted) is None:
        return Slopes((), (), (), None)
    return (yield from _slopes(max(threshold, STOPS[-1]), fitted, streams, seed, exact))


@remember(keep=4)
def _slopes(
    top: float, ratios: tuple[float, ...], streams: int, seed: int, exact: bool
) -> Steps[Slopes]:
    # Every stop up to 5 nats, where the teeth are large, and then steps of 2%.
    steps = range(1, ceil(log(top / 5, 1.02)))
    levels = (*STOPS[:50], *sorted({min(round(5 * 1.02**i, 1), top) for i in steps} | {top}))

    def cost(level: float) -> float:
        return sum(count_bound(ratio, level) for ratio in ratios)

    def of_medians(level: float) -> Steps[float | None]:
        return window_slope(level, ratios, (ratios[0], ratios[-1]), streams, seed, exact)

    check_work(ratios, top, 0 if exact else streams, lowest=STOPS[-1])
    if sum(map(cost, levels)) > MOST_TREND:
        raise InputError(
            "The slope at every threshold is past the limit of work. "
            "Start the window at a higher C/T."
        )
    trend = yield from stage(map_with_progress(lambda r: _means(r, levels), ratios), 0, 0.5)
    teeth = yield from stage(map_with_progress(of_medians, levels, cost), 0.5, 1)
    of_means = tuple(slope(ratios, counts) for counts in zip(*trend, strict=True))
    return Slopes(levels, tuple(teeth), of_means, limit_slope(ratios))


def _means(ratio: float, levels: tuple[float, ...]) -> Steps[list[float]]:
    """The exact means, as many at a time as stay in the processor's cache."""
    found: list[float] = []
    while (done := len(found)) < len(levels):
        many = min(1 + 3000 // int(count_bound(ratio, levels[done])), 25)
        found += means(ratio, np.array(levels[done : done + many])).tolist()
        yield len(found) / len(levels)
    return found
