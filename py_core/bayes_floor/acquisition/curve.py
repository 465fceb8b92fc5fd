"""The observer's curve: reinforcements to acquisition at each C/T, beside the pigeon law."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..prng import SEED
from ..work import each
from .animals import ANCHOR, pigeon
from .counts import Spread
from .evidence import usual
from .limits import check_work
from .lines import inside, slope
from .settings import EXACT, RATIOS, STREAMS, THRESHOLD, WINDOW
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
    exact: bool = EXACT.default,
) -> Curve:
    """Reinforcements that the ideal observer needs to gather `threshold` nats, at each C/T.

    The counts are those of `streams` seeded observers or, if `exact`, of all possible ones. The
    slope is of log(median) on log(C/T − 1), over the C/T values in `window`.
    """
    threshold, ratios, window = THRESHOLD.read(threshold), RATIOS.read(ratios), WINDOW.read(window)
    streams, seed = STREAMS.read(streams), SEED.read(seed)
    spreads = (
        _exact(threshold, ratios)
        if EXACT.read(exact)
        else _sampled(threshold, ratios, streams, seed)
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


def window_slope(
    threshold: float, ratios: Sequence[float], window: Sequence[float], **sampling: Any
) -> float | None:
    """The observer's slope, without the work for C/T values outside the window."""
    fitted = inside(window, ratios)
    return observer(threshold, ratios=fitted, window=window, **sampling).slope if fitted else None


def exact_medians(threshold: float, ratios: Sequence[float]) -> list[float]:
    return [spread.median for spread in _exact(threshold, ratios)]


def _exact(threshold: float, ratios: Sequence[float]) -> list[Spread]:
    from .exact import summary  # Sampled curves start sooner without it and numpy.fft.

    check_work(ratios, threshold)
    return each(lambda r: summary(r, threshold)[0], ratios, lambda r: usual(r, threshold))


def _sampled(threshold: float, ratios: Sequence[float], streams: int, seed: int) -> list[Spread]:
    check_work(ratios, threshold, streams)
    return each(
        lambda r: race(r, streams, seed).spread(threshold), ratios, lambda r: usual(r, threshold)
    )


def _anchor(median: float) -> Anchor:
    return Anchor(ANCHOR, median, pigeon(ANCHOR), median / pigeon(ANCHOR))
