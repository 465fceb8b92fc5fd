"""A researcher's own data, read and held against the observer."""

from typing import Annotated

from ..acquisition.analysis import CRITERION, GROUP, MAX_LAG
from ..fields import InputError
from ..work import Steps, stage
from . import settings
from .analysis import analyse
from .counts import read_counts
from .leftovers import account_for_columns
from .opening import open_table
from .plausibility import check_counts
from .preview import menus, preview
from .reader import Reader
from .result import Data
from .roles import assign_roles
from .rows import select_rows
from .trials import read_trials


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
    subject_column: Annotated[str | None, settings.SUBJECT_COLUMN],
    group_column: Annotated[str | None, settings.GROUP_COLUMN],
    session_column: Annotated[str | None, settings.SESSION_COLUMN],
    trial_column: Annotated[str | None, settings.TRIAL_COLUMN],
    responses_column: Annotated[str | None, settings.RESPONSES_COLUMN],
    baseline_column: Annotated[str | None, settings.BASELINE_COLUMN],
    window_column: Annotated[str | None, settings.WINDOW_COLUMN],
    reinforced_column: Annotated[str | None, settings.REINFORCED_COLUMN],
    replicates: Annotated[tuple[str, ...], settings.REPLICATES],
    ignore: Annotated[tuple[str, ...], settings.IGNORE],
    by: Annotated[str | None, settings.BY],
    decimal: Annotated[str | None, settings.DECIMAL],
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
    criterion: Annotated[str, CRITERION],
    max_lag: Annotated[int, MAX_LAG],
    tolerance: Annotated[float | None, settings.TOLERANCE],
    within: Annotated[tuple[float, ...] | None, settings.WITHIN],
    group: Annotated[float | None, GROUP],
) -> Steps[Data]:
    """Where a table's subjects stand against the observer, and which law they follow.

    `file` is a path, an open file, a DataFrame or a mapping of columns. It has a row a subject, a
    row a trial, or a column for each C/T. Columns are named by heading or by number, from 1.
    Whatever is not given is worked out from the table. Where that leaves a doubt, a `Question`
    names the option that settles it: `--count-column` there is `count_column` here.
    """
    return read_table(Reader(settings.Choices(locals())))


def read_table(reader: Reader) -> Steps[Data]:
    try:
        yield from stage(open_table(reader), 0, 0.4)
        for step in (assign_roles, select_rows, account_for_columns):
            step(reader)
            yield 0.4
        if reader.layout == "trials":
            trials = yield from stage(read_trials(reader), 0.4, 0.7)
            return (yield from stage(analyse(reader, trials), 0.7, 1))
        counts = yield from stage(read_counts(reader), 0.4, 0.5)
        yield from stage(check_counts(reader, counts), 0.5, 0.5)
        return (yield from stage(analyse(reader, counts), 0.5, 1))
    except InputError as error:  # Show how far reading got, so that any choice can be put right.
        error.menus = menus(reader) | error.menus
        error.data["preview"] = preview(reader)
        raise
