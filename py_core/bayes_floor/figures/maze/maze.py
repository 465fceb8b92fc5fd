"""Rat and students side by side: their estimates, their choices and their accuracy."""

from typing import Any

import numpy as np

from ...choice.learner import accuracy, matching, maximising
from ...choice.maze import Maze, Outcome, maze
from ...choice.settings import LEARNERS, MEMORY, SWAP, TRIALS, P
from ...drawing.axes import axis, log_axis
from ...drawing.chart import Label, end_labels, layout, line, note
from ...drawing.colours import INK, MUTED, PEOPLE, RAT
from ...feature import Feature
from ...fields import Settings
from ...prng import SEED, Floats
from ...view import Json, Records, View
from ...words import format_number, percent, pluralise
from ._shared import PRESETS, strict_percent

UNIT = (-0.04, 1.04)
ROW_HEIGHT = 72


def _sides(found: Maze) -> dict[str, Outcome]:
    return {"Rat": found.rat, "Students": found.students}


def _feedback(outcome: Outcome) -> str:
    return "the light" if outcome.light else "own reward"


def _locked_cell(outcome: Outcome) -> str:
    if outcome.locked is None:
        return "cannot lock" if outcome.light else "no poor arm"
    return strict_percent(outcome.locked)


def view(found: Maze, settings: Settings) -> View:
    sides, trials = _sides(found), pluralise(settings[TRIALS], "trial")
    text = {
        "title": "Rat against students",
        "source": f"p {format_number(found.p)}, memory {format_number(found.memory)}; {trials}; "
        f"{pluralise(settings[LEARNERS], 'learner')}, seed {settings[SEED]}",
        "summary": _summary(found, trials),
        "lesson": _lesson(found),
        "trials": trials,
    }
    table = [["Learner", "Noise-free", "Individuals", "Go left", "Locked"]]
    for name, side in sides.items():
        shares = side.noise_free_accuracy, side.accuracy, side.left
        table.append([name, *map(percent, shares), _locked_cell(side)])
        slots = zip(("ideal", "accuracy", "left", "locked"), table[-1][1:], strict=True)
        text |= {f"{name.lower()}-{slot}": cell for slot, cell in slots}
        text[f"{name.lower()}-feedback"] = _feedback(side)
    return {
        "text": text,
        "tables": {"outcomes": table},
        "figure": _figure(found, settings[LEARNERS]),
    }


def records(found: Maze, settings: Settings) -> Records:
    given = settings.of(P, MEMORY, TRIALS, LEARNERS, SEED, SWAP)
    scores = "left", "accuracy", "locked", "noise_free_left", "noise_free_accuracy"
    yield "learner", "feedback", *scores, *given
    for name, side in _sides(found).items():
        yield name, _feedback(side), *(getattr(side, score) for score in scores), *given.values()


def _summary(found: Maze, trials: str) -> str:
    rat, students = found.rat, found.students
    return (
        f"After {trials} the noise-free rat is right {percent(rat.noise_free_accuracy)} of the "
        f"time, and the students {percent(students.noise_free_accuracy)}. Individuals average "
        f"{percent(rat.accuracy)} and {percent(students.accuracy)}. {_lesson(found)}"
    )


def _lesson(found: Maze) -> str:
    if found.memory == 1:
        return "With a memory of 1 nothing new is taken in, so nobody learns."
    if found.p == 0.5:
        return "Neither arm is better, so no habit can beat any other."
    if found.p in (0, 1):
        return "One arm always pays, so matching and maximising are the same thing."
    lit, unlit = ("rat", "student") if found.rat.light else ("student", "rat")
    return (
        f"A {lit} sees the poor arm pay, keeps going back, and tends to match. A {unlit} must go "
        "there to see it, goes ever less, and tends to maximise."
    )


def _figure(found: Maze, learners: int) -> Json:
    p, students, last = found.p, found.students.history, len(found.rat.history.mean)
    scores = (0.44, UNIT[1]) if learners >= 100 else UNIT  # A few can do far worse than chance.
    best, matched = maximising(p), matching(p)
    names = {
        "y": [
            Label("Left arm", students.estimates[-1, 0], INK),
            Label("Right arm", students.estimates[-1, 1], INK),
        ],
        "y2": [
            Label("<b>Noise-free</b>", students.noise_free[-1], INK),
            Label("Individuals", students.mean[-1], INK),
        ],
        "y3": [
            Label(f"Max {percent(best)}", best, MUTED),
            Label(f"Match {percent(matched)}", matched, MUTED),
        ],
    }
    spans = {"y": UNIT, "y2": UNIT, "y3": scores}
    labels = [
        end_labels(last, names[y], span, height=ROW_HEIGHT) | {"xaxis": "x2", "yaxis": y}
        for y, span in spans.items()
    ]
    columns = _column(p, found.rat, "x", RAT) + _column(p, found.students, "x2", PEOPLE)
    shares: Json = {"label": percent, "most_ticks": 4}
    across: Json = {"anchor": "y3", "showgrid": False, "most_ticks": 3}
    return {
        "data": [*_once_in_the_key(columns), *labels],
        "layout": layout(
            left=56,
            right=94,
            top=38,
            xaxis=log_axis("Trial", (1, last), domain=[0, 0.46], **across),
            xaxis2=log_axis("Trial", (1, last), domain=[0.54, 1], **across),
            yaxis=axis("Estimates", UNIT, domain=[0.7, 1], most_ticks=3),
            yaxis2=axis("Goes left", UNIT, domain=[0.35, 0.65], **shares),
            yaxis3=axis("Accuracy", scores, domain=[0, 0.3], **shares),
            annotations=[
                note(f"<b>{name}</b><br>{_feedback(side)}", x, 1, colour, "center")
                for (name, side), x, colour in zip(
                    _sides(found).items(), (0.23, 0.77), (RAT, PEOPLE), strict=True
                )
            ],
        ),
    }


def _column(p: float, side: Outcome, xaxis: str, colour: str) -> list[Json]:
    """One learner's three panels. Trial t shows the learner as it starts that trial."""
    history = side.history
    trials = sorted({round(len(history.mean) ** (step / 70)) for step in range(71)})
    rows, ends = np.array(trials) - 1, [1, trials[-1], None]

    def course(values: Floats, yaxis: str, name: str, **style: Any) -> Json:
        hover = f"{name}: %{{y:{'.3f' if yaxis == 'y' else '.1%'}}}<br>trial %{{x}}"
        heights = values[rows].tolist()
        return line(trials, heights, colour, yaxis=yaxis, hover=hover, name=name, **style)

    paths = [[*each.tolist(), None] for each in history.individuals[rows].T]
    individuals = [*trials, None] * len(paths), [value for path in paths for value in path]
    levels = [maximising(p)] * 3 + [matching(p)] * 3
    traces = [
        course(history.estimates[:, 0], "y", "Left arm", width=2.5),
        course(history.estimates[:, 1], "y", "Right arm", width=2.5, dash="dot"),
        line(*individuals, colour, width=1, opacity=0.2, yaxis="y2", name="Some individuals"),
        course(history.mean, "y2", "Individuals’ mean", width=1.5, dash="dash"),
        course(history.noise_free, "y2", "Noise-free", width=3),
        line(ends * 2, levels, MUTED, width=1, dash="dot", yaxis="y3", name="Maximising, matching"),
        course(accuracy(p, history.mean), "y3", "Individuals’ mean", width=1.5, dash="dash"),
        course(accuracy(p, history.noise_free), "y3", "Noise-free", width=3),
    ]
    return [trace | {"xaxis": xaxis} for trace in traces]


def _once_in_the_key(traces: list[Json]) -> list[Json]:
    names = [trace["name"] for trace in traces]
    return [
        trace | {"showlegend": names.index(trace["name"]) == i} for i, trace in enumerate(traces)
    ]


FEATURE = Feature(
    model=maze,
    view=view,
    records=records,
    about="rats and students in a T-maze",
    title="Rat against students",
    terms="The left arm pays with probability p. A rat learns only whether it was fed; students "
    "also see a light over the arm that paid. Memory is the weight of the past.",
    height=780,
    controls=(P, MEMORY, SWAP),
    baked={P: PRESETS, SWAP: (False, True)},
)
