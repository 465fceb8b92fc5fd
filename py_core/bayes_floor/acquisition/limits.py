"""Estimates of the work that a request needs, made before any of it is done."""

from collections.abc import Sequence
from itertools import count

from ..fields import InputError, round_trip
from .evidence import count_bound, count_bound_90

LONGEST = 256_000
"""Reinforcements in one stream: all that the layout of the random numbers holds."""

MOST_COUNTS = 5_000_000
"""Reinforcements, summed over the C/T values, that a request may have to follow."""

MOST_DRAWS = 500_000_000
"""Random waits in one request."""

MOST_TREND = 30_000_000
"""Reinforcements to follow, summed over all the thresholds of the slope's trend."""


def check_work(
    ratios: Sequence[float], threshold: float, streams: int = 0, lowest: float = 0.001
) -> None:
    """Refuse a request that is past a limit, with advice that works.

    `lowest` is as far as the user could bring this threshold down. It is infinite if they have
    no say in it.
    """
    if not (passed := _limit_passed(ratios, threshold, streams)):
        return
    halves = (float(f"{threshold / 2**step:.2g}") for step in range(1, 21))
    lower = [level for level in halves if level > lowest]
    if lowest < threshold:
        lower.append(lowest)
    level = next((level for level in lower if not _limit_passed(ratios, level, streams)), None)
    raise InputError(f"{passed}, or lower the threshold to {level:g}." if level else f"{passed}.")


def _limit_passed(ratios: Sequence[float], threshold: float, streams: int) -> str | None:
    """Which limit the work is past, if any, and what besides the threshold would mend that."""
    bounds = [count_bound(ratio, threshold) for ratio in ratios]
    if max(bounds, default=0) > LONGEST:
        hundredths = (1 + step / 100 for step in count(1))
        least = next(ratio for ratio in hundredths if count_bound(ratio, threshold) <= LONGEST)
        return (
            f"At C/T {round_trip(min(ratios))}, {threshold:.4g} nats can take more than "
            f"{LONGEST:,} reinforcements, which is the limit. Raise that C/T to {least:g}"
        )
    if sum(bounds) > MOST_COUNTS:
        return (
            f"These C/T values can take {sum(bounds):,} reinforcements between them, and the "
            f"limit is {MOST_COUNTS:,}. Use fewer C/T values close to 1"
        )
    draws = streams * sum(count_bound_90(ratio, threshold) for ratio in ratios)
    if draws > MOST_DRAWS:
        return (
            f"These settings need about {draws / 1e6:,.0f} million random waits, and the limit is "
            f"{MOST_DRAWS / 1e6:,.0f} million. Reduce the streams to "
            f"{int(streams * MOST_DRAWS / draws):,}"
        )
    return None
