"""Accounting for the columns that have no role. One that could change the answer is asked about."""

import re
from collections.abc import Callable

import numpy as np

from ..fields import InputError, printable, quoted
from . import vocabulary
from .header import text_of
from .headings import SURE
from .questions import Answer, ask
from .reader import Reader
from .settings import LAYOUT, MOST_PARTS, PER_SESSION, UNITS
from .table import Column, Ints, Labels, combine, first_repeat, kinds

_UNLEARNED = re.compile(
    rf"\b(?!never\b(?! ?(?:learn|acq|reach|met)))(?:{vocabulary.UNLEARNED_CELLS})"
)
_ALWAYS = re.compile(r"1(?:00)?(?:[.,]0*)? ?%?")


def parts_of(reader: Reader, rows: Ints) -> Labels:
    """The part of the table that each row is in: one part, unless the user splits it."""
    if "by" not in reader.roles:
        return Labels([""], np.zeros(len(rows), np.intp))
    column = reader.roles["by"]
    names, codes = column.labels(rows)
    if len(names) > MOST_PARTS:
        many = (
            f"{quoted(column.name)} has {len(names):,} values, and the limit is {MOST_PARTS} parts."
        )
        raise InputError(f"{many} Give --by another column.", "by")
    shown = [printable(name) or "(blank)" for name in names]
    return Labels([f"{n} ({i + 1})" if n in shown[:i] else n for i, n in enumerate(shown)], codes)


def account_for_columns(reader: Reader) -> None:
    for column in reader.free():
        if column.sample and (check := _CHECKS.get(column.kind)):
            check(reader, column)
    _ask_about_replicates(reader)
    if reader.layout == "subjects" and "subject" in reader.roles:
        _check_subjects(reader, reader.roles["subject"])


def some_of(names: list[str]) -> str:
    first = ", ".join(quoted(name) if name else "blank" for name in names[:3])
    return f"{first}, …" if len(names) > 3 else first


def _varies(reader: Reader, column: Column) -> bool:
    """Whether a column has more than one value within a part of the table."""
    parts = parts_of(reader, reader.rows).codes
    return kinds(parts, column.labels(reader.rows).codes) > kinds(parts)


def ask_to_split(reader: Reader, column: Column, doubt: str, *others: Answer) -> InputError:
    few = len(column.labels(reader.rows).names) <= MOST_PARTS
    split = [reader.use("analyse each apart", column, "by")] * few
    return ask(doubt, *split, reader.ignore("pool them", column), *others, column=column.at)


def _part(reader: Reader, column: Column) -> None:
    if _varies(reader, column) and not column.blank[reader.rows[1:]].all():
        values = some_of(column.labels(reader.rows).names)
        doubt = f"The column {quoted(column.name)} holds {values}, which may not belong together."
        raise ask_to_split(reader, column, doubt)


def _schedule(reader: Reader, column: Column) -> None:
    """A column such as "% reinforced"."""
    _part(reader, column)
    count = reader.roles.get("count")
    counts_trials = count and "trial" in count.written.lower() and not reader.choices[PER_SESSION]
    is_needed = counts_trials or (reader.layout == "trials" and "reinforced" not in reader.roles)
    if is_needed and not all(map(_ALWAYS.fullmatch, column.sample)):
        scale = Answer("count reinforcements, with that share as a fraction", {PER_SESSION: None})
        raise ask(
            f"By {quoted(column.name)}, some trials were not reinforced, and the laws count"
            " reinforcements." + " Add a column that says which were." * (not count),
            *[scale] * bool(count),
            reader.ignore("count every trial", column),
            column=column.at,
        )


def _trial_type(reader: Reader, column: Column) -> None:
    if reader.layout == "trials":
        _part(reader, column)


def _outcome(reader: Reader, column: Column) -> None:
    """A trial's column such as "Outcome" or "Pellets", which is sometimes nothing."""
    about = column.heading.terms & {"REINFORCED", "REINFORCEMENTS"}
    if reader.layout != "trials" or "reinforced" in reader.roles or len(column.cells) > 6:
        return
    can_be_read = column.is_binary or (column.is_numeric and "0" in column.sample)
    is_worded = column.kind == "reinforced"
    if (about or column.kind == "flag") and (can_be_read or is_worded) and _varies(reader, column):
        use = reader.use("take 0 or no as not reinforced", column, "reinforced")
        raise ask(
            f"The column {quoted(column.name)} may say which trials were reinforced."
            + " If so, write it as yes and no." * (not can_be_read),
            *[use] * can_be_read,
            reader.ignore("leave it unused", column),
            column=column.at,
        )


def _flag(reader: Reader, column: Column) -> None:
    """A column such as "Status", which does not say which way round it is."""
    if reader.layout == "trials":
        if column.kind == "flag":
            _outcome(reader, column)
    elif _varies(reader, column) and not reader.roles.keys() & {"censored", "learned"}:
        is_coded = _is_yes_or_no(column) or (column.kind == "censored" and column.is_numeric)
        if is_coded or any(map(_UNLEARNED.search, column.sample)):
            raise ask_which_way_round(reader, column)


def _is_yes_or_no(column: Column) -> bool:
    return column.is_binary or column.sample == {"1", "2"}


def ask_which_way_round(reader: Reader, column: Column) -> InputError:
    doubt = f"The column {quoted(column.name)} may say which subjects did not learn."
    if reader.layout == "subjects" and _is_yes_or_no(column):
        yes = "2" if "2" in column.sample else min(column.sample & vocabulary.YES, default="yes")
        uses = [
            reader.use(f"read {quoted(yes)} as learned", column, "learned"),
            reader.use(f"read {quoted(yes)} as did not learn", column, "censored"),
        ]
    elif reader.layout == "subjects" and column.is_numeric:
        uses = [reader.use("read it as the length of training", column, "length")]
    else:
        doubt, uses = f"{doubt} If so, write their counts as >420.", []
    return ask(doubt, *uses, reader.ignore("leave it unused", column), column=column.at)


def _exclusion(reader: Reader, column: Column) -> None:
    if not _varies(reader, column):
        return
    names, codes = column.labels(reader.rows)
    written = [i for i, name in enumerate(names) if name]
    if len(names) == 2:
        sets = [(f"leave out the rows with {some_of([names[i]])}", codes == i) for i in (0, 1)]
    else:
        marked = [names[i].lower() not in vocabulary.NO and i in written for i in range(len(names))]
        sets = [("leave out the marked rows", np.array(marked)[codes])]
    raise ask(
        f"The column {quoted(column.name)} seems to mark rows that are to be left out.",
        *(reader.skip(action, reader.rows[marked]) for action, marked in sets),
        reader.ignore("keep every row", column),
        column=column.at,
    )


def _frequency(reader: Reader, column: Column) -> None:
    small = all(cell.isdecimal() and len(cell) < 4 for cell in column.sample)  # Not a tone's.
    if (
        small
        and "subject" not in reader.roles
        and not column.heading.unit
        and _varies(reader, column)
    ):
        raise ask(
            f"The column {quoted(column.name)} may say how many subjects each row stands for. If"
            " so, write a row for each.",
            reader.ignore("count each row once", column),
            column=column.at,
        )


def _trace(reader: Reader, column: Column) -> None:
    if reader.source == "iti" and column.is_numeric and column.sample - vocabulary.NO:
        raise ask(
            f"With {quoted(column.name)}, C may be more than ITI + T. If so, add a column of C.",
            reader.ignore("take C as ITI + T", column),
            column=column.at,
        )


def _units(reader: Reader, column: Column) -> None:
    durations = [role for role in UNITS if role in reader.roles]
    is_needed = reader.source != "ratio" or "window" in durations
    if is_needed and not all(reader.choices[UNITS[role]] for role in durations):
        raise ask(
            f"The column {quoted(column.name)} holds units of time, which are read only from a"
            " heading or from a number’s own cell. Put them there.",
            reader.ignore("leave it unused", column),
            column=column.at,
        )


def _note(reader: Reader, column: Column) -> None:
    """Notes never stop a file, but one that bears on learning is pointed out."""
    if reader.layout == "trials" or reader.roles.keys() & {"censored", "learned"}:
        return
    if not any(word in column.text for word in ("learn", "acqui", "reach", "censor", "crit", "dn")):
        return
    count = reader.roles.get("count")
    says = column.where(lambda cell: _UNLEARNED.search(text_of(cell)[:200].lower()))
    plain = count.where(lambda cell: text_of(cell).isdecimal()) if count and says.any() else says
    if len(rows := reader.rows[(says & plain)[reader.rows]]):
        reader.notes.append(
            f"{reader.place(column, rows[0])} says {quoted(column[rows[0]])}, and was not acted on."
            " Write the count of a subject that did not learn as >420."
        )


_CHECKS: dict[str, Callable[[Reader, Column], None]] = {
    "part": _part,
    "schedule": _schedule,
    "trial_type": _trial_type,
    **dict.fromkeys(["flag", "censored", "learned"], _flag),
    "exclude": _exclusion,
    "frequency": _frequency,
    **dict.fromkeys(["reinforced", "count"], _outcome),
    "trace": _trace,
    "units": _units,
    "note": _note,
}


def _ask_about_replicates(reader: Reader) -> None:
    """Numbers with no heading of their own, beside the counts, may be further subjects."""
    if reader.layout == "trials":
        return
    count = reader.roles.get("count") or reader.replicates[0]
    kinds_asked = ["unnamed", "replicate"] + ["ratio"] * (reader.layout == "wide")
    more = [
        column
        for column in reader.free(*kinds_asked)
        if column.is_numeric
        and (column.at > count.at or column.kind != "unnamed")
        and not column.blank[reader.rows].all()
    ]
    if not more:
        return
    take = Answer("take them as more subjects", reader.reassign(more, "replicate"))
    raise ask(
        f"There are numbers in {some_of([column.name for column in more])} too. Are they the"
        " counts of more subjects?" + " If so, head each with its C/T." * (reader.layout == "wide"),
        *[take] * (reader.layout == "subjects"),
        reader.ignore("leave them unused", *more),
        column=more[0].at,
    )


def qualifiers(reader: Reader) -> list[Column]:
    """Columns such as group and sex, within which subjects may be numbered afresh."""
    groups = [reader.roles["group"]] if "group" in reader.roles else []
    found = reader.free("group", "group_ratio", "identity")
    return groups + [column for column in found if column.heading.certainty == SURE][:8]


def _check_subjects(reader: Reader, column: Column) -> None:
    rows = reader.rows
    if len(nameless := rows[column.empty[rows]]):
        raise ask(
            f"{reader.place(column, nameless[0])}: there is no subject, so the row may be a"
            " summary of others, or go with the one above.",
            reader.skip("leave such rows out", nameless),
            reader.ignore("take each row as a subject", column),
            column=column.at,
        )
    names = [parts_of(reader, rows).codes, column.identities(rows)]
    if not first_repeat(combine(*names)):
        return
    pooled = [each for each in reader.ignored if each.kind == "part"]
    names += [each.labels(rows).codes for each in qualifiers(reader) + pooled]
    if repeat := first_repeat(combine(*names)):
        first, again = rows[[*repeat]]
        raise ask(
            f"The subject {quoted(text_of(column[first]))} is in rows {reader.start + first} and"
            f" {reader.start + again}. Subjects repeat, so a row may not be a subject. If a"
            " column tells its rows apart, split by that.",
            reader.ignore("take each row as a subject", column),
            Answer("take each row as a trial", {LAYOUT: "trials"}),
            column=column.at,
        )
