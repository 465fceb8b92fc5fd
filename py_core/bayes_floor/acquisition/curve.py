"""The observer's curve: reinforcements to acquisition at each C/T, beside the pigeon law."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..prng import Seed
from ..results import Result
from ..work import Steps, map_with_progress
from .animals import ANCHOR, pigeon
from .counts import Spread
from .evidence import count_bound_90
from .limits import check_work
from .lines import in_window, same_ratio, slope
from .settings import Exact, Ratios, Streams, Threshold, Window
from .streams import ranked_peaks


@dataclass(frozen=True)
class Anchor:
    """The observer's median at C/T 4.5, as a multiple (`times`) of the pigeon law's."""

    ratio: float
    median: float
    pigeon: float
    times: float


@dataclass(frozen=True, repr=False)
class Curve(Result):
    """Counts at each of `ratios`; `low` and `high` bound the middle 80% of observers.

    `slope` is None with fewer than two ratios in the window, and `anchor` without C/T 4.5.
    """

    threshold: float
    ratios: tuple[float, ...]
    medians: tuple[float, ...]
    low: tuple[int, ...]
    high: tuple[int, ...]
    pigeon: tuple[float, ...]
    slope: float | None
    anchor: Anchor | None


def observer(
    threshold: Threshold,
    *,
    ratios: Ratios,
    window: Window,
    streams: Streams,
    seed: Seed,
    exact: Exact,
) -> Steps[Curve]:
    """Reinforcements that the ideal observer needs to gather `threshold` nats, at each C/T.

    The counts are those of `streams` seeded observers or, if `exact`, of all possible ones. The
    `ratios` come back sorted, each once, and the counts follow that order. The slope is of
    log(median) on log(C/T − 1), over the C/T values in `window`.
    """
    spreads = yield from _spreads(threshold, ratios, 0 if exact else streams, seed)
    low, medians, high = zip(*spreads, strict=True)
    at, fitted = dict(zip(ratios, medians, strict=True)), in_window(window, ratios)
    return Curve(
        threshold=threshold,
        ratios=ratios,
        medians=medians,
        low=low,
        high=high,
        pigeon=tuple(map(pigeon, ratios)),
        slope=slope(fitted, [at[ratio] for ratio in fitted]),
        anchor=next((_anchor(at[ratio]) for ratio in ratios if same_ratio(ratio, ANCHOR)), None),
    )


def window_slope(
    threshold: float,
    ratios: Sequence[float],
    window: Sequence[float],
    streams: int = 0,
    seed: int = 0,
    exact: bool = True,
) -> Steps[float | None]:
    """The observer's slope, without the work for C/T values outside the window."""
    fitted = in_window(window, ratios)
    spreads = yield from _spreads(threshold, fitted, 0 if exact else streams, seed)
    return slope(fitted, [spread.median for spread in spreads])


def exact_medians(threshold: float, ratios: Sequence[float]) -> Steps[list[float]]:
    return [spread.median for spread in (yield from _spreads(threshold, ratios))]


def _spreads(
    threshold: float, ratios: Sequence[float], streams: int = 0, seed: int = 0
) -> Steps[list[Spread]]:
    """The spread at each C/T: of so many streams or, with none, the exact one."""

    def spread(ratio: float) -> Steps[Spread]:
        if streams:
            return (yield from ranked_peaks(ratio, streams, seed).spread(threshold))
        from . import exact  # Sampled curves start sooner without it and numpy.fft.

        yield 0
        return exact.spread(ratio, threshold)

    check_work(ratios, threshold, streams)
    return map_with_progress(spread, ratios, lambda ratio: count_bound_90(ratio, threshold))


def _anchor(median: float) -> Anchor:
    return Anchor(ANCHOR, median, pigeon(ANCHOR), median / pigeon(ANCHOR))
