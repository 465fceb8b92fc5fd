"""Kinds of setting. Each reads typed text or a Python value, and names its range when it fails."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from .words import listed

T = TypeVar("T")

Menus = dict[str, list[str]]
"""The values that a user can pick from, by the name of the setting."""


class InputError(ValueError):
    """Input that cannot be used. `field` is the name of the setting at fault, if one is.

    `menus` and `data` are what a page needs to let the user put it right; `data` is plain JSON.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.menus = Menus()
        self.data: dict[str, Any] = {}


Changes = Mapping[str, str | bool | None]
"""New values for settings, by name. True turns a switch on, "" goes back to the default, and None
is a number that the user has to supply."""


class Answer(NamedTuple):
    """One way to settle a question: what it does, and the settings that do it."""

    label: str
    settings: Changes


class Item(NamedTuple):
    """One of several things that a question asks about together, such as a table's columns.
    `detail` helps the user to know it, and the first of its `answers` leaves it unused. With no
    answers it is just listed, as an event's code is."""

    name: str
    detail: str
    answers: tuple[Answer, ...]


class Question(InputError):
    """A doubt that the user settles, with one of `answers` or with one answer for each of `items`.

    It is data, which each interface words for itself: `text` names no option or control. Each of
    `options` becomes an answer that gives `field` that value. `so_far` says what is already
    settled, `check` is the name of the check that raised the doubt, and `columns` are the numbers
    of the table's columns that it is about, from 0.
    """

    def __init__(
        self,
        text: str,
        field: str | None = None,
        options: Sequence[str] = (),
        *,
        answers: Iterable[Answer] = (),
        items: Iterable[Item] = (),
        so_far: str = "",
        check: str | None = None,
        columns: Iterable[int] = (),
    ) -> None:
        super().__init__(text, field)
        self.text, self.so_far, self.check = text, so_far, check
        self.answers = (*(Answer(option, {field or "": option}) for option in options), *answers)
        self.items, self.columns = tuple(items), tuple(columns)

    def __str__(self) -> str:
        answers = _offer(self.answers[:MOST_WORDED], _as_keywords)
        return "\n\n".join(filter(None, [self.with_items(_as_keywords), answers]))

    def with_items(self, spell: Callable[[Changes], str]) -> str:
        """The doubt and its items as plain text, in which `spell` writes each answer's settings."""
        paragraphs = [self.text, self.so_far]
        listing = [(name, detail) for name, detail, answers in self.items if not answers]
        paragraphs.append(_in_two_columns(listing))
        for name, detail, answers in self.items:
            if answers:
                paragraphs.append(f"{quoted(name)}: {detail}\n{_offer(answers, spell)}")
        return "\n\n".join(filter(None, paragraphs))


MOST_WORDED = 30
"""The most options that a message lists."""


def _offer(answers: Sequence[Answer], spell: Callable[[Changes], str]) -> str:
    return _in_two_columns([(label, spell(changes)) for label, changes in answers])


def _in_two_columns(rows: Sequence[tuple[str, str]]) -> str:
    width = max((len(left) for left, _ in rows), default=0)
    return "\n".join(f"  {left:<{width}}  {right}".rstrip() for left, right in rows)


def _as_keywords(changes: Changes) -> str:
    return ", ".join(
        f"{name}={'N' if value is None else repr(value)}" for name, value in changes.items()
    )


def printable(value: object) -> str:
    """A user's text on one line, with nothing in it that a terminal would act on."""
    return " ".join("".join(c if c.isprintable() else " " for c in str(value)[:200]).split())


def quoted(value: object) -> str:
    """A user's text, short enough for a message."""
    text = printable(value)
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"


def choose_from(options: Sequence[str]) -> str:
    more = ", …" if len(options) > MOST_WORDED else ""
    return f"Choose from {', '.join(map(quoted, options[:MOST_WORDED]))}{more}."


def round_trip(number: float) -> str:
    """The shortest text that reads back as this number."""
    return repr(float(number)).removesuffix(".0")


def _number(raw: Any) -> float:
    """A number, or NaN, which lies in no range."""
    try:
        return math.nan if isinstance(raw, bool) or "_" in str(raw) else float(raw)
    except (TypeError, ValueError, OverflowError):
        return math.nan


@dataclass(frozen=True)
class Field(Generic[T]):
    """A setting. `key` is its name in links, such as "seed" or "plan.trials". `about` says what
    it is for, as a phrase for the command's help. One that is not `linked` stays out of links."""

    key: str
    label: str
    default: T
    about: str = field(default="", kw_only=True)
    linked: bool = field(default=True, kw_only=True)
    adds_up: ClassVar[bool] = False
    """Whether it is a list, in which two values with a comma between them make one."""

    @property
    def name(self) -> str:
        """Its name in Python and on the command line, where the feature is already known."""
        return self.key.rpartition(".")[2]

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def rule(self) -> str:
        """What a good value is: the end of the sentence "<label> must be …"."""
        raise NotImplementedError

    def read(self, raw: Any) -> T:
        """The value that `raw` stands for; an InputError if it breaks the rule."""
        raise NotImplementedError

    def write(self, value: T) -> str:
        """Text that reads back as `value`."""
        return "" if value is None else str(value)

    def refusal(self, raw: object) -> InputError:
        given = f", not {quoted(raw)}" if str(raw).strip() else ""
        return InputError(f"{self.label} must be {self.rule}{given}.", self.name)


@dataclass(frozen=True)
class Ranged(Field[T]):
    """A setting whose numbers lie from `least` (or above it, if `strict`) to `most`.

    On a page it gets a slider if `slider` has that control's least value, greatest and step.
    """

    least: float
    most: float
    strict: bool = False
    unit: str = ""
    slider: tuple[float, float, float] | None = None

    @property
    def span(self) -> str:
        start = f"above {self.least:,} and at most" if self.strict else f"from {self.least:,} to"
        return f"{start} {self.most:,} {self.unit}".strip()

    def within(self, raw: Any) -> float:
        number = _number(raw)
        if not self.least <= number <= self.most or (self.strict and number == self.least):
            raise self.refusal(raw)
        return number


class Number(Ranged[float]):
    @property
    def rule(self) -> str:
        return f"a number {self.span}"

    def read(self, raw: Any) -> float:
        return self.within(raw)

    def write(self, value: float) -> str:
        return round_trip(value)


class Whole(Ranged[int]):
    @property
    def rule(self) -> str:
        return f"a whole number {self.span}"

    def read(self, raw: Any) -> int:
        number = self.within(raw)
        if not number.is_integer():
            raise self.refusal(raw)
        return int(number)


@dataclass(frozen=True)
class Numbers(Ranged[tuple[float, ...]]):
    """Distinct numbers, typed in any order with commas, spaces or semicolons between them."""

    fewest: int = 1
    longest: int = 1

    @property
    def rule(self) -> str:
        count = self.longest if self.fewest == self.longest else f"{self.fewest} to {self.longest}"
        return f"{count} different numbers, each {self.span}"

    def read(self, raw: Any) -> tuple[float, ...]:
        items = self._split(raw) if isinstance(raw, str) else raw
        numbers = sorted(set(map(self.within, items if isinstance(items, Iterable) else [items])))
        if not self.fewest <= len(numbers) <= self.longest:
            raise self.refusal(raw)
        return tuple(numbers)

    def write(self, value: tuple[float, ...]) -> str:
        return ",".join(map(round_trip, value))

    def _split(self, text: str) -> list[str]:
        if self.fewest == self.longest == 2:  # A range, which may be written "1.5-54" or "3 to 9".
            text = re.sub(r"(?<=[\d.])\s*(?:[-–—−]|to)\s*(?=[\d.])", " ", text, count=1)
        # In "3, 4,5, 9" something else already separates, so the bare comma may be a decimal mark.
        words = [word for each in re.findall(r"[^;\s]+", text) if (word := each.strip(","))]
        doubtful = [word for word in words if re.fullmatch(r"\d+,\d+", word)]
        if len(words) > 1 and doubtful and "." not in text:
            one, two = doubtful[0].replace(",", "."), doubtful[0].replace(",", ", ")
            raise InputError(
                f"{self.label}: {quoted(doubtful[0])} could be one number or two. "
                f"Write {quoted(one)} or {quoted(two)}.",
                self.name,
            )
        return re.findall(r"[^,;\s]+", text)


class Switch(Field[bool]):
    options = ("0", "1", "false", "true")

    @property
    def rule(self) -> str:
        return "1 (on) or 0 (off)"

    def read(self, raw: Any) -> bool:
        word = str(raw).strip().lower()
        if word not in self.options:
            raise self.refusal(raw)
        return word in {"1", "true"}

    def write(self, value: bool) -> str:
        return str(int(value))


@dataclass(frozen=True)
class Choice(Field[str]):
    options: tuple[str, ...]
    captions: tuple[str, ...] = ()
    """What a page calls each of the options, if not by its name."""

    @property
    def rule(self) -> str:
        return listed(self.options, "or")

    def read(self, raw: Any) -> str:
        word = str(raw).strip().lower()
        if word not in self.options:
            raise self.refusal(raw)
        return word


class Text(Field[str]):
    @property
    def rule(self) -> str:
        return "text"

    def read(self, raw: Any) -> str:
        return str(raw).strip()


@dataclass(frozen=True)
class Maybe(Field[T | None]):
    """A setting that can be left empty. `otherwise` says what that means, for its box to show."""

    given: Field[T]
    otherwise: str = ""

    @classmethod
    def of(cls, given: Field[T], otherwise: str = "") -> "Maybe[T]":
        return cls(given.key, given.label, None, given, otherwise, about=given.about)

    @property
    def rule(self) -> str:
        return self.given.rule

    def read(self, raw: Any) -> T | None:
        return None if raw is None or not str(raw).strip() else self.given.read(raw)

    def write(self, value: T | None) -> str:
        return "" if value is None else self.given.write(value)


class Settings:
    """Checked values for some fields, by name. Those that were not given have their defaults."""

    def __init__(self, fields: Iterable[Field[Any]], given: Mapping[str, Any]) -> None:
        self._values = {
            f.name: f.read(given[f.name]) if f.name in given else f.default for f in fields
        }

    def __getitem__(self, field: Field[T]) -> T:
        """A KeyError for any other field, since a page would not know to follow it."""
        value: T = self._values[field.name]
        return value

    def of(self, *fields: Field[Any]) -> dict[str, Any]:
        """These fields' values, as keyword arguments."""
        return {field.name: self[field] for field in fields}
