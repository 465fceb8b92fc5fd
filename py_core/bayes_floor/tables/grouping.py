"""Putting subjects into groups, each at one C/T."""

from typing import NamedTuple

import numpy as np

from ..acquisition.lines import is_within
from ..acquisition.settings import MOST_RATIO
from ..fields import quoted, round_trip
from ..prng import Floats
from ..words import pluralise
from ..work import Steps
from .headings import SURE
from .leftovers import ask_to_split, some_of
from .questions import Answer, ask, choose
from .reader import Reader
from .settings import GROUP_COLUMN, MOST_GROUPS, TOLERANCE, WITHIN
from .table import Column, Ints, kinds
from .timing import rounded

USUAL_TOLERANCE = 1
"""A group spans at most this many percent from its smallest C/T."""

DRIFT = 0.1
"""How far, as a share, a subject's C/T may lie from its named group's, over and above chance."""


class Members(NamedTuple):
    """Subjects to be grouped, with the `weights`, `slack` and `stated` C/T of `Training`."""

    rows: Ints
    ratios: Floats
    weights: Floats
    slack: Floats
    stated: Floats | None

    def take(self, places: Ints) -> "Members":
        rows, ratios, weights, slack, stated = self
        stated = None if stated is None else stated[places]
        return Members(rows[places], ratios[places], weights[places], slack[places], stated)


class Grouping(NamedTuple):
    """The places of the subjects that are kept, the C/T of each one's group, and what was done."""

    kept: Ints
    ratios: Floats
    notices: list[str]


def group_subjects(reader: Reader, members: Members) -> Steps[Grouping]:
    named, notices = (yield from _named_groups(reader, members)), []
    ratios = members.ratios if named is None else named
    within = reader.choices[WITHIN]
    kept = np.flatnonzero(is_within(within, ratios) if within else np.ones(len(ratios), bool))
    if within and len(kept) < len(ratios):
        outside = pluralise(len(ratios) - len(kept), "subject")
        notices.append(
            f"Left out, with C/T outside {' to '.join(map(round_trip, within))}: {outside}."
        )
    if named is not None:
        ratios = _means(ratios[kept], _nearby(ratios[kept], 0))
    else:
        ratios, notice = _by_nearness(reader, ratios[kept], members.slack[kept])
        notices += notice
    if np.count_nonzero(np.diff(np.sort(ratios))) >= MOST_GROUPS:
        raise ask(
            f"There are more than {MOST_GROUPS} different C/T values, which is the limit.",
            Answer("group those that lie within some percent", {TOLERANCE: None}),
        )
    return Grouping(kept, ratios, notices)


def _nearby(ratios: Floats, percent: float) -> Ints:
    """Each subject's group, where a group reaches so many percent above its smallest C/T."""
    ordered, at = np.sort(ratios), 0
    smallest: list[float] = []
    while at < len(ordered) and len(smallest) <= 100 * MOST_GROUPS:
        smallest.append(ordered[at])
        at = int(ordered.searchsorted(ordered[at] * (1 + percent / 100) * (1 + 1e-10), "right"))
    return np.searchsorted(smallest, ratios, "right") - 1


def _means(ratios: Floats, groups: Ints, weights: Floats | None = None) -> Floats:
    """The mean C/T of each subject's group."""
    weights = np.ones(len(ratios)) if weights is None else weights
    means = np.bincount(groups, ratios * weights) / np.bincount(groups, weights)
    return rounded(means)[groups]


def _by_nearness(reader: Reader, ratios: Floats, slack: Floats) -> tuple[Floats, list[str]]:
    given = reader.choices[TOLERANCE]
    percent = USUAL_TOLERANCE if given is None else given
    groups = _nearby(ratios, percent)
    if given is None and reader.layout == "trials":
        _ask_if_most_are_alone(reader, ratios, groups, slack)
    means = _means(ratios, groups)
    merged = sorted(set(means[abs(means - ratios) > 1e-9 * means].tolist()))
    listed = ", ".join(f"{mean:.4g}" for mean in merged[:8]) + ", …" * (len(merged) > 8)
    notice = f"C/T values within {round_trip(percent)}% were grouped, at their mean: {listed}."
    return means, [notice] * bool(merged)


def _ask_if_most_are_alone(reader: Reader, ratios: Floats, groups: Ints, slack: Floats) -> None:
    alone = np.count_nonzero(np.bincount(groups) == 1)
    by_chance = (slack > 1e-6 * ratios).any() or kinds(_nearby(ratios, 20)) < kinds(groups)
    if len(ratios) > 1 and 2 * alone > len(ratios) and by_chance:
        names = [column.name for column in reader.free()]
        wider = next((p for p in (5, 10, 20, 30, 50) if _is_settled(ratios, p)), 20)
        raise choose(
            f"Each subject’s C/T is a little different, so {alone} of {len(ratios)} would be in"
            " a group alone. Which column names their groups?",
            GROUP_COLUMN,
            names,
            Answer(f"group those within {wider}%", {TOLERANCE: str(wider)}),
            Answer("leave them so", {TOLERANCE: str(USUAL_TOLERANCE)}),
        )


def _is_settled(ratios: Floats, percent: float) -> bool:
    """Whether twice the span would give the same groups."""
    return kinds(_nearby(ratios, percent)) == kinds(_nearby(ratios, 2 * percent)) < len(ratios)


def _named_groups(reader: Reader, members: Members) -> Steps[Floats | None]:
    """The C/T of each subject's group, if a column defines the groups."""
    stated = reader.free("group_ratio")
    column = reader.roles.get("group")
    if (column and column.kind == "group_ratio") or (not column and stated):
        column = reader.roles["group"] = column or stated[0]
        ratios = yield from reader.numbers(column, members.rows)
        good = (ratios >= 0) & (ratios <= MOST_RATIO)
        reader.check(column, members.rows, good, f"is not a C/T from 0 to {MOST_RATIO:,}")
        apart = (ratios > 2 * members.ratios) | (members.ratios > 2 * ratios)
        if apart.any() and not reader.is_named("group"):
            raise ask(
                f"{reader.place(column, members.rows[apart.argmax()])}: the group’s C/T is far from"
                " the subject’s own.",
                reader.ignore("leave the column unused", column),
                reader.use("put the groups there all the same", column, "group"),
                column=column.at,
            )
        return ratios
    if column and reader.is_named("group"):
        reader.check(column, members.rows, ~column.blank[members.rows], "names no group")
        return _pooled(members, column.labels(members.rows).codes)
    found = None
    for each in ([column] if column else []) + _group_columns(reader):
        pooled = _try_column(reader, members, each)
        if found is None and pooled is not None:
            found, reader.roles["group"] = pooled, each
    if found is None and members.stated is not None:
        groups = _nearby(members.stated, 0)
        found = _pooled(members, groups) if 2 * kinds(groups) <= len(groups) else None
    return found


def _group_columns(reader: Reader) -> list[Column]:
    found = [column for column in reader.free("group") if column.sample][:8]
    return sorted(found, key=lambda column: column.heading.certainty != SURE)


def _pooled(members: Members, groups: Ints) -> Floats:
    return _means(members.ratios, groups, members.weights)


def _try_column(reader: Reader, members: Members, column: Column) -> Floats | None:
    """A column such as "Group" may define the groups, just name them, or cut across them."""
    names, groups = column.labels(members.rows)
    pooled, own = _pooled(members, groups), members.ratios
    is_measured = reader.layout == "trials" or 2 * kinds(_nearby(own, 0)) > len(own) > len(names)
    is_tight = (abs(own - pooled) <= DRIFT * pooled + members.slack).all()
    defines = is_measured and is_tight and "" not in names and reader.choices[TOLERANCE] is None
    if reader.layout != "trials" and len(names) == 1:
        return None
    places = _nearby(pooled if defines else own, USUAL_TOLERANCE)
    written = ~column.blank[members.rows]  # A name may be written in just its group's first row.
    if len(names) < len(own) and kinds(places[written], groups[written]) > kinds(places[written]):
        doubt = f"The column {quoted(column.name)} holds {some_of(names)}, which share a C/T."
        apart = reader.use("keep them as groups, each at its pooled C/T", column, "group")
        raise ask_to_split(reader, column, doubt, *[apart] * bool(defines))
    return pooled if defines else None
