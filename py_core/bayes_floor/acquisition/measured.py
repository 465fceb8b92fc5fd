"""Measured rats and pigeons, as pairs of C/T and reinforcements to acquisition.

Both are as tabulated by Gershman (2025), Bridging computation and representation in associative
learning (github.com/sjgershm/rate_estimation, commit 34a2129c). That table labels four groups of
rats 4, 55, 178 and 299; these are the experimenters' 4.5, 54, 180 and 300.
"""

import numpy as np

Pairs = tuple[tuple[float, float], ...]

RATS_CREDIT = "Harris and Gallistel (2024 preprint), as tabulated by Gershman (2025)"
PIGEONS_CREDIT = "Gibbon and Balsam (1981), as tabulated by Gershman (2025)"

RATS_CAVEAT = (
    "The source does not name its test of learning. The experimenters warn that their rats at "
    "C/T 72 and above were slowed by the lack of magazine training (practice at the feeder)."
)
PIGEONS_CAVEAT = (
    "Each point is a group’s median, so their scatter is not comparable with the rats’. "
    "The C/T values look read off a plot."
)

_RAT_GROUPS: dict[float, tuple[int, ...]] = {
    1.5: (54, 70, 93, 110, 112, 118, 133, 156, 162, 166, 172, 376),
    3: (10, 33, 35, 81, 129, 143, 172, 195, 205, 218, 226, 385),
    4.5: (3, 13, 14, 19, 25, 30, 33, 36, 39, 40, 53, 58),
    6: (1, 2, 7, 21, 26, 28, 30, 48, 63, 63, 90, 117),
    9: (1, 1, 7, 11, 13, 14, 15, 26, 38, 42, 55, 232),
    15: (3, 7, 19, 26, 32, 36, 37, 40, 257, 330, 376, 405),
    20: (3, 4, 6, 8, 8, 10, 11, 14, 15, 15, 16, 20),
    27: (1, 5, 5, 8, 10, 10, 16, 22, 24, 24, 30, 31),
    36: (1, 1, 2, 2, 5, 7, 7, 10, 15, 18, 110, 374),
    54: (1, 1, 1, 1, 2, 2, 3, 4, 5, 5, 14, 16),
    72: (1, 1, 2, 2, 6, 6, 6, 7, 8, 11, 17, 19),
    110: (1, 2, 3, 3, 3, 3, 4, 4, 5, 5, 8, 98),
    180: (2, 2, 2, 4, 4, 4, 5, 5, 6, 6, 10, 12),
    300: (1, 1, 1, 2, 2, 2, 3, 3, 5, 6, 8, 8),
}

RATS: Pairs = tuple((ratio, count) for ratio, counts in _RAT_GROUPS.items() for count in counts)
"""168 rats, twelve at each C/T."""

RAT_MEDIANS: Pairs = tuple(
    (ratio, sum(sorted(counts)[5:7]) / 2) for ratio, counts in _RAT_GROUPS.items()
)
"""The mean of the middle two of each twelve."""

# fmt: off
RAT_CUE_SECONDS: dict[float, int] = {
    1.5: 42, 3: 48, 4.5: 21, 6: 12, 9: 6, 15: 62, 20: 30, 27: 18, 36: 36, 54: 26, 72: 8, 110: 16,
    180: 10, 300: 14,
}
"""Each group's T, by its C/T, from Table 1 of Harris and Gallistel (2026)."""
# fmt: on


def rat_spread() -> float:
    """The median, over the groups, of the slowest rat's count divided by the quickest's."""
    return float(np.median([counts[-1] / counts[0] for counts in _RAT_GROUPS.values()]))


# fmt: off
PIGEONS: Pairs = (
    (1.4887, 387), (1.9929, 143), (2.0883, 261), (2.214, 76), (2.3089, 154), (2.3199, 132),
    (2.4885, 263), (2.4885, 232), (2.4885, 248), (2.4913, 435), (2.4913, 106), (2.503, 408),
    (2.506, 116), (2.506, 92), (2.506, 135), (2.6228, 105), (2.8465, 83), (3.0044, 133),
    (3.022, 106), (3.6171, 87), (3.8189, 68), (3.9949, 182), (4.002, 72), (4.0183, 139),
    (4.0183, 130), (4.0254, 55), (4.0419, 88), (4.0728, 65), (4.1693, 68), (4.2107, 53),
    (4.5518, 38), (4.7327, 42), (4.7979, 45), (4.9883, 44), (4.9985, 71), (4.9985, 67),
    (5.087, 55), (5.4772, 51), (6.0494, 77), (6.0494, 83), (6.0494, 38), (6.0848, 70),
    (6.0848, 54), (7.0595, 32), (7.0595, 35), (7.0595, 44), (7.1009, 56), (7.1009, 41),
    (7.1426, 53), (7.6872, 44), (7.7522, 41), (8.4406, 34), (8.4901, 59), (8.4901, 96),
    (8.5631, 40), (8.6403, 79), (9.0791, 32), (10.9155, 24), (11.0439, 32), (11.0439, 27),
    (11.0439, 37), (11.1086, 21), (13.0497, 21), (13.1263, 55), (13.1263, 32), (13.2033, 19),
    (13.2033, 15), (13.2374, 33), (13.2808, 26), (16.053, 20), (16.9807, 20), (17.6265, 23),
    (20.9624, 11), (20.9624, 11), (21.0042, 13), (21.0042, 13), (24.6942, 18), (24.9849, 10),
    (24.9849, 13), (24.9849, 11), (25.279, 15), (25.3234, 14), (25.7263, 14), (25.7713, 45),
    (25.7713, 24), (25.8773, 30), (25.9224, 29), (25.9224, 32), (26.0743, 18), (26.5355, 14),
    (32.8939, 10), (41.1318, 14), (48.9688, 15), (50.1285, 8), (50.1285, 9),
)
"""The medians of 95 groups."""
# fmt: on
