"""One simulated experiment as it would look, with the theories fitted to it."""

import numpy as np

from ...acquisition.laws.catalogue import LAWS, THEORIES
from ...acquisition.planning.pilot import Pilot, pilot
from ...acquisition.planning.settings import EXPERIMENT, MOST_K, K
from ...drawing.cloud import Cloud
from ...drawing.colours import RAT
from ...drawing.ranking import dotted_key, law_labels, law_traces, laws_drawn
from ...drawing.verdicts import verdict_table
from ...feature import Feature
from ...fields import Settings
from ...view import Json, Records, View
from ._design import SETTING_HEADINGS, describe, setting_cells


def view(found: Pilot, _: Settings) -> View:
    learned = sum(not censored for *_, censored in found.points)
    return {
        "text": {
            "title": f"Simulated experiment {found.experiment:,}",
            "source": f"{describe(found)}; seed {found.seed}",
            "summary": f"The truth is {LAWS[found.truth].phrase}. Of {len(found.points):,} "
            f"subjects, {learned:,} learned in time. {found.verdict}",
        },
        "tables": {"ranking": verdict_table(found)} if found.laws else {},
        "figure": _figure(found),
        "data": {"k_under": {law.name: _k_under(found, law.name) for law in THEORIES}},
    }


def _k_under(found: Pilot, truth: str) -> str:
    """The setting that keeps the typical count, for a page on which the true law is changed."""
    k = found.k if truth == found.truth else float(f"{found.k_under(truth):.3g}")
    return K.write(min(k, MOST_K) or found.k)


def records(found: Pilot, _: Settings) -> Records:
    """A table that `data` reads. It leaves a column of notes alone, so the settings go in one."""
    names = *SETTING_HEADINGS, "subjects", "experiment", "seed"
    values = *setting_cells(found), found.subjects, found.experiment, found.seed
    notes = "; ".join(f"{name}={value}" for name, value in zip(names, values, strict=True))
    yield "Simulated subject", "C/T", "Reinforcements to acquisition", "Notes"
    for number, (ratio, count, censored) in enumerate(found.points, 1):
        yield number, ratio, f">{count:.0f}" if censored else count, notes


def _figure(found: Pilot) -> Json:
    ratios, counts, censored = np.array(found.points).T
    cloud = Cloud(ratios, counts, censored, top=min(found.trials, 1000))
    traces = cloud.marks("Simulated subject", RAT)
    if truth := found.find(found.truth):
        fits = laws_drawn(found, truth)
        traces = [
            *law_traces(fits, truth, cloud.span),
            law_labels(cloud, fits, cloud.span[1]),
            *traces,
        ]
    return {"data": traces, "layout": cloud.layout(dotted_key(found))}


FEATURE = Feature(
    model=pilot,
    view=view,
    records=records,
    about="one of the planner's simulated experiments",
    title="What would one experiment look like?",
    terms="A point is a simulated animal’s count of feedings before it learned; a triangle is one "
    "that had not by the end. C/T is how many times faster food comes with the light on.",
    height=920,
    controls=(EXPERIMENT,),
)
