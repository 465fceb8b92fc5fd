"""The lab's built-in examples: real rats, and simulated subjects in each kind of table."""

import io
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .acquisition import measured
from .acquisition.distribution import distribution
from .acquisition.evidence import drift
from .events import simulated
from .export import as_csv
from .fields import Choice
from .prng import Floats, uniform
from .work import finish

HEADINGS = ["Subject", "C/T", "Reinforcements to acquisition"]
CEILING = 200
RATS_CREDIT = f"Rats of {measured.RATS_CREDIT}"

TRIAL_HEADINGS = [
    "Subject",
    "Group",
    "Session",
    "Trial",
    "ITI (s)",
    "Cue duration (s)",
    "Cue responses",
    "Baseline duration (s)",
    "Baseline responses",
]
CUE, SESSIONS, TRIALS_A_SESSION = 10, 8, 20


def rats() -> str:
    rows = ((ratio, count, measured.RAT_CUE_SECONDS[ratio]) for ratio, count in measured.RATS)
    return as_csv([[RATS_CREDIT], [*HEADINGS[1:], "T (s)"], *rows])


def simulated_counts() -> str:
    """Ideal observers with thresholds from 20 to 80 nats, in an experiment that has an end."""
    ratios = np.repeat([2.5, 4.5, 9, 18, 36, 72], 9).tolist()
    levels = 20 * 4 ** _draws(1, len(ratios))
    rows = []
    for i, (ratio, level) in enumerate(zip(ratios, levels.tolist(), strict=True), 1):
        count = finish(distribution(level, at=ratio, streams=1, seed=i, exact=False)).median
        rows.append([f"simulated {i}", ratio, count if count <= CEILING else f">{CEILING}"])
    return as_csv([HEADINGS, *rows])


def simulated_trials() -> str:
    """Subjects whose responding to the cue steps up once the observer's evidence would have
    reached their threshold, from 15 to 135 nats. Until then the cue suppresses it a little."""
    ratios, trials = np.repeat([3, 6, 12, 27, 72], 6).tolist(), SESSIONS * TRIALS_A_SESSION
    levels = 15 * 9 ** _draws(2, len(ratios))
    rows: list[list[str | float]] = []
    for i, (ratio, level) in enumerate(zip(ratios, levels.tolist(), strict=True), 1):
        chance = _draws(100 + i, 3 * trials).reshape(3, trials)
        itis = np.round(CUE * (ratio - 1) * (0.5 + chance[0]), 1)
        has_learned = np.arange(trials) >= level / drift(ratio)
        cue = _poisson(np.where(has_learned, 4, 0.3), chance[1])
        baseline = _poisson(np.full(trials, 0.45), chance[2])
        for n, (iti, x, y) in enumerate(
            zip(*(a.tolist() for a in (itis, cue, baseline)), strict=True)
        ):
            when = [n // TRIALS_A_SESSION + 1, n % TRIALS_A_SESSION + 1]
            rows.append([f"simulated {i}", f"C/T {ratio}", *when, iti, CUE, x, CUE, y])
    return as_csv([TRIAL_HEADINGS, *rows])


def _draws(seed: int, count: int) -> Floats:
    return uniform(seed, np.arange(count, dtype=np.uint32))


def _poisson(means: Floats, chance: Floats) -> NDArray[np.intp]:
    """The counts at which each Poisson distribution passes its share of `chance`."""
    steps = np.vstack([np.exp(-means), means / np.arange(1, 40)[:, None]])
    counts: NDArray[np.intp] = (steps.cumprod(axis=0).cumsum(axis=0) < chance).sum(axis=0)
    return counts


class Example(NamedTuple):
    """A table's `text`, the `label` of its button, what a page says `about` it, and the `title`
    of its figures if that is not the file's name. Event records have the `settings` that read
    them. They are too large to come with a page, so Python makes them there."""

    text: Callable[[], str]
    label: str
    about: str
    title: str = ""
    settings: Mapping[str, str] = {}


EXAMPLES = {
    "rats": Example(
        rats,
        f"{len(measured.RATS)} real rats",
        f"{RATS_CREDIT}. {measured.RATS_CAVEAT}",
        RATS_CREDIT,
    ),
    "simulated-counts": Example(
        simulated_counts,
        "Simulated counts",
        "These subjects are simulated: ideal observers whose thresholds differ.",
    ),
    "simulated-trials": Example(
        simulated_trials,
        "Simulated trials",
        "These subjects are simulated: each starts to respond when an ideal observer would, at a "
        "threshold of its own.",
    ),
    "simulated-events": Example(
        simulated.study,
        "Simulated MED-PC files",
        "These sessions are simulated, and their codes are filled in. Change one to see how a "
        "wrong code looks.",
        settings=simulated.SETTINGS,
    ),
}
"""By their names, which are part of the link format."""


def open_example(name: str) -> io.StringIO:
    name = Choice("example", "Example", "", tuple(EXAMPLES)).read(name)
    file = io.StringIO(EXAMPLES[name].text())
    file.name = f"{name}.txt" if EXAMPLES[name].settings else f"{name}.csv"
    return file
