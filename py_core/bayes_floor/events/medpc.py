"""MED-PC's annotated text files.

A file has one session after another. Each has a header, and then the program's variables, which
are named by letters. An array's rows start with the index of their first number:

    Start Date: 05/21/25
    …
    MSN: Autoshaping
    B:      12.000
    D:
         0:        0.000      661.000      667.000      705.000      748.000
         5:     1628.000        0.000        0.000

A line that starts with a backslash is a comment. Only the program knows what a variable means.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import numpy as np

from ..fields import InputError, printable
from ..prng import Floats
from .session import Place

HEADER = ("Start Date", "End Date", "Subject", "Start Time", "End Time", "MSN")
"""The lines of a header that are needed. It also has the experiment, the group and the box."""

SEAL = -987.987
"""A program puts this after an array's last number, so that the rest need not be written."""

_ENTRY = re.compile(r"\n(?=[^\s\d])")
_MEND = "Use a whole copy of the file, as MED-PC wrote it."


class Array(NamedTuple):
    """`values` stop before the zeros that pad it. `length` counts those too."""

    values: Floats
    length: int
    decimals: int


@dataclass(frozen=True, eq=False)
class Run:
    """One session as it was written. `letters` are those of all its variables, in order."""

    place: Place
    header: dict[str, str]
    arrays: dict[str, Array]
    letters: list[str]
    start: datetime = datetime.min
    end: datetime = datetime.min
    """These two are filled in once the order of a date's parts is known."""


def parse(file: str, text: str) -> Iterator[Run]:
    """The sessions in a file."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    sessions: list[list[str]] = []
    for entry in _ENTRY.split(text):
        if entry.startswith("Start Date:"):
            sessions.append([])
        if sessions:
            sessions[-1].append(entry)
    for entries in sessions:
        yield _run(file, entries)


def _run(file: str, entries: Sequence[str]) -> Run:
    lines = [(*entry.partition("\n")[0].partition(":")[::2], entry) for entry in entries]
    header = {name: printable(value) for name, value, _ in lines if len(name) > 1}
    started = f"{header['Start Date']} {header.get('Start Time', '')}".strip()
    run = Run(Place(file, header.get("Subject", "?"), started), header, {}, [])
    for name, value, entry in lines:
        rows = entry.partition("\n")[2]
        if len(name) == 1 and name.isalpha():
            run.letters.append(name)
            if not value.strip():
                run.arrays[name] = _array(run.place, name, rows)
                continue
        if rows.strip():
            raise _damaged(run.place, "belongs to no array", rows.strip().partition("\n")[0])
    if lacking := [name for name in HEADER if name not in header]:
        raise cut_short(run.place, f"the header has no “{lacking[0]}”")
    if not run.letters:
        raise cut_short(run.place, "nothing follows the header")
    if _stops_within_a_number(entries[-1], run):
        raise cut_short(run.place, f"it ends within a row of array {run.letters[-1]}")
    return run


def _array(place: Place, letter: str, rows: str) -> Array:
    rows = rows.replace(",", ".").strip()
    first_row = rows.partition("\n")[0].split()
    try:
        numbers = np.array([*map(float, rows.replace(":", " ").split())])
    except ValueError:
        numbers = np.array([np.nan])
    step = max(len(first_row), 2)
    indices = numbers[::step]
    is_in_step = (indices == np.arange(len(indices)) * (step - 1)).all()
    if not (is_in_step and (abs(numbers) < 1e15).all()):
        raise _damaged(place, f"does not carry on array {letter}", _first_bad_row(rows, step - 1))
    values = np.delete(numbers, slice(None, None, step))
    if (is_seal := abs(values - SEAL) < 0.02).any():  # It may have been rounded.
        values = values[: is_seal.argmax()]
    used = np.flatnonzero(values)
    decimals = len(first_row[-1].partition(".")[2]) if first_row else 0
    return Array(values[: used[-1] + 1 if len(used) else 0].copy(), len(values), decimals)


def _first_bad_row(rows: str, width: int) -> str:
    lines = [line for line in rows.split("\n") if line.strip()]
    for i, line in enumerate(lines):
        if not re.fullmatch(rf"\s*{i * width}:(\s+-?\d{{1,15}}(\.\d*)?){{{width}}}\s*", line):
            return line
    return lines[-1]


def _stops_within_a_number(last_entry: str, run: Run) -> bool:
    """An editor may drop the end of the last line, but it leaves that line's last number whole."""
    array, last_row = run.arrays.get(last_entry.partition(":")[0]), last_entry.rpartition("\n")[2]
    if not (array and array.length and last_row):
        return False
    fraction = rf"[.,]\d{{{array.decimals}}}" if array.decimals else ""
    return not re.search(rf":.*\d{fraction}$", last_row)


def require_every_variable(runs: Sequence[Run]) -> None:
    """A program writes the same variables every time, so one that stops early was cut short."""
    fullest = {run.header["MSN"]: run for run in sorted(runs, key=lambda run: len(run.letters))}
    for run in runs:
        usual, many = fullest[run.header["MSN"]].letters, len(run.letters)
        if many < len(usual) and usual[:many] == run.letters:
            raise cut_short(run.place, f"it stops before {usual[many]}, which other sessions have")


def cut_short(place: Place, sign: str) -> InputError:
    return InputError(f"{place}: the file is cut short, since {sign}. {_MEND}")


def _damaged(place: Place, fault: str, row: str) -> InputError:
    found = f"the row “{printable(row)[:80]}” {fault}"
    return InputError(f"{place}: {found}, so the file is damaged or cut short. {_MEND}")
