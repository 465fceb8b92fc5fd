"""One session's events, and the rule that makes trials of them.

A trial runs from a cue's onset to its next offset. Its ITI runs from the end of the trial before,
or from the session's first event. A reward from the onset until a second after the offset belongs
to the cue, and any other to the background. What comes after the last trial is left out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..fields import InputError, quoted
from ..prng import Floats
from ..tables.table import Flags, Ints
from ..words import format_number

MOST_CODES = 1000

SECOND = 1000
"""Times are compared as whole milliseconds."""

ONE_REWARD = SECOND
"""Pellets that follow each other by less than this are one reward."""

AFTER_THE_CUE = SECOND
"""A reward that comes up to this long after the offset still belongs to the cue."""


class Place(NamedTuple):
    """Which session it is, for a message."""

    file: str
    subject: str
    session: str

    def __str__(self) -> str:
        file, subject, session = map(quoted, self)
        return f"{file}, subject {subject}, session {session}"


@dataclass(frozen=True, eq=False)
class Session:
    """`times` has each code's, in ticks of the clock. `ends` has the first and the last of them
    all, unless the codes are separate arrays, of which some may not hold times."""

    place: Place
    times: Mapping[str, Floats]
    ends: tuple[float, float] | None


class Codes(NamedTuple):
    """The codes that the user chose for each kind of event."""

    cue_on: Sequence[str]
    cue_off: Sequence[str]
    reward_codes: Sequence[str]
    response_codes: Sequence[str]


class Events(NamedTuple):
    """A session's chosen events in order, and its first and last of any kind, in milliseconds."""

    place: Place
    start: float
    end: float
    onsets: Floats
    offsets: Floats
    rewards: Floats
    responses: Floats


class SessionTrials(NamedTuple):
    """A number for each trial, as a `TrialList` has them. Durations are in seconds."""

    iti: Floats
    cue: Floats
    responses: Floats
    window: Floats
    baseline: Floats
    rewards: Floats
    background: Floats


def by_code(times: Floats, codes: Floats | Ints) -> dict[float, Floats]:
    """Each code's times, in the order that they had."""
    order = codes.argsort(kind="stable")
    codes, times = codes[order], times[order]
    starts = np.flatnonzero(np.diff(codes, prepend=-np.inf)).tolist()
    ends = [*starts[1:], len(codes)]
    return {codes[start].item(): times[start:end] for start, end in zip(starts, ends, strict=False)}


def first_fall(times: Floats) -> int | None:
    """The place of the first time that is earlier than the one before it."""
    falls = times[1:] < times[:-1]
    return int(falls.argmax()) + 1 if falls.any() else None


def runs_backwards(place: Place, where: str, times: Floats, at: int, mend: str = "") -> InputError:
    before, after = map(format_number, times[at - 1 : at + 1].tolist())
    cause = f"time runs backwards {where}, from {before} to {after}"
    return InputError(f"{place}: {cause}. {mend}".strip())


def chosen_events(session: Session, codes: Codes, tick: float) -> Events:
    """`tick` is the clock's, in seconds."""

    def milliseconds(times: Floats) -> Floats:
        return np.rint(times * (tick * SECOND))

    def of(chosen: Sequence[str]) -> Floats:
        each = [session.times[code] for code in chosen if code in session.times]
        return milliseconds(np.sort(np.concatenate([np.zeros(0), *each])))

    onsets, offsets, pellets, responses = kinds = [*map(of, codes)]
    if len(codes.cue_on) > 1:  # Two stimuli that come on together are one cue.
        onsets = onsets[np.diff(onsets, prepend=-np.inf) > 0]
    rewards = pellets[np.diff(pellets, prepend=-np.inf) >= ONE_REWARD]
    known = milliseconds(np.array(session.ends)) if session.ends else np.concatenate(kinds)
    start, end = (float(known.min()), float(known.max())) if len(known) else (0, 0)
    return Events(session.place, start, end, onsets, offsets, rewards, responses)


def cues(events: Events) -> tuple[Floats, Floats]:
    """The onsets that have a later offset, and the next offset of each."""
    following = events.offsets.searchsorted(events.onsets, "right")
    has_one = following < len(events.offsets)
    return events.onsets[has_one], events.offsets[following[has_one]]


def assign_rewards(events: Events) -> tuple[Ints, Flags]:
    """Each reward's trial, counted from 0, and whether it belongs to that trial's cue. One that
    comes after the last trial has the number of trials."""
    onsets, offsets = cues(events)
    trials = (offsets + AFTER_THE_CUE).searchsorted(events.rewards)
    return trials, events.rewards >= np.append(onsets, np.inf)[trials]


def make_trials(events: Events, window_seconds: float) -> SessionTrials:
    """The trials, less a last one that was cut off before its offset."""
    onsets, offsets = cues(events)
    _require_offsets(events, offsets)
    itis = onsets - np.append(events.start, offsets)[:-1]
    windows = itis.clip(max=round(window_seconds * SECOND))

    def responses(starts: Floats, ends: Floats) -> Floats:
        before = events.responses.searchsorted
        return (before(ends) - before(starts)).astype(float)

    def rewards(trials: Ints) -> Floats:
        return np.bincount(trials, minlength=len(onsets))[: len(onsets)].astype(float)

    trial, is_cued = assign_rewards(events)
    return SessionTrials(
        iti=itis / SECOND,
        cue=(offsets - onsets) / SECOND,
        responses=responses(onsets, offsets),
        window=windows / SECOND,
        baseline=responses(onsets - windows, onsets),
        rewards=rewards(trial[is_cued]),
        background=rewards(trial[~is_cued]),
    )


def _require_offsets(events: Events, offsets: Floats) -> None:
    later = events.onsets[1:]
    is_open = np.append(offsets, np.full(len(later), np.inf))[: len(later)] > later
    if is_open.any():
        first, again = map(in_seconds, events.onsets[is_open.argmax() :][:2].tolist())
        raise InputError(
            f"{events.place}: the cue’s onset at {first} has no offset before the next onset, at"
            f" {again}. Check the codes for both."
        )


def reward_delays(events: Events) -> Floats:
    """From a cue's offset to the next reward, where that comes before the next cue."""
    onsets, offsets = cues(events)
    following = np.append(events.rewards, np.inf)[events.rewards.searchsorted(offsets)]
    delays: Floats = (following - offsets)[following < np.append(onsets, np.inf)[1:]]
    return delays


def in_seconds(milliseconds: float) -> str:
    return f"{format_number(milliseconds / SECOND)} s"


def middle(values: Sequence[float]) -> float:
    """The median, or the higher of two."""
    return sorted(values)[len(values) // 2]
