"""The reader as the animal: a whole round, with all that can be said wherever it is stopped."""

from itertools import pairwise
from math import ceil

from ...acquisition.evidence import gain
from ...acquisition.experiment import (
    PERIOD,
    RATIO,
    ROUND,
    SURE,
    USUAL_WAIT,
    Event,
    Experiment,
    drained,
    experiment,
)
from ...feature import Feature
from ...fields import Settings
from ...view import Json, View
from ...words import fixed, format_number, odds, pluralise, rounded

RATIOS, ROUNDS = (2, 4.5, 9), range(12)
"""What can be played before Python arrives."""

TICK = 0.1
"""While the light is on, the odds are given for every so many seconds since the last event."""


def view(found: Experiment, settings: Settings) -> View:
    ratio, nets = format_number(found.ratio), _net_evidence(found)
    rows = [
        [str(event.fed), fixed(event.time, 1), net, fixed(event.after, 1)]
        for event, net in nets.items()
    ]
    truth = "The light mattered." if found.matters else "The light made no difference."
    return {
        "text": {
            "title": "One round of the experiment",
            "source": f"C/T {ratio}, round {settings[ROUND]}",
            "summary": f"{truth} {_observer_sentence(found)} {_pigeon_sentence(found)}",
            "rules": f"A pellet drops about every {USUAL_WAIT} seconds. On heads, food comes "
            f"{ratio} times as often in the light. On tails, the light does nothing.",
            "key": "The line is the evidence, in nats. Each feeding in the light adds "
            f"{fixed(gain(found.ratio), 1)}, and each wait there drains some; the small "
            "numbers are the net of the two. The bars count the feedings that each needed.",
        },
        "tables": {"feedings": [["Feeding in the light", "Second", "Nats", "Total"], *rows]},
        "data": _for_the_scene(found, nets) | {"truth": truth},
    }


def _net_evidence(found: Experiment) -> dict[Event, str]:
    """The evidence in each feeding in the light, less what the wait for it cost."""
    fed = [event for event in found.events if event.kind == "food"]
    before = [0, *(event.after for event in fed)]
    nets = {event: fixed(event.after - last, 1) for event, last in zip(fed, before, strict=False)}
    return {event: net if net[0] == "−" else f"+{net}" for event, net in nets.items()}


def _observer_sentence(found: Experiment) -> str:
    if not found.observer:
        outcome = "and is not that sure yet" if found.matters else "and it was not fooled"
        return f"The observer can only say yes, at odds of 4:1, {outcome}."
    after = pluralise(found.observer.fed, "feeding")
    if found.matters:
        return f"The observer was 4:1 sure after {after}."
    return f"The observer was fooled after {after}: 4:1 is not certainty."


def _pigeon_sentence(found: Experiment) -> str:
    if found.pigeon is None:
        return "A pigeon would never peck at it."
    return f"By the law, a pigeon would need {rounded(found.pigeon)}."


def _standings(event: Event, following: Event, ratio: float) -> list[str]:
    """The odds at this event and, while the light drains them, at each tick before the next."""
    ticks = ceil((following.time - event.time) / TICK) if event.kind in ("on", "food") else 1
    return [_standing(event.after - drained(ratio, n * TICK)) for n in range(max(ticks, 1))]


def _standing(nats: float) -> str:
    if odds(abs(nats)) == odds(0):
        return "even"
    return f"{odds(abs(nats))} {'for' if nats > 0 else 'against'}"


def _for_the_scene(found: Experiment, nets: dict[Event, str]) -> Json:
    """For scenes/experiment.ts."""
    events = [
        {
            "time": round(event.time, 2),
            "kind": event.kind,
            "fed": event.fed,
            "before": round(event.before, 2),
            "after": round(event.after, 2),
            "net": nets.get(event, ""),
            "standings": _standings(event, following, found.ratio),
        }
        for event, following in pairwise([*found.events, found.events[-1]])
    ]
    said = found.observer
    return {
        "matters": found.matters,
        "period": PERIOD,
        "tick": TICK,
        "sure": round(SURE, 2),
        "rounds": len(ROUNDS),
        "events": events,
        "observer": {"time": round(said.time, 2), "fed": said.fed} if said else None,
        # What stands in place of the observer's count, and of the pigeon's, where there is none.
        "otherwise": ["not sure yet" if found.matters else "never said yes", "", "never"],
        "pigeon": int(rounded(found.pigeon)) if found.pigeon else None,
        "others": f"{_observer_sentence(found)} {_pigeon_sentence(found)}",
    }


FEATURE = Feature(
    model=experiment,
    view=view,
    has_figure=False,
    about="one round of light and food, and the evidence in each feeding",
    title="Can you tell if the light matters?",
    terms="You are the animal. Say as soon as you are sure. Nats measure evidence.",
    height=780,
    baked={RATIO: RATIOS, ROUND: ROUNDS},
)
