"""Numbers as people write them: 4.5 or 4,5, and 1,200 or 1.200 or 1 200."""

import re
from collections.abc import Iterable

MARKS = {"point": ".", "comma": ","}

_SIGNED = r"[-+]?(?:{})(?:[eE][-+]?\d+)?"
_WRITTEN = {
    mark: re.compile(
        _SIGNED.format(
            rf"(?:\d+|[1-9]\d{{0,2}}(?:[{other}\s'’]\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+"
        )
    )
    for mark, other in (".,", ",.")
}


def readings(text: str) -> dict[str, float]:
    """The number that this text is under each decimal mark with which it makes sense."""
    if text.isdecimal():
        return dict.fromkeys(".,", float(text))
    text = text.replace("−", "-")
    return {
        mark: float(re.sub(rf"[^-+\deE{mark}]", "", text).replace(",", "."))
        for mark, pattern in _WRITTEN.items()
        if pattern.fullmatch(text)
    }


def evident_mark(all_readings: Iterable[dict[str, float]]) -> str | None:
    """The decimal mark that some numbers show and none contradicts."""
    shown = {mark for each in all_readings if len(each) == 1 for mark in each}
    return shown.pop() if len(shown) == 1 else None
