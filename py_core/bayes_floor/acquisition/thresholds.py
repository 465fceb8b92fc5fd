"""How much the threshold matters: to the curve's height, and to its slope."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, log

from ..fields import InputError
from ..prng import SEED
from ..work import each
from .curve import Curve, observer, window_slope
from .evidence import horizon
from .exact import summary
from .limits import MOST_TREND, check_work
from .lines import inside, limit_slope, slope
from .settings import EXACT, PRESETS, RATIOS, STOPS, STREAMS, THRESHOLD, WINDOW


@dataclass(frozen=True)
class Curves:
    presets: tuple[Curve, ...]
    current: Curve


def curves(
    threshold: float = THRESHOLD.default,
    *,
    ratios: Iterable[float] = RATIOS.default,
    window: Iterable[float] = WINDOW.default,
    streams: int = STREAMS.default,
    seed: int = SEED.default,
    exact: bool = EXACT.default,
) -> Curves:
    """The observer's curve at 1.4, 10, 30 and 60 nats, and at `threshold`."""
    ratios, window = RATIOS.read(ratios), WINDOW.read(window)

    def at(level: float) -> Curve:
        return observer(
            level, ratios=ratios, window=window, streams=streams, seed=seed, exact=exact
        )

    *presets, current = each(at, [*PRESETS, threshold])
    return Curves(tuple(presets), current)


@dataclass(frozen=True)
class Slopes:
    """The slope at each of `thresholds`: of the medians (a sawtooth) and of the exact means (its
    trend). `limit` is where both settle. All are empty or None without two C/T in the window."""

    thresholds: tuple[float, ...]
    of_medians: tuple[float | None, ...]
    of_means: tuple[float | None, ...]
    limit: float | None


def slopes(
    threshold: float = THRESHOLD.default,
    *,
    ratios: Iterable[float] = RATIOS.default,
    window: Iterable[float] = WINDOW.default,
    streams: int = STREAMS.default,
    seed: int = SEED.default,
    exact: bool = EXACT.default,
) -> Slopes:
    """The slope at thresholds from 0.1 to 100 nats, or to `threshold` if that is higher."""
    top, fitted = (
        max(THRESHOLD.read(threshold), STOPS[-1]),
        inside(WINDOW.read(window), RATIOS.read(ratios)),
    )
    streams, seed, exact = STREAMS.read(streams), SEED.read(seed), EXACT.read(exact)
    if len(fitted) < 2:
        return Slopes((), (), (), None)
    return _slopes(top, fitted, streams, seed, exact)


@lru_cache(maxsize=4)
def _slopes(top: float, ratios: tuple[float, ...], streams: int, seed: int, exact: bool) -> Slopes:
    # Every stop up to 5 nats, where the teeth are large, and then steps of 2%.
    steps = range(1, ceil(log(top / 5, 1.02)))
    levels = (*STOPS[:50], *sorted({min(round(5 * 1.02**i, 1), top) for i in steps} | {top}))

    def cost(level: float) -> float:
        return sum(horizon(ratio, level) for ratio in ratios)

    check_work(ratios, top, 0 if exact else streams)
    if sum(map(cost, levels)) > MOST_TREND:
        raise InputError(
            "The slope at every threshold is past the limit of work. "
            "Start the window at a higher C/T, or lower the threshold."
        )
    pairs = each(lambda level: _pair(level, ratios, streams, seed, exact), levels, cost)
    of_medians, of_means = zip(*pairs, strict=True)
    return Slopes(levels, of_medians, of_means, limit_slope(ratios))


@lru_cache(maxsize=1024)
def _pair(
    level: float, ratios: tuple[float, ...], streams: int, seed: int, exact: bool
) -> tuple[float | None, float | None]:
    window, means = (ratios[0], ratios[-1]), [summary(ratio, level)[1] for ratio in ratios]
    of_medians = window_slope(level, ratios, window, streams=streams, seed=seed, exact=exact)
    return of_medians, slope(ratios, means)
