"""The six published rat slopes, each beside the observer's on the same C/T values."""

from ...acquisition.fairness import Comparison, Fairness, fairness
from ...acquisition.settings import THRESHOLD
from ...drawing.axes import axis
from ...drawing.chart import as_text, layout, line
from ...drawing.colours import OBSERVER, RAT
from ...feature import Feature
from ...fields import Settings
from ...view import Json, Records, View
from ...words import fixed, format_number, interval

ROWS = (1, 2, 3, 5, 6, 7)
"""Each comparison's place from the top. The places between hold the headings."""


def view(found: Fairness, _: Settings) -> View:
    rows, nats = found.comparisons, format_number(found.threshold)
    names = f"Exact observer at {nats} nats", "Observer’s limit", "Pigeon law, by construction"
    pairs = (vars(each).values() for each in (found.on_ratio_less_one, found.on_ratio))
    axes = [
        [name, fixed(ours), fixed(other)] for name, ours, other in zip(names, *pairs, strict=True)
    ]
    return {
        "text": {
            "title": "Rats and the observer, on the same C/T values",
            "source": f"Threshold {nats} nats; exact; bars are the rats’ 95% intervals",
            "summary": f"At {nats} nats the exact observer’s slope is {fixed(rows[0].observer)} on "
            f"all 14 C/T values and {fixed(rows[-1].observer)} on the first 10. It lies inside "
            f"{sum(row.inside for row in rows)} of the {len(rows)} intervals.",
        },
        "tables": {
            "rats": [["Criterion, groups", "Rats", "95% interval", "Observer"], *map(_cells, rows)],
            "axis": [["Slope in the window", "On log(C/T − 1)", "On log(C/T)"], *axes],
        },
        "figure": _figure(rows),
    }


def records(found: Fairness, _: Settings) -> Records:
    yield "criterion", "groups", "rats", "low", "high", "observer", "inside", "threshold"
    for row in found.comparisons:
        published = row.criterion, row.groups, row.rats, *row.interval
        yield *published, row.observer, row.inside, found.threshold


def _cells(row: Comparison) -> list[str]:
    name = f"{row.criterion}, {row.groups}"
    return [name, fixed(row.rats), interval(row.interval), fixed(row.observer)]


def _figure(rows: tuple[Comparison, ...]) -> Json:
    ends = [end for row in rows for end in (*row.interval, None)]
    bars = line(ends, [place for place in ROWS for _ in range(3)], RAT, name="95% interval")
    rats = line([row.rats for row in rows], ROWS, RAT, symbol="square", hover="Rats: %{x:.2f}")
    rats |= {"mode": "markers", "name": "Rats (Harris and Gallistel)", "showlegend": True}
    slopes, beside = [row.observer for row in rows], [place - 0.3 for place in ROWS]
    hover = "Observer: %{x:.2f}"
    ours = line(slopes, beside, OBSERVER, symbol="circle", hover=hover, name="Observer")
    ours |= {"mode": "markers+text", "text": ["Observer"], "textposition": "top center"}
    ours |= {"textfont": {"color": OBSERVER}, "cliponaxis": False}
    names: dict[float, str] = {0: "<b>Rats, all 14</b>", 4: "<b>Rats, first 10</b>"}
    names |= zip(ROWS, (as_text(row.criterion) for row in rows), strict=True)
    return {
        "data": [bars, rats, ours],
        "layout": layout(
            left=118,
            right=30,
            xaxis=axis("Slope (further left is steeper)", (-1.4, 0.05), most_ticks=4),
            yaxis=axis("", (7.6, -0.5), names, showgrid=False),
        ),
    }


FEATURE = Feature(
    model=fairness,
    view=view,
    records=records,
    about="the six rat slopes beside the observer's",
    title="Is the observer’s slope the rats’?",
    terms="The slope says how much sooner learning comes with a more telling light. Bars are the "
    "rats’ 95% intervals under three tests of learning (Harris and Gallistel, 2026).",
    controls=(THRESHOLD,),
)
