"""Expected values, computed independently of this project or published, and plain-loop models."""

import math
from itertools import count

import numpy as np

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


EXACT = {
    1.4: ([3, 2, 2, 1, 1, 1, 1, 1], -0.4005),
    10: ([23, 14, 11, 8, 6, 5, 4, 3], -0.5271),
    30: ([69, 41, 31, 23, 18, 13, 10, 9], -0.5682),
    60: ([138, 82, 63, 46, 36, 26, 20, 17], -0.5716),
    100: ([231, 138, 104, 77, 60, 43, 34, 27], -0.5767),
    200: ([462, 275, 209, 153, 120, 86, 67, 55], -0.5762),
}
CDF_AT_60 = {79: 0.3746671666, 80: 0.4170155174, 81: 0.4594421076, 82: 0.5014658081}
MEANS_AT_60 = [139.83, 83.38, 63.31, 46.51, 36.39, 26.29, 20.5, 16.79]
RAT_RATIOS = [1.5, 3, 4.5, 6, 9, 15, 20, 27, 36, 54, 72, 110, 180, 300]
RAT_MEDIANS_AT_60 = [822, 138, 82, 63, 46, 34, 30, 26, 23, 20, 19, 17, 15, 13]
PIGEON_THRESHOLDS = (61.47843, 62.20487)


def cumulative_by_recursion(ratio, threshold, last):
    """P(acquired by k), carrying the count's distribution from each deadline to the next."""
    alive, time, shares = np.ones(1), 0, [0]
    for k in range(1, last + 1):
        deadline = max(0, (k * math.log(ratio) - threshold) / (1 - 1 / ratio))
        mean, time = deadline - time, deadline
        arrivals = [math.exp(-mean) * mean**n / math.factorial(n) for n in range(70)]
        alive = np.convolve(alive, arrivals)[:k]
        shares.append(1 - alive.sum())
    return shares


def learner(p, memory, trials, light, draw):
    """One learner's probability of going left after these trials."""
    left = right = 0.5
    for _ in range(trials):
        armed_left = draw() < p
        seen = (draw() < left / (left + right)) == armed_left or light
        left = memory * left + (1 - memory) * (seen and armed_left)
        right = memory * right + (1 - memory) * (seen and not armed_left)
    return left / (left + right)
