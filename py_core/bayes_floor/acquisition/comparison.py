"""Slopes compared like with like: on the same C/T values, and on the same axis."""

from collections.abc import Iterable
from dataclasses import dataclass

from .animals import RAT_RATIOS, RAT_SLOPES, pigeon
from .curve import exact_medians
from .lines import inside, limit_slope, slope
from .settings import RATIOS, THRESHOLD, WINDOW


@dataclass(frozen=True)
class Comparison:
    """A published rat slope, and the observer's on the same groups' C/T values."""

    criterion: str
    groups: int
    rats: float
    interval: tuple[float, float]
    observer: float | None
    inside: bool


@dataclass(frozen=True)
class OtherAxis:
    """Slopes in the window on log(C/T). They compare with each other, and with nothing else."""

    observer: float | None
    limit: float | None
    pigeon: float | None


@dataclass(frozen=True)
class Fairness:
    threshold: float
    comparisons: tuple[Comparison, ...]
    on_ratio: OtherAxis


def fairness(
    threshold: float = THRESHOLD.default,
    *,
    ratios: Iterable[float] = RATIOS.default,
    window: Iterable[float] = WINDOW.default,
) -> Fairness:
    """The six rat slopes beside the exact observer's, and what fitting on log(C/T) would do."""
    threshold, fitted = THRESHOLD.read(threshold), inside(WINDOW.read(window), RATIOS.read(ratios))
    medians, comparisons = exact_medians(threshold, RAT_RATIOS), []
    for criterion, groups, rats, (low, high) in RAT_SLOPES:
        ours = slope(RAT_RATIOS[:groups], medians[:groups])
        within = ours is not None and low <= ours <= high
        comparisons.append(Comparison(criterion, groups, rats, (low, high), ours, within))
    on_ratio = OtherAxis(
        observer=slope(fitted, exact_medians(threshold, fitted), origin=0),
        limit=limit_slope(fitted, origin=0),
        pigeon=slope(fitted, [pigeon(ratio) for ratio in fitted], origin=0),
    )
    return Fairness(threshold, tuple(comparisons), on_ratio)
