"""Numbers as readers see them."""

from collections.abc import Sequence
from math import exp, floor, log, log10

NOTHING = "none"


def fixed(number: float | None, digits: int = 2) -> str:
    """So many decimals, with a true minus sign, which a zero never gets."""
    return NOTHING if number is None else f"{number:z,.{digits}f}".replace("-", "−")


def format_number(number: float) -> str:
    """A setting or a median: 84.5 stays 84.5."""
    return f"{number:,.12g}".replace("-", "−")


def short_ratio(ratio: float) -> str:
    """A C/T that may be a group's mean, to three digits of its excess over 1."""
    return format_number(round(ratio, max(2 - floor(log10(abs(ratio - 1) or 1)), 0)))


def rounded(count: float) -> str:
    """To the nearest whole number with halves up, or to two digits below 1."""
    return f"{floor(count + 0.5):,}" if count >= 1 else fixed(count, 1 - floor(log(count, 10)))


def significant(number: float) -> str:
    """To three digits, or to the nearest whole number from 1,000 to a billion."""
    if not 0.001 <= number < 1e9:
        return f"{number:.3g}".replace("-", "−")
    return fixed(number, max(2 - floor(log10(float(f"{number:.3g}"))), 0))


def percent(share: float | None) -> str:
    """To a tenth of a point, where that is not zero."""
    return NOTHING if share is None else f"{fixed(100 * share, 1).removesuffix('.0')}%"


def at_ratios(within: Sequence[float] | None) -> str:
    """As in " at C/T 1.5 to 54", to follow the name of some animals. Nothing for all of them."""
    return " at C/T {} to {}".format(*map(format_number, within)) if within else ""


def interval(ends: tuple[float, float]) -> str:
    return f"[{fixed(ends[0])}, {fixed(ends[1])}]"


def pluralise(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def odds(nats: float) -> str:
    """The odds that so much evidence stands for."""
    return f"{factor(nats)}:1"


def factor(nats: float) -> str:
    """What so much evidence multiplies the odds by, to the precision of a tenth of a nat."""
    if nats < log(3):
        return f"{exp(nats):.1f}"
    if nats < log(1e6):
        return f"{exp(nats):,.0f}"
    power, fraction = divmod(nats / log(10), 1)  # The odds themselves overflow past 709 nats.
    digits, carry = f"{10**fraction:.1e}".split("e")
    return f"{digits} × {_ten_to(int(power) + int(carry))}"


def power_of_ten(nats: float) -> str:
    """The same, to the nearest power of ten."""
    return _ten_to(round(nats / log(10)))


def _ten_to(power: int) -> str:
    return "10" + str(power).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
