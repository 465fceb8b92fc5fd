"""A researcher's own data, read and held against the observer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Annotated, NamedTuple

import numpy as np

from ..acquisition import analysis
from ..acquisition.analysis import CRITERION, GROUP, MAX_LAG, Histories
from ..acquisition.groups import Sample
from ..fields import InputError
from ..work import Steps, map_with_progress, stage
from . import settings
from .audit import Audit, some_of
from .confirm import confirm
from .counts import read_counts
from .grouping import Members, group_subjects, named_groups
from .header import ask_which_header, find_header
from .preview import Progress, menus, preview
from .reading import Reading, suggest
from .result import Account, Data, account
from .rows import select_rows, split_rows
from .settings import Choices
from .sources import open_source
from .table import Ints, read_table
from .trial_rows import read_trials
from .trials import as_histories


def data(
    file: Annotated[settings.Source, settings.FILE],
    *,
    sheet: Annotated[str | None, settings.SHEET],
    header_row: Annotated[int | None, settings.HEADER_ROW],
    row_names: Annotated[str | None, settings.ROW_NAMES],
    skip_rows: Annotated[tuple[tuple[int, int], ...], settings.SKIP_ROWS],
    layout: Annotated[str | None, settings.LAYOUT],
    ratio_column: Annotated[str | None, settings.RATIO_COLUMN],
    c_column: Annotated[str | None, settings.C_COLUMN],
    t_column: Annotated[str | None, settings.T_COLUMN],
    iti_column: Annotated[str | None, settings.ITI_COLUMN],
    count_column: Annotated[str | None, settings.COUNT_COLUMN],
    censored_column: Annotated[str | None, settings.CENSORED_COLUMN],
    learned_column: Annotated[str | None, settings.LEARNED_COLUMN],
    length_column: Annotated[str | None, settings.LENGTH_COLUMN],
    per_session_column: Annotated[str | None, settings.PER_SESSION_COLUMN],
    subject_column: Annotated[str | None, settings.SUBJECT_COLUMN],
    group_column: Annotated[str | None, settings.GROUP_COLUMN],
    session_column: Annotated[str | None, settings.SESSION_COLUMN],
    trial_column: Annotated[str | None, settings.TRIAL_COLUMN],
    responses_column: Annotated[str | None, settings.RESPONSES_COLUMN],
    baseline_column: Annotated[str | None, settings.BASELINE_COLUMN],
    window_column: Annotated[str | None, settings.WINDOW_COLUMN],
    reinforced_column: Annotated[str | None, settings.REINFORCED_COLUMN],
    rewards_column: Annotated[str | None, settings.REWARDS_COLUMN],
    background_column: Annotated[str | None, settings.BACKGROUND_COLUMN],
    time_column: Annotated[str | None, settings.TIME_COLUMN],
    event_column: Annotated[str | None, settings.EVENT_COLUMN],
    times: Annotated[str | None, settings.TIMES],
    codes: Annotated[str | None, settings.CODES],
    tick: Annotated[float | None, settings.TICK],
    cue_on: Annotated[tuple[str, ...], settings.CUE_ON],
    cue_off: Annotated[tuple[str, ...], settings.CUE_OFF],
    reward_codes: Annotated[tuple[str, ...], settings.REWARD_CODES],
    response_codes: Annotated[tuple[str, ...], settings.RESPONSE_CODES],
    replicates: Annotated[tuple[str, ...], settings.REPLICATES],
    ignore: Annotated[tuple[str, ...], settings.IGNORE],
    ignore_others: Annotated[bool, settings.IGNORE_OTHERS],
    only: Annotated[tuple[str, ...], settings.ONLY],
    by: Annotated[str | None, settings.BY],
    decimal: Annotated[str | None, settings.DECIMAL],
    date_order: Annotated[str | None, settings.DATE_ORDER],
    blanks: Annotated[str | None, settings.BLANKS],
    censored_at: Annotated[float | None, settings.CENSORED_AT],
    ratio_scale: Annotated[str | None, settings.RATIO_SCALE],
    count_scale: Annotated[str | None, settings.COUNT_SCALE],
    per_session: Annotated[float | None, settings.PER_SESSION],
    c_unit: Annotated[str | None, settings.C_UNIT],
    t_unit: Annotated[str | None, settings.T_UNIT],
    iti_unit: Annotated[str | None, settings.ITI_UNIT],
    window_unit: Annotated[str | None, settings.WINDOW_UNIT],
    t_seconds: Annotated[float | None, settings.T_SECONDS],
    iti_seconds: Annotated[float | None, settings.ITI_SECONDS],
    window_seconds: Annotated[float | None, settings.WINDOW_SECONDS],
    allow_gaps: Annotated[bool, settings.ALLOW_GAPS],
    accept: Annotated[tuple[str, ...], settings.ACCEPT],
    criterion: Annotated[str, CRITERION],
    max_lag: Annotated[int, MAX_LAG],
    tolerance: Annotated[float | None, settings.TOLERANCE],
    within: Annotated[tuple[float, ...] | None, settings.WITHIN],
    group: Annotated[float | None, GROUP],
) -> Steps[Data]:
    """Where a table's subjects stand against the observer, and which law they follow.

    `file` is a path, an open file, a DataFrame or a mapping of columns. It has a row a subject, a
    row a trial, a column for each C/T, or a row an event. Events may also be in MED-PC's files, and
    in a list of paths or a folder. Columns are named by heading or by number, from 1.
    A column whose heading is not known is asked about, and so are values that look wrong: a
    `Question` is raised, and each of its answers has the keywords that settle it.
    """
    return _read(Choices(locals()))


class Part(NamedTuple):
    """Subjects that are analysed together, and what was done in grouping them."""

    subjects: Sample | Histories
    notices: list[str]


def _read(choices: Choices) -> Steps[Data]:
    with showing_progress(choices) as reached:
        reading, rows, split = yield from stage(open_table(reached), 0, 0.5)
        audit, kept = reached.audit, [*split.values()]
        if reading.layout == "events":
            parts = yield from stage(_from_events(reached, split), 0.5, 0.8)
        elif reading.layout == "trials":
            each = map_with_progress(partial(_from_trials, reading, audit, rows), kept)
            parts = yield from stage(each, 0.5, 0.8)
        else:
            parts = _from_counts(reading, audit, kept)
        read, named = account(reached, sum(map(len, kept))), dict(zip(split, parts, strict=True))
        return (yield from stage(analyse_parts(choices, read, named), 0.8, 1))


@contextmanager
def showing_progress(choices: Choices) -> Iterator[Progress]:
    """A refusal shows how far reading got, so that any choice can be put right."""
    if choices[settings.FILE] is None:
        raise settings.FILE.refusal("")
    reached = Progress(Audit(choices))
    try:
        yield reached
    except InputError as error:
        error.menus, error.data["preview"] = menus(reached), preview(reached)
        raise


def open_table(reached: Progress) -> Steps[tuple[Reading, Ints, dict[str, Ints]]]:
    """The confirmed reading, its rows of data, and those that are kept in each part."""
    audit, choices = reached.audit, reached.audit.choices
    reached.opened = opened = yield from stage(open_source(choices), 0, 0.9)
    if opened.unread:
        others = f"{len(opened.unread):,} of the files could not be read as MED-PC’s"
        audit.doubt("other-files", f"{others}: {some_of(opened.unread, 12)}.")
    sheet, row = choices[settings.SHEET], choices[settings.HEADER_ROW]
    if is_made := opened.grids[0].is_made:  # Each file's own table has been found already.
        sheet = row = None
    yield (done := 0.9 if is_made else 0)
    reached.header = header = find_header(opened.grids, sheet, row)
    if header.rival:
        raise ask_which_header(header)
    table = yield from stage(read_table(header, choices[settings.ROW_NAMES]), done, 1)
    reached.reading = Reading(table, choices, choices[settings.LAYOUT] or "subjects", {})
    reached.reading = reading = suggest(table, choices)
    if is_made and reading.layout != "events":
        raise InputError(
            "Several files are read together only if they hold events. Give one table."
        )
    confirm(reading)
    rows = select_rows(reading, audit)
    split = split_rows(reading, audit, rows)
    yield 1
    return reading, rows, split


def _from_events(reached: Progress, split: dict[str, Ints]) -> Steps[list[Part]]:
    from ..events.study import group_trials, read_events

    audit, sessions = reached.audit, (yield from stage(read_events(reached, split), 0, 0.6))
    each = map_with_progress(partial(group_trials, reached), [*sessions.values()])
    return [
        Part(as_histories(trials, audit, members, groups), groups.notices)
        for trials, members, groups in (yield from stage(each, 0.6, 1))
    ]


def _from_counts(reading: Reading, audit: Audit, split: list[Ints]) -> list[Part]:
    part_of = np.full(len(reading.table.written), -1)
    for i, rows in enumerate(split):
        part_of[rows] = i
    found, parts = read_counts(reading, audit, np.flatnonzero(part_of >= 0)), []
    for i in range(len(split)):
        rows, _, ratios, cues, counts, censored = (each[part_of[found.rows] == i] for each in found)
        members = Members(ratios, np.ones(len(rows)), np.zeros(len(rows)))
        named = named_groups(reading, rows, members)
        kept, groups, notices = group_subjects(reading.choices, members, named)
        sample = Sample(groups, ratios[kept], counts[kept], censored[kept], cues[kept])
        parts.append(Part(sample, notices))
    return parts


def _from_trials(reading: Reading, audit: Audit, rows: Ints, kept: Ints) -> Steps[Part]:
    others = np.delete(rows, rows.searchsorted(kept)) if len(kept) < len(rows) else rows[:0]
    trials, first_rows, members, stated = yield from read_trials(reading, audit, kept, others)
    named = named_groups(reading, first_rows, members, stated)
    groups = group_subjects(reading.choices, members, named)
    return Part(as_histories(trials, audit, members, groups), groups.notices)


def analyse_parts(choices: Choices, read: Account, parts: dict[str, Part]) -> Steps[Data]:
    """The result for parts by their names, or for one part whose name is empty."""
    is_split = "" not in parts

    def analyse(part: Part) -> Steps[Data]:
        # Counts have met their ceiling already, before they were multiplied.
        ceiling = choices[settings.CENSORED_AT] if isinstance(part.subjects, Histories) else None
        chosen = analysis.Choices(choices[CRITERION], ceiling, choices[GROUP], choices[MAX_LAG])
        found = yield from analysis.analyse(part.subjects, chosen, is_split)
        return Data(**vars(replace(found, notices=(*part.notices, *found.notices))), read=read)

    results = yield from map_with_progress(analyse, [*parts.values()])
    if not is_split:
        return results[0]
    named = dict(zip(parts, results, strict=True))
    return Data(read=read, criterion=results[0].criterion, parts=named)
