"""The sessions in a table that has a row an event."""

import numpy as np

from ..fields import InputError, printable, quoted, round_trip
from ..prng import Floats
from ..tables.cells import readings
from ..tables.reading import Reading
from ..tables.settings import SECONDS
from ..tables.table import Ints, joint_codes
from ..tables.values import NOT_A_NUMBER, distinct_numbers, require, seconds
from ..work import Steps
from .session import MOST_CODES, Place, Session, by_code, first_fall, middle, runs_backwards

SHORTEST, LONGEST = 300, 15_000
"""Seconds. If sessions last so many units of time, no other usual unit gives a likely length."""


def read_list(reading: Reading, rows: Ints, file: str) -> Steps[dict[int, Session]]:
    """Each session, by its first row. Within a session, the rows are in order of time."""
    naming, dating = reading.all_of("subject"), reading.all_of("session")
    for column in (*naming, *dating, reading["event"]):
        require(reading, column, rows, ~column.empty[rows], "says nothing about its event")
    names, codes = _codes(reading, rows)
    yield 0.2
    times = _times(reading, rows)
    yield 0.5
    owners = joint_codes([*naming, *dating], rows)
    order = owners.argsort(kind="stable")
    files = reading.table.files
    sessions = {}
    for places in np.split(order, np.flatnonzero(np.diff(owners[order])) + 1):
        own = times[places]
        at = first_fall(own)
        row = rows[places[at or 0]]
        subject, session = (" ".join(c[row] for c in each) or "1" for each in (naming, dating))
        place = Place(files[row] if files else file, printable(subject), printable(session))
        if at:
            where = "in its rows" if files else f"at row {reading.table.number_of(row)}"
            if (own[at], codes[places[at]]) == (own[0], codes[places[0]]):
                cause = f"the same session is there twice: it starts again {where}"
                raise InputError(f"{place}: {cause}. {_TELL_APART}")
            raise runs_backwards(place, where, own, at, _TELL_APART)
        named = {names[int(code)]: each for code, each in by_code(own, codes[places]).items()}
        sessions[int(row)] = Session(place, named, (own[0], own[-1]))
        yield 0.5 + 0.5 * len(sessions) / (owners[order[-1]] + 1)
    return sessions


_TELL_APART = "Columns must tell the subjects and their sessions apart."


def _codes(reading: Reading, rows: Ints) -> tuple[list[str], Ints]:
    """The codes' names, and each row's place among them. 7, 07 and 7.0 are one code."""
    column = reading["event"]
    if (
        len(column.cells) > 10 * MOST_CODES
        or len((found := column.labels(rows)).names) > MOST_CODES
    ):
        cause = f"{quoted(column.name)} has more than {MOST_CODES:,} different codes"
        raise InputError(f"{cause}, which is the limit. Is it the right column?")
    spelled = [*map(code_name, found.names)]
    names = [*dict.fromkeys(spelled)]
    return names, np.array([*map(names.index, spelled)])[found.codes]


def code_name(written: str) -> str:
    numbers = readings(written)
    return round_trip(min(numbers)) if numbers and "," not in written else printable(written)


def _times(reading: Reading, rows: Ints) -> Floats:
    column = reading["time"]
    times = distinct_numbers(reading, column)
    if column.has_units:
        times = np.array([seconds(reading, cell) for cell in column.cells], float)
    found: Floats = times[column.codes[rows]]
    require(reading, column, rows, abs(found) < 1e15, NOT_A_NUMBER)
    return found


def evident_tick(reading: Reading, sessions: list[Session]) -> float | None:
    """The seconds in a unit of the times, if their heading or their values settle that."""
    unit = "s" if reading["time"].has_units else reading["time"].meaning.unit
    if unit:
        return SECONDS.get(unit)
    spans = [session.ends[1] - session.ends[0] for session in sessions if session.ends]
    return 1 if SHORTEST <= middle(spans) <= LONGEST else None
