"""Distributions of reinforcements to acquisition. Sampled and exact ones answer alike."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..fields import InputError
from ..prng import Floats


class Spread(NamedTuple):
    """The median count, and the counts that bound the middle 80% of observers."""

    low: int
    median: float
    high: int


@dataclass(frozen=True, eq=False)
class Distribution:
    """`cumulative[k]` is the share of observers that have acquired by reinforcement k."""

    median: float
    mean: float
    cumulative: Floats = field(repr=False)

    @classmethod
    def of(cls, cumulative: Floats) -> "Distribution":
        # The two differ only where a sample splits exactly in half.
        middle = int(cumulative.searchsorted(0.5)) + int(cumulative.searchsorted(0.5, "right"))
        return cls(middle / 2, float((1 - cumulative).sum()), cumulative)

    @property
    def mass(self) -> Floats:
        """`mass[k]` is the share that acquire at reinforcement k."""
        return np.diff(self.cumulative, prepend=0)

    @property
    def spread(self) -> Spread:
        return Spread(self.quantile(0.1), self.median, self.quantile(0.9))

    def cdf(self, count: int) -> float:
        """The share that have acquired by this reinforcement."""
        return float(self.cumulative[int(min(max(count, 0), len(self.cumulative) - 1))])

    def quantile(self, share: float) -> int:
        """The least count that at least this share has reached."""
        if not 0 < share < 1:
            raise InputError(f"A quantile's share must be above 0 and below 1, not {share}.")
        return int(self.cumulative.searchsorted(share))
