"""The one question about events: which code is what, and for MED-PC, the arrays and the tick."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..fields import Answer, InputError, Item, Question, quoted, round_trip
from ..tables.settings import CODES, EACH, EVENT_KINDS, TICK, TIMES, Choices
from ..view import Json
from ..words import format_number, listed, pluralise
from .arrays import Arrays, describe
from .lists import code_name
from .medpc import Run
from .session import Codes, Session

TICKS = (60, 1, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001)
"""The usual ones, in seconds."""

KINDS = dict(
    zip(
        Codes._fields,
        ("the cue’s onset", "the cue’s offset", "the reward", "the response"),
        strict=True,
    )
)


class Asked(NamedTuple):
    """What is known so far. `sample` is a MED-PC session that shows what the arrays hold, and
    `counts` has how often each code occurs, in the codes' order."""

    choices: Choices
    sample: Run | None = None
    arrays: Arrays | None = None
    counts: dict[str, int] | None = None
    tick: float | None = None


def count_codes(sessions: Sequence[Session]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for session in sessions:
        for code, times in session.times.items():
            counts[code] += len(times)

    def order(code: str) -> tuple[float, str]:
        return (float(code), "") if code.replace(".", "", 1).isdecimal() else (1e300, code.lower())

    return {code: counts[code] for code in sorted(counts, key=order)}


def chosen_arrays(choices: Choices) -> Arrays | None:
    """The codes for each kind of event say enough, if they are letters."""
    times, codes = ((choices[each] or "").upper() for each in (TIMES, CODES))
    named = [code for kind in EVENT_KINDS for code in choices[kind]]
    if times == EACH.upper() or (not times and named and all(map(str.isalpha, named))):
        return Arrays(EACH, EACH)
    is_complete = all(choices[kind] for kind in EVENT_KINDS)
    return Arrays(times, codes or times) if times and (codes or is_complete) else None


def _matched(asked: Asked) -> tuple[Codes, list[str]]:
    """The chosen codes as the files spell them, and any that the files do not have."""
    known = {code.casefold(): code for code in asked.counts or ()}
    given = [[code_name(code) for code in asked.choices[kind]] for kind in EVENT_KINDS]
    codes = ([known[c.casefold()] for c in each if c.casefold() in known] for each in given)
    unknown = [code for each in given for code in each if code.casefold() not in known]
    return Codes(*([*dict.fromkeys(each)] for each in codes)), unknown


def confirm_codes(asked: Asked) -> tuple[Codes, float]:
    """The codes and the tick, unless any is still to be said."""
    codes, unknown = _matched(asked)
    lacking = [kind for kind, each in codes._asdict().items() if not each]
    if shared := [code for code in codes.cue_on if code in codes.cue_off]:
        raise InputError(f"The code {quoted(shared[0])} cannot be both an onset and an offset.")
    if asked.tick and not (lacking or unknown):
        return codes, asked.tick
    doubts = [f"No event has the code {quoted(code)}." for code in unknown[:1]]
    wanted = {kind: None for kind in Codes._fields if kind in lacking or (unknown and not lacking)}
    if lacking:
        noun = "array" if asked.arrays and asked.arrays.times == EACH else "code"
        which = f"{noun}s are" if lacking[1:] else f"{noun} is"
        doubts.append(f"Which {which} {listed([KINDS[kind] for kind in lacking])}?")
    if not asked.tick:
        doubts.append(_ABOUT_THE_TICK if asked.sample else "How many seconds is a unit of time?")
        wanted[TICK.name] = None
    raise Question(
        " ".join(doubts),
        items=_counted(asked.counts or {}),
        answers=[Answer("Give each, with commas between several codes", wanted)],
        so_far=_clock(asked.sample, asked.arrays) if asked.sample and not asked.tick else "",
        check="codes",
    )


_ABOUT_THE_TICK = "How many seconds is a tick of the clock?"


def ask_for_arrays(asked: Asked, possible: Sequence[Arrays]) -> Question:
    """Everything at once: `asked` has the codes that the first of the `possible` ways gives."""
    assert asked.sample
    wanted = {} if asked.tick else {TICK.name: None}
    wanted |= {kind.name: None for kind in EVENT_KINDS if not asked.choices[kind]}
    answers = [Answer(f"If {arrays}", {**arrays.settings, **wanted}) for arrays in possible[:3]]
    answers.append(Answer("With other arrays", {TIMES.name: None, CODES.name: None, **wanted}))
    items = [Item(f"array {k}", describe(array), ()) for k, array in asked.sample.arrays.items()]
    so_far = ""
    if possible and asked.counts and possible[0].times != EACH:
        so_far = f"The codes below are those if {possible[0]}. {_clock(asked.sample, possible[0])}"
        items += _counted(asked.counts)
    return Question(
        "Which arrays hold the events’ times and their codes? "
        f"{_ABOUT_THE_TICK} Which codes are {listed([*KINDS.values()])}?",
        items=items,
        answers=answers,
        so_far=so_far.strip(),
        check="codes",
    )


def _counted(counts: dict[str, int]) -> list[Item]:
    return [Item(code, pluralise(many, "time"), ()) for code, many in counts.items()]


def _clock(run: Run, arrays: Arrays | None) -> str:
    """What a user needs in order to check the tick."""
    lasted = f"One session lasted {format_number((run.end - run.start).total_seconds())} s"
    times = run.arrays.get(arrays.times) if arrays else None
    if not (times and len(times.values)):
        return f"{lasted}."
    return f"{lasted}, and its events span {np.ptp(times.values):,.0f} ticks."


def as_form(asked: Asked) -> Json:
    """For a page: a menu for each setting, and one for each code. A code is `written` as it has
    to be in a list."""
    choices, menus = asked.choices, []

    def menu(name: str, label: str, value: str, options: dict[str, str]) -> None:
        options = {"": "Choose…", value: value, **options} if value else {"": "Choose…", **options}
        menus.append({"name": name, "label": label, "value": value, "options": [*options.items()]})

    if run := asked.sample:
        times, codes = asked.arrays or ((choices[TIMES] or "").upper(), "")
        arrays = {letter: f"{letter} ({describe(each)})" for letter, each in run.arrays.items()}
        menu(TIMES.name, "Array of times", times, arrays | {EACH: "One for each kind of event"})
        if times != EACH:
            packed = {times: f"{times}, after the decimal point"} if times else {}
            menu(CODES.name, "Array of codes", codes, arrays | packed)
    ticks = {round_trip(tick): f"{tick:g} s" for tick in (*TICKS, asked.tick or 1)}
    label = TICK.label if run else "Unit of time"
    menu(TICK.name, label, round_trip(asked.tick) if asked.tick else "", ticks)
    kinds = {code: kind for kind, each in _matched(asked)[0]._asdict().items() for code in each}
    return {
        "menus": menus,
        "clock": _clock(run, asked.arrays) if run else "",
        "kinds": [[kind.name, kind.label] for kind in EVENT_KINDS],
        "codes": [
            {"name": name, "detail": detail, "kind": kinds.get(name, "")}
            | {"written": EVENT_KINDS[0].write((name,))}
            for name, detail, _ in _counted(asked.counts or {})
        ],
    }
