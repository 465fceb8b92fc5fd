"""The headings that are known. Any other heading is asked about, so this list can stay short.

A heading is known only if the whole of it fits a pattern, apart from case, separators and a unit
of time. In a pattern, `a|b` is either word, and a word in brackets may be left out.
"""

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from .cells import readings, unit_of


class Rank(IntEnum):
    """Of the columns that could have a role, the one with the highest rank gets it."""

    TRANSFORMED = 0
    """Made from the quantity, as its logarithm is, and of use only once the user says how."""
    VAGUE = 1
    SURE = 2


_NUMBER = "[ID|name|number|num|no]"
_RATIO = "C/T|C-over-T|informativeness|Inf"
_DURATION = "duration|dur|length"
_CUE, _PRE = "CS|cue|tone", "pre-CS|pre-cue|pre|baseline"
_RESPONSES = "responses|response|pokes|nose-pokes|pecks|presses|entries|head-entries|licks"
_COUNTED = "trials|reinforcements|reinforcers|rewards|pairings"
_TO_LEARN = "to|until acquisition|acq|criterion|crit"
_LOG = "log|log10|log2|ln"

SURE = {
    "ratio": [f"[mean] {_RATIO} [ratio|C/T]", "ratio C/T"],
    "c": [f"[mean] C [{_DURATION}]", f"[mean] cycle|context {_DURATION}|time"],
    "iti": [f"[mean] ITI|intertrial-interval [{_DURATION}]"],
    "t": [f"T [{_DURATION}]", f"{_CUE}|trial {_DURATION}"],
    "count": [f"[median|number-of|no-of] {_COUNTED} {_TO_LEARN} [median]"],
    "censored": ["[is] censored", "did-not-learn|not-learned|non-learner"],
    "learned": ["learned|learnt|acquired|reached-criterion"],
    "subject": [f"[simulated] subject|subj|animal|rat|mouse|bird|pigeon {_NUMBER}"],
    "group": [f"group|grp {_NUMBER}"],
    "group_ratio": ["group C/T"],
    "trial": [f"trial {_NUMBER}", "trial in session"],
    "session": [f"session|sess {_NUMBER}"],
    "day": [f"day {_NUMBER}"],
    "responses": [f"{_CUE} {_RESPONSES}", f"{_RESPONSES} [in|during] {_CUE}"],
    "baseline": [f"{_PRE} {_RESPONSES}", f"{_RESPONSES} [in|during] {_PRE}"],
    "window": [f"{_PRE} [window] {_DURATION}", f"{_PRE} window"],
    "reinforced": ["reinforced|rewarded|US"],
    "rewards": [f"{_CUE} rewards|reinforcements"],
    "time": ["[event] time|timestamp"],
    "event": ["event [code|name|type|ID]", "code"],
    "background": ["background rewards|reinforcements"],
    # These four are harmless, and need no role.
    "date": ["[session|start] date|dates [time|and-time]"],
    "sex": ["sex|gender"],
    "weight": ["[body] weight [g|grams|kg]"],
    "notes": ["note|notes|comment|comments|remarks"],
}
VAGUE = {
    "ratio": ["ratio"],
    "count": ["[median] trials|reinforcements|R|count [median]", "median", "acquisition trial"],
    "subject": ["ID|name"],
    "group": ["condition"],
    "responses": [_RESPONSES],
    "baseline": [f"ITI {_RESPONSES}", f"{_RESPONSES} [in|during] ITI"],
}
TRANSFORMED = {
    "ratio": [f"{_LOG} {_RATIO} [−1]", f"{_RATIO} bits|−1", "ITI/T|I/T|ITI/CS|T/C [ratio]"],
    "count": [f"{_LOG} {_COUNTED}|R|count", f"{_LOG} {_COUNTED} {_TO_LEARN}"],
    "sessions": [f"sessions|days {_TO_LEARN}"],
    "per_session": ["%|percent reinforced|rewarded"],
}
HARMLESS = ("date", "sex", "weight", "notes")
DURATIONS = ("c", "iti", "t", "window", "time")
_UNITS_OF_COUNTS = ("n", "count", "trials")

SAVED = ("Subject", "Group C/T", "C/T", "Reinforcements to acquisition", "Censored")
"""The headings of the counts that `data` saves. They are a stored format, so they stay."""

SAVED_TRIALS = (
    *("Subject", "Group C/T", "Session", "Trial", "ITI (s)", "Cue duration (s)", "Cue responses"),
    *("Baseline duration (s)", "Baseline responses", "Cue rewards", "Background rewards"),
)
"""The same for the trials that are made from events."""


class Meaning(NamedTuple):
    """`kind` is a key of the lists above, or None for a heading that is on none of them. `unit` is
    a unit of time, or else whatever stands where one would."""

    kind: str | None
    rank: Rank
    unit: str | None


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> Meaning:
    text = unicodedata.normalize("NFKC", heading[:200]).strip()
    name, unit = _split_unit(text)
    kind, rank = _look_up(text)
    if not kind and unit and unit_of(unit):
        # With a unit of time, "CS" is as good as "CS duration".
        found = (_look_up(name), _look_up(f"{name} duration"))
        kind, rank = next((each for each in found if each[0] in DURATIONS), (kind, rank))
    elif not kind and unit and unit.lower() in _UNITS_OF_COUNTS:
        counted = _look_up(name)
        if counted[0] in ("count", "responses", "baseline") and counted[1] == Rank.SURE:
            kind, rank = counted
    return Meaning(kind, rank, unit and (unit_of(unit) or unit))


def _split_unit(text: str) -> tuple[str, str | None]:
    if bracketed := re.fullmatch(r"(.*)[(\[]([^()\[\]]*)[)\]]", text):
        return bracketed[1], bracketed[2]
    last = re.fullmatch(r"(.+?)(?:[\W_]+|(?<=[a-zI])(?=[A-Z]))((?:in )?[A-Za-z][A-Za-z]*)\.?", text)
    if not last or not unit_of(last[2]):
        return text, None
    # Outside brackets, "min" is as often a minimum.
    return last[1], "minutes, or is a minimum" if last[2].lower() == "min" else last[2]


def _look_up(text: str) -> tuple[str | None, Rank]:
    return _known().get(_without_separators(text), (None, Rank.VAGUE))


@lru_cache(maxsize=1)
def _known() -> dict[str, tuple[str, Rank]]:
    """Every heading that fits a pattern. Where it fits two, the surer is entered last."""
    return {
        "".join(words): (kind, rank)
        for rank, known in zip(Rank, (TRANSFORMED, VAGUE, SURE), strict=True)
        for kind, patterns in known.items()
        for pattern in patterns
        for words in product(*map(_spellings, pattern.split()))
    }


@lru_cache(maxsize=256)
def _spellings(word: str) -> list[str]:
    either = _without_separators(word).split("|")
    return [*either, ""] if word.startswith("[") else either


def _without_separators(text: str) -> str:
    """A hyphen separates words, but is a minus sign in "C-T", "C/T-1" and "CS- pokes"."""
    text = re.sub(r"(?<=\w\w)(?:-(?=[^\W\d_])| - (?=\D))|(?<=\w)-(?=[^\W\d_]{2})", "", text)
    return re.sub(r"[\s_.,:/÷#?()\[\]]", "", re.sub("[-–]", "−", text)).casefold()


_NUMERAL = r"\d+(?:[.,]\d+)?"
_GROUP_SIZE = re.compile(r"\W*\bn ?= ?\d+\W*")
_NAMES_A_RATIO = re.compile(rf"(?:c[ /:._]?t|informativeness|inf)(?: ratio)?[ _.:=(]*{_NUMERAL}\)?")


def ratio_in(heading: str, any_words: bool = False) -> float | None:
    """The C/T in a heading such as "C/T 4.5", or with `any_words` in one such as "Group 4.5"."""
    text = _GROUP_SIZE.sub("", heading[:200].casefold())
    numerals = re.findall(_NUMERAL, text)
    if len(numerals) != 1 or not (any_words or _NAMES_A_RATIO.fullmatch(text)):
        return None
    numbers = readings(numerals[0])
    return numbers[0] if len(numbers) == 1 else None
