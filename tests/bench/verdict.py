"""How often the verdict rules out a true theory, over the whole grid of simulated experiments."""

from itertools import product
from statistics import mean

import numpy as np

import calibration

from .report import at_least, at_most, row, table

# What the subjects are judged from, their scatter, and the experiments in each cell.
RUNS = [(None, 1.3, 2000), (None, 0.7, 2000), ("steps", 1.3, 250), ("ramps", 1.3, 250)]
INTERVALS_A_CELL = 100


def verdict(_browser=None):
    headings = "All cells (%)", "Target", "Worst cell (%)", "Target", "k covered (%)", "Target"
    table("True theories ruled out", "From", "Scatter", *headings)
    worst = []
    for seed, (curve, scatter, experiments) in enumerate(RUNS):
        rng, cells = np.random.default_rng(seed), calibration.grid(scatter)
        errors = {cell: 100 * calibration.error(cell, rng, experiments, curve) for cell in cells}
        unlagged = (cell for cell in cells if cell.lag == "none")
        covered = 100 * mean(
            calibration.coverage(c, rng, INTERVALS_A_CELL, curve) for c in unlagged
        )
        overall, most = mean(errors.values()), max(errors.values())
        results = overall, at_most(overall, 3), most, at_most(most, 10), covered
        row(curve or "counts", scatter, *results, at_least(covered, 90))
        worst += [(curve, cell, e) for cell, e in errors.items() if e > 10 or e == most]

    headings = "Scatter", "Truth", "Design", "Group effect", "Lag", "Ruled out (%)"
    table("The worst cell of each, and all that fail", "From", *headings)
    for curve, cell, error in worst:
        row(curve or "counts", cell.scatter, *cell[:4], error)
    with_short_ramps([cell for curve, cell, error in worst if curve == "ramps" and error > 10])
    one_curve_for_all()
    sham_records()


def with_short_ramps(cells, experiments=250):
    """To show why these fail: `half` takes a ramp that is still rising for a shorter one."""
    rng = np.random.default_rng(1)
    headings = "Design", "Group effect", "Lag", "Ruled out (%)"
    table("The cells that fail with ramps, if those last 200 trials at most", "Truth", *headings)
    for cell in cells:
        row(*cell[:4], 100 * calibration.error(cell, rng, experiments, "short ramps"))


def one_curve_for_all(experiments=250):
    rng = np.random.default_rng(1)
    headings = "Design", "Ramp (trials)", "half (%)", "Target", "odds (%)"
    table("The flat law ruled out, where all share one learning curve", *headings)
    for (name, design), length in product(calibration.DESIGNS.items(), (50, 200)):
        ratios = np.repeat(*design).astype(float)
        counts = np.full((experiments, len(ratios)), length / 2)
        found = (
            calibration.through_trials(rng, ratios, counts, "ramps", c) for c in ("half", "odds")
        )
        half, odds = (100 * calibration.ruled_out(ratios, *each)["flat"] for each in found)
        row(name, length, half, at_most(half, 10), odds)


def sham_records(records=4000):
    rng = np.random.default_rng(1)
    headings = "Trials", "Responses a window", "Bursty", "half (%)", "Target", "odds (%)"
    table("Sham records that learn", *headings)
    for trials, rate, burstiness in product((40, 420, 2000), (0.1, 1, 10), (0, 2)):
        half, odds = (
            100 * calibration.sham_learners(rng, records, rate, trials, criterion, burstiness)
            for criterion in ("half", "odds")
        )
        row(trials, rate, "yes" if burstiness else "no", half, at_most(half, 5), odds)
