"""The observer's settings. Their names and defaults are part of the link format."""

from ..fields import Number, Numbers, Whole
from ..prng import SEED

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

DESIGN = (RATIOS, WINDOW, STREAMS, SEED)

STOPS = tuple(tenths / 10 for tenths in range(1, 1001))
"""The slider's thresholds."""

PRESETS = (1.4, 10, 30, 60)
"""The thresholds of the post "Sixty nats"; 1.4 nats is odds of 4:1."""
