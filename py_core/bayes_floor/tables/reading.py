"""A reading gives each of a table's columns a role, or none. `suggest` makes one from the user's
choices and the known headings, and leaves every other column unsettled."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..fields import Answer, Changes, Field, InputError, Question, quoted
from .cells import MARKS, marks_shown
from .headings import HARMLESS, SAVED, SAVED_TRIALS, Rank, ratio_in
from .settings import (
    BY,
    CONSTANTS,
    COUNT_SCALE,
    DECIMAL,
    EVENT_KINDS,
    IGNORE,
    IGNORE_OTHERS,
    LABELS,
    LAYOUT,
    LAYOUT_ROLES,
    LAYOUTS,
    MOST_PARTS,
    ONLY,
    PER_SESSION,
    PER_SESSION_COLUMN,
    RATIO_SCALE,
    REPLICATES,
    ROLES,
    SKIP_ROWS,
    SOURCES,
    UNITS,
    Choices,
)
from .table import Column, Table

Roles = Mapping[str, tuple[Column, ...]]

_OF_NAMES = ("subject", "group", "by", "only", "session", "event")
FLAGS = ("censored", "learned", "reinforced")


@dataclass(frozen=True, eq=False)
class Reading:
    """Most roles have one column. A subject or a session can be named by several together.

    `set_aside` are the columns that the user left unused. A column that is neither there, nor in
    `roles`, nor `unsettled` is harmless, or gave way to one that the user named.
    """

    table: Table
    choices: Choices
    layout: str
    roles: Roles
    set_aside: tuple[Column, ...] = ()
    unsettled: tuple[Column, ...] = ()

    def __contains__(self, role: str) -> bool:
        return role in self.roles

    def __getitem__(self, role: str) -> Column:
        return self.roles[role][0]

    def all_of(self, *roles: str) -> list[Column]:
        return [column for role in roles for column in self.roles.get(role, ())]

    def role_of(self, column: Column) -> str:
        """Its main role, or "unused"."""
        held = [role for role, columns in self.roles.items() if column in columns]
        lesser = ["window", "session", "subject", "by", "only"]
        return min(held, key=lambda r: lesser.index(r) if r in lesser else -1, default="unused")

    def unused(self, kind: str | None = None) -> list[Column]:
        """The columns with no role. Given a kind, those of it that the user did not set aside."""
        taken = set(self.all_of(*self.roles))
        unused = [column for column in self.table.columns if column not in taken]
        return [c for c in unused if not kind or (c.kind == kind and c not in self.set_aside)]

    def is_named(self, role: str) -> bool:
        return self.choices[ROLES[role]] is not None

    def has(self, role: str) -> bool:
        """Whether a column or a constant gives it."""
        return role in self.roles or _is_constant(self.choices, role)

    @cached_property
    def source(self) -> str | None:
        """Which of SOURCES gives C/T. Any others that have columns are checks on it."""
        prefers_durations = self.layout == "trials" or self.is_named("t")
        given = [role for role in SOURCES[:: -1 if prefers_durations else 1] if self.has(role)]
        complete = [role for role in given if role == "ratio" or self.has("t")]
        return next(iter(complete or given), None)

    @property
    def saved(self) -> tuple[str, ...]:
        """The headings that show these to be counts or trials that we saved, if they are."""
        headings = tuple(column.heading for column in self.table.columns)
        return next((each for each in (SAVED, SAVED_TRIALS) if headings[-len(each) :] == each), ())

    @property
    def has_trials(self) -> bool:
        return self.layout in ("trials", "events")

    @cached_property
    def decimal_mark(self) -> str | None:
        """The one that the user gave, or that some numbers show and none contradicts."""
        if given := self.choices[DECIMAL]:
            return MARKS[given]
        numeric = self.all_of(*(role for role in self.roles if role not in _OF_NAMES + FLAGS))
        shown = marks_shown("\n".join(column.text for column in numeric))
        return shown.pop() if len(shown) == 1 else None

    # The settings that change a reading.

    def give(self, column: Column, role: str) -> dict[str, str]:
        """The changes that give a column this role, or "unused", in place of what it has."""
        choices, changes = self.choices, {}
        for other, setting in ROLES.items():
            is_rival = other in SOURCES and role in SOURCES
            keeps_both = "by" in (role, other) and role != "unused"
            has_column = column in self.roles.get(other, ()) and not keeps_both
            if choices[setting] and (is_rival or has_column):
                changes[setting.name] = ""
        if self.roles.get(role, (column,)) != (column,):  # These were said of another column.
            changes |= {setting.name: "" for setting in _ABOUT.get(role, ()) if choices[setting]}
        if _is_constant(choices, constant := "iti" if role in SOURCES else role):
            changes[CONSTANTS[constant].name] = ""
        for listed, names in (("unused", IGNORE), ("replicate", REPLICATES)):
            kept = [n for n in choices[names] if self.table.column(names, n) is not column]
            if role == listed:
                kept.append(column.name)
            if tuple(kept) != choices[names]:
                changes[names.name] = names.write(tuple(kept))
        if role == "unused" and column in self.all_of("only"):
            kept = [each for each in choices[ONLY] if condition(self.table, each)[0] is not column]
            changes[ONLY.name] = ONLY.write(tuple(kept))
        return changes | ({ROLES[role].name: column.name} if role in ROLES else {})

    def answer(self, label: str, column: Column, role: str) -> Answer:
        return Answer(label, self.give(column, role))

    def ways_to_split(self, column: Column, values: int) -> list[Answer]:
        """The answer that splits the table by a column with so many values, if it can be."""
        can_split = 1 < values <= MOST_PARTS and "by" not in self
        return [self.answer("Analyse each value apart", column, "by")] if can_split else []

    def joining(self, column: Column, role: str) -> Changes:
        """The change that names each subject, or each session, by one more column."""
        names = [each.name for each in (column, *self.all_of(role))]
        return {ROLES[role].name: IGNORE.write(tuple(names)) if names[1:] else column.name}

    def skip(self, label: str, rows: Iterable[int | np.intp]) -> Answer:
        spans: list[tuple[int, int]] = []
        for number in map(self.table.number_of, rows):
            joins = spans and spans[-1][1] == number - 1
            spans.append((spans.pop()[0] if joins else number, number))
        return Answer(label, self.choices.adding(SKIP_ROWS, *spans))


_ABOUT: dict[str, Sequence[Field[Any]]] = {
    "ratio": [RATIO_SCALE],
    "count": [COUNT_SCALE, PER_SESSION],
    **{role: [unit] for role, unit in UNITS.items()},
}
"""The settings that say how to read a role's column."""


def _is_constant(choices: Choices, role: str) -> bool:
    return role in CONSTANTS and choices[CONSTANTS[role]] is not None


def condition(table: Table, text: str) -> tuple[Column, str]:
    """The column and the value in "Cue=tone". Either may have an equals sign of its own."""
    headed = [c for c in table.columns if text.casefold().startswith(f"{c.name.casefold()}=")]
    if headed:
        return headed[0], text[len(headed[0].name) + 1 :].strip()
    name, _, value = text.partition("=")
    return table.column(ONLY, name), value.strip()


def suggest(table: Table, choices: Choices) -> Reading:
    named = _named_roles(table, choices)
    with_role = {column for columns in named.values() for column in columns}
    ignored = {table.column(IGNORE, name) for name in choices[IGNORE]} - with_role
    taken = ignored | {column for _, column in _unshared(named)}
    free = [column for column in table.columns if column not in taken]
    has_codes = any(choices[kind] for kind in EVENT_KINDS)
    layout = choices[LAYOUT] or ("events" if has_codes else _layout(named, free))
    if table.header.grid.runs:
        layout = "events"
    reading = Reading(table, choices, layout, named)
    for role in named:
        if role not in (*LAYOUT_ROLES[layout], "only"):
            raise _wrong_layout(reading, role)

    found = _group_columns(reading, free) if layout == "wide" else _known_roles(reading, free)
    reading = replace(reading, roles=found | named)
    if layout == "subjects" and "count" not in reading and "replicate" in reading:
        first, *others = reading.roles["replicate"]
        roles = {**reading.roles, "count": (first,), "replicate": tuple(others)}
        reading = replace(reading, roles=roles)
    unsettled = [c for c in reading.unused() if c not in ignored and not _needs_no_role(reading, c)]
    if choices[IGNORE_OTHERS]:
        return replace(reading, set_aside=(*ignored, *unsettled))
    return replace(reading, set_aside=tuple(ignored), unsettled=tuple(unsettled))


def _named_roles(table: Table, choices: Choices) -> dict[str, tuple[Column, ...]]:
    named = {}
    for role, setting in ROLES.items():
        if name := choices[setting]:
            is_one = role not in ("subject", "session") or name in table.names
            names = [name] if is_one else IGNORE.read(name) or [name]
            named[role] = tuple(table.column(setting, each) for each in names)
    if choices[REPLICATES]:
        columns = (table.column(REPLICATES, name) for name in choices[REPLICATES])
        named["replicate"] = tuple(dict.fromkeys(columns))
    if choices[ONLY]:
        named["only"] = tuple(dict.fromkeys(condition(table, each)[0] for each in choices[ONLY]))
    sole = _unshared(named)
    for i, (role, column) in enumerate(sole):
        if any(column is other for _, other in sole[:i]):
            twice = f"The column {quoted(column.name)} is chosen for two things."
            raise InputError(twice, ROLES.get(role, REPLICATES).name)
    if len(sources := [role for role in SOURCES if role in named]) > 1:
        both = " and of ".join(LABELS[role] for role in sources)
        raise InputError(f"A column of {both} each give C/T. Name one.", ROLES[sources[-1]].name)
    return named


def _unshared(roles: Roles) -> list[tuple[str, Column]]:
    """Each role with the columns that it keeps to itself. One that splits or filters the table can
    have another role too, and so can one of several that make up a name. A baseline window may be
    the whole ITI."""
    return [
        (role, column)
        for role, columns in roles.items()
        for column in columns
        if role not in ("by", "only", "window") and (len(columns) == 1 or role == "replicate")
    ]


def _layout(named: Roles, free: Sequence[Column]) -> str:
    if named.keys() & {"time", "event"}:
        return "events"
    for layout, other in (("subjects", "trials"), ("trials", "subjects")):
        if named.keys() & set(LAYOUT_ROLES[layout]) - {*LAYOUT_ROLES[other], "replicate"}:
            return layout
    sure = {column.kind for column in free if column.meaning.rank == Rank.SURE}
    kinds = {column.kind for column in free}
    headed_by_ratio = sum(ratio_in(column.heading) is not None for column in free)
    if headed_by_ratio > 1 and "ratio" not in sure and named.keys() <= {"by", "only", "replicate"}:
        return "wide"
    if "count" in sure or "replicate" in named:
        return "subjects"
    has_events = {"time", "event"} <= kinds and "responses" not in kinds
    if has_events or (kinds & {"time", "event"} and not kinds & {*SOURCES, "count", "responses"}):
        return "events"
    has_trials = "trial" in kinds and ("responses" in kinds or "count" not in kinds)
    return "trials" if has_trials or {"responses", "baseline"} <= kinds else "subjects"


def _wrong_layout(reading: Reading, role: str) -> Question:
    fitting = next(layout for layout, roles in LAYOUT_ROLES.items() if role in roles)
    return Question(
        f"A table with {LAYOUTS[reading.layout]} has no use for {quoted(reading[role].name)} as"
        f" {quoted(LABELS[role])}.",
        answers=[
            Answer(f"Read {LAYOUTS[fitting]}", {LAYOUT.name: fitting}),
            reading.answer("Leave it unused", reading[role], "unused"),
        ],
    )


def _group_columns(reading: Reading, free: Sequence[Column]) -> dict[str, tuple[Column, ...]]:
    """The columns that each hold a group. Any words will do, if the user chose this layout."""
    columns = [column for column in free if ratio_in(column.heading) is not None]
    if not columns and reading.choices[LAYOUT]:
        columns = [c for c in free if c.is_numeric and ratio_in(c.heading, True) is not None]
    return {"replicate": tuple(columns)} if columns else {}


def _known_roles(reading: Reading, free: Sequence[Column]) -> dict[str, tuple[Column, ...]]:
    """Each role goes to the column whose heading is surest of it, if that has no equal."""
    roles: dict[str, tuple[Column, ...]] = {}
    for role in LAYOUT_ROLES[reading.layout]:
        rivals = [column for column in free if role_by_heading(reading.choices, column) == role]
        ranks = [(column.kind == "group_ratio", column.meaning.rank) for column in rivals]
        if rivals and ranks.count(max(ranks)) == 1 and not _is_chosen(reading, role):
            roles[role] = (rivals[ranks.index(max(ranks))],)
    group = roles.get("group")
    if group and group[0].kind == "group_ratio":
        if not (roles.keys() & SOURCES or _is_chosen(reading, "ratio")):
            roles["ratio"] = roles.pop("group")
    elif group and group[0] in reading.all_of("by", "only"):
        del roles["group"]
    if reading.has_trials:
        days, dates = ([c for c in free if c.kind == kind] for kind in ("day", "date"))
        if sessions := (*days, *roles.get("session", ())) or dates[:1]:
            roles["session"] = tuple(sessions)
        if "window" in roles and "baseline" in roles and counts_whole_iti(roles["baseline"][0]):
            del roles["baseline"]  # The window may be that of some other column.
    # What was saved in parts has the parts' names first.
    is_split = reading.saved and len(reading.table.columns) == len(reading.saved) + 1
    if is_split and (first := reading.table.columns[0]) in free and first.heading:
        roles = {role: each for role, each in roles.items() if first not in each}
        if not (reading.choices[BY] or reading.choices[IGNORE_OTHERS]):
            roles["by"] = (first,)
    return roles


def role_by_heading(choices: Choices, column: Column) -> str | None:
    """A column that is made from a quantity has its role only once the user has said how."""
    kind, rank, _ = column.meaning
    if rank != Rank.TRANSFORMED:
        return "group" if kind == "group_ratio" else kind
    is_multiplied = choices[PER_SESSION] or choices[PER_SESSION_COLUMN]
    if kind == "ratio":
        return kind if choices[RATIO_SCALE] else None
    is_scaled = choices[COUNT_SCALE] or (kind == "sessions" and is_multiplied)
    return "count" if kind != "per_session" and is_scaled else None


def counts_whole_iti(baseline: Column) -> bool:
    """Whether its heading is one such as "ITI responses"."""
    return baseline.kind == "baseline" and baseline.meaning.rank == Rank.VAGUE


def _is_chosen(reading: Reading, role: str) -> bool:
    """Whether the user has said what gives this role, with a column or with a constant."""
    roles = SOURCES if role in SOURCES else [role]
    choices = reading.choices
    return any(r in ROLES and (reading.is_named(r) or _is_constant(choices, r)) for r in roles)


def _needs_no_role(reading: Reading, column: Column) -> bool:
    kind = "session" if column.kind == "day" else column.kind
    if kind == "per_session":  # One multiplier can stand for one share of reinforced trials.
        return bool(reading.choices[PER_SESSION]) and len(column.sample) == 1
    gave_way = kind in LAYOUT_ROLES[reading.layout] and _is_chosen(reading, kind or "")
    if column.heading in reading.table.header.grid.harmless:
        return True
    return kind in HARMLESS or gave_way or _holds_row_names(reading, column)


def _holds_row_names(reading: Reading, column: Column) -> bool:
    """R and pandas write a different name for each row, under a blank first heading."""
    table = reading.table
    is_first = column is table.columns[0] and table.header.row > 0
    if not is_first or column.heading not in ("", "Unnamed: 0") or reading.layout == "wide":
        return False
    filled = [int(np.count_nonzero(each.codes)) for each in table.columns]
    return len(column.cells) > filled[0] > max(filled) / 2
