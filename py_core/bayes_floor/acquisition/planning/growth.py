"""How power grows with the size of a group, and the size at which it is enough."""

from dataclasses import replace
from math import ceil

from ...work import Steps, map_with_progress, stage
from .simulation import Design, Power, measure

ENOUGH = 0.8
"""The power that a design should have against every rival."""

SIZES = (2, 4, 8, 16, 32, 60, 100)

ROUGH, CAREFUL = 200, 1000
"""The most experiments for a point on the curve, and for a figure that a sentence rests on."""

# Power rises so slowly with size that the least size is known only roughly. The search aims just
# above 80%, and ends with a size that gives under 82%, or within a tenth of one that falls short.
_AIM, _NEAR_ENOUGH, _NEAR_IN_SIZE = 0.81, 0.82, 1.1


def power_by_size(
    design: Design, own: Power, seed: int
) -> Steps[tuple[tuple[Power, ...], int | None]]:
    """Power at a range of sizes, and about the least that is enough against every rival.

    That size is None if the largest falls short. `own` is the power at the design's own size.
    """
    rough, careful = min(own.experiments, ROUGH), min(own.experiments, CAREFUL)

    def at(subjects: int, experiments: int = rough) -> Steps[Power]:
        return measure(replace(design, subjects=subjects), experiments, seed)

    sizes = [size for size in SIZES if size != own.subjects]
    ladder = yield from stage(map_with_progress(at, sizes, float), 0, 0.6)
    known = {point.subjects: point for point in (*ladder, own)}
    # Whatever noise says of other sizes, the answer is on the side that the design's own shows.
    enough = own.least >= ENOUGH
    tried = {n: p for n, p in known.items() if p is own or (n < own.subjects) == enough}
    left = 0.4
    while size := _next_to_try(tried, careful):
        tried[size] = yield from stage(at(size, careful), 1 - left, 1 - left / 3)
        left /= 3
    _, needed = _bracket(tried)
    firm = [own, needed or tried[max(tried)]]
    # A rough point close to a firm one would only put a kink in the curve.
    apart = [p for p in ladder if all(not 0.75 < p.subjects / f.subjects < 1.33 for f in firm)]
    curve = {point.subjects: point for point in (known[SIZES[-1]], *apart, *firm)}
    return tuple(curve[size] for size in sorted(curve)), needed.subjects if needed else None


def _bracket(tried: dict[int, Power]) -> tuple[Power | None, Power | None]:
    """The largest size that falls short, and the next above it."""
    short = max((size for size, point in tried.items() if point.least < ENOUGH), default=0)
    return tried.get(short), tried.get(min((size for size in tried if size > short), default=0))


def _next_to_try(tried: dict[int, Power], careful: int) -> int | None:
    """A size to simulate with care, or None once the answer has been."""
    short, ample = _bracket(tried)
    if not ample:
        assert short
        in_doubt = short.experiments < careful and short.interval(short.least)[1] > ENOUGH - 0.03
        return short.subjects if in_doubt else None
    below, power = (short.subjects, short.least) if short else (0, 0)
    firm = ample.experiments >= careful
    if firm and (
        ample.least < _NEAR_ENOUGH or ample.subjects <= max(below + 1, below * _NEAR_IN_SIZE)
    ):
        return None
    share = (_AIM - power) / (ample.least - power)
    most = ample.subjects - 1 if firm else ample.subjects
    return min(below + ceil(share * (ample.subjects - below)), most)
