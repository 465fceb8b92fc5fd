"""Distributions of reinforcements to acquisition. Sampled and exact ones answer alike."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..fields import InputError
from ..prng import Floats
from ..results import Result


class Spread(NamedTuple):
    """The median count, and the counts that bound the middle 80% of observers."""

    low: int
    median: float
    high: int


@dataclass(frozen=True, eq=False)
class Distribution(Result):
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
        low, high = self.cumulative.searchsorted((0.1, 0.9)).tolist()
        return Spread(low, self.median, high)

    def cdf(self, count: ArrayLike) -> Any:
        """The share that have acquired by this reinforcement, or by each of an array."""
        if np.isnan(counts := np.asarray(count, float)).any():
            raise InputError(f"A count must be a number, not {counts}.")
        shares = self.cumulative[counts.clip(0, len(self.cumulative) - 1).astype(int)]
        return shares if shares.ndim else shares.item()

    def quantile(self, share: ArrayLike) -> Any:
        """The least count that at least this share has reached, or each of an array."""
        shares = np.asarray(share, float)
        if not ((shares > 0) & (shares < 1)).all():
            raise InputError(f"A quantile's share must be above 0 and below 1, not {shares}.")
        counts = self.cumulative.searchsorted(shares)
        return counts if counts.ndim else counts.item()
