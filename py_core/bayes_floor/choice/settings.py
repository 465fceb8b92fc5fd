"""The maze's and the flock's settings. Their names and defaults are part of the link format."""

import re
from typing import Any

from ..fields import Choice, Field, Number, Switch, Whole

P = Number("p", "Probability p", 0.75, least=0, most=1)
MEMORY = Number("memory", "Memory w", 0.3, least=0, most=1)
TRIALS = Whole("trials", "Trials", 200, least=1, most=100_000)
LEARNERS = Whole("learners", "Learners", 1000, least=1, most=200_000)
SWAP = Switch("swap", "Give the rat the light", False)
SIZE = Whole("size", "Flock size", 33, least=1, most=10_000)

MOST_CHOICES = 1_000_000_000
"""Learners × trials in one request."""


class Moves(Field[str]):
    @property
    def rule(self) -> str:
        return "a row of the letters L and R"

    def read(self, raw: Any) -> str:
        if not re.fullmatch("[LR]*", moves := str(raw).strip().upper()):
            raise self.refusal(raw)
        return moves


MOVES = Moves("moves", "Moves", "")
FEEDBACK = Choice("feedback", "Feedback", "reward", ("reward", "light"))
ROUND = Whole("round", "Round", 0, least=0, most=10**6)
