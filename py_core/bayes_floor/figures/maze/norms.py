"""Speakers coming to agree on a word: their runs, beside the exact mean disagreement."""

from functools import partial

from ...choice.norms import MEMORY, RUN, SPEAKERS, TURNS, VARIANTS, Norms, Run, converse, norms
from ...drawing.axes import axis
from ...drawing.chart import layout, line, note
from ...drawing.colours import FAINT, INK, PEOPLE
from ...feature import Feature
from ...fields import Settings
from ...prng import SEED
from ...view import Json, Records, View
from ...words import format_number, percent, pluralise
from ...work import Steps, map_with_progress
from ._shared import strict_percent

WORDS = ("soda", "pop", "coke", "tonic", "fizz", "juice")
BAKED_RUNS = 8
EARLIER = 5
"""Runs before the present one that stay on the chart."""


def view(found: Norms, settings: Settings) -> Steps[View]:
    speakers, number, history = settings[SPEAKERS], settings[RUN], found.history
    again = partial(converse, *settings.of(SPEAKERS, VARIANTS, MEMORY, TURNS, SEED).values())
    earlier = yield from map_with_progress(again, range(max(0, number - EARLIER), number))
    words = _words(settings[VARIANTS])
    watched = len(history.run.say[0])
    return {
        "text": {
            "title": "A crowd comes to share a word",
            "source": f"{speakers:,} speakers, {len(words)} words, memory "
            f"{format_number(settings[MEMORY])}; run {number}, seed {settings[SEED]}",
            "summary": f"{_agreement_sentence(found, words, settings)} {_mean_sentence(found)}",
            "winners": _winners_sentence([*earlier, history.run], words),
            "watched": "a speaker"
            if watched == speakers
            else f"one of the first {watched} speakers",
        },
        "figure": _figure(found, earlier),
        "data": {
            "words": words,
            "turns": history.turns,
            "say": ["".join(chr(ord("0") + word) for word in row) for row in history.run.say],
            "end": history.run.agreed or len(history.turns) - 1,
            "baked": BAKED_RUNS,
        },
    }


def _words(count: int) -> list[str]:
    return list(WORDS[:count]) if count <= len(WORDS) else [str(n + 1) for n in range(count)]


def _agreement_sentence(found: Norms, words: list[str], settings: Settings) -> str:
    turns, run = found.history.turns, found.history.run
    if settings[MEMORY] == 1:
        return "With a memory of 1 nobody takes anything in, so they never agree."
    if run.winner is not None and run.agreed is not None:
        return f"By turn {turns[run.agreed]:,} they all say {_named(words[run.winner])}."
    after, shown = f"After {pluralise(turns[-1], 'turn')}", set(run.say[-1])
    if len(shown) > 1:
        return f"{after} they have yet to agree."
    return f"{after} every bubble says {_named(words[shown.pop()])}, but some speakers still waver."


def _named(word: str) -> str:
    return f"word {word}" if word.isdigit() else f"“{word}”"


def _mean_sentence(found: Norms) -> str:
    first, last = percent(found.history.mean[0]), strict_percent(found.disagreement)
    return f"Over all possible runs, mean disagreement goes from {first} to {last}."


def _winners_sentence(runs: list[Run], words: list[str]) -> str:
    winners = [words[run.winner] for run in runs if run.winner is not None]
    if len(runs) == 1 or not winners:
        return ""
    some = "The" if len(winners) == len(runs) else f"{len(winners)} of the"
    return f"{some} last {len(runs)} runs agreed, on: {', '.join(winners)}."


def _figure(found: Norms, earlier: list[Run]) -> Json:
    history, hover = found.history, "%{y:.1%} at turn %{x:,}"
    turns = history.turns
    before = [*turns, None] * len(earlier), [y for r in earlier for y in (*r.disagreement, None)]
    return {
        "data": [
            *([line(*before, FAINT, width=1, name="Earlier runs")] if earlier else []),
            line(turns, history.run.disagreement, PEOPLE, hover=hover, name="This run"),
            line(turns, history.mean, INK, dash="dash", hover=hover, name="Exact mean"),
        ],
        "layout": layout(
            left=56,
            right=20,
            top=22,
            xaxis=axis("Turn", (0, turns[-1]), most_ticks=4, least_step=1, showgrid=False),
            yaxis=axis("Disagreement", (-0.03, 1.03), most_ticks=3, label=percent),
            annotations=[
                note("— This run", 0, 1, PEOPLE),
                note("- - Exact mean", 1, 1, INK, "right"),
            ],
        ),
    }


def records(found: Norms, settings: Settings) -> Records:
    given, history = settings.of(SPEAKERS, VARIANTS, MEMORY, SEED, RUN, TURNS), found.history
    yield "turn", "mean_disagreement", "observed", *given
    for row in zip(history.turns, history.mean, history.run.disagreement, strict=True):
        yield *row, *given.values()


FEATURE = Feature(
    model=norms,
    view=view,
    records=records,
    about="speakers who come to share a word by listening to each other",
    title="How do words catch on?",
    terms="On each turn one speaker says a word, and one listener leans towards it. "
    "Disagreement is the chance that two speakers would say different words.",
    height=780,
    controls=(SPEAKERS,),
    baked={RUN: range(BAKED_RUNS)},
)
