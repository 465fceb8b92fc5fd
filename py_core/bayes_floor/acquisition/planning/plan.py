"""The planner: a design's power, and how to raise it."""

from dataclasses import dataclass, field, replace

from ...fields import InputError
from ...work import Steps, stage
from . import settings
from .additions import Addition, suggest_groups
from .advice import improvement_sentences, outlook_sentences
from .growth import CAREFUL, ROUGH, SIZES, power_by_size
from .simulation import Design, Power, like_the_rats, measure


@dataclass(frozen=True, repr=False)
class Outlook(Design):
    """`power` is the share of `experiments` that ruled out each rival, and `error` the share that
    ruled out the true law. Their 95% intervals are what simulation leaves in doubt."""

    experiments: int
    seed: int
    power: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    error: float
    error_interval: tuple[float, float]
    advice: str


@dataclass(frozen=True, repr=False)
class Plan(Outlook):
    """About `needed` subjects a group give 80% against every rival; None if no size in `growth`
    does. `addition` has the C/T values that would help most."""

    needed: int | None
    addition: Addition | None
    growth: tuple[Power, ...] = field(repr=False)


def power(
    ratios: settings.Ratios,
    subjects: settings.Subjects,
    *,
    truth: settings.Truth,
    k: settings.Scale,
    scatter: settings.Scatter,
    trials: settings.Trials,
    group_share: settings.GroupShare,
    max_lag: settings.MaxLag,
    experiments: settings.Experiments,
    seed: settings.Seed,
) -> Steps[Outlook]:
    """The quick first part of `plan`: how often this design would rule out each law."""
    _check_size(len(ratios), subjects, experiments)
    k, scatter = yield from stage(like_the_rats(truth, k, scatter), 0, 0)
    design = Design(ratios, subjects, truth, k, scatter, trials, group_share, max_lag)
    return _outlook(design, (yield from measure(design, experiments, seed)), seed)


def plan(
    ratios: settings.Ratios,
    subjects: settings.Subjects,
    *,
    truth: settings.Truth,
    k: settings.Scale,
    scatter: settings.Scatter,
    trials: settings.Trials,
    group_share: settings.GroupShare,
    max_lag: settings.MaxLag,
    experiments: settings.Experiments,
    seed: settings.Seed,
) -> Steps[Plan]:
    """Whether an experiment with so many `subjects` at each C/T would rule out the wrong laws.

    They follow the law `truth`, whose `k` and `scatter` are the rats' unless given.
    """
    _check_size(len(ratios), subjects, experiments)
    k, scatter = yield from stage(like_the_rats(truth, k, scatter), 0, 0)
    design = Design(ratios, subjects, truth, k, scatter, trials, group_share, max_lag)

    # Progress is shared out by how many subjects each part is likely to simulate.
    first, second = subjects * experiments, 1.5 * sum(SIZES) * min(experiments, ROUGH)
    whole = first + second + 4 * subjects * min(experiments, CAREFUL)
    measured, grown = first / whole, (first + second) / whole
    own = yield from stage(measure(design, experiments, seed), 0, measured)
    growth, needed = yield from stage(power_by_size(design, own, seed), measured, grown)
    addition = yield from stage(suggest_groups(design, own, seed), grown, 1)

    known = _outlook(design, own, seed)
    improvements = improvement_sentences(design, own, growth[-1].subjects, needed, addition)
    advice = f"{known.advice} {improvements}"
    return Plan(
        **vars(replace(known, advice=advice)), needed=needed, addition=addition, growth=growth
    )


def _outlook(design: Design, own: Power, seed: int) -> Outlook:
    return Outlook(
        **vars(design),
        experiments=own.experiments,
        seed=seed,
        power=own.power,
        intervals={rival: own.interval(share) for rival, share in own.power.items()},
        error=own.error,
        error_interval=own.interval(own.error),
        advice=outlook_sentences(design, own),
    )


def _check_size(groups: int, subjects: int, experiments: int) -> None:
    if (size := groups * subjects * experiments) > settings.MOST_SIMULATED:
        raise InputError(
            f"Groups × subjects × experiments is {size:,}, past the limit of "
            f"{settings.MOST_SIMULATED:,}. Simulate at most "
            f"{settings.MOST_SIMULATED // (groups * subjects):,} experiments.",
            settings.EXPERIMENTS.name,
        )
