"""The stock page's model: the evidence is worked out once, and scanned at each threshold."""

import numpy as np

ratios = np.array([3, 4.5, 6, 9, 13.5, 27, 54, 108])
stream, draw = np.ogrid[:400, :500]
a = 12345 + (draw // 250 * 2**22 + stream * 250 + draw % 250 + 1).astype("u8") * 0x6D2B79F5
a = a.astype("u4")
b = (a ^ a >> 15) * (a | 1)
c = b ^ (b + (b ^ b >> 7) * (b | 61))
waits = -np.log(1 - (c ^ c >> 14) / 2**32)
evidence = [np.cumsum(np.log(r) - waits * (1 - 1 / r), axis=1) for r in ratios]


def compute(threshold):
    counts = np.array([(sums >= threshold).argmax(axis=1) + 1 for sums in evidence])
    medians = np.median(counts, axis=1)
    low, high = np.quantile(counts, [0.1, 0.9], axis=1, method="inverted_cdf")
    window = (ratios >= 4.5) & (ratios <= 27)
    results = {
        "ratios": ratios,
        "medians": medians,
        "low": low,
        "high": high,
        "pigeon": 297 / (ratios - 1),
        "rats": medians[1] * ((ratios - 1) / 3.5) ** -0.66,
        "slope": np.polyfit(np.log(ratios[window] - 1), np.log(medians[window]), 1)[0],
    }
    return {name: value.tolist() for name, value in results.items()}
