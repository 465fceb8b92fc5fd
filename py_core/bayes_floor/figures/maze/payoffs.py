"""What a maximiser earns among matchers, and the reverse."""

from ...choice.flock import Payoffs, payoffs
from ...choice.settings import SIZE, P
from ...drawing.axes import axis, log_axis
from ...drawing.chart import Label, end_labels, layout, line
from ...drawing.colours import PEOPLE, RAT
from ...feature import Feature
from ...fields import Settings
from ...view import Json, Records, View
from ...words import fixed, format_number, percent, pluralise
from ._shared import FLOCK_TERMS, PRESETS


def view(found: Payoffs, settings: Settings) -> View:
    size = settings[SIZE]
    kinds = [
        ("Matcher", found.matcher, PEOPLE, "solid"),
        ("Maximiser", found.maximiser, RAT, "dash"),
    ]
    # Room for a lone matcher at any p and any stop of the slider: the axis must not move in a drag.
    span, across = (0.22, max(size, 100) / 3.5), (-0.02 * size, 1.02 * size)
    look: Json = {"width": 2.5, "symbol": "circle" if size < 13 else None}
    hover = "%{y:.2f} shares, with %{x} maximising"
    traces = [
        line(found.maximisers, pays, colour, dash=dash, name=name, hover=hover, **look)
        for name, pays, colour, dash in kinds
    ]
    labels = [Label(name, _earned(pays)[-1], colour) for name, pays, colour, _ in kinds]
    return {
        "text": {
            "title": "Earnings in a mixed flock",
            "source": f"p {format_number(settings[P])}; {pluralise(size, 'forager')}",
            "summary": _summary(_earned(found.maximiser), _earned(found.matcher), size),
        },
        "figure": {
            "data": [*traces, end_labels(across[1], labels, span, log=True)],
            "layout": layout(
                left=56,
                right=80,
                xaxis=axis("Maximisers in the flock", across, most_ticks=4, least_step=1),
                yaxis=log_axis("Food, in equal shares", span),
            ),
        },
    }


def _earned(pays: tuple[float | None, ...]) -> list[float]:
    return [pay for pay in pays if pay is not None]


def _summary(maximiser: list[float], matcher: list[float], size: int) -> str:
    """Maximisers take over if even the last matcher earns less than they do."""
    if size == 1:
        return (
            f"Alone, a maximiser gets {percent(maximiser[0])} of the food, and a matcher "
            f"{percent(matcher[0])}."
        )
    last, rest = round(matcher[-1], 2), round(maximiser[-2], 2)
    verdict = "No." if last > rest else "Here, yes." if last < rest else "It is a draw."
    return (
        f"{verdict} The last matcher in a flock of {size:,} would earn {fixed(last)} times an "
        f"equal share, and each maximiser {fixed(rest)}."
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
