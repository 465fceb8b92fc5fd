"""The share of rats locked onto the poor arm, against their memory."""

from ...choice.locking import Locking, locking
from ...choice.settings import LEARNERS, MEMORY, SWAP, TRIALS, P
from ...drawing.axes import axis
from ...drawing.chart import layout, line, upright
from ...drawing.colours import PEOPLE, RAT
from ...feature import Feature
from ...fields import Settings
from ...prng import SEED
from ...view import Records, View
from ...words import format_number, listed, percent, pluralise
from ._shared import PRESETS, strict_percent


def view(found: Locking, settings: Settings) -> View:
    who, colour = _who(settings), PEOPLE if settings[SWAP] else RAT
    top = max(0.55, *((locked or 0) + 0.05 for locked in found.locked))
    hover, name = "%{y:.1%} at w %{x}", f"{who.capitalize()}s locked"
    shares = line(found.memories, found.locked, colour, symbol="square", hover=hover, name=name)
    cells = ("no poor arm" if locked is None else strict_percent(locked) for locked in found.locked)
    rows = map(list, zip(map(format_number, found.memories), cells, strict=True))
    return {
        "text": {
            "title": f"{name} onto the poor arm",
            "source": f"p {format_number(found.p)}; {pluralise(found.trials, 'trial')}; "
            f"{pluralise(found.learners, who)}, seed {settings[SEED]}",
            "summary": _summary(found, who) + _cut_short_sentence(found, settings),
        },
        "tables": {"shares": [["Memory", "Locked"], *rows]},
        "figure": {
            "data": [shares, upright(settings[MEMORY], top * 0.999, "Your w")],
            "layout": layout(
                left=56,
                right=24,
                top=26,
                xaxis=axis("Memory w", (-0.02, 1.02), showgrid=False),
                yaxis=axis(name, (-0.02, top), most_ticks=4, label=percent),
            ),
        },
    }


def _who(settings: Settings) -> str:
    """The learner that has only its own reward to go by, and so can lock."""
    return "student" if settings[SWAP] else "rat"


def _summary(found: Locking, who: str) -> str:
    if found.p == 0.5:
        return "At p 0.5 there is no poor arm to lock onto."
    if found.p in (0, 1):
        return "The poor arm never pays, so nobody locks onto it."
    at = {w: locked or 0 for w, locked in zip(found.memories, found.locked, strict=True)}
    trials = pluralise(found.trials, "trial")
    if not any(at.values()):
        return f"After {trials}, no {who} is locked at any of these memories."
    verdict = "No." if who == "rat" else "With the light no rat can lock, but students now do."
    short = 0.3 if at[0.3] else max(at, key=at.__getitem__)
    long = 0.9 if short != 0.9 else 0.3
    return (
        f"{verdict} After {trials}, {strict_percent(at[short])} of {who}s with a memory of "
        f"{short:g} are locked, and {strict_percent(at[long])} of those with {long:g}."
    )


def _cut_short_sentence(found: Locking, settings: Settings) -> str:
    asked = {"learner": (found.learners, LEARNERS), "trial": (found.trials, TRIALS)}
    cut = [pluralise(n, noun) for noun, (n, field) in asked.items() if n < settings[field]]
    return f" This figure stops at {listed(cut)}, short of your setting." if cut else ""


def records(found: Locking, settings: Settings) -> Records:
    given = found.p, found.trials, found.learners, settings[SEED]
    shown = _who(settings), settings[SWAP], settings[MEMORY]
    yield "memory", "locked", "p", "trials", "learners", "seed", "learner", "swap", "your_memory"
    for row in zip(found.memories, found.locked, strict=True):
        yield *row, *given, *shown


FEATURE = Feature(
    model=locking,
    view=view,
    records=records,
    about="the share of rats that lock onto the poor arm",
    title="Does every rat get there?",
    terms="A maze’s left arm pays with probability p. A rat is locked when it all but always takes "
    "the arm that pays less. Memory is the weight that it gives the past.",
    height=660,
    controls=(P, MEMORY),
    display_settings=(MEMORY, SWAP),
    baked={P: PRESETS, SWAP: (False, True)},
)
