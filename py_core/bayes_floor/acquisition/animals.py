"""Published figures for pigeons and rats.

Harris and Gallistel (2026), Information, certainty, and learning, eLife,
doi 10.7554/eLife.102155.4. The pigeon law is their reading of Gibbon and Balsam (1981).
"""

from typing import NamedTuple

ANCHOR = 4.5
"""The C/T at which the observer is held against the pigeons."""

PIGEON_CONSTANT = 297
PIGEON_SLOPE = -1.0

RAT_RATIOS = (1.5, 3, 4.5, 6, 9, 15, 20, 27, 36, 54, 72, 110, 180, 300)


def pigeon(ratio: float) -> float:
    """Reinforcements that a pigeon needs at this C/T."""
    return PIGEON_CONSTANT / (ratio - 1)


class RatSlope(NamedTuple):
    """Log median on log(C/T − 1) over the first `groups` of RAT_RATIOS, with its 95% interval.

    The criterion is the experimenters' test of responding, not the observer's threshold.
    """

    criterion: str
    groups: int
    slope: float
    interval: tuple[float, float]


RATS_ALL = RatSlope("odds 4:1", 14, -0.66, (-0.86, -0.46))
RATS_LOW = RatSlope("odds 4:1", 10, -0.82, (-1.11, -0.52))
RAT_SLOPES = (
    RatSlope("rate above context", 14, -0.68, (-0.94, -0.42)),
    RATS_ALL,
    RatSlope("p < .05", 14, -0.60, (-0.76, -0.45)),
    RatSlope("rate above context", 10, -0.93, (-1.33, -0.54)),
    RATS_LOW,
    RatSlope("p < .05", 10, -0.75, (-0.97, -0.50)),
)
