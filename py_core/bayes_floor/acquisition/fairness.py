"""Slopes compared like with like: on the same C/T values, and on the same axis."""

from dataclasses import dataclass

from ..results import Result
from ..work import Steps
from .animals import RAT_RATIOS, RAT_SLOPES, pigeon
from .curve import exact_medians
from .lines import in_window, limit_slope, slope
from .settings import Ratios, Threshold, Window


@dataclass(frozen=True, repr=False)
class Comparison(Result):
    """A published rat slope, and the observer's on the same groups' C/T values."""

    criterion: str
    groups: int
    rats: float
    interval: tuple[float, float]
    observer: float | None
    inside: bool


@dataclass(frozen=True)
class OnAxis:
    """Slopes in the window on one axis. They compare only with others on that axis."""

    observer: float | None
    limit: float | None
    pigeon: float | None


@dataclass(frozen=True)
class Fairness(Result):
    threshold: float
    comparisons: tuple[Comparison, ...]
    on_ratio: OnAxis
    on_ratio_less_one: OnAxis


def fairness(threshold: Threshold, *, ratios: Ratios, window: Window) -> Steps[Fairness]:
    """The six rat slopes beside the exact observer's, and what fitting on log(C/T) would do."""
    fitted = in_window(window, ratios)
    medians, comparisons = (yield from exact_medians(threshold, RAT_RATIOS)), []
    for criterion, groups, rats, (low, high) in RAT_SLOPES:
        ours = slope(RAT_RATIOS[:groups], medians[:groups])
        within = ours is not None and low <= ours <= high
        comparisons.append(Comparison(criterion, groups, rats, (low, high), ours, within))
    curve, law = (yield from exact_medians(threshold, fitted)), list(map(pigeon, fitted))
    axes = (
        OnAxis(slope(fitted, curve, start), limit_slope(fitted, start), slope(fitted, law, start))
        for start in (0, 1)
    )
    return Fairness(threshold, tuple(comparisons), *axes)
