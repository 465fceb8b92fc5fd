"""Which theories the data rule out and which remain, in sentences."""

from collections.abc import Sequence

from ...words import listed
from .catalogue import LAWS
from .fits import LawFit

ONE_RATIO = (
    "The laws cannot be compared: they differ in how the count changes with C/T, and in effect "
    "there is only one C/T."
)


def verdict(theories: Sequence[LawFit], misses_the_groups: bool) -> str:
    """From the theories in order of deficit."""
    ruled_out = [fit.name for fit in theories if fit.ruled_out]
    remaining = [fit.name for fit in theories if not fit.ruled_out]
    if not ruled_out:
        sentence = "These data rule out none of the four theories."
    elif len(remaining) == 1:
        sentence = f"These data rule out {named(ruled_out)}, which leaves only {named(remaining)}."
    else:
        sentence = f"These data rule out {named(ruled_out)}, but not {named(remaining, 'or')}."
    if not misses_the_groups:
        return sentence
    return f"{sentence} Even the closest law misses the groups by more than chance allows."


def named(laws: Sequence[str], last: str = "and") -> str:
    """As in "the observer and the flat law"."""
    return listed([LAWS[name].phrase for name in laws], last)
