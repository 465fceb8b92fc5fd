"""The verdict's one setting. Its key and default are part of the link format."""

from typing import Any

from ...fields import Whole


class Even(Whole):
    @property
    def rule(self) -> str:
        return f"an even number {self.span}"

    def read(self, raw: Any) -> int:
        number = super().read(raw)
        if number % 2:
            raise self.refusal(raw)
        return number


MAX_LAG = Even(
    "laws.max_lag",
    "Longest lag",
    6,
    least=0,
    most=20,
    about="the most reinforcements that a subject may lose before it starts to learn",
)
