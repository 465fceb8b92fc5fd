"""Medians when some subjects had not learned by the end."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ..prng import Floats

Count = tuple[float, bool]
"""Reinforcements, and whether the subject had still not learned after them (is censored)."""


def stop_at(
    counts: Floats, censored: NDArray[np.bool_], ceiling: Floats | float
) -> tuple[Floats, NDArray[np.bool_]]:
    """The counts, and which are censored, as they stood when training stopped at `ceiling`."""
    stopped = counts >= ceiling
    return np.where(stopped, ceiling, counts), censored | stopped


def kaplan_meier_median(subjects: Mapping[Count, int]) -> float | None:
    """The count by which half have learned, or None if that was never reached.

    Where exactly half have, it is midway to the next learner, as the ordinary median is.
    """
    at_risk, unlearned, half_at = sum(subjects.values()), 1.0, None
    for (count, censored), many in sorted(subjects.items()):  # At a tie, learners come first.
        if not censored:
            unlearned *= (at_risk - many) / at_risk
            if half_at is not None:
                return (half_at + count) / 2
            if abs(unlearned - 0.5) < 1e-9:
                half_at = count
            elif unlearned < 0.5:
                return count
        at_risk -= many
    return None
