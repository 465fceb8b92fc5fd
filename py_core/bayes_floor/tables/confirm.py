"""The one question about a reading: what its unsettled columns hold, and where the rest is."""

from itertools import islice

import numpy as np

from ..acquisition.analysis import CRITERION
from ..acquisition.criteria import CRITERIA
from ..fields import Answer, Item, Question, printable, quoted
from ..words import listed
from .cells import flags_of, readings, text_of
from .headings import Rank, ratio_in
from .reading import FLAGS, Reading, counts_whole_iti, role_by_heading
from .settings import (
    BASES,
    CONSTANTS,
    COUNT_SCALE,
    IGNORE_OTHERS,
    LABELS,
    LAYOUT,
    LAYOUT_ROLES,
    LAYOUTS,
    MOST_PARTS,
    ONLY,
    PER_SESSION,
    RATIO_SCALE,
    RATIO_SCALES,
    ROLES,
    SOURCES,
    WINDOW_COLUMN,
)
from .table import Column

MOST_ITEMS = 40
"""Columns that one question lists with their answers."""

MOST_KEPT = 6
"""A column with no more values than this is offered with each of them to keep."""

HOLDS = {
    "ratio": "C/T",
    "c": "C, the time from one trial to the next",
    "iti": "the ITI",
    "t": "the cue’s duration",
    "count": "the reinforcements to acquisition",
    "replicate": "more subjects’ counts",
    "length": "the length of training",
    "per_session": "numbers to multiply the counts by",
    "subject": "the subjects’ names",
    "session": "the sessions",
    "trial": "the trial numbers",
    "responses": "the responses during the cue",
    "baseline": "the responses in the baseline window",
    "window": "the baseline window’s duration",
    "reinforced": "whether each trial was reinforced",
    "rewards": "how many rewards each cue had",
    "time": "the events’ times",
    "event": "the events’ codes or names",
    "background": "the rewards between cues",
}
_IN_PLACE_OF_RATIO = "In place of C/T, C or the ITI will do, with the cue’s duration."


def confirm(reading: Reading) -> None:
    """Ask, unless every column is settled and every role that is needed has a column."""
    missing = _missing_roles(reading)
    if not (missing or reading.unsettled):
        return _ask_how_made(reading)
    columns = [*reading.unsettled]
    if missing:
        columns = [
            c for c in reading.unused() if c in columns or c.is_numeric or "event" in missing
        ]
        answers = _other_ways(reading, missing[0])
    else:
        label = "Leave them unused" if len(columns) > 1 else "Leave it unused"
        answers = [Answer(label, {IGNORE_OTHERS.name: True})]
    listed_columns = columns[:MOST_ITEMS]
    raise Question(
        _doubt(reading, missing, columns),
        answers=answers,
        items=[Item(c.name, _first_values(c), _uses(reading, c, missing)) for c in listed_columns],
        so_far=_so_far(reading),
        columns=[column.index for column in columns],
    )


def _missing_roles(reading: Reading) -> list[str]:
    if reading.layout == "wide":
        return [] if "replicate" in reading else ["replicate"]
    if reading.layout == "events":
        needed = [] if reading.table.header.grid.runs else ["time", "event"]
        return [role for role in needed if role not in reading]
    needed = [reading.source or "ratio"]
    if reading.source in ("c", "iti"):
        needed.append("t")
    if reading.layout == "subjects":
        needed.append("count")
    else:
        needed += ["trial", "responses"]
        if "baseline" in reading:
            needed += ["t"] if counts_whole_iti(reading["baseline"]) else ["t", "window"]
        elif CRITERIA[reading.choices[CRITERION]].needs_baseline:
            needed.append("baseline")
    return [role for role in dict.fromkeys(needed) if not reading.has(role)]


def _doubt(reading: Reading, missing: list[str], columns: list[Column]) -> str:
    if missing == ["replicate"]:
        return "No heading gives a group’s C/T, as “C/T 4.5” does."
    if missing:
        which = "column holds" if len(missing) == 1 else "columns hold"
        doubt = f"Which {which} {listed([HOLDS[role] for role in missing])}?"
        return f"{doubt} {_IN_PLACE_OF_RATIO}" if "ratio" in missing else doubt
    if len(columns) == 1:
        return f"What does the column {quoted(columns[0].name)} hold? It could change the result."
    return f"What do these {len(columns):,} columns hold? They could change the result."


def _so_far(reading: Reading) -> str:
    settled = [
        _with_label(column.name, LABELS[role].partition(",")[0])
        for column in reading.table.columns
        if (role := reading.role_of(column)) != "unused"
    ]
    with_roles = f", with {listed(settled[:MOST_ITEMS])}" if settled else ""
    return f"So far, it is read as {LAYOUTS[reading.layout]}{with_roles}."


def _with_label(name: str, label: str) -> str:
    return quoted(name) if name.startswith(label) else f"{quoted(name)} ({label})"


def _first_values(column: Column) -> str:
    first = [printable(text_of(cell))[:24] for cell in islice(column.cells, 1, 7)]
    return ", ".join([*first[:5], "…"] if len(first) > 5 else first) or "empty"


def _other_ways(reading: Reading, role: str) -> list[Answer]:
    """How to do without a column for this role."""
    answers = []
    constant = "iti" if role == "ratio" and reading.layout == "trials" else role
    if constant in CONSTANTS:
        label = f"Give {HOLDS[constant]} in seconds, if it is always the same"
        answers.append(Answer(label, {CONSTANTS[constant].name: None}))
    if role == "window" and "iti" in reading:
        answers.append(
            Answer("The window is the whole ITI", {WINDOW_COLUMN.name: reading["iti"].name})
        )
    if role == "baseline":
        without = [name for name, criterion in CRITERIA.items() if not criterion.needs_baseline]
        answers += [
            Answer(f"Use {name}, which needs none", {CRITERION.name: name}) for name in without
        ]
    numbered = [c for c in reading.unused() if c.is_numeric and ratio_in(c.heading, True)]
    named = {each for each in ROLES if reading.is_named(each)}
    for layout, rows in LAYOUTS.items():
        fits = named <= set(LAYOUT_ROLES[layout])
        if layout != reading.layout and fits and (layout != "wide" or len(numbered) > 1):
            answers.append(Answer(f"Read it as {rows}", {LAYOUT.name: layout}))
    return answers


def _uses(reading: Reading, column: Column, missing: list[str]) -> tuple[Answer, ...]:
    """Whatever could be done with a column, going by its values alone."""
    answers = [reading.answer("Leave it unused", column, "unused")]
    offered = [role for role in LAYOUT_ROLES[reading.layout] if _is_open(reading, role)]
    for role in sorted(offered, key=lambda role: role not in missing):
        answers += _as_role(reading, column, role)
    if len(column.cells) > 2 * MOST_PARTS:
        return tuple(answers)
    if reading.layout == "trials" and "subject" in reading and _splits_subjects(reading, column):
        label = "It tells apart subjects that have one name"
        answers.append(Answer(label, reading.joining(column, "subject")))
    values = column.labels(np.flatnonzero(reading.table.written)).names
    answers += reading.ways_to_split(column, len(values))
    if 1 < len(values) <= MOST_KEPT:
        for value in values:
            label = f"Keep only {quoted(value)}" if value else "Keep only the blanks"
            answers.append(Answer(label, reading.choices.adding(ONLY, f"{column.name}={value}")))
    return tuple(answers)


def _splits_subjects(reading: Reading, column: Column) -> bool:
    """Whether some subject has several values in this column, each for a run of trials."""
    subjects, codes = reading["subject"].codes, column.codes
    last = np.zeros(len(reading["subject"].cells), codes.dtype)
    last[subjects] = codes
    runs = np.count_nonzero(np.diff(codes))
    return bool((last[subjects] != codes).any() and 4 * runs < len(codes))


def _is_open(reading: Reading, role: str) -> bool:
    """Whether a role has no column, or just one with a vague heading. A column of groups is asked
    for later, if the subjects' C/T values do not show their groups."""
    roles = SOURCES if role in SOURCES else [role]
    holders = [(each, column) for each in roles for column in reading.all_of(each)]
    if role in ("time", "event") and reading.table.header.grid.runs:
        return False
    if role == "replicate":
        return reading.layout == "subjects"
    if role == "t" and reading.source == "ratio" and reading.layout == "subjects":
        return False
    is_vague = all(c.meaning.rank < Rank.SURE and not reading.is_named(r) for r, c in holders)
    is_constant = any(reading.has(each) and each not in reading for each in roles)
    return role not in ("by", "group") and is_vague and not is_constant


def _as_role(reading: Reading, column: Column, role: str) -> list[Answer]:
    """The answers that give a column this role, if its values could have it."""
    if role in FLAGS:
        return _as_flag(reading, column, role)
    if role not in ("subject", "session", "event") and not column.is_numeric:
        return []
    if role in ("ratio", "count"):
        return _scales(reading, column, role)
    return [reading.answer(f"It holds {HOLDS[role]}", column, role)]


def _as_flag(reading: Reading, column: Column, role: str) -> list[Answer]:
    flags = flags_of(sorted(column.sample), role)
    if role == "reinforced":
        fits = None not in flags.values() or (column.is_numeric and "0" in flags)
        return [reading.answer(f"It says {HOLDS[role]}", column, role)] if fits else []
    if None in flags.values() or not flags:
        return []
    word = max(flags, key=lambda word: bool(flags[word]))
    outcome = "learned" if flags[word] == (role == "learned") else "did not learn"
    return [reading.answer(f"{quoted(word)} marks a subject that {outcome}", column, role)]


def _scales(reading: Reading, column: Column, role: str) -> list[Answer]:
    """A column of C/T or of counts may be made from them. Only small numbers can be logarithms."""
    top = max((number for cell in column.sample for number in readings(cell)), default=0)
    logs = list(BASES) if top < 20 else []
    given = reading.give(column, role)
    if role == "ratio":
        scales = ["plain", "minus-one", *(["inverse"] if top <= 1 else []), *logs]
        scales += [f"{log}-minus-one" for log in logs if column.kind == "ratio"]
        setting, holds = RATIO_SCALE, {scale: RATIO_SCALES[scale] for scale in scales}
    else:
        setting = COUNT_SCALE
        holds = {"plain": HOLDS[role]} | {log: f"{log} of the counts" for log in logs}
    is_made = column.meaning.rank == Rank.TRANSFORMED
    answers = [
        Answer(
            f"It holds {what}",
            given | ({setting.name: scale} if is_made or scale != "plain" else {}),
        )
        for scale, what in holds.items()
    ]
    if role == "count":
        label = "It holds sessions, of N reinforcements each"
        answers.insert(1, Answer(label, {**answers[0].settings, PER_SESSION.name: None}))
    return answers


def _ask_how_made(reading: Reading) -> None:
    """To name a column such as "log C/T" for C/T does not yet say what it holds."""
    for role in ("ratio", "count"):
        for column in reading.all_of(role):
            is_made = column.meaning.rank == Rank.TRANSFORMED
            is_said = reading.choices[RATIO_SCALE if role == "ratio" else COUNT_SCALE]
            if is_made and not (is_said or role_by_heading(reading.choices, column)):
                raise Question(
                    f"{quoted(column.name)} seems to be made from {HOLDS[role]}. What is it?",
                    answers=_scales(reading, column, role),
                    columns=[column.index],
                )
