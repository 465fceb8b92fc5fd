"""The middle 80% that a law predicts, and how many animals are in it."""

from typing import NamedTuple

import numpy as np

from ...prng import Floats
from ...work import Steps
from .. import exact
from ..measured import Pairs


class Band(NamedTuple):
    """The reinforcements within which 10%, 50% and 90% of subjects learn, at each C/T."""

    ratios: Floats
    low: Floats
    median: Floats
    high: Floats

    def after(self, lag: int) -> "Band":
        """For subjects that first lose from 0 to `lag` reinforcements."""
        return Band(self.ratios, *(counts + lag / 2 for counts in self[1:]))

    def count_inside(self, points: Pairs | Floats) -> int:
        """How many of the points are in it, ends included. It must have all their C/T values."""
        ratios, counts = np.array(points).T
        at = self.ratios.searchsorted(ratios)
        return int(((np.ceil(self.low[at]) <= counts) & (counts <= np.ceil(self.high[at]))).sum())


def one_threshold(ratios: Floats, threshold: float) -> Steps[Band]:
    """The exact observer's band, whose width comes from the luck of the waits alone."""
    spreads = []
    for done, ratio in enumerate(ratios.tolist()):
        yield done / len(ratios)
        spreads.append(exact.spread(ratio, threshold))
    return Band(ratios, *np.array(spreads, dtype=float).T)
