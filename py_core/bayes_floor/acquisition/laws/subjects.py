"""Subjects in the form that the fits take: a row an experiment, with those alike as one entry."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...prng import Floats

Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]


class Subjects(NamedTuple):
    """Each entry stands for `weights` subjects. Counts are whole, and at least 1. The `groups` are
    numbered from 0, and every experiment has all of them."""

    groups: Indices
    ratios: Floats
    counts: Floats
    censored: Flags
    weights: Floats

    @classmethod
    def tally(cls, groups: Indices, ratios: Floats, counts: Floats, censored: Flags) -> "Subjects":
        """From an entry a subject. Entries of no weight pad the rows to the same length."""
        table = np.array(np.broadcast_arrays(censored, counts, ratios, groups), dtype=float)
        table = np.take_along_axis(table, np.lexsort(table)[None], axis=2)
        is_new = np.ones(counts.shape, dtype=bool)
        is_new[:, 1:] = (table[..., 1:] != table[..., :-1]).any(axis=0)
        rows, entries = np.arange(len(counts))[:, None], is_new.cumsum(axis=1) - 1
        width = int(entries.max()) + 1
        distinct = np.repeat(table[..., -1:], width, axis=2)
        distinct[:, rows, entries] = table
        weights = sum_by(entries, np.ones(counts.shape), width)
        return cls(distinct[3].astype(np.intp), distinct[2], distinct[1], distinct[0] > 0, weights)

    @property
    def size(self) -> float:
        """The subjects in each experiment."""
        return float(self.weights[0].sum())

    @property
    def have_scatter(self) -> Flags:
        """For each experiment, whether any subject was seen to learn after its first feeding."""
        return np.asarray(((self.counts > 1) & ~self.censored).any(axis=1))


def sum_by(bins: Indices, values: Floats, width: int) -> Floats:
    """For each row, the sum of its values in each of `width` bins."""
    places = bins + width * np.arange(len(bins))[:, None]
    sums = np.bincount(places.ravel(), values.ravel(), minlength=width * len(bins))
    return np.asarray(sums, dtype=float).reshape(-1, width)
