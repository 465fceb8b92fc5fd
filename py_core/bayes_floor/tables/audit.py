"""What reading leaves behind: its notes, the rows that it left out, and its doubts."""

from collections.abc import Sequence

from ..fields import Answer, Question, quoted
from .settings import ACCEPT, ALLOW_GAPS, CHECKS, Choices


class Audit:
    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.notes: list[str] = []
        self.left_out: dict[str, list[int]] = {}
        """The numbers of the rows that are not empty and were not used, by the reason why."""
        self._noted: set[str] = set()

    def doubt(
        self, check: str, found: str, *answers: Answer, mend: str = "", column: int | None = None
    ) -> None:
        """Ask about values that one of `CHECKS` has `found`, unless the user has accepted them.

        `answers` are the other ways to read them, and `mend` says how to put the file right.
        """
        if check not in self.choices[ACCEPT] and not (check == "gaps" and self.choices[ALLOW_GAPS]):
            raise Question(
                f"{found} {mend}".strip(),
                answers=[*answers, Answer(CHECKS[check], self.choices.adding(ACCEPT, check))],
                check=check,
                columns=[] if column is None else [column],
            )
        if check not in self._noted:
            self._noted.add(check)
            self.notes.append(f"{found} The answer was “{CHECKS[check]}”.")

    def leave_out(self, numbers: Sequence[int], reason: str) -> None:
        if len(numbers):
            self.left_out[reason] = sorted({*self.left_out.get(reason, ()), *numbers})


def list_rows(numbers: Sequence[int]) -> str:
    listed = ", ".join(map(str, numbers[:8]))
    if len(numbers) > 8:
        return f"rows {listed} and {len(numbers) - 8:,} more"
    return f"rows {listed}" if len(numbers) > 1 else f"row {listed}"


def some_of(names: Sequence[str], most: int = 3) -> str:
    first = ", ".join(quoted(name) if name else "blank" for name in names[:most])
    return f"{first}, …" if len(names) > most else first
