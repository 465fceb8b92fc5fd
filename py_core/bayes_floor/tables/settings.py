"""What a user can say about a table, and the limits on its size."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from math import inf
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeVar

from ..acquisition.settings import MOST_RATIO
from ..fields import (
    Answer,
    Choice,
    Field,
    InputError,
    Maybe,
    Number,
    Numbers,
    Switch,
    Text,
    Whole,
    quoted,
)

T = TypeVar("T")

MOST_BYTES = 50_000_000
MOST_FILES = 20_000
MOST_IN_ALL = 1_000_000_000
"""Bytes, in MED-PC files that are read together."""
MOST_UNPACKED = 400_000_000
MOST_ROWS = 1_100_000
MOST_COLUMNS = 2000
MOST_CELLS = 30_000_000
MOST_GROUPS = 500
MOST_PARTS = 24
MOST_RECORDS = 20_000
"""Subjects in a table that has a row a trial."""
MOST_COUNT = 10**12

SECONDS = {"ms": 0.001, "s": 1.0, "min": 60.0, "h": 3600.0}
UNIT_NAMES = {"ms": "Milliseconds", "s": "Seconds", "min": "Minutes", "h": "Hours"}
BASES = {"log10": 10.0, "ln": 2.718281828459045, "log2": 2.0}

CHECKS = {
    "hidden-rows": "Read the hidden rows too",
    "formulas": "Take the values that are stored",
    "sections": "Pool them",
    "summaries": "Take them as subjects",
    "repeats": "Take each row as a subject",
    "zeros": "Take 0 as a count",
    "equal-counts": "Take them as the counts",
    "logarithms": "Take them as they stand",
    "pile": "Take it as a count like any other",
    "ceiling": "Keep the ceiling",
    "length": "Take the subject as having learned",
    "shares": "Count every trial",
    "third-value": "Take any number above 0 as yes",
    "units": "Take them as being in one unit",
    "hours": "Take it as hours, minutes and seconds",
    "extreme-ratio": "Take that as the C/T",
    "disagreement": "Go by the first",
    "gaps": "Take the trials that are there, in order",
    "shared-numbers": "Count them as time between the cues that are kept",
    "fractions": "Take them as counts all the same",
    "running-totals": "Take each as one trial’s own",
    "changing-sex": "Take it as one animal",
    "changing-ratio": "Take it as one animal, at its mean C/T",
    "other-files": "Leave the other files out",
    "programs": "Read every program’s sessions",
    "copies": "Read each session once",
    "overlaps": "Take it as one animal",
    "span": "Take the times as they are",
    "swapped": "Keep the codes as they are",
    "unrewarded": "Leave those subjects out",
}
"""The checks on a table's values, each with what is done if the user accepts those values."""

Source = Any
"""A path or several, an open file, a DataFrame, or a mapping from headings to columns."""

FILE_HEADING = "File"
"""In a table that is made from several files, the column that names them."""


def answers_for(setting: Maybe[str]) -> list[Answer]:
    """An answer for each of a choice's options."""
    assert isinstance(setting.given, Choice)
    pairs = zip(setting.given.captions, setting.given.options, strict=True)
    return [Answer(caption, {setting.name: option}) for caption, option in pairs]


class Choices:
    """The checked value of each of `data`'s settings."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = dict(values)
        self.names = tuple(values)

    def __getitem__(self, field: Field[T]) -> T:
        value: T = self._values[field.name]
        return value

    def adding(self, field: Field[tuple[T, ...]], *items: T) -> dict[str, str]:
        """The change that makes a list longer."""
        return {field.name: field.write((*self[field], *items))}


class File(Field[Source]):
    @property
    def rule(self) -> str:
        return "the path of a CSV, TSV, xlsx, xls, ods or MED-PC file, or of a folder"

    def read(self, raw: Any) -> Source:
        if isinstance(raw, str | PathLike) and "\0" not in str(raw):
            return Path(raw) if raw else None
        if raw is None or any(hasattr(raw, way) for way in ("read", "items", "columns")):
            return raw
        if isinstance(raw, Iterable) and not isinstance(raw, str | bytes):
            paths = [self.read(each) if isinstance(each, str | PathLike) else None for each in raw]
            if paths and all(paths):
                return tuple(paths) if paths[1:] else paths[0]
        others = "a list of paths, an open file, a DataFrame or a mapping of columns"
        raise InputError(f"File must be a path, {others}, not {quoted(raw)}.", self.name)


class Names(Field[tuple[str, ...]]):
    """A list, typed as a row of CSV. The command takes such an option any number of times."""

    accepts = Iterable[str | int] | str | int
    adds_up = True

    @property
    def rule(self) -> str:
        return "headings or column numbers, with commas between them"

    def read(self, raw: Any) -> tuple[str, ...]:
        if isinstance(raw, str):
            raw = next(csv.reader([" ".join(raw[:100_000].split())], skipinitialspace=True))
        names = raw if isinstance(raw, Iterable) else [] if raw is None else [raw]
        return tuple(dict.fromkeys(filter(None, (str(name).strip() for name in names))))

    def write(self, value: tuple[str, ...]) -> str:
        text = io.StringIO()
        csv.writer(text, lineterminator="").writerow(value)
        return text.getvalue()


class EventCodes(Names):
    accepts = Iterable[str | float] | str | float

    @property
    def rule(self) -> str:
        return "codes or names, with commas between them"


class Conditions(Names):
    accepts = Mapping[str, str | float] | Iterable[str] | str

    @property
    def rule(self) -> str:
        return "COLUMN=VALUE, or several such with commas between them"

    def read(self, raw: Any) -> tuple[str, ...]:
        if isinstance(raw, Mapping):
            raw = [f"{column}={value}" for column, value in raw.items()]
        conditions = super().read(raw)
        if not all("=" in condition for condition in conditions):
            raise self.refusal(raw)
        return conditions


class CheckNames(Names):
    @property
    def rule(self) -> str:
        return f"one or more of {', '.join(CHECKS)}"

    def read(self, raw: Any) -> tuple[str, ...]:
        names = tuple(name.lower() for name in super().read(raw))
        if not set(names) <= set(CHECKS):
            raise self.refusal(raw)
        return names


class Spans(Field[tuple[tuple[int, int], ...]]):
    """Runs of rows, each as its first and its last."""

    accepts = Iterable[int | tuple[int, int]] | str | int

    @property
    def rule(self) -> str:
        return "row numbers or ranges, such as 5,9-12"

    def read(self, raw: Any) -> tuple[tuple[int, int], ...]:
        if isinstance(raw, str):
            raw = re.findall(r"[^,;\s]+", raw)
        items = raw if isinstance(raw, Iterable) else [] if raw is None else [raw]
        return tuple(map(self._span, items))

    def _span(self, item: Any) -> tuple[int, int]:
        text = "-".join(map(str, item)) if isinstance(item, tuple) else str(item)
        ends = re.fullmatch(r"([1-9]\d{0,8})(?:[-–](\d{1,9}))?", text)
        if not ends or int(ends[2] or ends[1]) < int(ends[1]):
            raise self.refusal(item)
        return int(ends[1]), int(ends[2] or ends[1])

    def write(self, value: tuple[tuple[int, int], ...]) -> str:
        return ",".join(f"{first}-{last}" if last > first else str(first) for first, last in value)


class Ceiling(Number):
    """A count, or "none" to say that training had no end."""

    accepts = float | Literal["none"]

    @property
    def rule(self) -> str:
        return f"{super().rule}, or none"

    def read(self, raw: Any) -> float:
        return inf if str(raw).strip().lower() in ("none", "inf") else super().read(raw)

    def write(self, value: float) -> str:
        return "none" if value == inf else super().write(value)


def _text(name: str, label: str, about: str) -> Maybe[str]:
    return Maybe.of(Text(name, label, "", about=about))


def _choice(name: str, label: str, captions: Mapping[str, str], about: str) -> Maybe[str]:
    """`captions` has each option, and what a page calls it."""
    return Maybe.of(Choice(name, label, "", (*captions,), (*captions.values(),), about=about))


def _positive(name: str, label: str, about: str) -> Maybe[float]:
    return Maybe.of(Number(name, label, 0, least=0, most=10**9, strict=True, about=about))


def _column(role: str, label: str, holds: str) -> Maybe[str]:
    return _text(f"{role}_column", label, f"the column of {holds}")


def _unit(role: str, of: str) -> Maybe[str]:
    return _choice(f"{role}_unit", f"Unit of {of}", UNIT_NAMES, f"the unit of time of {of}")


FILE = File("file", "File", None, about="the table, or the files or folder of events, to read")

# Where the table is.
SHEET = _text("sheet", "Sheet", "the workbook's sheet, by name or number")
HEADER_ROW = Maybe.of(
    Whole("header_row", "Header row", 0, 0, MOST_ROWS, about="the row of headings, or 0 for none")
)
ROW_NAMES = _choice(
    "row_names",
    "Row names",
    {"yes": "In the first column", "no": "None"},
    "yes if the header has no cell for the first column, as R writes it",
)
SKIP_ROWS = Spans("skip_rows", "Rows to leave out", (), about="rows that are not data")
LAYOUTS = {"subjects": "a row a subject", "trials": "a row a trial", "wide": "a column a group"}
LAYOUTS["events"] = "a list of events"
LAYOUT = _choice(
    "layout",
    "Layout",
    {layout: rows.capitalize() for layout, rows in LAYOUTS.items()},
    "a row a subject, a row a trial, a column for each C/T, or a row an event",
)

# What its columns are. Each is named by heading or by number.
RATIO_COLUMN = _column("ratio", "C/T", "C/T")
C_COLUMN = _column("c", "C", "C, the time from one trial to the next")
T_COLUMN = _column("t", "T, the cue’s duration", "T, the cue's duration")
ITI_COLUMN = _column("iti", "ITI", "the intertrial interval, which is C − T")
COUNT_COLUMN = _column("count", "Count", "reinforcements to acquisition")
CENSORED_COLUMN = _column("censored", "Did not learn", "flags for subjects that did not learn")
LEARNED_COLUMN = _column("learned", "Learned", "flags for subjects that learned")
LENGTH_COLUMN = _column("length", "Length of training", "each subject's length of training")
PER_SESSION_COLUMN = _column(
    "per_session", "Multiplier", "numbers to multiply the counts by, such as the share reinforced"
)
SUBJECT_COLUMN = _column("subject", "Subject", "the subjects' names, or several that make them up")
GROUP_COLUMN = _column("group", "Group", "the groups, each of which is put at its pooled C/T")
SESSION_COLUMN = _column(
    "session", "Session", "session numbers or dates, or several, such as Day,Session"
)
TRIAL_COLUMN = _column("trial", "Trial", "trial numbers")
RESPONSES_COLUMN = _column("responses", "Cue responses", "responses during the cue")
BASELINE_COLUMN = _column("baseline", "Baseline responses", "responses in the baseline window")
WINDOW_COLUMN = _column("window", "Baseline duration", "the baseline window's duration")
REINFORCED_COLUMN = _column("reinforced", "Reinforced", "flags for reinforced trials")
REWARDS_COLUMN = _column("rewards", "Cue rewards", "how many rewards each trial's cue had")
BACKGROUND_COLUMN = _column("background", "Background rewards", "rewards in each trial's ITI")
TIME_COLUMN = _column("time", "Time", "the events' times")
EVENT_COLUMN = _column("event", "Event", "the events' codes or names")
BY = _text("by", "Split by", "a column whose values are analysed apart, such as the species")
ONLY = Conditions("only", "Keep only", (), about="keep the rows with this value, such as one cue")
REPLICATES = Names("replicates", "More counts", (), about="columns that hold further subjects")
IGNORE = Names("ignore", "Unused", (), about="columns to leave unused")
IGNORE_OTHERS = Switch(
    "ignore_others", "Leave other columns unused", False, about="leave unused whatever has no role"
)

ROLES: dict[str, Maybe[str]] = {
    field.name.removesuffix("_column"): field
    for field in (
        *(RATIO_COLUMN, C_COLUMN, T_COLUMN, ITI_COLUMN),
        *(COUNT_COLUMN, CENSORED_COLUMN, LEARNED_COLUMN, LENGTH_COLUMN, PER_SESSION_COLUMN),
        *(SUBJECT_COLUMN, GROUP_COLUMN, SESSION_COLUMN, TRIAL_COLUMN, RESPONSES_COLUMN),
        *(BASELINE_COLUMN, WINDOW_COLUMN, REINFORCED_COLUMN, REWARDS_COLUMN, BACKGROUND_COLUMN),
        *(TIME_COLUMN, EVENT_COLUMN, BY),
    )
}
"""The setting that names each role's column."""

LABELS = {role: field.label for role, field in ROLES.items()}
LABELS |= {"replicate": REPLICATES.label, "only": ONLY.label, "unused": IGNORE.label}

SOURCES = ("ratio", "c", "iti")
"""The roles from which C/T can come."""

_SHARED = (*SOURCES, "t", "subject", "group", "by")
_OF_SUBJECTS = ("censored", "learned", "length", "per_session")
_OF_TRIALS = ("trial", "session", "responses", "baseline", "window")
_OF_REWARDS = ("reinforced", "rewards", "background")
LAYOUT_ROLES = {
    "subjects": ("count", "replicate", *_SHARED, *_OF_SUBJECTS),
    "trials": (*_OF_TRIALS, *_OF_REWARDS, *_SHARED),
    "wide": ("replicate", "by"),
    "events": ("time", "event", "subject", "session", "group", "by"),
}

# What its events are.
CUE_ON = EventCodes("cue_on", "Cue’s onset", (), about="the events that start the cue")
CUE_OFF = EventCodes("cue_off", "Cue’s offset", (), about="the events that end the cue")
REWARD_CODES = EventCodes("reward_codes", "Reward", (), about="the events that are rewards")
RESPONSE_CODES = EventCodes("response_codes", "Response", (), about="the events that are responses")
EVENT_KINDS = (CUE_ON, CUE_OFF, REWARD_CODES, RESPONSE_CODES)
EACH = "each"
TIMES = _text(
    "times", "Array of times", f"MED-PC's array of times, or {EACH} for one a kind of event"
)
CODES = _text(
    "codes", "Array of codes", "MED-PC's array of codes; for time.code, that of the times"
)
TICK = _positive("tick", "Clock’s tick", "the seconds in a unit of the events' times")

# What its cells mean.
DECIMAL = _choice(
    "decimal",
    "Decimal mark",
    {"point": "Decimal point", "comma": "Decimal comma"},
    "the decimal mark",
)
DATE_ORDERS = {"dmy": "Day, month, year", "mdy": "Month, day, year", "ymd": "Year, month, day"}
DATE_ORDER = _choice("date_order", "Order of dates", DATE_ORDERS, "the order of a date's parts")
BLANKS = _choice(
    "blanks",
    "Blank counts",
    {"never": "Never learned", "missing": "Missing data"},
    "what a blank count means",
)
CENSORED_AT = Maybe.of(
    Ceiling(
        *("censored_at", "Ceiling", 0, 0, MOST_COUNT),
        strict=True,
        about="the length of training, in the counts' units: counts this high had not learned",
    )
)
RATIO_SCALES = {
    "plain": "C/T",
    "minus-one": "C/T − 1, or ITI/T",
    "inverse": "T/C",
    **{log: f"{log} of C/T" for log in BASES},
    **{f"{log}-minus-one": f"{log} of (C/T − 1)" for log in BASES},
}
RATIO_SCALE = _choice(
    "ratio_scale",
    "Scale of C/T",
    RATIO_SCALES,
    "what the column of C/T holds, such as minus-one for ITI/T, or log2 for bits",
)
COUNT_SCALES = {"plain": "The counts", **{log: f"{log} of the counts" for log in BASES}}
COUNT_SCALE = _choice(
    "count_scale", "Scale of the counts", COUNT_SCALES, "whether the counts are logarithms"
)
PER_SESSION = _positive(
    "per_session",
    "Multiply counts by",
    "the reinforcements in each session or trial that is counted",
)
C_UNIT = _unit("c", "C")
T_UNIT = _unit("t", "T")
ITI_UNIT = _unit("iti", "the ITI")
WINDOW_UNIT = _unit("window", "the baseline window")
T_SECONDS = _positive("t_seconds", "T in seconds", "the cue's duration, if always the same")
ITI_SECONDS = _positive("iti_seconds", "ITI in seconds", "the ITI, if always the same")
WINDOW_SECONDS = _positive(
    "window_seconds",
    "Baseline in seconds",
    "the baseline window's duration, if always the same; for events, 10 unless given",
)
ALLOW_GAPS = Switch(
    "allow_gaps", "Allow gaps", False, about="take the trials that are there, though some are not"
)
ACCEPT = CheckNames("accept", "Checks to pass over", (), about="checks whose values are meant")

UNITS = {"c": C_UNIT, "t": T_UNIT, "iti": ITI_UNIT, "window": WINDOW_UNIT}
CONSTANTS = {"t": T_SECONDS, "iti": ITI_SECONDS, "window": WINDOW_SECONDS}

# What is made of it.
TOLERANCE = Maybe.of(
    Number(
        *("tolerance", "Span of a group", 1, 0, 1000),
        unit="percent",
        about="how far above its smallest C/T a group reaches; 1 unless given",
    )
)
WITHIN = Maybe.of(
    Numbers(
        *("within", "Range of C/T", (), 0, MOST_RATIO),
        fewest=2,
        longest=2,
        about="the least and the greatest C/T to keep",
    ),
    "all",
)
