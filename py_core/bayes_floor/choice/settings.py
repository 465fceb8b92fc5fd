"""The maze's and the flock's settings. Their keys and defaults are part of the link format."""

import re
from typing import Annotated, Any

from ..fields import Choice, Field, Number, Switch, Whole

P = Number(
    "p", "Left pays, p", 0.75, 0, 1, slider=(0, 1, 0.01), about="how often the left side pays"
)
MEMORY = Number(
    "memory", "Memory, w", 0.3, 0, 1, slider=(0, 1, 0.01), about="the weight of the old estimate"
)
TRIALS = Whole("trials", "Trials", 200, 1, 100_000, about="trials for each learner")
LEARNERS = Whole("learners", "Learners", 1000, 1, 200_000, about="individuals of each kind")
SWAP = Switch("swap", "Swap the light", False, about="give the rat the light, not the students")
SIZE = Whole("size", "Flock size", 33, 1, 10_000, slider=(1, 100, 1), about="foragers in the flock")

Probability = Annotated[float, P]
Memory = Annotated[float, MEMORY]
Trials = Annotated[int, TRIALS]
LearnerCount = Annotated[int, LEARNERS]
Size = Annotated[int, SIZE]

MOST_CHOICES = 1_000_000_000
"""Learners × trials in one request."""


class Moves(Field[str]):
    accepts = str

    @property
    def rule(self) -> str:
        return "a row of the letters L and R"

    def read(self, raw: Any) -> str:
        if not re.fullmatch("[LR]*", moves := str(raw).strip().upper()):
            raise self.refusal(raw)
        return moves


MOVES = Moves("moves", "Moves", "", linked=False, about="your choices, such as LLRL")
FEEDBACK = Choice(
    "feedback",
    "Your feedback",
    "reward",
    ("reward", "light"),
    ("As the rat", "As a student"),
    about="whether you see only your own reward, or also the light",
)
RIVALS_MEMORY = Number(
    "game.memory", "Game’s memory", 0.9, 0, 1, about="the memory of the game’s rats and students"
)
ROUND = Whole("round", "Round", 0, 0, 10**6, linked=False, about="which sequence of trials")
