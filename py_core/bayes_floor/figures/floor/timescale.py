"""The rats' groups on the plane of C and T: what each needed, beside what a law expects."""

from math import sqrt

from ...acquisition.laws.rat_timescale import RatGroup, RatTimescale, timescale
from ...acquisition.measured import RATS_CREDIT
from ...drawing.axes import log_axis
from ...drawing.chart import layout, line
from ...drawing.colours import FAINT, INK, MUTED, PEOPLE, RAT
from ...drawing.stretch import STRETCH_KEY, doubling_sentence, stretch_table
from ...feature import Feature
from ...fields import Choice, Settings
from ...view import Json, Records, Table, View
from ...words import at_ratios, fixed, format_number, pluralise, rounded

LAW = Choice(
    "timescale.law",
    "What the rings expect",
    "ratio",
    ("ratio", "cycle", "both"),
    ("The ratio", "C alone", "Both"),
    about="the law whose counts are drawn as rings",
)

PHRASES = {"ratio": "a law of the ratio", "cycle": "a law of C alone", "both": "a law of both"}

CYCLES, CUES = (33, 6500), (4.6, 100)
"""The axes, in seconds. They hold all 14 groups, so that they stay put as the range changes."""

EQUAL_RATIOS = (3, 10, 30, 100, 300)

WIDTH_OF_ONE = 3.3
"""The pixels across a disc that stands for one feeding. A disc's area is its count."""


def view(found: RatTimescale, settings: Settings) -> View:
    law, groups = settings[LAW], found.groups
    expected = [getattr(group, f"by_{law}") for group in groups]
    rats = f"{pluralise(len(groups), 'group')} of rats{at_ratios(found.within)}"
    return {
        "text": {
            "title": f"The rats on the plane of C and T, beside {PHRASES[law]}",
            "source": f"{rats}; {RATS_CREDIT}",
            "summary": doubling_sentence(found),
            "key": STRETCH_KEY,
            "rings": _rings_sentence(law, groups, expected),
        },
        "tables": {"groups": _table(groups), "fit": stretch_table(found)},
        "figure": _figure(groups, expected, PHRASES[law]),
    }


def _rings_sentence(law: str, groups: tuple[RatGroup, ...], expected: list[float]) -> str:
    pairs = zip(groups, expected, strict=True)
    misses = [max(count / group.median, group.median / count) for group, count in pairs]
    near = sum(miss <= 2 for miss in misses)
    claims = {
        "ratio": "The rings are the same size all along a slanting line.",
        "cycle": "The rings halve in area each time that C doubles, whatever T is.",
        "both": "The rings follow the ratio, and may grow or shrink with T as well.",
    }
    return (
        f"{claims[law]} They are within a factor of two of the rats in {near} of the "
        f"{len(groups)} groups, and at worst they are out by a factor of {fixed(max(misses), 1)}."
    )


def _table(groups: tuple[RatGroup, ...]) -> Table:
    def cells(group: RatGroup) -> list[str]:
        measured = group.ratio, group.cue, group.cycle, group.median
        expected = group.by_ratio, group.by_cycle, group.by_both
        return [*map(format_number, measured), *map(rounded, expected)]

    return [["C/T", "T (s)", "C (s)", "Rats", *LAW.captions], *map(cells, groups)]


def _figure(groups: tuple[RatGroup, ...], expected: list[float], law: str) -> Json:
    places = [group.cycle for group in groups], [group.cue for group in groups]
    medians = [group.median for group in groups]

    def discs(counts: list[float], colour: str, name: str, **look: object) -> Json:
        hover = f"{name}: %{{customdata}} feedings<br>C %{{x}} s, T %{{y}} s"
        marker = {"size": _widths(counts), "color": colour} | look
        trace = line(*places, colour, hover=hover, name=name, mode="markers", marker=marker)
        return trace | {"customdata": [f"{count:.4g}" for count in counts]}

    # Each count is written above the larger of its disc and its ring, by way of an unseen marker.
    unseen = {"size": _widths(list(map(max, medians, expected))), "opacity": 0}
    counts = line(*places, INK, mode="markers+text", marker=unseen, textposition="top center")
    counts |= {"text": list(map(format_number, medians)), "textfont": {"color": INK, "size": 11}}
    cue_ticks: dict[float, str] = {seconds: str(seconds) for seconds in (5, 10, 20, 40, 80)}
    return {
        "data": [
            *_equal_ratios(),
            discs(medians, RAT, "Rats’ median", opacity=0.35),
            discs(expected, PEOPLE, f"Expected by {law}", symbol="circle-open", opacity=1),
            counts,
        ],
        "layout": layout(
            top=20,
            right=28,
            xaxis=log_axis("C, the seconds between feedings", CYCLES, showgrid=False),
            yaxis=log_axis("T, the seconds of light", CUES, cue_ticks, showgrid=False),
        ),
    }


def _widths(counts: list[float]) -> list[float]:
    return [round(WIDTH_OF_ONE * sqrt(count), 1) for count in counts]


def _equal_ratios() -> list[Json]:
    """Slanting lines, each named where it leaves the plane: at the top, or else on the right."""
    across = [cycle for r in EQUAL_RATIOS for cycle in (r * CUES[0], r * CUES[1], None)]
    lines = line(across, [*CUES, None] * len(EQUAL_RATIOS), FAINT, width=1, name="Equal C/T")
    exits = {r: 0.999 * min(CUES[1], CYCLES[1] / r) for r in EQUAL_RATIOS}
    at_top = [r * CUES[1] < CYCLES[1] for r in exits]
    names = line([r * cue for r, cue in exits.items()], exits.values(), MUTED, mode="text")
    names["text"] = [
        f"C/T {r}" if top else f"\u2009{r}" for r, top in zip(exits, at_top, strict=True)
    ]
    names["textposition"] = ["top center" if top else "middle right" for top in at_top]
    return [lines, names | {"textfont": {"color": MUTED, "size": 11}, "cliponaxis": False}]


def records(found: RatTimescale, _: Settings) -> Records:
    fit = found.slope, found.stretch, *found.interval, *(found.within or (None, None)), RATS_CREDIT
    measured = "C/T", "T", "C", "median", "by_ratio", "by_cycle", "by_both"
    yield *measured, "slope", "stretch", "low", "high", "lowest C/T", "highest C/T", "source"
    yield from ((*vars(group).values(), *fit) for group in found.groups)


FEATURE = Feature(
    model=timescale,
    view=view,
    records=records,
    about="whether the rats follow C/T alone, or the durations too",
    title="Is it only the ratio that matters?",
    terms="Food comes every C seconds, after T seconds of light. A disc’s area is the feedings "
    "that a group of rats needed to learn, and its ring is what a law expects.",
    height=800,
    controls=(LAW,),
    display_settings=(LAW,),
    baked={LAW: LAW.options},
)
