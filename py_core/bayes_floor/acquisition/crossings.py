"""When observers acquire at one C/T."""

from ..prng import SEED
from .counts import Distribution
from .exact import solve
from .limits import check_work
from .settings import AT, EXACT, STREAMS, THRESHOLD
from .streams import sample


def distribution(
    threshold: float = THRESHOLD.default,
    *,
    at: float = AT.default,
    streams: int = STREAMS.default,
    seed: int = SEED.default,
    exact: bool = EXACT.default,
) -> Distribution:
    """The distribution of reinforcements to acquisition at the C/T `at`, sampled or exact."""
    threshold, at, exact = THRESHOLD.read(threshold), AT.read(at), EXACT.read(exact)
    streams, seed = STREAMS.read(streams), SEED.read(seed)
    check_work([at], threshold, 0 if exact else streams)
    return solve(at, threshold) if exact else sample(at, threshold, streams, seed)
