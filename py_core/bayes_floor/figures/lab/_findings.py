"""What a table shows, in sentences and tables."""

from collections.abc import Sequence

from ...acquisition.analysis import UnderCriterion
from ...acquisition.animals import RATS_ALL
from ...acquisition.groups import Group
from ...acquisition.laws.catalogue import THEORIES
from ...drawing.stretch import doubling_sentence
from ...drawing.verdicts import standing
from ...tables.result import Data
from ...view import Table
from ...words import NOTHING, fixed, format_number, interval, short_ratio, significant


def in_fit(part: Data) -> list[Group]:
    return [group for group in part.groups if not group.left_out]


def threshold(part: Data) -> str:
    return NOTHING if part.threshold is None else f"{significant(part.threshold)} nats"


def threshold_interval(part: Data) -> str:
    ends = part.threshold_interval
    return "[{}, {}]".format(*map(significant, ends)) if ends else ""


def slope_interval(part: Data) -> str:
    return interval(part.interval) if part.interval else ""


def threshold_sentence(part: Data) -> str:
    """The threshold, with what the verdict makes of the observer."""
    if part.threshold is None:
        return ""
    median = f"median threshold of {threshold(part)}, 95% interval {threshold_interval(part)}"
    if "observer" in part.ruled_out:
        return (
            f"The observer is ruled out, so its {median}, only says how slowly these subjects "
            "learned."
        )
    return f"If these subjects are ideal observers, they have a {median}."


def slope_sentences(part: Data) -> str:
    """The line through the groups' medians, and whether other slopes lie in its interval."""

    def lies(inside: bool | None) -> str:
        return "" if inside is None else f", {'inside' if inside else 'outside'} the interval"

    within = f", 95% interval {slope_interval(part)}" if part.interval else ""
    said = [
        "There is no slope."
        if part.slope is None
        else f"On log(C/T − 1), the slope of {len(in_fit(part))} group medians is "
        f"{fixed(part.slope)}{within}, with k {fixed(part.k, 1)} and R² {fixed(part.r_squared, 3)}."
    ]
    if ours := part.observer:
        slope = (
            ""
            if ours.slope is None
            else f", and its slope on your C/T values is {fixed(ours.slope)}"
        )
        said.append(
            f"Fitted at C/T {_as_typed(ours.group)} alone, the exact observer needs "
            f"{ours.threshold:.4g} nats{slope}{lies(ours.inside)}."
        )
    if part.slope is not None:
        said.append(f"The pigeon law’s slope is −1 by construction{lies(part.pigeon_inside)}.")
        said.append(f"The rats’ published slope, on their C/T values, is {fixed(RATS_ALL.slope)}.")
    return " ".join(said)


def timescale_sentences(part: Data) -> str:
    if not part.timescale:
        return ""
    return f"C and T vary apart here, which tests the ratio. {doubling_sentence(part.timescale)}"


def _as_typed(value: float) -> str:
    """As it was typed or, for a mean or a power with endless digits, to five of them."""
    is_typed = value >= 1e5 or float(f"{value:.8g}") == float(f"{value:.12g}")
    return format_number(value if is_typed else float(f"{value:.5g}"))


def observer_medians(part: Data) -> list[float | None]:
    """The exact observer's median beside each group."""
    medians = iter(part.observer.medians if part.observer else ())
    return [None if group.left_out else next(medians, None) for group in part.groups]


def groups_table(part: Data) -> Table:
    def cells(group: Group, ours: float | None) -> list[str]:
        beside = "not fitted" if group.left_out else "–" if ours is None else format_number(ours)
        sizes = f"{group.n:,}", f"{group.censored:,}"
        return [_as_typed(group.ratio), *sizes, _median(group.median), beside]

    headings = ["C/T", "n", "Not learned", "Median", "Observer"]
    return [headings, *map(cells, part.groups, observer_medians(part))]


def criteria_table(criteria: Sequence[str], part: Data) -> Table:
    """A column a criterion, since there are few of those and any _as_typed of groups."""
    medians = [f"Median at C/T {short_ratio(group.ratio)}" for group in part.groups]
    theories = [theory.label for theory in THEORIES]
    names = ["Criterion", *theories, "Slope", "95% interval", "Not learned", *medians]
    results = {under.criterion: _under_criterion(under) for under in part.criteria}
    columns = ([name, *results.get(name, ["–"] * len(names[1:]))] for name in criteria)
    return [list(row) for row in zip(names, *columns, strict=True)]


def _under_criterion(under: UnderCriterion) -> list[str]:
    verdicts = (standing(law.name in under.ruled_out) if under.best else "–" for law in THEORIES)
    ends = interval(under.interval) if under.interval else "–"
    return [
        *verdicts,
        fixed(under.slope),
        ends,
        f"{under.censored:,}",
        *map(_median, under.medians),
    ]


def _median(median: float | None) -> str:
    return "unknown" if median is None else _as_typed(median)
