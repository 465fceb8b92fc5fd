"""The subjects of a table that has a row a trial."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..acquisition.criteria import Trials
from ..fields import quoted
from ..prng import Floats
from ..work import Steps, stage
from .headings import MADE, SURE
from .leftovers import ask_to_split
from .questions import choose
from .reader import Reader
from .sequence import Order, order_trials
from .settings import ITI_UNIT, MOST_COUNT, ROLES, SECONDS
from .table import Flags, Ints, kinds
from .timing import Timing, check_agreement, read_timing, rounded

STANDARD_ERRORS = 5
"""How far random intervals may take a subject's C/T from the programmed one."""


class Training(NamedTuple):
    """Each subject's name, first row, C/T and trials, and which of those were reinforced.

    `cue_times` weigh the subjects' C/T values when they are pooled. `slack` is how far chance
    may have moved each, and `stated` is the C/T that a column gives beside the durations.
    """

    names: list[str]
    rows: Ints
    ratios: Floats
    trials: list[Trials]
    reinforced: list[Flags]
    cue_times: Floats
    slack: Floats
    stated: Floats | None


def read_trials(reader: Reader) -> Steps[Training]:
    order = yield from stage(order_trials(reader), 0, 0.4)
    rows, starts, _ = order
    _check_groups(reader, order)
    timing = yield from stage(read_timing(reader, rows), 0.4, 0.6)
    trials = yield from stage(_trials(reader, rows, timing), 0.6, 0.7)
    _check_durations(reader, order, trials)
    cue_times = np.add.reduceat(trials.cue, starts)

    def pooled(values: Floats) -> Floats:
        return np.add.reduceat(values * trials.cue, starts) / cue_times

    ratios, lengths = rounded(pooled(timing.ratios)), np.diff(starts, append=len(rows))
    variance = pooled((timing.ratios - np.repeat(ratios, lengths)) ** 2)
    slack = STANDARD_ERRORS * np.sqrt(variance / np.maximum(lengths - 1, 1))
    others = {role: pooled(stated) for role, stated in timing.others.items()}
    check_agreement(reader, rows[starts], ratios, others, slack)

    everyone = np.ones(len(rows), bool)
    reinforced = reader.flags("reinforced", rows) if "reinforced" in reader.roles else everyone
    spans = [slice(*ends) for ends in pairwise([*starts.tolist(), len(rows)])]
    own = [Trials(*(each[span] for each in trials)) for span in spans]
    fed = [reinforced[span] for span in spans]
    stated = others.get("ratio")
    return Training(order.names, rows[starts], ratios, own, fed, cue_times, slack, stated)


def _trials(reader: Reader, rows: Ints, timing: Timing) -> Steps[Trials]:
    responses = yield from _responses(reader, "responses", rows)
    cue = timing.durations.get("t", np.ones(len(rows)))
    iti = (timing.ratios - 1) * cue
    timed = reader.roles.get(reader.source) or reader.roles["trial"]
    if "baseline" not in reader.roles:
        return Trials(responses, cue, np.zeros(len(rows)), cue, iti)
    baseline = yield from _responses(reader, "baseline", rows)
    window = timing.durations.get("window", iti)
    reader.check(
        timed, rows, (iti >= 0) & (window > 0), "leaves no time between one cue and the next"
    )
    return Trials(responses, cue, baseline, window, iti)


def _responses(reader: Reader, role: str, rows: Ints) -> Steps[Floats]:
    column = reader.roles[role]
    if column.heading.certainty == MADE and column.kind == role:
        raise choose(
            f"{quoted(column.name)} seems to hold rates, and the criteria need counts of responses."
            " Multiply it by the duration in the file, or name another column.",
            ROLES[role],
            [each.name for each in reader.columns if each is not column],
            column=column.at,
        )
    counts = yield from reader.numbers(column, rows)
    # A count that was worked back from a rate can be a hair off.
    whole = (counts >= 0) & (counts <= MOST_COUNT) & (abs(counts - np.rint(counts)) < 1e-6)
    reader.check(column, rows, whole, "is not a whole number of responses")
    return np.rint(counts)


def _check_groups(reader: Reader, order: Order) -> None:
    """A subject's trials under two conditions are not one record."""
    subjects = np.repeat(
        np.arange(len(order.starts)), np.diff(order.starts, append=len(order.rows))
    )
    named = [reader.roles["group"]] if "group" in reader.roles else []
    for column in named + reader.free("group")[:8]:
        if kinds(subjects, column.labels(order.rows).codes) > len(order.starts):
            doubt = f"The column {quoted(column.name)} changes within a subject."
            raise ask_to_split(reader, column, doubt)


def _check_durations(reader: Reader, order: Order, trials: Trials) -> None:
    """Doubt durations that look like times on a clock, or like another unit."""
    first = order.rows[: order.starts[1] if len(order.starts) > 1 else None]
    for role, lengths in (("t", trials.cue), ("window", trials.window)):
        column = reader.roles.get(role)
        if not column or reader.is_named(role) or column.heading.certainty == SURE:
            continue
        if lengths[: len(first)].min() < lengths[: len(first)].max():
            raise choose(
                f"{quoted(column.name)} changes from trial to trial, so it may be a time of day or"
                " a time spent responding. Which column holds the duration?",
                ROLES[role],
                [each.name for each in reader.columns],
                column=column.at,
            )
    excess = np.add.reduceat(trials.window - trials.iti * (1 + 1e-9), order.starts)
    if "baseline" in reader.roles and (excess > 0).any():
        name = quoted(order.names[int((excess > 0).argmax())])
        doubt = (
            f"The baseline windows of {name} are longer than its ITIs, which should include them."
        )
        column = reader.roles.get("iti") if reader.source == "iti" else None
        if column and not (column.heading.unit in SECONDS or reader.choices[ITI_UNIT]):
            asked = f"{doubt} What is the unit of {quoted(column.name)}?"
            raise choose(asked, ITI_UNIT, list(SECONDS), column=column.at)
        reader.notes.append(doubt)
