"""One cell, as people write it: a number such as 4,5 or 1 200, a duration, a flag or a date."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import product
from math import nan
from typing import Any

Cell = str | float

MARKS = {"point": ".", "comma": ","}

_NO_VALUE = ("", "nan", "na", "n/a", "n.a.", "#n/a", "<na>", "nat", "null", "none", *".-–—")
BLANK = {
    "".join(letters) for word in _NO_VALUE for letters in product(*({c, c.upper()} for c in word))
}
"""The cells that say that they have no value, in any letter case."""

_SIGNED = r"[-+−]?(?:{})(?:[eE][-+−]?\d+)?"
_WRITTEN = {
    mark: _SIGNED.format(
        rf"(?:\d+|[1-9]\d{{0,2}}(?:(?:[{other}'’]|[^\S\n])\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+"
    )
    for mark, other in (".,", ",.")
}
_TO_PYTHON = {
    mark: str.maketrans({mark: ".", "−": "-"} | dict.fromkeys(other + "'’", ""))
    for mark, other in (".,", ",.")
}
_NUMERIC = re.compile(r"[-+−>≥= ]*[.,]?\d[-+\d.,eE\s'’]*")


def tidy(value: Any) -> Cell:
    """A cell as a number or as text. Dates, durations, truth values and errors become text."""
    if isinstance(value, timedelta) and value >= timedelta(0):
        minutes, seconds = divmod(round(value.total_seconds(), 3), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".removesuffix(".000")
    return value if type(value) in (int, float) else str(value).strip()


def text_of(cell: Cell) -> str:
    """A cell as it is shown: a workbook's 3 is not 3.0."""
    return cell if isinstance(cell, str) else str(cell).removesuffix(".0")


# Numbers.


def is_number(cell: Cell) -> bool:
    """Whether a cell looks like a number, censored or not, without working out which."""
    return not isinstance(cell, str) or bool(_NUMERIC.fullmatch(cell))


def is_blank(cell: Cell) -> bool:
    return cell in BLANK


def is_code(count: float) -> bool:
    """Whether it is 999 or the like, which often stands for no count at all."""
    return count >= 999 and set(text_of(float(count))) == {"9"}


def value(text: str, mark: str) -> float:
    """The number that this text is with this decimal mark, or NaN."""
    if text.replace(mark, "", 1).isdecimal():  # Nearly every cell, so worth a short cut.
        return float(text.replace(",", "."))
    if not re.fullmatch(_WRITTEN[mark], text):
        return nan
    return float("".join(text.translate(_TO_PYTHON[mark]).split()))


def readings(text: str) -> list[float]:
    """The different numbers that this text could be."""
    if text.isdecimal():
        return [float(text)]
    return sorted({number for mark in ".," if (number := value(text, mark)) == number})


def plain_values(texts: Sequence[Cell], mark: str | None) -> list[float] | None:
    """Many cells' numbers at once, if they have nothing but digits and this decimal mark."""
    try:
        joined = "\0".join(texts)  # type: ignore[arg-type]
        if re.fullmatch(f"[0-9\0{mark or ''}]*", joined):
            return [*map(float, joined.replace(",", ".").split("\0"))]
    except (TypeError, ValueError):
        pass
    return None


def marks_shown(lines: str) -> set[str]:
    """The decimal marks without which some of these numbers, a line each, make no sense."""
    return {
        mark
        for mark, other in (".,", ",.")
        # With no comma in it, only a number such as 1.200.000 could show that the mark is a comma.
        if mark in lines or re.search(rf"[{other}]\d{{3}}[{other}]", lines)
        if re.search(rf"^(?=.*[.,])(?!{_WRITTEN[other]}$){_WRITTEN[mark]}$", lines, re.M)
    }


# Durations.

_UNITS = {
    "ms": "ms|msecs?|milliseconds?",
    "s": "s|secs?|seconds?|(?:hh?:)?mm?:ss|min:sec",
    "min": "mins?|minutes?",
    "h": "h|hrs?|hours?|hh?:mm",
}
_WITH_UNIT = re.compile(r"(.*\d) ?([a-z]+)\.?", re.I)
_CLOCK = re.compile(r"(?:(\d{1,3}):(?=[0-5]?\d:))?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)")


def unit_of(text: str) -> str | None:
    """The unit of time that this text is the name of."""
    name = text.casefold().strip(" .").removeprefix("in ")
    return next((unit for unit, names in _UNITS.items() if re.fullmatch(names, name)), None)


def with_unit(cell: Cell) -> tuple[str, str] | None:
    """The number and the unit in a cell such as "10 s"."""
    found = _WITH_UNIT.fullmatch(cell) if isinstance(cell, str) and len(cell) < 40 else None
    return (found[1], unit) if found and (unit := unit_of(found[2])) else None


def clock_seconds(cell: Cell) -> float | None:
    """The seconds in a cell such as 1:20 or 0:01:20."""
    if not (found := _CLOCK.fullmatch(str(cell))):
        return None
    return 3600 * int(found[1] or 0) + 60 * int(found[2]) + float(found[3].replace(",", "."))


def is_quantity(cell: Cell) -> bool:
    return is_number(cell) or bool(with_unit(cell)) or clock_seconds(cell) is not None


# Flags.

_YES = {"1", "1.0", "1,0", "true", "yes", "y", "t", "x", "*", "✓", "✔"}
_NO = {"0", "0.0", "0,0", "false", "no", "n", "f"}
_LEARNED = re.compile("learned|learnt|learner|acquired")
NOT_LEARNED = re.compile(r"censored|(?:non|not|did not|never)[- _]?(?:learn|acquire)\w*")
NEVER = re.compile(rf"never|inf|infinity|∞|{NOT_LEARNED.pattern}", re.I)
"""What may stand in place of the count of a subject that did not learn."""


def flags_of(words: Iterable[str], role: str) -> dict[str, bool | None]:
    """What each of a column's cells says, from the cells in lower case."""
    found = {word: _flag_of(word, role) for word in words}
    if role != "reinforced" and found.keys() - BLANK == {"1", "2"}:  # As survival analysis in R.
        return found | {"1": False, "2": True}
    return found


def _flag_of(word: str, role: str) -> bool | None:
    """Whether a cell in lower case says yes in a column with this role, or None if it is unclear.
    A cell such as "did not learn" means the same under either heading."""
    if role != "reinforced" and (_LEARNED.fullmatch(word) or NOT_LEARNED.fullmatch(word)):
        return bool(_LEARNED.fullmatch(word)) == (role == "learned")
    return True if word in _YES else False if word in _NO else None


# Dates and times.

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"(?:^|[t ,_]+)(\d\d?):(\d\d)(?::(\d\d))?[.\d]* ?([ap](?=\.?m))?.*")
_DATE_PART = re.compile(rf"\d+|{'|'.join(_MONTHS)}")


def moment_of(text: str, order: str) -> float | None:
    """A date, a time or both as a number of days, if the date's parts can be in an order such as
    "dmy"."""
    text, days = text.lower(), 0.0
    if time := _TIME.search(text):
        hour = int(time[1]) % 12 + 12 * (time[4] == "p") if time[4] else int(time[1])
        days = (3600 * hour + 60 * int(time[2]) + int(time[3] or 0)) / 86_400
        if not (text := text[: time.start()]):
            return days
    parts = _DATE_PART.findall(text)
    if text.isdecimal() and len(text) in (5, 6, 7, 8):  # A spreadsheet drops a leading zero.
        digits = text.zfill(len(text) + len(text) % 2)
        first = len(digits) - 4 if order == "ymd" else 2
        parts = [digits[:first], digits[first : first + 2], digits[first + 2 :]]
    try:
        part = dict(zip(order, parts, strict=True))
        month = _MONTHS.index(part["m"]) + 1 if part["m"] in _MONTHS else int(part["m"])
        year = int(part["y"])
        if len(part["y"]) == 2:
            year += 2000 if year < 69 else 1900
        return date(year, month, int(part["d"])).toordinal() + days if 1900 < year < 2100 else None
    except (ValueError, OverflowError):
        return None
