"""The observer's curve: reinforcements to acquisition at each C/T, beside the pigeon law."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..prng import SEED
from ..work import each
from .animals import ANCHOR, pigeon
from .evidence import usual
from .limits import check_work
from .lines import inside, slope
from .settings import RATIOS, STREAMS, THRESHOLD, WINDOW
from .streams import race


@dataclass(frozen=True)
class Anchor:
    """The observer's median at C/T 4.5, as a multiple (`times`) of the pigeons'."""

    ratio: float
    median: float
    pigeon: float
    times: float


@dataclass(frozen=True)
class Curve:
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
    threshold: float = THRESHOLD.default,
    *,
    ratios: Iterable[float] = RATIOS.default,
    window: Iterable[float] = WINDOW.default,
    streams: int = STREAMS.default,
    seed: int = SEED.default,
) -> Curve:
    """Reinforcements that the ideal observer needs to gather `threshold` nats, at each C/T.

    The counts are those of `streams` seeded observers. The slope is of log(median) on
    log(C/T − 1), over the C/T values in `window`.
    """
    threshold, ratios, window = THRESHOLD.read(threshold), RATIOS.read(ratios), WINDOW.read(window)
    streams, seed = STREAMS.read(streams), SEED.read(seed)
    check_work(ratios, threshold, streams)
    spreads = each(
        lambda ratio: race(ratio, streams, seed).spread(threshold),
        ratios,
        cost=lambda ratio: usual(ratio, threshold),
    )
    low, medians, high = zip(*spreads, strict=True)
    at, fitted = dict(zip(ratios, medians, strict=True)), inside(window, ratios)
    return Curve(
        threshold=threshold,
        ratios=ratios,
        medians=medians,
        low=low,
        high=high,
        pigeon=tuple(map(pigeon, ratios)),
        slope=slope(fitted, [at[ratio] for ratio in fitted]),
        anchor=_anchor(at[ANCHOR]) if ANCHOR in at else None,
    )


def _anchor(median: float) -> Anchor:
    return Anchor(ANCHOR, median, pigeon(ANCHOR), median / pigeon(ANCHOR))
