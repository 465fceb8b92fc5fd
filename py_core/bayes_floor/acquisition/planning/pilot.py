"""One of the planner's experiments, analysed as real data would be."""

from dataclasses import dataclass, field

from ...work import Steps, stage
from ..laws.ranking import Ranking, compare_laws
from . import settings
from .simulation import Design, like_the_rats


@dataclass(frozen=True, repr=False)
class Pilot(Ranking, Design):
    """`points` holds each subject's C/T and count, and whether it had not learned by then."""

    experiment: int
    seed: int
    points: tuple[tuple[float, float, bool], ...] = field(
        repr=False, metadata={"headings": ("ratio", "count", "censored")}
    )


def pilot(
    ratios: settings.Ratios,
    subjects: settings.Subjects,
    *,
    truth: settings.Truth,
    k: settings.Scale,
    scatter: settings.Scatter,
    trials: settings.Trials,
    group_share: settings.GroupShare,
    max_lag: settings.MaxLag,
    experiment: settings.Experiment,
    seed: settings.Seed,
) -> Steps[Pilot]:
    """One simulated experiment of `plan`, counted from 1, with the verdict on it."""
    k, scatter = yield from stage(like_the_rats(truth, k, scatter), 0, 0)
    design = Design(ratios, subjects, truth, k, scatter, trials, group_share, max_lag)
    (counts,), (censored,) = design.run(range(experiment - 1, experiment), seed)
    ranking = yield from compare_laws(design.assigned, counts, censored, max_lag=max_lag)
    points = zip(design.assigned.tolist(), counts.tolist(), censored.tolist(), strict=True)
    return Pilot(
        **vars(design), experiment=experiment, seed=seed, **vars(ranking), points=tuple(points)
    )
