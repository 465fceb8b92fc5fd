"""The laws. This one list drives the fits, the figures, the tables and the planner.

A law says that a subject at C/T r needs the whole number of reinforcements next above

    k / pace(r) · luck

where luck differs between subjects. It is exp(scatter · ε), with ε standard normal, except under
a constant hazard, where it is a unit exponential and there is no scatter to fit.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...prng import Floats


@dataclass(frozen=True)
class Law:
    """`label` names it in a table and `phrase` in a sentence. `claim` is what it says.

    With `free_slope`, the pace is raised to the power −slope, which is fitted too.
    """

    name: str
    label: str
    phrase: str
    claim: str
    pace: Callable[[Floats], Floats]
    unit: str = ""
    free_slope: bool = False
    constant_hazard: bool = False

    @property
    def parameters(self) -> int:
        return 1 if self.constant_hazard else 3 if self.free_slope else 2


def _mean_evidence(ratios: Floats) -> Floats:
    """ln r − 1 + 1/r. Its series' first term is a floor that rounding near r = 1 cannot cross."""
    leak = (ratios - 1) / ratios
    return np.maximum(np.log(ratios) - leak, leak**2 / 2)


LAWS = {
    law.name: law
    for law in (
        Law(
            "observer",
            "Observer",
            "the observer",
            "Each animal gathers evidence as the ideal observer does, up to its own threshold.",
            _mean_evidence,
            unit="nats",
        ),
        Law(
            "pigeon",
            "Pigeon law",
            "the pigeon law",
            "The count falls in proportion to C/T − 1, with a slope of −1 by construction.",
            lambda ratios: ratios - 1,
        ),
        Law(
            "proportional",
            "Proportional",
            "the proportional law",
            "The count falls in proportion to C/T itself.",
            lambda ratios: ratios,
        ),
        Law(
            "flat",
            "Flat",
            "the flat law",
            "Animals count pairings and ignore time, so C/T makes no difference.",
            np.ones_like,
        ),
        Law(
            "power",
            "Free slope",
            "a free slope",
            "The count follows C/T − 1 with whatever slope fits: a description, not a theory.",
            lambda ratios: ratios - 1,
            free_slope=True,
        ),
        Law(
            "hazard",
            "Hazard",
            "the hazard law",
            "Every reinforcement has the same chance of being the one, at a rate of (C/T − 1) / k.",
            lambda ratios: ratios - 1,
            constant_hazard=True,
        ),
    )
}

THEORIES = tuple(law for law in LAWS.values() if law.parameters == 2)
"""The laws that are judged. A free slope only describes, and a constant hazard is the pigeon law
with no differences between animals, which would handicap it. Those two are fitted and drawn."""
