"""Giving columns their roles. A column is taken unasked only where no other could be meant."""

from collections.abc import Sequence

import numpy as np

from ..fields import InputError, quoted
from .candidates import HOLDS, could_be_counts, require, take, take_evident, which
from .headings import DOUBTFUL, MADE, SURE, VAGUE
from .questions import Answer, ask, choose
from .ratio_roles import take_timing
from .reader import SOURCES, Reader
from .settings import (
    COUNT_COLUMN,
    COUNT_SCALE,
    IGNORE,
    LAYOUT,
    LAYOUT_ROLES,
    PER_SESSION,
    REPLICATES,
    ROLES,
)
from .table import Column


def assign_roles(reader: Reader) -> None:
    _take_named(reader)
    reader.layout = layout = reader.choices[LAYOUT] or _layout(reader)
    for role in reader.roles:
        if role not in LAYOUT_ROLES[layout]:
            cause = f"{ROLES[role].label}: no such column is read in the layout {quoted(layout)}."
            unit = "subject" if role in LAYOUT_ROLES["subjects"] else "trial"
            change = Answer(f"read a row a {unit}", {LAYOUT: f"{unit}s"})
            raise ask(cause, change, reader.ignore("leave it unused", reader.roles[role]))
    {"subjects": _for_subjects, "trials": _for_trials, "wide": _for_wide}[layout](reader)


def _take_named(reader: Reader) -> None:
    choices = reader.choices
    named = {role: reader.column(f, name) for role, f in ROLES.items() if (name := choices[f])}
    reader.ignored = [reader.column(IGNORE, name) for name in choices[IGNORE]]
    reader.replicates = [*dict.fromkeys(reader.column(REPLICATES, n) for n in choices[REPLICATES])]
    reader.roles = named
    seen = {*reader.ignored}
    for role, column in [*named.items(), *(("count", column) for column in reader.replicates)]:
        if column in seen and role != "by":
            twice = f"The column {quoted(column.name)} is chosen for two things."
            raise InputError(twice, ROLES[role].name)
        seen.add(column)
    if len(sources := [role for role in SOURCES if role in named]) > 1:
        both = " and ".join(f"--{role}-column" for role in sources)
        raise InputError(f"Each of {both} gives C/T. Give one.", ROLES[sources[-1]].name)


def _layout(reader: Reader) -> str:
    named = set(reader.roles)
    if named & {"count", "censored", "learned", "length"}:
        return "subjects"
    if named - set(LAYOUT_ROLES["subjects"]):
        return "trials"
    counts, ratios = _certain(reader, "count"), _certain(reader, "ratio")
    if len(_by_ratio(reader)) > 1 and not (ratios or named - {"by"}):
        return "wide"
    if counts or reader.replicates or not reader.free("trial"):
        return "subjects"
    subjects = _subject_columns(reader)
    repeats = any(2 * len(column.cells) <= len(column.codes) + 2 for column in subjects)
    has_responses = reader.free("responses", "baseline")
    return "trials" if repeats or (has_responses and not subjects) else "subjects"


def _certain(reader: Reader, kind: str) -> list[Column]:
    return [column for column in reader.free(kind) if column.heading.certainty == SURE]


# A row a subject.


def _for_subjects(reader: Reader) -> None:
    _take_subject(reader)
    take_timing(reader)
    if "count" not in reader.roles:
        _take_count(reader)
    _check_count_scale(reader)
    for role in ("censored", "learned"):
        flags = [c for c in reader.free(role) if c.is_binary or _says_outcomes(c) or not c.sample]
        take(reader, role, flags)


def _says_outcomes(column: Column) -> bool:
    return (
        not column.is_numeric
        and len(column.sample) < 8
        and not any(any(map(str.isdigit, cell)) for cell in column.sample)
    )


def _take_count(reader: Reader) -> None:
    found = [c for c in reader.free("count", "trial") if c.is_numeric or _is_sure_count(c)]
    if not found:  # A column of counts that has no numbers is refused at its first cell.
        found = [c for c in reader.free("count") if c.heading.terms <= {"R", "TRIALS", "COUNT"}]
    sure = [column for column in found if _is_sure_count(column)]
    vague = [c for c in found if c.heading.certainty >= VAGUE]
    if sure:  # "Trials to criterion, strict" is as likely to be meant as "Trials to criterion".
        options = sure + [c for c in found if _is_variant(c)]
    else:
        others = reader.free("length", "learned", "censored", "unknown")
        options = found + [column for column in others if could_be_counts(column)]
    made = [column for column in options if column.heading.certainty == MADE]
    if len(options) == 1 and (sure or vague or made):
        reader.roles["count"] = options[0]
    elif reader.replicates and not (sure or vague):
        reader.roles["count"] = reader.replicates.pop(0)
    else:
        raise _which_count(reader, sorted(options, key=lambda column: column.at) * bool(found))


def _is_sure_count(column: Column) -> bool:
    return column.kind == "count" and column.heading.certainty == SURE


def _is_variant(column: Column) -> bool:
    heading = column.heading
    return heading.certainty == DOUBTFUL and heading.terms & {"TO_LEARN", "SUMMED"} == {"TO_LEARN"}


def _which_count(reader: Reader, options: Sequence[Column]) -> InputError:
    several = [c for c in reader.free("replicate", "count") if c.is_numeric]
    alike = len(several) > 1 and len({c.heading.terms for c in several}) == 1
    each = Answer("take each of them as a subject", reader.reassign(several, "replicate"))
    names = [column.name for column in options or reader.columns]
    return choose(f"Which column holds {HOLDS['count']}?", COUNT_COLUMN, names, *[each] * alike)


def _check_count_scale(reader: Reader) -> None:
    column, choices = reader.roles["count"], reader.choices
    if column.heading.certainty != MADE or choices[COUNT_SCALE] or choices[PER_SESSION]:
        return
    if "SESSION" in column.heading.terms and "MADE" not in column.heading.terms:
        raise ask(
            f"{quoted(column.name)} seems to count sessions, not reinforcements.",
            Answer("multiply it by the reinforcements in a session", {PER_SESSION: None}),
            Answer("take it as it stands", {COUNT_SCALE: "plain"}),
            column=column.at,
        )
    raise ask_count_scale(column, "seems to be made from the counts, and not to be them")


def ask_count_scale(column: Column, why: str) -> InputError:
    return ask(
        f"{quoted(column.name)} {why}. If it is none of these, name another column.",
        Answer("read it as log₁₀ of the counts", {COUNT_SCALE: "log10"}),
        Answer("read it as their natural logarithm", {COUNT_SCALE: "ln"}),
        Answer("read it as log₂ of them", {COUNT_SCALE: "log2"}),
        Answer("take it as it stands", {COUNT_SCALE: "plain"}),
        column=column.at,
    )


# A row a trial.


def _for_trials(reader: Reader) -> None:
    _take_subject(reader)
    require(reader, "trial")
    require(reader, "responses")
    take(reader, "reinforced", [c for c in reader.free("reinforced") if c.is_binary])
    take_timing(reader)
    if reader.free("baseline"):
        require(reader, "baseline")
    if "baseline" in reader.roles:
        require(reader, "t")
        over_iti = "ITI" in reader.roles["baseline"].heading.terms
        if over_iti and reader.free("window") and not reader.is_named("baseline"):
            raise which(reader, "baseline", [])
        if over_iti:
            take_evident(reader, "window")
        else:
            require(reader, "window")


# A column a group.


def _for_wide(reader: Reader) -> None:
    if not reader.replicates:
        asked = reader.choices[LAYOUT] is not None
        numbered = [c for c in reader.free() if c.is_numeric and c.heading.ratio is not None]
        reader.replicates = _by_ratio(reader) or numbered * asked
    for column in reader.replicates:
        if column.heading.ratio is None:
            doubt = f"The heading {quoted(column.name)} does not give a C/T."
            raise ask(doubt, reader.ignore("leave it unused", column), column=column.at)
    if not reader.replicates:
        doubt = "No heading gives a C/T, as “C/T 4.5” does."
        raise ask(doubt, Answer("read a row a subject", {LAYOUT: "subjects"}))


def _by_ratio(reader: Reader) -> list[Column]:
    return [c for c in reader.free() if "RATIO" in c.heading.terms and c.heading.ratio is not None]


# What the layouts share.


def _subject_columns(reader: Reader) -> list[Column]:
    if "subject" in reader.roles:
        return [reader.roles["subject"]]
    found = [column for column in reader.free("subject") if column.sample]
    return [column for column in found if column.heading.certainty == SURE] or found


def _take_subject(reader: Reader) -> None:
    """Of several names for a subject, the one that tells most apart. Trials share theirs."""
    found = _subject_columns(reader)
    if reader.layout == "trials":
        found = [c for c in found if len(c.cells) <= np.count_nonzero(c.codes)] or found
    if found:
        reader.roles["subject"] = max(found, key=lambda column: len(column.cells))
