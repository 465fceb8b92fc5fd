"""What a plan shows, in sentences."""

from ...words import format_number, listed, percent, pluralise
from ..laws.catalogue import LAWS
from .additions import Addition
from .growth import ENOUGH
from .simulation import Design, Power

CUE_SECONDS = 10
"""A usual length of cue, with which to say what a C/T asks of a subject."""


def outlook_sentences(design: Design, own: Power) -> str:
    if design.has_one_ratio:
        return "These C/T values are so close that they count as one, so no law could be ruled out."
    return (
        f"If {LAWS[design.truth].phrase} is true, this design would rule out its hardest rival, "
        f"{LAWS[own.hardest].phrase}, in {percent(own.least)} of experiments. It would wrongly "
        f"rule out {LAWS[design.truth].phrase} in {percent(own.error)}."
    )


def improvement_sentences(
    design: Design, own: Power, largest: int, needed: int | None, addition: Addition | None
) -> str:
    """`largest` is the greatest size of group that was simulated."""
    size = _size_sentence(design, largest, needed)
    if own.least >= ENOUGH:
        return f"{size} No further C/T is needed."
    if not addition:
        return f"{size} No added C/T from 1.5 to 300 was found to help clearly."
    return f"{size} {_more_groups_sentence(design, addition)} {_waits_sentence(addition.ratios)}"


def _size_sentence(design: Design, largest: int, needed: int | None) -> str:
    aim = f"{percent(ENOUGH)} against every rival"
    if needed is None:
        return f"Even {largest:,} subjects a group would not give {aim}."
    if needed == design.subjects:
        return f"This is about the least size that gives {aim}."
    return f"About {pluralise(needed, 'subject')} a group would give {aim}."


def _more_groups_sentence(design: Design, addition: Addition) -> str:
    groups = "a group" if len(addition.ratios) == 1 else "groups"
    ratios = listed([format_number(ratio) for ratio in addition.ratios])
    return (
        f"Adding {groups} of {design.subjects:,} at C/T {ratios} would give "
        f"{percent(min(addition.power.values()))}, whereas using those subjects to make the "
        f"present groups larger, {addition.instead.subjects:,} each, would give "
        f"{percent(addition.instead.least)}."
    )


def _waits_sentence(ratios: tuple[float, ...]) -> str:
    """C is the time from one feeding to the next."""
    shortest, longest = (_duration(CUE_SECONDS * ratio) for ratio in (ratios[0], ratios[-1]))
    if len(ratios) == 1:
        wait = f"a subject in the new group would wait {longest}"
    else:
        wait = f"subjects in the new groups would wait from {shortest} to {longest}"
    return f"With a {CUE_SECONDS} s cue, {wait} between feedings."


def _duration(seconds: float) -> str:
    if seconds < 120:
        return f"{format_number(seconds)} seconds"
    return f"{format_number(seconds / 60)} minutes"
