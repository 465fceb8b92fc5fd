"""A learning flock dividing itself between two feeding stations."""

from ...choice.flock import FEEDINGS, MEMORY, WARM_UP, Flock, flock
from ...choice.settings import SIZE, P
from ...drawing.axes import axis
from ...drawing.chart import Label, end_labels, layout, line
from ...drawing.colours import INK, PEOPLE
from ...feature import Feature
from ...fields import Settings
from ...prng import SEED
from ...view import Json, Records, View
from ...words import format_number, percent, pluralise
from ._shared import PRESETS, strict_percent

MOST_DUCKS = 100
"""The most that the pond has room for. In a larger flock, each stands for several foragers."""

PLOT_HEIGHT = 120
"""The fewest pixels that the chart is left with, under the pond."""


def view(found: Flock, settings: Settings) -> View:
    span, food = (-0.03 * found.size, 1.03 * found.size), found.p * found.size
    labels = [Label("Bread", food, INK), Label("Ducks", found.at_left[-1], PEOPLE)]
    feedings, hover = range(1, FEEDINGS + 1), "%{y} at feeding %{x}"
    return {
        "text": {
            "title": "A flock that sees where the food lands",
            "source": f"p {format_number(found.p)}, memory {MEMORY}; "
            f"{pluralise(found.size, 'forager')}, "
            f"seed {settings[SEED]}",
            "summary": f"After the first {WARM_UP} feedings, {percent(found.food)} of the food "
            f"landed on the left, and on average {strict_percent(found.share)} of the flock was "
            "there.",
            "ducks": "" if found.size <= MOST_DUCKS else f"Only {MOST_DUCKS} ducks are drawn.",
        },
        "tables": {
            "shares": [
                ["On the left", "Share"],
                ["Food", percent(found.food)],
                ["Foragers", strict_percent(found.share)],
                ["Stable policy", strict_percent(found.equilibrium)],
            ]
        },
        "figure": {
            "data": [
                line(feedings, found.at_left, PEOPLE, width=1.2, hover=hover, name="Foragers"),
                line(
                    [0, FEEDINGS],
                    [food] * 2,
                    INK,
                    width=1.5,
                    dash="dot",
                    name="If they divided like the food",
                ),
                end_labels(FEEDINGS, labels, span, height=PLOT_HEIGHT),
            ],
            "layout": layout(
                left=56,
                xaxis=axis("Feeding", (0, FEEDINGS), most_ticks=4, showgrid=False),
                yaxis=axis("Ducks on the left", span, least_step=1),
            ),
        },
        "data": _for_the_pond(found),
    }


def _for_the_pond(found: Flock) -> Json:
    """For scenes/flock.ts: at each feeding, the ducks drawn on the left and where it landed."""
    ducks = min(found.size, MOST_DUCKS)
    return {
        "ducks": ducks,
        "size": found.size,
        "atLeft": found.at_left,
        "drawnLeft": [round(count * ducks / found.size) for count in found.at_left],
        "landed": "".join("L" if left else "R" for left in found.landed_left),
    }


def records(found: Flock, settings: Settings) -> Records:
    yield "feeding", "at_left", "size", "p", "equilibrium", "seed"
    for feeding, at_left in enumerate(found.at_left, 1):
        yield feeding, at_left, found.size, found.p, found.equilibrium, settings[SEED]


FEATURE = Feature(
    model=flock,
    view=view,
    records=records,
    about="foragers at two feeding stations",
    title="What if there is a crowd?",
    terms="Bread lands on the left with probability p, and goes to one of the ducks there. All "
    "see where it lands, and learn from that.",
    height=660,
    controls=(P, SIZE),
    baked={P: PRESETS},
)
