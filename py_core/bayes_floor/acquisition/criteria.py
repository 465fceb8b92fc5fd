"""From a subject's responses on each trial to the trial on which it acquired.

Summing from a starting trial, there are X responses in D seconds of cue, Y responses in B seconds
of baseline, and G seconds between cues. The cue's rate is λ = X / D. The context's is
μ = (X + Y·G/B) / (D + G), which extends the baseline's rate over the whole of each interval.
"""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..prng import Floats

ODDS_4_TO_1, SIGNIFICANT = 0.82, 1.92
"""The nats of nDKL that Harris and Gallistel take for odds of 4:1, and for p < .05."""

RISE = 20
"""Responses by which the excess must pass its last minimum for `rise`."""

SURELY = 3
"""Standard errors by which a subject's responses to the cue must pass its baseline's for `half`."""

# Ties are common, and sums of durations such as 0.1 s must not break them.
_ROUNDING = 1e-9


class Trials(NamedTuple):
    """One subject's trials in order, or their running sums: X, D, Y, B and G."""

    responses: Floats
    cue: Floats
    baseline: Floats
    window: Floats
    iti: Floats

    def sums(self, start: int = 0) -> "Trials":
        return Trials(*(each[start:].cumsum() for each in self))

    @property
    def expected(self) -> Floats:
        """The responses that the baseline's rate would give during the cue."""
        return self.baseline * self.cue / self.window

    @property
    def excess(self) -> Floats:
        return self.responses - self.expected


def ndkl(sums: Trials) -> Floats:
    """The evidence that λ is above μ, in nats: negative where it is below, and 0 where X = 0."""
    x, d, y, b, g = sums
    some = np.where(x > 0, x, 1)
    context_over_cue = (some + y * g / b) / (d + g) / (some / d)
    divergence = context_over_cue - 1 - np.log(context_over_cue)
    return np.where(_is_above(sums), 1, -1) * x / (1 + x / (some + y)) * divergence


def _is_above(sums: Trials) -> NDArray[np.bool_]:
    """Whether λ > μ."""
    return sums.responses > sums.expected * (1 + _ROUNDING)


def _holds_from(holds: NDArray[np.bool_]) -> int | None:
    """The first trial from which something holds to the end."""
    if not holds[-1]:
        return None
    failures = np.flatnonzero(~holds)
    return int(failures[-1]) + 2 if len(failures) else 1


def _first(holds: NDArray[np.bool_]) -> int | None:
    return int(holds.argmax()) + 1 if holds.any() else None


def _last_minimum(values: Floats, slack: float) -> int:
    return int(np.flatnonzero(values <= values.min() + slack)[-1])


def half(trials: Trials) -> int | None:
    """The excess of responses passes half of its final level. This criterion is our own, after the
    half-rise point of Gallistel, Fairhurst and Balsam (2004).

    The others ask when responding can first be detected. That comes sooner where the baseline is
    low, as it is at a high C/T, so they find a slope even if every subject learns at one pace.
    """
    level, _ = final_levels(trials)
    slack = _ROUNDING * (1 + trials.responses.sum() + trials.baseline.sum())
    if level <= slack / len(trials.responses) or not _is_surely_responding(trials):
        return None
    # This total falls while the subject is below half of its level, and rises once it is above.
    record = np.append(0, (trials.excess - level / 2).cumsum())
    turn = _last_minimum(record, slack)
    return turn + 1 if turn < len(trials.responses) else None


def final_levels(trials: Trials) -> tuple[float, float]:
    """The mean excess of responses in the last quarter of the trials, and in the quarter before."""
    backwards, quarter = trials.excess[::-1], ceil(len(trials.responses) / 4)
    return backwards[:quarter].sum() / quarter, backwards[quarter : 2 * quarter].sum() / quarter


def _is_surely_responding(trials: Trials) -> bool:
    """Whether, in some final run of trials, the cue draws more responses than chance would give."""
    x, d, y, b, _ = trials
    surplus = ((x * b - y * d) / (b + d))[::-1]
    bar = SURELY * np.sqrt((surplus**2).cumsum())
    return bool((surplus.cumsum() > bar * (1 + _ROUNDING) + _ROUNDING).any())


def rate(trials: Trials) -> int | None:
    """λ stays above μ to the end (Harris and Gallistel, 2026)."""
    return _holds_from(_is_above(trials.sums()))


def evidence(trials: Trials, bar: float) -> int | None:
    """nDKL stays above the bar, summing afresh from the `rate` trial (the same paper)."""
    if (start := rate(trials)) is None:
        return None
    later = _holds_from(ndkl(trials.sums(start - 1)) > bar)
    return None if later is None else start - 1 + later


def rise(trials: Trials) -> int | None:
    """The excess of responses stands more than 20 above its last minimum (Gallistel and
    Papachristos, 2020)."""
    sums = trials.sums()
    excess = sums.excess
    slack = _ROUNDING * (1 + sums.responses[-1] + sums.baseline[-1])
    low = _last_minimum(excess, slack)
    later = _first(excess[low:] > excess[low] + RISE + slack)
    return None if later is None else low + later


def three_of_four(trials: Trials) -> int | None:
    """A response starts four trials of which three or more have one (Gibbon and others, 1977)."""
    some = (trials.responses > 0).astype(int)
    return _first((some[:-3] > 0) & (some[1:-2] + some[2:-1] + some[3:] >= 2))


class Criterion(NamedTuple):
    """`trial` gives the acquisition trial, counted from 1, or None if there is none. Most
    subjects' records must have `least_trials`."""

    trial: Callable[[Trials], int | None]
    about: str
    needs_baseline: bool = True
    least_trials: int = 1


CRITERIA = {
    "half": Criterion(
        half, "its responding to the cue reaches half of its own final level", least_trials=20
    ),
    "rate": Criterion(rate, "the cue’s rate stays above the context’s"),
    "odds": Criterion(
        lambda trials: evidence(trials, ODDS_4_TO_1),
        "the odds that the cue’s rate is higher stay above 4:1",
    ),
    "significant": Criterion(
        lambda trials: evidence(trials, SIGNIFICANT),
        "the cue’s rate stays higher at p < .05",
    ),
    "rise": Criterion(rise, "the excess of cue responses rises 20 above its lowest point"),
    "three-of-four": Criterion(
        three_of_four, "there is a response on three of four trials", needs_baseline=False
    ),
}


def reinforcements(trial: int | None, reinforced: Floats | NDArray[np.bool_]) -> int:
    """The reinforcements before the acquisition trial, and at least 1; with no such trial, all."""
    return int(reinforced.sum()) if trial is None else max(1, int(reinforced[: trial - 1].sum()))
