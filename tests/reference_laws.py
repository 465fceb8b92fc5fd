"""Expected values for the laws and the planner, computed apart from the project with scipy."""

import numpy as np
from scipy import optimize, special, stats

# k, scatter, slope and log-likelihood.
FITS = {
    "rats": {
        "observer": (17.4582, 1.3767, None, -700.8476),
        "pigeon": (209.022, 1.457, None, -707.1877),
        "proportional": (248.2308, 1.3875, None, -700.6007),
        "flat": (11.046, 1.8295, None, -743.8712),
        "power": (85.0955, 1.3238, -0.6877, -694.6791),
        "hazard": (613.9621, None, None, -752.9273),
    },
    "rats censored at 126": {
        "observer": (18.1561, 1.388, None, -578.2309),
        "pigeon": (225.0808, 1.4806, None, -580.7845),
        "proportional": (260.086, 1.4219, None, -578.1688),
        "flat": (11.4518, 1.9292, None, -625.2746),
        "power": (102.0206, 1.3492, -0.7382, -573.4475),
        "hazard": (540.6422, None, None, -603.3379),
    },
    "rats below 72": {
        "observer": (19.8416, 1.469, None, -568.3286),
        "pigeon": (155.8115, 1.4599, None, -566.708),
        "proportional": (196.4594, 1.4117, None, -563.6103),
        "flat": (18.456, 1.7905, None, -590.4877),
        "power": (97.3145, 1.4148, -0.7757, -564.0469),
        "hazard": (519.8756, None, None, -614.7669),
    },
    "pigeons": {
        "observer": (44.1117, 0.4348, None, -416.8935),
        "pigeon": (288.9493, 0.4619, None, -422.6166),
        "proportional": (358.2711, 0.4231, None, -414.2894),
        "flat": (44.7866, 0.9489, None, -490.9982),
        "power": (197.7491, 0.4067, -0.7965, -410.5355),
        "hazard": (323.8548, None, None, -467.0003),
    },
}

# C/T values, subjects, the power against the pigeon, proportional and flat laws, and the error, in
# 8,000 experiments with the observer at k 17.5, scatter 1.38 and group share 0.1, and 420 trials.
POWERS = [
    ((3, 9, 27, 108), 12, (0.285, 0.2, 0.7, 0.04)),
    ((1.5, 3, 6, 15, 54, 300), 16, (0.663, 0.705, 0.995, 0.02)),
]

PACES = {
    "observer": lambda r: np.log(r) - 1 + 1 / r,
    "pigeon": lambda r: r - 1,
    "proportional": lambda r: r,
    "flat": lambda r: r**0,
}


def loglik(name, ratios, counts, censored, k, scatter=None, slope=None):
    """From the definition, in logs so that it holds in the tails."""
    if name == "hazard":
        need = stats.expon(scale=k / (ratios - 1))
    else:
        pace = (ratios - 1) ** -slope if name == "power" else PACES[name](ratios)
        need = stats.lognorm(scatter, scale=k / pace)
    late = counts > need.median()
    big = np.where(late, need.logsf(counts - 1), need.logcdf(counts))
    small = np.where(late, need.logsf(counts), need.logcdf(counts - 1))
    return np.where(censored, need.logsf(counts), big + np.log(-np.expm1(small - big))).sum()


def best_loglik(name, ratios, counts, censored, start):
    """By Nelder and Mead's search from `start`: k, then any scatter and slope."""

    def cost(at):
        return -loglik(name, ratios, counts, censored, *np.exp(at[:2]), *at[2:])

    at = [*np.log(start[:2]), *start[2:]]
    return -optimize.minimize(cost, at, method="Nelder-Mead", options={"fatol": 1e-6}).fun


def best_lagged_loglik(name, ratios, counts, censored, lag):
    """From the definition, for subjects that first lose from 0 to `lag` reinforcements."""

    def cost(at):
        medians, scatter = np.exp(at[0]) / PACES[name](ratios), max(np.exp(at[1]), 0.05)

        def below(n):
            return special.ndtr(np.log(np.maximum(n, 1e-300) / medians) / scatter)

        learned = (below(counts) - below(counts - lag - 1)) / (lag + 1)
        return -np.log(np.where(censored, 1 - below(counts - lag / 2), learned) + 1e-300).sum()

    return -optimize.minimize(cost, [4, 0.5], method="Nelder-Mead", options={"fatol": 1e-6}).fun


def simulate(rng, name, ratios, k, scatter=None, slope=None, trials=np.inf):
    """Counts, and which are censored."""
    if name == "hazard":
        needs = rng.exponential(k / (ratios - 1))
    else:
        pace = (ratios - 1) ** -slope if name == "power" else PACES[name](ratios)
        needs = k / pace * rng.lognormal(0, scatter, len(ratios))
    return np.minimum(np.ceil(needs), trials), needs > trials


# The heterogeneity, and each theory's lag, k, scatter, log-likelihood and deficit.
VERDICTS = {
    "rats": (
        1.9277,
        {
            "observer": (0, 17.4581, 1.3767, -700.8476, 1.3776),
            "pigeon": (4, 127.3774, 1.6146, -700.6558, 1.181),
            "proportional": (2, 194.4415, 1.4941, -699.5039, 0.0),
            "flat": (0, 11.046, 1.8295, -743.8712, 45.4842),
        },
    ),
    "rats, C/T 1.5 to 54": (
        2.24,
        {
            "observer": (0, 19.8416, 1.469, -568.3286, 4.1426),
            "pigeon": (0, 155.8115, 1.4599, -566.708, 2.7197),
            "proportional": (0, 196.4593, 1.4117, -563.6103, 0.0),
            "flat": (0, 18.456, 1.7905, -590.4877, 23.5981),
        },
    ),
    "rats, C/T 9 to 300": (
        1.8736,
        {
            "observer": (0, 16.6182, 1.4574, -434.4673, 4.5801),
            "pigeon": (4, 136.2678, 1.8034, -430.1038, 0.0),
            "proportional": (4, 142.0702, 1.8006, -430.2367, 0.1395),
            "flat": (0, 6.0684, 1.6195, -445.1351, 15.7777),
        },
    ),
    "rats, lag 0": (
        2.7121,
        {
            "observer": (0, 17.4581, 1.3767, -700.8476, 0.1799),
            "pigeon": (0, 209.022, 1.457, -707.1877, 4.7997),
            "proportional": (0, 248.2308, 1.3875, -700.6007, 0.0),
            "flat": (0, 11.046, 1.8295, -743.8712, 31.5297),
        },
    ),
    "pigeons": (
        1.2082,
        {
            "observer": (0, 44.1117, 0.4348, -416.8935, 7.666),
            "pigeon": (6, 256.4649, 0.4663, -413.9992, 2.9759),
            "proportional": (4, 333.1474, 0.4414, -412.1628, 0.0),
            "flat": (6, 40.0413, 1.0463, -490.017, 126.1611),
        },
    ),
    "rats, counts of 100 or more censored at 100": (
        1.7343,
        {
            "observer": (0, 18.362, 1.3741, -547.3162, 2.2024),
            "pigeon": (4, 139.5422, 1.6642, -545.3834, 0.0),
            "proportional": (2, 205.6964, 1.5514, -547.7832, 2.7345),
            "flat": (0, 11.4861, 1.9359, -596.4116, 58.1448),
        },
    ),
}
