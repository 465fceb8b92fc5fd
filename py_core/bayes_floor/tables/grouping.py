"""Putting subjects into groups, each at one C/T."""

from typing import NamedTuple

import numpy as np

from ..acquisition.lines import is_within, nearby
from ..acquisition.settings import MOST_RATIO
from ..fields import Answer, Question, quoted, round_trip
from ..prng import Floats
from ..words import pluralise
from .audit import some_of
from .reading import Reading
from .settings import MOST_GROUPS, TOLERANCE, WITHIN, Choices
from .table import Column, Ints, count_distinct
from .values import amounts, require

USUAL_TOLERANCE = 1
"""A group spans at most this many percent from its smallest C/T."""

DRIFT = 0.1
"""How far, as a share, a subject's C/T may lie from its named group's, over and above chance."""


class Members(NamedTuple):
    """Each subject's C/T, and its weight when those are pooled. Where they were measured from
    trials, `slack` is how far chance may have moved each."""

    ratios: Floats
    weights: Floats
    slack: Floats

    def pooled(self, groups: Ints) -> Floats:
        """The C/T of each subject's group, from all the group's time together."""
        return _means(self.ratios, groups, self.weights)


class Grouping(NamedTuple):
    """The places of the subjects that are kept, the C/T of each one's group, and what was done."""

    kept: Ints
    ratios: Floats
    notices: list[str]


def group_subjects(choices: Choices, members: Members, named: Floats | None = None) -> Grouping:
    """`named` has the C/T of each subject's group, if that is known. Otherwise the subjects are
    grouped by nearness."""
    ratios, notices, within = members.ratios if named is None else named, [], choices[WITHIN]
    kept = np.flatnonzero(is_within(within, ratios) if within else np.ones(len(ratios), bool))
    if within and len(kept) < len(ratios):
        ends, outside = " to ".join(map(round_trip, within)), len(ratios) - len(kept)
        notices.append(f"Left out, with C/T outside {ends}: {pluralise(outside, 'subject')}.")
    percent = 0 if named is not None else _tolerance(choices)
    means = _means(ratios[kept], nearby(ratios[kept], percent))
    if merged := sorted(set(means[abs(means - ratios[kept]) > 1e-9 * means].tolist())):
        at = ", ".join([*(f"{mean:.4g}" for mean in merged[:8]), *(["…"] if merged[8:] else [])])
        notices.append(f"C/T values within {percent:g}% were grouped, at their mean: {at}.")
    if np.count_nonzero(np.diff(np.sort(means))) >= MOST_GROUPS:
        raise Question(
            f"There are more than {MOST_GROUPS} different C/T values, which is the limit.",
            answers=[Answer("Group those that lie within some percent", {TOLERANCE.name: None})],
        )
    return Grouping(kept, means, notices)


def _tolerance(choices: Choices) -> float:
    given = choices[TOLERANCE]
    return USUAL_TOLERANCE if given is None else given


def _means(ratios: Floats, groups: Ints, weights: Floats | None = None) -> Floats:
    """The mean C/T of each subject's group."""
    weights = np.ones(len(ratios)) if weights is None else weights
    means = np.bincount(groups, ratios * weights) / np.bincount(groups, weights)
    return rounded(means)[groups]


def rounded(ratios: Floats) -> Floats:
    """To ten digits, so that 0.9 / 0.2 and 9 / 2 are both 4.5."""
    return np.array([float(f"{ratio:.10g}") for ratio in ratios.tolist()])


def _ask_if_most_are_alone(choices: Choices, members: Members, *others: Answer) -> None:
    """Random intervals give each subject its own C/T, and nearness then makes no groups."""
    ratios, groups = members.ratios, nearby(members.ratios, USUAL_TOLERANCE)

    def many(percent: float) -> int:
        return count_distinct(nearby(ratios, percent))

    alone = np.count_nonzero(np.bincount(groups) == 1)
    if choices[TOLERANCE] is not None or len(ratios) < 2 or 2 * alone <= len(ratios):
        return
    if (members.slack > 1e-6 * ratios).any() or many(20) < many(USUAL_TOLERANCE):
        # A span has found the groups if twice that span gives the same.
        wider = next((p for p in (5, 10, 20, 30, 50) if many(p) == many(2 * p) < len(ratios)), 20)
        raise Question(
            f"Each subject’s C/T is a little different, so {alone} of {len(ratios)} would be in"
            " a group alone. How are they grouped?",
            answers=[
                *others,
                Answer(f"Group those within {wider}%", {TOLERANCE.name: str(wider)}),
                Answer("Leave them so", {TOLERANCE.name: str(USUAL_TOLERANCE)}),
            ],
        )


def named_groups(
    reading: Reading, rows: Ints, members: Members, stated: Floats | None = None
) -> Floats | None:
    """The C/T of each subject's group, if a column defines the groups. `rows` has a row of each
    subject, and `stated` any C/T that the table gives beside its durations."""
    found = None
    for column in reading.all_of("group"):
        if column.kind == "group_ratio":
            return _stated_groups(reading, column, rows, members)
        if reading.is_named("group"):
            require(reading, column, rows, ~column.blank[rows], "names no group")
            return members.pooled(column.labels(rows).codes)
        found = _try_column(reading, column, rows, members)
    if found is None and stated is not None:
        groups = nearby(stated, 0)
        found = members.pooled(groups) if 2 * count_distinct(groups) <= len(groups) else None
    if found is None and reading.has_trials:
        columns = [c for c in reading.unused() if 1 < len(c.labels(rows).names) < len(rows)]
        ways = [reading.answer(f"By {quoted(c.name)}", c, "group") for c in columns[:12]]
        _ask_if_most_are_alone(reading.choices, members, *ways)
    return found


def _stated_groups(reading: Reading, column: Column, rows: Ints, members: Members) -> Floats:
    ratios = amounts(reading, column, rows, f"a C/T from 0 to {MOST_RATIO:,}", MOST_RATIO)
    apart = (ratios > 2 * members.ratios) | (members.ratios > 2 * ratios)
    if apart.any() and not (reading.is_named("group") or reading.saved):
        raise Question(
            f"{reading.table.place(column, rows[apart.argmax()])}: the group’s C/T is far from the"
            " subject’s own.",
            answers=[
                reading.answer("Leave the column unused", column, "unused"),
                reading.answer("Put the groups there all the same", column, "group"),
            ],
            columns=[column.index],
        )
    return ratios


def _try_column(reading: Reading, column: Column, rows: Ints, members: Members) -> Floats | None:
    """A column such as "Group" may define the groups, just name them, or cut across them."""
    (names, groups), own = column.labels(rows), members.ratios
    means, has_trials = members.pooled(groups), reading.has_trials
    if len(names) == 1 and not has_trials:
        return None
    is_measured = has_trials or 2 * count_distinct(own) > len(own) > len(names)
    is_tight = (abs(own - means) <= DRIFT * means + members.slack).all()
    defines = is_measured and is_tight and "" not in names and reading.choices[TOLERANCE] is None
    # Two groups share a C/T if theirs are within about two standard errors of each other.
    by_chance = 50 * (members.slack / own.clip(min=1)).mean() * np.sqrt(len(names) / len(own))
    percent = max(_tolerance(reading.choices), by_chance if defines else 0)
    written = ~column.blank[rows]  # A name may be written in just its group's first row.
    places = nearby(means if defines else own, percent)[written]
    if len(names) == len(own) or count_distinct(places, groups[written]) == count_distinct(places):
        return means if defines else None
    answers = reading.ways_to_split(column, len(names))
    answers.append(reading.answer("Pool them", column, "unused"))
    if defines:
        answers.append(reading.answer("Keep them, each at its pooled C/T", column, "group"))
    doubt = f"The column {quoted(column.name)} holds {some_of(names)}, which share a C/T."
    raise Question(doubt, answers=answers, columns=[column.index])
