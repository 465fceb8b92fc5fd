"""The stable policy, falling from maximising to matching as the flock grows."""

from ...choice.learner import maximising
from ...choice.settings import SIZE, P
from ...choice.stability import Policy, equilibrium, policy
from ...drawing.axes import axis, log_axis
from ...drawing.chart import Label, dot, end_labels, layout, line
from ...drawing.colours import INK, PEOPLE, RAT
from ...feature import Feature
from ...fields import Settings
from ...view import Records, View
from ...words import format_number, percent
from ._shared import FLOCK_TERMS, PRESETS, strict_percent

SPAN = (0.47, 1.03)


def view(found: Policy, settings: Settings) -> View:
    """The height is for the better side, whichever that is, so the axis never flips."""
    p, size = settings[P], settings[SIZE]
    best, here = maximising(p), maximising(equilibrium(p, size))
    stable = [maximising(left) for left in found.equilibria]
    across, hover = (0.9, found.sizes[-1] * 1.1), "%{y:.1%} in a flock of %{x}"
    levels = [Label("Maximise", 1, RAT), Label("Match", best, PEOPLE)]
    return {
        "text": {
            "title": "The stable policy, by the size of the flock",
            "source": f"p {format_number(p)}",
            "summary": _summary(best, size, here),
        },
        "figure": {
            "data": [
                *(line(across, [y, y], colour, width=1, dash="dash") for _, y, colour, _ in levels),
                line(found.sizes, stable, INK, width=2.5, hover=hover, name="Stable policy"),
                dot(size, here, INK, hover, name=f"A flock of {size:,}"),
                end_labels(across[1], levels, SPAN),
            ],
            "layout": layout(
                left=56,
                xaxis=log_axis("Flock size", across, most_ticks=6, showgrid=False),
                yaxis=axis("Takes the better side", SPAN, label=percent),
            ),
        },
    }


def _summary(best: float, size: int, stable: float) -> str:
    if best == 0.5:
        return "Neither side is better, so it is stable to go to each half of the time."
    if best == 1:
        return "One side gets all the food, so matching and maximising are the same thing."
    where = f"In a flock of {size:,}" if size > 1 else "For a lone forager"
    policy = f"{where} the stable policy is {strict_percent(stable)}"
    if stable == 1:
        return f"{policy}: always take the better side. Here, matching is a mistake."
    if stable - best < 0.005:
        return f"{policy} on the better side. That is all but matching ({percent(best)})."
    return f"{policy} on the better side, between matching ({percent(best)}) and maximising."


def records(found: Policy, settings: Settings) -> Records:
    yield "size", "equilibrium", "p"
    yield from ((*row, settings[P]) for row in zip(found.sizes, found.equilibria, strict=True))


FEATURE = Feature(
    model=policy,
    view=view,
    records=records,
    about="the stable policy at each size of flock",
    title="Is matching a mistake?",
    terms=f"{FLOCK_TERMS} Matching takes each side as often as it pays. At the stable policy, "
    "nobody gains by changing.",
    height=660,
    controls=(P, SIZE),
    baked={P: PRESETS},
)
