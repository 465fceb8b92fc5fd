"""Simulated subjects in MED-PC's format, for the lab's example and the benchmark."""

from collections.abc import Iterator
from datetime import datetime, timedelta

import numpy as np

from ..acquisition.evidence import drift
from ..prng import Floats, uniform

START, CUE_ON, CUE_OFF, PELLET, ENTRY = 1, 2, 3, 6, 16
TICK = 0.01
SETTINGS = {"times": "D", "codes": "E", "tick": str(TICK), "cue_on": str(CUE_ON)}
SETTINGS |= {"cue_off": str(CUE_OFF), "reward_codes": str(PELLET), "response_codes": str(ENTRY)}
"""How to read them."""

CUE = 10
"""Seconds."""

CHANCES = 8
"""The moments in a cue at which a subject that has learned may enter the feeder."""


def subject_sessions(
    number: int, ratio: float, threshold: float, sessions: int, trials: int, rate: float
) -> Iterator[str]:
    """Each session's text. The subject enters the feeder `rate` times a second, and more often in
    the cue once an ideal observer's evidence would have reached its `threshold`."""
    length = trials * CUE * ratio
    for session in range(sessions):
        sizes = trials, trials * CHANCES, round(rate * length)
        draws = uniform(1000 * number + session, np.arange(sum(sizes), dtype=np.uint32))
        for_itis, for_cues, for_baseline = np.split(draws, np.cumsum(sizes)[:-1])
        itis = (0.5 + for_itis) / (0.5 + for_itis).mean() * CUE * (ratio - 1)
        offsets = (itis + CUE).cumsum()
        has_learned = session * trials + np.arange(trials) >= threshold / drift(ratio)
        moments = 2 * for_cues.reshape(trials, CHANCES)  # Half of them fall within the cue.
        in_cues = (offsets[:, None] - CUE * moments)[(moments < 1) & has_learned[:, None]]
        events = {
            START: np.zeros(1),
            CUE_ON: offsets - CUE,
            CUE_OFF: offsets,
            PELLET: offsets,
            ENTRY: np.append(in_cues, length * for_baseline),
        }
        start = datetime(2026, 3, 2, 9) + timedelta(days=session)
        yield _written(number, ratio, start, start + timedelta(seconds=length + 30), events)


def _written(
    number: int, ratio: float, start: datetime, end: datetime, events: dict[int, Floats]
) -> str:
    times = np.rint(np.concatenate([*events.values()]) / TICK)
    codes = np.repeat([*events], [*map(len, events.values())])
    order = times.argsort(kind="stable")
    lines = [
        f"Start Date: {start.month:02}/{start.day:02}/{start.year % 100}",
        f"End Date: {end.month:02}/{end.day:02}/{end.year % 100}",
        f"Subject: simulated {number}",
        "Experiment: Simulated",
        f"Group: C/T {ratio:g}",
        f"Box: {number}",
        f"Start Time: {start.time().isoformat('seconds')}",
        f"End Time: {end.time().isoformat('seconds')}",
        "MSN: Magazine approach",
        f"N:{len(times):12.3f}",
    ]
    for letter, values in (("D", times[order].tolist()), ("E", codes[order].tolist())):
        cells = [f"{value:13.3f}" for value in values]
        lines.append(f"{letter}:")
        lines += [f"{at:6}:{''.join(cells[at : at + 5])}" for at in range(0, len(cells), 5)]
    return "\n".join(lines) + "\n\n"


def study() -> str:
    """One file with 8 sessions each of 20 subjects, whose thresholds are from 15 to 135 nats."""
    ratios = np.repeat([3, 6, 12, 27], 5).tolist()
    thresholds = 15 * 9 ** uniform(3, np.arange(len(ratios), dtype=np.uint32))
    return "".join(
        session
        for number, (ratio, threshold) in enumerate(zip(ratios, thresholds, strict=True), 1)
        for session in subject_sessions(number, ratio, threshold, 8, 20, rate=0.04)
    )
