"""Which C/T values to add to a design.

Simulating every choice would be slow. Groups are added one at a time, each at the C/T that does
most in one typical experiment, whose subjects are spread evenly through the true law's scatter.
Only the design that this ends with is simulated.
"""

from dataclasses import dataclass, replace

import numpy as np

from ...prng import Floats
from ...work import Steps, stage
from ..laws.catalogue import THEORIES
from ..laws.judgement import LEAST_SHARE
from ..laws.subjects import Subjects
from .growth import CAREFUL, ENOUGH
from .settings import RATIOS, SUBJECTS
from .simulation import Design, Power, measure

CANDIDATES = (1.5, 2, 3, 4.5, 9, 15, 27, 54, 108, 180, 300)
"""Within the range that has been run with rats."""

MOST_ADDED = 6

# The means of the twelve equally likely slices of a standard normal.
_HALF = np.array([0.105, 0.319, 0.550, 0.815, 1.158, 1.840])
_TYPICAL: Floats = np.concatenate([-_HALF, _HALF])

# A deficit varies between experiments. If this is typical, four in five clear the bar.
_AMPLE_DEFICIT = 11.5


@dataclass(frozen=True)
class Addition:
    """Further groups of the same size at `ratios`, and the `power` against each rival then.
    `instead` is what the same subjects would give if they joined the groups that there are."""

    ratios: tuple[float, ...]
    power: dict[str, float]
    instead: Power


def suggest_groups(design: Design, own: Power, seed: int) -> Steps[Addition | None]:
    """The groups that help most, or None if none is needed or none clearly helps."""
    if own.least >= ENOUGH:
        return None
    added = yield from stage(_choose_ratios(design), 0, 0.1)
    experiments, wider = min(own.experiments, CAREFUL), _with_groups(design, added)
    then = yield from stage(measure(wider, experiments, seed), 0.1, 0.6)
    if then.interval(then.least)[0] <= own.interval(own.least)[1]:
        return None
    size = min(round(len(wider.assigned) / len(design.ratios)), int(SUBJECTS.most))
    instead = yield from stage(measure(replace(design, subjects=size), experiments, seed), 0.6, 1)
    return Addition(added, then.power, instead)


def _with_groups(design: Design, ratios: tuple[float, ...]) -> Design:
    return replace(design, ratios=tuple(sorted(design.ratios + ratios)))


def _choose_ratios(design: Design) -> Steps[tuple[float, ...]]:
    added: tuple[float, ...] = ()
    unused = [ratio for ratio in CANDIDATES if ratio not in design.ratios]
    most = min(MOST_ADDED, len(unused), RATIOS.longest - len(design.ratios))
    for step in range(most):
        trying = _typical_deficits(_with_groups(design, added), unused)
        deficits = yield from stage(trying, step / most, (step + 1) / most)
        added += (unused.pop(int(deficits.argmax())),)
        if deficits.max() >= _AMPLE_DEFICIT:
            break
    return tuple(sorted(added))


def _typical_deficits(design: Design, choices: list[float]) -> Steps[Floats]:
    """The hardest rival's deficit in a typical experiment, with one more group at each choice."""
    groups = np.arange(len(design.ratios) + 1).repeat(len(_TYPICAL))
    ratios = np.array([(*design.ratios, choice) for choice in choices], dtype=float)[:, groups]
    outcomes = design.outcomes(ratios, np.resize(_TYPICAL, len(groups)))
    judged = yield from design.judge(Subjects.tally(groups, ratios, *outcomes))
    is_true = np.array([law.name == design.truth for law in THEORIES])
    leads = 2 * (judged.fits.loglik[is_true][0] - judged.fits.loglik[~is_true].max(axis=0))
    heterogeneity = 1 + max(design.group_share, LEAST_SHARE) * (design.subjects - 1)
    deficits: Floats = leads * design.subjects / len(_TYPICAL) / heterogeneity
    return deficits
