"""The subjects of a table that has their counts, in a row each or in a column for each C/T."""

import re
from math import inf
from typing import NamedTuple

import numpy as np

from ..acquisition.settings import MOST_RATIO
from ..acquisition.survival import stop_at
from ..fields import quoted
from ..prng import Floats
from ..work import Steps
from . import vocabulary
from .questions import ask, choose
from .reader import Reader
from .settings import BASES, BLANKS, COUNT_SCALE, MOST_COUNT, PER_SESSION
from .table import Column, Flags, Ints
from .timing import check_agreement, read_timing

_CENSORED = re.compile(r"(?:>=?|≥)\s*(.*)|(.*)\+")
_NEVER = re.compile(rf"inf|infinity|∞|{vocabulary.UNLEARNED_CELLS}")


class Counts(NamedTuple):
    """For each subject: its row, its C/T, its count, and whether it had not learned by then.

    A count is infinite for a subject that never learned, and NaN where it is missing.
    """

    rows: Ints
    ratios: Floats
    counts: Floats
    censored: Flags


def read_counts(reader: Reader) -> Steps[Counts]:
    columns = [] if reader.layout == "wide" else [reader.roles["count"]]
    columns += reader.replicates
    if reader.layout == "subjects":
        ratios, _, others = yield from read_timing(reader, reader.rows)
        check_agreement(reader, reader.rows, ratios, others)
    pieces, blanks = [], []
    for column, present in zip(columns, _present(reader, columns), strict=True):
        if reader.layout == "wide":
            ratios = np.full(len(reader.rows), _heading_ratio(reader, column))
        counts, censored = yield from _cells(reader, column)
        pieces.append([each[present] for each in (reader.rows, ratios, counts, censored)])
        blanks.append(np.full(np.count_nonzero(present), column.at))
    found = Counts(*map(np.concatenate, zip(*pieces, strict=True)))
    found = _with_flags(reader, found, columns[0])
    found = _with_blanks(reader, found, np.concatenate(blanks))
    return (yield from _with_lengths(reader, found))


def _heading_ratio(reader: Reader, column: Column) -> float:
    ratio = column.heading.ratio or 0
    if ratio > MOST_RATIO:
        doubt = f"The heading {quoted(column.name)} does not give a C/T from 0 to {MOST_RATIO:,}."
        raise ask(doubt, reader.ignore("leave it unused", column), column=column.at)
    return ratio


def _present(reader: Reader, columns: list[Column]) -> Flags:
    """For each column, where it holds a subject. Groups differ in size, so the empty cells at the
    end of one are none: down a column if the layout is wide, and else along a row."""
    written = np.array([~column.empty[reader.rows] for column in columns])
    along = int(reader.layout == "wide")
    present = np.flip(np.logical_or.accumulate(np.flip(written, along), along), along)
    present[0] |= not along
    return present


def _cells(reader: Reader, column: Column) -> Steps[tuple[Floats, Flags]]:
    numbers = yield from reader.distinct_numbers(column)
    signed, never = np.zeros((2, len(numbers)), bool)
    for i in np.flatnonzero(np.isnan(numbers) | (numbers == inf)).tolist():
        cell = str(column.cells[i])
        if found := _CENSORED.fullmatch(cell):
            numbers[i], signed[i] = reader.number((found[1] or found[2] or "").strip()), True
        never[i] = bool(_NEVER.fullmatch(cell.lower()))
    rows, codes = reader.rows, column.codes[reader.rows]
    wordy = never[codes] | column.blank[rows]
    reader.check(column, rows, wordy | ~np.isnan(numbers[codes]), "is not a number")
    counts = _scaled(reader, numbers)[codes]
    good = wordy | ((counts >= 0) & (counts <= MOST_COUNT))
    reader.check(column, rows, good, f"is not a count from 0 to {MOST_COUNT:,}")
    return np.where(never[codes], inf, counts), (signed | never)[codes]


def _scaled(reader: Reader, numbers: Floats) -> Floats:
    base = BASES.get(reader.choices[COUNT_SCALE] or "")
    with np.errstate(over="ignore"):
        counts = (base**numbers if base else numbers) * (reader.choices[PER_SESSION] or 1)
    # A whole count must not come back from its logarithm a hair above itself.
    return np.where(np.isclose(counts, np.rint(counts), rtol=1e-9, atol=0), np.rint(counts), counts)


def _with_flags(reader: Reader, found: Counts, column: Column) -> Counts:
    rows, ratios, counts, censored = found
    said: list[Flags] = []
    for role in [role for role in ("censored", "learned") if role in reader.roles]:
        known = ~np.isnan(counts) | ~reader.roles[role].blank[rows]
        unlearned = np.zeros(len(rows), bool)
        unlearned[known] = reader.flags(role, rows[known]) == (role == "censored")
        written = ~reader.roles[role].blank[rows]
        agrees = ~written | (unlearned == said[0] if said else unlearned | ~censored)
        cause = "contradicts the other flag" if said else f"contradicts {quoted(column.name)}"
        reader.check(reader.roles[role], rows, agrees, cause)
        said.append(unlearned)
        censored = censored | unlearned
    return Counts(rows, ratios, np.where(censored & np.isnan(counts), inf, counts), censored)


def _with_blanks(reader: Reader, found: Counts, places: Ints) -> Counts:
    blank, meaning = np.isnan(found.counts), reader.choices[BLANKS]
    if not blank.any():
        return found
    if not meaning:
        at = np.flatnonzero(blank)[found.rows[blank].argmin()]
        column, row = reader.columns[places[at]], int(found.rows[at])
        raise choose(
            f"{reader.place(column, row)}: the count is blank ({blank.sum():,} in all)."
            f"{reader.formulas(column[row])} Does that mean a subject that never learned, or"
            " missing data?",
            BLANKS,
            ["never", "missing"],
            column=column.at,
        )
    rows = np.array(sorted(set(found.rows[blank].tolist())))
    if meaning == "missing":
        reader.leave_out(rows, "Blank counts were left out as missing")
        return found
    listed = list_rows((rows + reader.start).tolist())
    reader.notes.append(f"Blank counts were taken as never having learned: {listed}.")
    return found._replace(
        counts=np.where(blank, inf, found.counts), censored=found.censored | blank
    )


def list_rows(numbers: list[int]) -> str:
    more = f" and {len(numbers) - 8:,} more" if len(numbers) > 8 else ""
    return f"row{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:8]))}{more}"


def _with_lengths(reader: Reader, found: Counts) -> Steps[Counts]:
    """Censor each subject whose count is the whole of its training."""
    if not (column := reader.roles.get("length")):
        return found
    written = ~column.blank[found.rows]
    lengths = np.full(len(found.rows), inf)
    lengths[written] = yield from reader.numbers(column, found.rows[written])
    reader.check(column, found.rows, lengths > 0, "is not a length of training")
    counts, censored = stop_at(found.counts, found.censored, lengths)
    return found._replace(counts=counts, censored=censored)
