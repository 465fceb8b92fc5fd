"""Saying the same of each part of a table that is split, or of the whole of one that is not."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from ...fields import Settings, Text, printable, quoted
from ...tables.result import Data

T = TypeVar("T")

TITLE = Text("data.title", "Title", "", about="a title for the figure")


def title(found: Data, settings: Settings) -> str:
    return printable(settings[TITLE]) or quoted(found.read.file)


def parts(found: Data) -> Mapping[str, Data]:
    """The parts by their labels. The whole has none."""
    return found.parts or {"": found}


def line_for_each_part(found: Data, say: Callable[[Data], str]) -> str:
    return labelled_lines({label: say(part) for label, part in parts(found).items()})


def labelled_lines(said: Mapping[str, str]) -> str:
    """A line for each part of which there is something to say."""
    return "\n".join(f"{label}: {text}" if label else text for label, text in said.items() if text)


def stacked(
    found: Data, table: Callable[[Data], Iterable[Sequence[T]]], heading: str = "Part"
) -> list[list[T | str]]:
    """The parts' tables as one, with a first column that names the part."""
    stack: list[list[T | str]] = []
    for label, part in parts(found).items():
        headings, *rows = table(part)
        if not label:
            return [[*row] for row in (headings, *rows)]
        stack = stack or [[heading, *headings]]
        stack += [[label, *row] for row in rows]
    return stack


def shortened(text: str, most: int) -> str:
    """Both ends are kept, since names often differ only in their last letters."""
    text = printable(text)
    return text if len(text) <= most else f"{text[: (most - 1) // 2]}…{text[-(most // 2) :]}"
