"""Expected values, computed independently of this project or published, and plain-loop models."""

import math
from itertools import count

RATIOS = [3, 4.5, 6, 9, 13.5, 27, 54, 108]
FIRST_OUTPUTS = [0.9797282677609473, 0.3067522644996643, 0.484205421525985]
PIGEON_ROW = [149, 85, 59, 37, 24, 11, 6, 3]

# Threshold: the medians and the slope, for seed 12345. The row at 60 is the published one.
SAMPLED = {
    1.4: ([3, 2, 2, 1, 1, 1, 1, 1], -0.4005),
    10: ([23, 14, 11, 8, 6, 5, 4, 3], -0.5271),
    30: ([69, 41, 32, 23, 18, 13, 10, 9], -0.5751),
    60: ([139, 82, 62, 46, 36, 26, 20, 17], -0.5682),
    100: ([231, 138, 105, 77, 60, 43, 34, 28], -0.5787),
    200: ([464, 276, 209, 153, 120, 86, 67, 55], -0.5775),
}


def mulberry32(seed, index):
    a = (seed + (index + 1) * 0x6D2B79F5) % 2**32
    b = (a ^ a >> 15) * (a | 1) % 2**32
    c = b ^ (b + (b ^ b >> 7) * (b | 61)) % 2**32
    return (c ^ c >> 14) / 2**32


def crossing(ratio, threshold, seed, stream):
    """One observer, one draw at a time, in seconds."""
    cue, context, total = 12, 12 * ratio, 0
    for draw in count():
        u = mulberry32(seed, draw // 250 * 2**22 + stream * 250 + draw % 250)
        total += math.log(context / cue) - -cue * math.log(1 - u) * (1 / cue - 1 / context)
        if total >= threshold:
            return draw + 1
    raise AssertionError
