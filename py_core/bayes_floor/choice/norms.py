"""Shared words: the maze's learner, listening to others. After Liberman's "The Lexical Contract".

Each speaker holds an estimate for each variant of a word, all equal at first. On each turn one
speaker says a variant, drawn in proportion to its estimates. One other hears it and updates as the
students do, with experience 1 for that variant and 0 for the rest.

Disagreement is the probability that two different speakers would next say different things.
"""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Annotated

import numpy as np

from ..fields import Number, Whole
from ..prng import Floats, Seed, uniform
from ..results import Result
from ..work import Steps, remember, stage

SPEAKERS = Whole(
    "norms.speakers", "Speakers", 20, 2, 1000, slider=(2, 60, 1), about="speakers in the crowd"
)
VARIANTS = Whole("norms.variants", "Words", 4, 2, 50, about="words that compete for one meaning")
MEMORY = Number("norms.memory", "Their memory", 0.3, 0, 1, about="the weight of the old estimate")
TURNS = Whole("norms.turns", "Turns", 3000, 1, 1_000_000, about="times that somebody speaks")
RUN = Whole("norms.run", "Run", 0, 0, 999, about="which of the seed's conversations")

AGREED = 0.99
"""A crowd has agreed when each speaker would say the same variant with a probability above this."""

MOMENTS = 120
"""Times at which a run is recorded. They are closest at the start, where most happens."""

WATCHED = 60
"""Speakers whose words are recorded."""


@dataclass(frozen=True)
class Run:
    """One crowd at each moment: its `disagreement`, and a variant that each speaker might `say`.
    If it ends in agreement, that is on the `winner`, and has held since the moment `agreed`."""

    disagreement: tuple[float, ...]
    say: tuple[bytes, ...]
    winner: int | None
    agreed: int | None


@dataclass(frozen=True)
class History:
    """At each of these `turns`, the exact `mean` disagreement of all runs, and one `run`."""

    turns: tuple[int, ...]
    mean: tuple[float, ...]
    run: Run


@dataclass(frozen=True)
class Norms(Result):
    """After the last turn: the exact mean `disagreement` of all possible runs, and that `observed`
    in this one. `winner` is the variant, counted from 0, that it has agreed on, if any."""

    disagreement: float
    observed: float
    winner: int | None
    history: History = field(repr=False, metadata={"json": False})


def norms(
    speakers: Annotated[int, SPEAKERS],
    variants: Annotated[int, VARIANTS],
    memory: Annotated[float, MEMORY],
    turns: Annotated[int, TURNS],
    *,
    seed: Seed,
    run: Annotated[int, RUN],
) -> Steps[Norms]:
    """A crowd that comes to share a word, though nobody leads and nobody is rewarded."""
    mean = yield from stage(mean_disagreement(speakers, variants, memory, turns), 0, 0.1)
    one = yield from stage(converse(speakers, variants, memory, turns, seed, run), 0.1, 1)
    return Norms(mean[-1], one.disagreement[-1], one.winner, History(moments(turns), mean, one))


def moments(turns: int) -> tuple[int, ...]:
    return tuple(sorted({round(turns * (step / MOMENTS) ** 2) for step in range(MOMENTS + 1)}))


def mean_disagreement(n: int, variants: int, w: float, turns: int) -> Steps[tuple[float, ...]]:
    """The exact mean at each moment, for n speakers with memory w.

    An update is linear in the estimates, so the means of their products form a closed system. It
    needs just two: the chance that two speakers `differ`, and that one, asked twice, `wavers`.
    """
    differ = wavers = 1 - 1 / variants
    means, a = [differ], 1 - w
    for start, end in pairwise(moments(turns)):
        for _ in range(start, end):
            wavers, differ = (
                wavers + ((w * w - 1) * wavers + 2 * w * a * differ) / n,
                differ + 2 * a * (wavers - differ) / (n * (n - 1)),
            )
        means.append(differ)
        yield end / turns
    return tuple(means)


@remember(keep=16)
def converse(
    speakers: int, variants: int, memory: float, turns: int, seed: int, run: int
) -> Steps[Run]:
    """One run. A turn changes so few numbers that plain lists are quicker than arrays."""
    crowd = [[1 / variants] * variants for _ in range(speakers)]
    seen = [_observe(np.array(crowd))]
    for start, end in pairwise(moments(turns)):
        for speaker, hearer, die in _turns(speakers, range(start, end), seed, run):
            said = _say(crowd[speaker], die)
            crowd[hearer] = [memory * estimate for estimate in crowd[hearer]]
            crowd[hearer][said] += 1 - memory
        seen.append(_observe(np.array(crowd)))
        yield end / turns
    disagreement, say, shared = zip(*seen, strict=True)
    winner = shared[-1]
    if winner is None:
        return Run(disagreement, say, None, None)
    return Run(disagreement, say, winner, 1 + max(i for i, v in enumerate(shared) if v != winner))


def _turns(speakers: int, turns: range, seed: int, run: int) -> Iterator[tuple[int, int, float]]:
    """Turn t uses output run · 2²² + 3t for who speaks, and the next two for who hears and what."""
    index = run * 2**22 + np.arange(3 * turns.start, 3 * turns.stop, dtype=np.uint32)
    who, whom, dice = uniform(seed, index).reshape(-1, 3).T
    speaker, other = (who * speakers).astype(int), (whom * (speakers - 1)).astype(int)
    hearer = other + (other >= speaker)
    return zip(speaker.tolist(), hearer.tolist(), dice.tolist(), strict=True)


def _say(estimates: list[float], die: float) -> int:
    return bisect(list(accumulate(estimates[:-1])), die)


def _observe(crowd: Floats) -> tuple[float, bytes, int | None]:
    """The crowd's disagreement, a word from each of the watched, and the variant agreed on."""
    n, watched = len(crowd), crowd[:WATCHED]
    alike = ((crowd.sum(axis=0) ** 2).sum() - (crowd**2).sum()) / (n * (n - 1))
    # A speaker keeps one die, so that its word changes only when its mind does. Steps of the golden
    # ratio spread the dice evenly, and none is so extreme as to dissent from an agreement.
    dice = (1 - AGREED) + (2 * AGREED - 1) * ((np.arange(len(watched)) * 0.618034 + 0.1) % 1)
    say = (watched[:, :-1].cumsum(axis=1) <= dice[:, None]).sum(axis=1)
    least = crowd.min(axis=0)
    shared = int(least.argmax()) if least.max() > AGREED else None
    return max(0.0, 1 - float(alike)), bytes(say.tolist()), shared
