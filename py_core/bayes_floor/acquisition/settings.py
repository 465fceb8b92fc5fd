"""The observer's settings. Their names and defaults are part of the link format."""

from ..fields import Number, Numbers, Switch, Whole
from ..prng import SEED
from .animals import ANCHOR, pigeon

MOST_RATIO = 1_000_000

THRESHOLD = Number("threshold", "Threshold", 60, least=0, most=1000, strict=True, unit="nats")
RATIOS = Numbers(
    "ratios",
    "C/T values",
    (3, 4.5, 6, 9, 13.5, 27, 54, 108),
    least=1,
    most=MOST_RATIO,
    strict=True,
    longest=60,
)
WINDOW = Numbers("window", "Window", (4.5, 27), least=1, most=MOST_RATIO, fewest=2, longest=2)
STREAMS = Whole("streams", "Streams", 400, least=1, most=16_777)
EXACT = Switch("exact", "Exact", False)

DESIGN = (RATIOS, WINDOW, STREAMS, SEED, EXACT)

AT = Number("at", "C/T of the paths", ANCHOR, least=1, most=MOST_RATIO, strict=True)
RATIO = Number("ratio", "Target C/T", ANCHOR, least=1, most=MOST_RATIO, strict=True)
MEDIAN = Number("median", "Target median", round(pigeon(ANCHOR)), least=0, most=10**9, strict=True)

STOPS = tuple(tenths / 10 for tenths in range(1, 1001))
"""The slider's thresholds."""

PRESETS = (1.4, 10, 30, 60)
"""The thresholds of the post "Sixty nats"; 1.4 nats is odds of 4:1."""
