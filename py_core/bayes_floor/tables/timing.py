"""Each row's C/T, and its durations in one unit."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..acquisition.settings import MOST_RATIO
from ..fields import Answer, InputError, quoted
from ..prng import Floats
from .audit import Audit
from .headings import Rank
from .reading import Reading
from .settings import BASES, CONSTANTS, RATIO_SCALE, SECONDS, SOURCES, UNITS, answers_for
from .table import Flags, Ints
from .values import NOT_A_NUMBER, distinct_numbers, numbers, require, seconds

AGREEMENT = 0.02
"""How far apart, as a share, two statements of a subject's C/T may be, over and above rounding."""

LEAST_LIKELY, MOST_LIKELY = 1.5, 10_000
"""Below the first, durations are likely in different units. Above the second, a spreadsheet has
likely turned a C/T into a date."""


class Timing(NamedTuple):
    """`durations` are by role. `others` has C/T as each of the other SOURCES gives it."""

    ratios: Floats
    durations: dict[str, Floats]
    others: dict[str, Floats]


def read_timing(reading: Reading, audit: Audit, rows: Ints, opens: Flags | None = None) -> Timing:
    """Where a row `opens` a session, its ITI or C may be blank. That and its C/T are then NaN."""
    assert reading.source
    needed = [] if reading.source == "ratio" else [reading.source, "t"]
    if "baseline" in reading:
        needed += ["t", "window"]
    durations = _durations(reading, audit, needed, rows, opens)
    ratios, others = _ratios(reading, reading.source, durations, rows), {}
    is_vague = reading.source in reading and reading[reading.source].meaning.rank < Rank.SURE
    for role in [r for r in (*SOURCES, "t") if r in reading and r not in (reading.source, *needed)]:
        try:
            if role == "t":
                durations |= _durations(reading, audit, ["t"], rows, opens)
            elif role == "ratio" or reading.has("t"):
                lengths = _durations(reading, audit, [role, "t"], rows, opens)
                others[role] = _ratios(reading, role, lengths, rows)
        except InputError:  # A check that cannot be made is no reason to doubt a sure heading.
            if is_vague and role != "t":
                raise
    return Timing(ratios, durations, others)


def _ratios(reading: Reading, role: str, durations: dict[str, Floats], rows: Ints) -> Floats:
    with np.errstate(all="ignore"):  # What is out of range is refused below.
        if role == "ratio":
            ratios = _unscaled(numbers(reading, reading[role], rows), reading.choices[RATIO_SCALE])
        else:
            ratios = durations[role] / durations["t"] + (1 if role == "iti" else 0)
    good = ~((ratios < 0) | (ratios > MOST_RATIO))
    cause = f"does not give a C/T from 0 to {MOST_RATIO:,}"
    if columns := reading.all_of(role, "t"):
        require(reading, columns[0], rows, good, cause)
    elif not good.all():
        raise InputError(f"The ITI with this T {cause}.", CONSTANTS["iti"].name)
    return ratios


def _unscaled(written: Floats, scale: str | None) -> Floats:
    scale = scale or "plain"
    base = BASES.get(scale.partition("-")[0])
    ratios = base**written if base else 1 / written if scale == "inverse" else written
    return ratios + 1 if scale.endswith("minus-one") else ratios


def _unit(reading: Reading, role: str) -> str | None:
    if role not in reading:
        return "s"
    column = reading[role]
    in_cells = "s" if column.has_units else None
    stated = column.meaning.unit
    return reading.choices[UNITS[role]] or (stated if stated in SECONDS else in_cells or stated)


def _durations(
    reading: Reading, audit: Audit, roles: Sequence[str], rows: Ints, opens: Flags | None
) -> dict[str, Floats]:
    """Durations that share a unit need no name for it. Otherwise each must have a known one."""
    units = {role: _unit(reading, role) for role in roles if role in UNITS and reading.has(role)}
    known = next((unit for unit in units.values() if unit in SECONDS), None)
    unknown = [role for role, unit in units.items() if unit not in SECONDS]
    if unknown and len(set(units.values())) > 1:
        column = reading[unknown[0]]
        audit.doubt(
            "units",
            f"The durations may be in different units, and that of {quoted(column.name)} is not"
            " known.",
            *answers_for(UNITS[unknown[0]]),
            mend="Which is it?",
            column=column.index,
        )
    return {
        role: _duration(reading, audit, role, known if role in unknown else unit, rows, opens)
        for role, unit in units.items()
    }


def _duration(
    reading: Reading, audit: Audit, role: str, unit: str | None, rows: Ints, opens: Flags | None
) -> Floats:
    if role not in reading:
        return np.full(len(rows), reading.choices[CONSTANTS[role]])
    column = reading[role]
    lengths = distinct_numbers(reading, column) * SECONDS[unit or "s"]
    hours = np.zeros(len(lengths), bool)
    for i in np.flatnonzero(np.isnan(lengths)).tolist() if unit else ():
        lengths[i], colons = seconds(reading, column.cells[i]), str(column.cells[i]).count(":")
        hours[i] = colons == 2 and lengths[i] >= 3600
        if colons == 1 and unit == "h":  # Hours and minutes.
            lengths[i] *= 60
    if hours.any() and len(long := rows[hours[column.codes[rows]]]):
        audit.doubt(
            "hours",
            f"{reading.table.place(column, long[0])} is {column[long[0]]}, an hour or more.",
            mend="A spreadsheet stores a typed 1:20 as 80 minutes. If 80 seconds were meant, write"
            " the column in seconds.",
            column=column.index,
        )
    found: Floats = lengths[column.codes[rows]]
    is_between = role in ("iti", "c")
    excused = opens & column.blank[rows] if is_between and opens is not None else False
    require(reading, column, rows, np.isfinite(found) | excused, NOT_A_NUMBER)
    too_short = found <= 1e-9 if role == "t" else found < 0
    require(reading, column, rows, ~(too_short | (found > 1e12)), "cannot be a duration here")
    return found


def check_ratios(
    reading: Reading,
    audit: Audit,
    rows: Ints,
    ratios: Floats,
    others: dict[str, Floats],
    slack: Floats | float = 0,
) -> None:
    """Doubt a subject's C/T if it is unlikely, or is given twice and differently. `slack` is how
    far chance may have taken it."""
    assert reading.source
    source, columns = reading.source, reading.all_of(reading.source, "t")

    def found(at: np.intp) -> str:
        row = reading.table.number_of(rows[at])
        return f"Row {row}: C/T is {ratios[at]:.6g} by {describe(reading, source)}"

    index = columns[0].index if columns else None
    if ratios.max() > MOST_LIKELY and not reading.saved:
        mend = "A spreadsheet may have turned it into a date, or its units may be wrong."
        leave = reading.skip("Leave the row out instead", [rows[ratios.argmax()]])
        ways = [leave] if reading.layout == "subjects" else []
        audit.doubt("extreme-ratio", f"{found(ratios.argmax())}.", *ways, mend=mend, column=index)
    if source != "ratio" and ratios.min() < LEAST_LIKELY and _unit(reading, source) not in SECONDS:
        units = {UNITS[source].name: "min", UNITS["t"].name: "s"}
        audit.doubt(
            "extreme-ratio",
            f"{found(ratios.argmin())}, which is very low for durations that have no unit.",
            Answer(f"{quoted(reading[source].name)} is in minutes, and the cue in seconds", units),
            column=index,
        )
    for role, stated in others.items():
        differs = abs(ratios - stated) > 0.051 + AGREEMENT * ratios + slack
        if differs.any():
            at = differs.argmax()
            audit.doubt(
                "disagreement",
                f"{found(at)}, which is contradicted by {describe(reading, role)}:"
                f" {stated[at]:.6g}.",
                reading.answer(f"Go by {describe(reading, role)}", reading[role], role),
                column=reading[role].index,
            )


def describe(reading: Reading, role: str) -> str:
    """How C/T comes from the column with this role."""

    def term(role: str) -> str:
        if role in reading:
            return quoted(reading[role].name)
        return f"{reading.choices[CONSTANTS[role]]:g} s"

    if role == "ratio":
        scale = reading.choices[RATIO_SCALE] or "plain"
        return term(role) if scale == "plain" else f"{term(role)}, read as {scale}"
    return f"{term('c')} ÷ {term('t')}" if role == "c" else f"1 + {term('iti')} ÷ {term('t')}"
