"""An experiment's power against each rival law, as its groups grow."""

from ...acquisition.laws.catalogue import LAWS
from ...acquisition.planning.growth import ENOUGH
from ...acquisition.planning.plan import Plan, plan
from ...acquisition.planning.settings import RATIOS, SUBJECTS, TRUTH
from ...drawing.axes import axis, log_axis
from ...drawing.chart import Label, between, end_labels, layout, line, upright
from ...drawing.colours import MUTED
from ...drawing.ranking import colour_of
from ...feature import Feature
from ...fields import Settings
from ...view import Json, Records, Table, View
from ...words import percent
from ._design import SETTING_HEADINGS, describe_simulation, power_table, setting_cells

DASHES = "solid", "dash", "dot"
SHARES = -0.02, 1.03


def view(found: Plan, _: Settings) -> View:
    return {
        "text": {
            "title": f"Power to rule out each rival, if {LAWS[found.truth].phrase} is true",
            "source": describe_simulation(found),
            "summary": found.advice,
        },
        "tables": {"power": power_table(found), "growth": _growth(found)},
        "figure": _figure(found),
    }


def records(found: Plan, _: Settings) -> Records:
    yield (
        "subjects",
        "rival",
        "power",
        "low",
        "high",
        "error",
        "experiments",
        *SETTING_HEADINGS,
        "seed",
    )
    for point in found.growth:
        for rival, share in point.power.items():
            measured = share, *point.interval(share), point.error, point.experiments
            yield point.subjects, rival, *measured, *setting_cells(found), found.seed


def _growth(found: Plan) -> Table:
    rows = (
        [
            f"{point.subjects:,}",
            *map(percent, [*point.power.values(), point.error]),
            f"{point.experiments:,}",
        ]
        for point in found.growth
    )
    return [
        ["A group", *(LAWS[rival].label for rival in found.rivals), "Error", "Experiments"],
        *rows,
    ]


def _figure(found: Plan) -> Json:
    sizes = [point.subjects for point in found.growth]
    across = sizes[0] / 1.1, sizes[-1] * 1.05
    aim = line(across, [ENOUGH] * 2, MUTED, width=1, name=f"{percent(ENOUGH)} power")
    traces = [aim, upright(found.subjects, SHARES[1] - 0.001, "Yours")]
    labels = []
    for rival, dash in zip(found.rivals, DASHES, strict=False):
        name, colour = LAWS[rival].label, colour_of(rival)
        shares = [point.power[rival] for point in found.growth]
        low, high = zip(
            *(point.interval(point.power[rival]) for point in found.growth), strict=True
        )
        hover = f"{name}: %{{y:.1%}} with %{{x}} a group"
        marker = {"color": colour, "size": 9}
        traces += [
            between(sizes, low, high, colour, opacity=0.12),
            line(sizes, shares, colour, dash=dash, hover=hover, name=name),
            line([found.subjects], [found.power[rival]], colour, mode="markers", marker=marker),
        ]
        labels.append(Label(name, shares[-1], colour))
    errors = [point.error for point in found.growth]
    hover = "True law ruled out: %{y:.1%} with %{x} a group"
    traces.append(
        line(sizes, errors, MUTED, width=1.5, dash="dashdot", hover=hover, name="True law")
    )
    labels.append(Label("True law", errors[-1], MUTED))
    marks = (1, 2, 5, 10, 20, 50, 100) if sizes[-1] <= 150 else (1, 3, 10, 30, 100, 300, 1000)
    ticks = {float(mark): str(mark) for mark in marks if across[0] <= mark <= across[1]}
    return {
        "data": [*traces, end_labels(across[1], labels, SHARES)],
        "layout": layout(
            left=54,
            right=86,
            top=24,
            xaxis=log_axis("Subjects a group", across, ticks, showgrid=False),
            yaxis=axis("Chance of ruling it out", SHARES, label=percent),
        ),
    }


FEATURE = Feature(
    model=plan,
    view=view,
    records=records,
    about="whether an experiment would tell the laws apart",
    title="Would this experiment tell the laws apart?",
    terms="Power is the share of simulated experiments that rule out a rival of the true law. "
    "C/T is how many times faster food comes with the light on.",
    height=900,
    controls=(RATIOS, SUBJECTS, TRUTH),
)
