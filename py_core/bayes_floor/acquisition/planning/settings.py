"""The planner's settings. Their keys and defaults are part of the link format."""

from dataclasses import replace
from typing import Annotated

from ... import prng
from ...fields import Choice, Maybe, Number, Numbers, Whole
from ..laws import settings as laws
from ..laws.catalogue import THEORIES
from ..settings import MOST_RATIO

RATIOS = Numbers(
    "plan.ratios",
    "C/T values",
    (3, 9, 27, 108),
    least=1,
    most=MOST_RATIO,
    strict=True,
    fewest=2,
    longest=30,
    about="the C/T of each group",
)
SUBJECTS = Whole("plan.subjects", "Subjects a group", 12, 1, 2000, about="subjects at each C/T")
TRUTH = Choice(
    "plan.truth",
    "True law",
    "observer",
    tuple(law.name for law in THEORIES),
    tuple(law.label for law in THEORIES),
    about="the law that the simulated subjects follow",
)
MOST_K = 10**9
K = Maybe.of(
    Number("plan.k", "k", 1, 0, MOST_K, strict=True, about="the true law's k, if not the rats'"),
    "rats’",
)
SCATTER = Maybe.of(
    Number("plan.scatter", "Scatter", 1, 0, 20, about="the true law's scatter, if not the rats'"),
    "rats’",
)
TRIALS = Whole(
    "plan.trials", "Trials", 420, 1, 10**6, about="the reinforcements after which training stops"
)
GROUP_SHARE = Number(
    "plan.group_share",
    "Group’s share",
    0.1,
    least=0,
    most=1,
    about="the share of the scatter's variance that a whole group has in common",
)
MAX_LAG = replace(laws.MAX_LAG, key="plan.max_lag")
EXPERIMENTS = Whole(
    "plan.experiments", "Experiments", 1000, 1, 20_000, about="how many experiments to simulate"
)
SEED = replace(prng.SEED, key="plan.seed")
EXPERIMENT = Whole(
    "pilot.experiment",
    "Experiment",
    1,
    1,
    EXPERIMENTS.most,
    slider=(1, 30, 1),
    about="which of the planner's to show",
)

Ratios = Annotated[tuple[float, ...], RATIOS]
Subjects = Annotated[int, SUBJECTS]
Truth = Annotated[str, TRUTH]
Scale = Annotated[float | None, K]
Scatter = Annotated[float | None, SCATTER]
Trials = Annotated[int, TRIALS]
GroupShare = Annotated[float, GROUP_SHARE]
MaxLag = Annotated[int, MAX_LAG]
Experiments = Annotated[int, EXPERIMENTS]
Experiment = Annotated[int, EXPERIMENT]
Seed = Annotated[int, SEED]

MOST_SIMULATED = 20_000_000
"""Groups × subjects × experiments in one request."""
