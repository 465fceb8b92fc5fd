"""What a maximiser earns among matchers, and the reverse."""

from collections.abc import Sequence

from ...choice.settings import SIZE, P
from ...choice.stability import Payoffs, gain_from_straying, payoffs
from ...drawing.axes import axis, log_axis
from ...drawing.chart import Label, end_labels, layout, line
from ...drawing.colours import PEOPLE, RAT
from ...feature import Feature
from ...fields import Settings
from ...view import Json, Records, View
from ...words import fixed, format_number, percent, pluralise
from ._shared import FLOCK_TERMS, PRESETS


def view(found: Payoffs, settings: Settings) -> View:
    """One forager's choice: at any place across, both lines are for the same other foragers."""
    p, size = settings[P], settings[SIZE]
    as_matcher = _earnings(found.maximisers, found.matcher)
    as_maximiser = _earnings([count - 1 for count in found.maximisers], found.maximiser)
    kinds = [("Matcher", as_matcher, PEOPLE, "solid"), ("Maximiser", as_maximiser, RAT, "dash")]
    # Room for a lone matcher at any p and any stop of the slider: the axis must not move in a drag.
    span, others = (0.22, max(size, 100) / 3.5), max(size - 1, 1)
    across = -0.02 * others, 1.02 * others
    look: Json = {"width": 2.5, "symbol": "circle" if size < 13 else None}
    look["hover"] = "%{y:.2f} shares, with %{x} others maximising"
    traces = [
        line(pays, pays.values(), colour, dash=dash, name=name, **look)
        for name, pays, colour, dash in kinds
    ]
    labels = [Label(name, pays[size - 1], colour) for name, pays, colour, _ in kinds]
    return {
        "text": {
            "title": "What one forager earns in a mixed flock",
            "source": f"p {format_number(p)}; {pluralise(size, 'forager')}",
            "summary": _summary(p, size, as_maximiser[size - 1], as_matcher[size - 1]),
        },
        "figure": {
            "data": [*traces, end_labels(across[1], labels, span, log=True)],
            "layout": layout(
                left=56,
                right=80,
                xaxis=axis("Others that maximise", across, most_ticks=4, least_step=1),
                yaxis=log_axis("Food, in equal shares", span),
            ),
        },
    }


def _earnings(others: Sequence[int], pays: Sequence[float | None]) -> dict[int, float]:
    """A forager's pay, by how many of the others maximise."""
    return {count: pay for count, pay in zip(others, pays, strict=True) if pay is not None}


def _summary(p: float, size: int, maximiser: float, matcher: float) -> str:
    """Of the lines' right ends. Maximisers hold the flock if none gains by turning matcher."""
    if size == 1:
        return (
            f"Alone, a maximiser gets {percent(maximiser)} of the food, and a matcher "
            f"{percent(matcher)}."
        )
    gain = gain_from_straying(p, size)
    flock = f"In a flock of {size:,} maximisers, each earns"
    if gain == 0 or p in (0, 1):
        same = f"{fixed(maximiser)} of an equal share, and so would one that turned to matching"
        return f"It is a draw. {flock} {same}."
    digits = next((n for n in range(2, 12) if fixed(maximiser, n) != fixed(matcher, n)), 12)
    answer, compared = ("No.", "more") if gain > 0 else ("Here, yes.", "less")
    return (
        f"{answer} {flock} {fixed(maximiser, digits)} of an equal share. One that turned to "
        f"matching would earn {compared}: {fixed(matcher, digits)}."
    )


def records(found: Payoffs, settings: Settings) -> Records:
    yield "maximisers", "maximiser", "matcher", "p", "size"
    for row in zip(found.maximisers, found.maximiser, found.matcher, strict=True):
        yield *row, settings[P], settings[SIZE]


FEATURE = Feature(
    model=payoffs,
    view=view,
    records=records,
    about="what maximisers and matchers earn in a mixed flock",
    title="Could maximisers take over?",
    terms=f"{FLOCK_TERMS} Maximisers always take the better side, and matchers take each as often "
    "as it pays.",
    height=660,
    controls=(P, SIZE),
    baked={P: PRESETS},
)
