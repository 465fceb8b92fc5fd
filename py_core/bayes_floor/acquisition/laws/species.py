"""Which law the measured rats or pigeons follow."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import numpy as np

from ...fields import Choice, Maybe, Numbers
from ...work import Steps, remember
from .. import measured
from ..lines import is_within
from ..settings import MOST_RATIO
from .ranking import Ranking, compare_laws
from .settings import MAX_LAG


class Species(NamedTuple):
    """`noun` is what one point stands for."""

    points: measured.Pairs
    noun: str
    credit: str
    caveat: str


SPECIES = {
    "rats": Species(measured.RATS, "rat", measured.RATS_CREDIT, measured.RATS_CAVEAT),
    "pigeons": Species(
        measured.PIGEONS, "pigeon group", measured.PIGEONS_CREDIT, measured.PIGEONS_CAVEAT
    ),
}

ANIMALS = Choice(
    "laws.animals",
    "Animals",
    "rats",
    tuple(SPECIES),
    ("Rats", "Pigeons"),
    about="whose counts to fit",
)
WITHIN = Maybe.of(
    Numbers(
        "laws.within",
        "Range of C/T",
        (),
        least=0,
        most=MOST_RATIO,
        fewest=2,
        longest=2,
        about="the lowest and highest C/T to fit, if not all",
    ),
    "all",
)


@dataclass(frozen=True, repr=False, kw_only=True)
class AnimalRanking(Ranking):
    """The ranking on the `points` of these `animals`: pairs of C/T and count."""

    animals: str
    within: tuple[float, ...] | None
    max_lag: int
    credit: str
    points: measured.Pairs = field(repr=False, metadata={"headings": ("ratio", "count")})


@remember(keep=16)
def laws(
    animals: Annotated[str, ANIMALS],
    *,
    within: Annotated[tuple[float, ...] | None, WITHIN],
    max_lag: Annotated[int, MAX_LAG],
) -> Steps[AnimalRanking]:
    """Six laws fitted to measured rats or pigeons, and which theories those animals rule out.

    `within` keeps the animals in a range of C/T, ends included. Each theory may take a subject to
    have lost up to `max_lag` reinforcements before it began to learn.
    """
    species = SPECIES[animals]
    points = tuple(point for point in species.points if not within or is_within(within, point[0]))
    ratios, counts = np.array(points).reshape(-1, 2).T
    ranking = yield from compare_laws(ratios, counts, np.zeros(len(points)), max_lag=max_lag)
    return AnimalRanking(
        **vars(ranking),
        animals=animals,
        within=within,
        max_lag=max_lag,
        credit=species.credit,
        points=points,
    )
