"""The events in MED-PC's arrays. A program may keep them in any of three ways.

a pair of arrays      one has the times, and the other has the codes
time.code             one array has each time before the decimal point, and its code after
an array a kind       each kind of event has its own array of times, whose letter is its code
"""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ..fields import Answer, InputError, Item, Question, choose_from, quoted, round_trip
from ..prng import Floats
from ..tables.audit import Audit
from ..tables.reading import Reading
from ..tables.settings import CODES, EACH, ONLY, TIMES
from ..tables.table import Ints
from ..words import format_number, pluralise
from ..work import Steps, remember
from .medpc import Array, Run, cut_short
from .session import MOST_CODES, Session, by_code, first_fall, runs_backwards

_NOTHING = Array(np.zeros(0), 0, 0)


class Arrays(NamedTuple):
    """The letters of the arrays that hold the times and the codes. They are one and the same for
    time.code, and both are EACH where each kind of event has its own."""

    times: str
    codes: str

    def __str__(self) -> str:
        if self.times == EACH:
            return "each kind of event has its own array of times"
        if self.times == self.codes:
            return f"array {self.times} has time.code values"
        return f"array {self.times} has the times and array {self.codes} the codes"

    @property
    def settings(self) -> dict[str, str]:
        codes = {} if self.times == EACH else {CODES.name: self.codes}
        return {TIMES.name: self.times, **codes}


def fullest(runs: Sequence[Run]) -> Run:
    """The session that shows best what the arrays hold."""
    return max(runs, key=lambda run: sum(len(array.values) for array in run.arrays.values()))


def describe(array: Array) -> str:
    shown = [round_trip(value) for value in array.values[:4].tolist()]
    if len(array.values) > 4:
        shown.append("…")
    return f"{pluralise(len(array.values), 'number')}: {', '.join(shown)}" if shown else "empty"


def possible_arrays(run: Run) -> list[Arrays]:
    """The ways that this session's values allow, those with the most events first."""
    values = {letter: array.values for letter, array in run.arrays.items() if len(array.values) > 3}
    rising = [letter for letter in values if first_fall(np.floor(values[letter])) is None]

    def repeat(codes: Floats) -> bool:
        return 1 < len(set(codes.round(6).tolist())) <= min(50, len(codes) / 2)

    found = [
        Arrays(times, codes)
        for times, codes in permutations(values, 2)
        if times in rising and codes not in rising and len(values[times]) == len(values[codes])
        if repeat(values[codes])
    ]
    found += [Arrays(letter, letter) for letter in rising if repeat(values[letter] % 1)]
    found.sort(key=lambda arrays: -len(values[arrays.times]))
    if len(rising) > 3:
        found.insert(0 if found and found[0].times == found[0].codes else 1, Arrays(EACH, EACH))
    return found


def require_arrays(run: Run, arrays: Arrays) -> None:
    for setting, letter in zip((TIMES, CODES), arrays, strict=True):
        if letter != EACH and letter not in run.arrays:
            others = choose_from([*run.arrays]) if run.arrays else "It has no arrays."
            raise InputError(f"{run.place} has no array {quoted(letter)}. {others}", setting.name)


@remember(keep=1)
def read_runs(runs: tuple[Run, ...], arrays: Arrays) -> Steps[tuple[Session, ...]]:
    sessions: list[Session] = []
    codes: set[str] = set()
    for run in runs:
        sessions.append(_each_kind(run) if arrays.times == EACH else _coded(run, arrays))
        codes.update(sessions[-1].times)
        if len(codes) > MOST_CODES:
            cause = f"Array {arrays.codes} gives more than {MOST_CODES:,} different codes"
            raise InputError(f"{cause}, which is the limit. Is it the right array?")
        yield len(sessions) / len(runs)
    return tuple(sessions)


def _each_kind(run: Run) -> Session:
    return Session(run.place, {letter: array.values for letter, array in run.arrays.items()}, None)


def _coded(run: Run, arrays: Arrays) -> Session:
    require_arrays(run, arrays)
    first, second = run.arrays[arrays.times], run.arrays[arrays.codes]
    if first is second:
        if len(first.values) and not (first.values % 1).any():
            cause = f"array {arrays.times} has no codes after the decimal point"
            raise InputError(f"{run.place}: {cause}. Which array has them?", CODES.name)
        times = np.floor(first.values)
        codes = np.rint((first.values - times) * 10**first.decimals)
    else:
        many = max(len(first.values), len(second.values))
        if many > min(first.length, second.length):
            lengths = f"{len(first.values):,} times in {arrays.times} and {len(second.values):,}"
            raise cut_short(run.place, f"it has {lengths} codes in {arrays.codes}")
        times, codes = (
            np.append(a.values, np.zeros(many - len(a.values))) for a in (first, second)
        )
    unused = int(len(times) > 0 and times[0] == codes[0] == 0)  # Some programs count from 1.
    if at := first_fall(times):
        mend = "Is it the right array? Times since the event before are not read."
        raise runs_backwards(run.place, f"at {arrays.times}({at})", times, at, mend)
    times, codes = times[unused:], codes[unused:]
    named = {round_trip(code): each for code, each in by_code(times, codes).items()}
    return Session(run.place, named, (times[0], times[-1]) if len(times) else (0, 0))


def only_arrays(session: Session, letters: Sequence[str]) -> Session:
    """A session with an array for each kind of event, once it is known which ones hold times."""
    times = {letter: session.times.get(letter, _NOTHING.values) for letter in letters}
    for letter, each in times.items():
        if at := first_fall(each):
            raise runs_backwards(session.place, f"at {letter}({at})", each, at)
    if not any(each[0] for each in times.values() if len(each)):  # Some programs count from 1.
        times = {letter: each[1:] for letter, each in times.items()}
    return Session(session.place, times, None)


def check_programs(reading: Reading, audit: Audit, runs: Sequence[Run]) -> None:
    """Another program may be another phase, or give the same codes other meanings."""
    programs = Counter(run.header["MSN"] for run in runs).most_common()
    if len(programs) < 2 or any(column.name == "MSN" for column in reading.all_of("by", "only")):
        return

    def keep(label: str, program: str) -> Answer:
        return Answer(label, reading.choices.adding(ONLY, f"MSN={program}"))

    items = []
    for program, many in programs[:40]:
        first = next(run.place for run in runs if run.header["MSN"] == program)
        answers = Answer("Leave them out", {}), keep("Keep them", program)
        items.append(Item(program, f"{pluralise(many, 'session')}, such as {first}", answers))
    try:
        audit.doubt(
            "programs",
            f"The sessions ran {len(programs):,} different programs (MSN).",
            keep(f"Keep only {quoted(programs[0][0])}", programs[0][0]),
            mend="Which are the training, with the same codes?",
        )
    except Question as question:
        question.items = tuple(items)
        raise


def without_repeats(audit: Audit, runs: Sequence[Run], subjects: Ints) -> list[int]:
    """The places of the sessions, each once. A subject can be in just one at a time."""
    kept: list[int] = []
    for i in sorted(range(len(runs)), key=lambda i: (subjects[i], runs[i].start)):
        run, last = runs[i], runs[kept[-1]] if kept and subjects[kept[-1]] == subjects[i] else None
        if last and (run.header, _numbers(run)) == (last.header, _numbers(last)):
            found = f"{run.place}: the same session is also in {quoted(last.place.file)}."
            audit.doubt("copies", found)
            continue
        if last and run.start == last.start:
            raise InputError(
                f"{run.place}: the same session is also in {quoted(last.place.file)}, with other"
                " contents. Remove the wrong one, or give each animal a name of its own."
            )
        if last and run.start < last.end:
            early = format_number((last.end - run.start).total_seconds())
            audit.doubt(
                "overlaps",
                f"{run.place}: it starts {early} s before that subject’s session in"
                f" {quoted(last.place.file)} has ended.",
                mend="That may be two animals with one name.",
            )
        kept.append(i)
    return kept


def _numbers(run: Run) -> list[bytes]:
    return [array.values.tobytes() for array in run.arrays.values()]
