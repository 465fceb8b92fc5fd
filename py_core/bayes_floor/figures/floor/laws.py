"""Every measured animal, the theories over them, and which of those they rule out."""

import numpy as np

from ...acquisition.laws.bands import Band, one_threshold
from ...acquisition.laws.catalogue import LAWS
from ...acquisition.laws.fits import LawFit
from ...acquisition.laws.species import ANIMALS, SPECIES, WITHIN, AnimalRanking, laws
from ...acquisition.lines import is_within
from ...drawing import verdicts
from ...drawing.cloud import Cloud
from ...drawing.colours import PIGEON, RAT
from ...drawing.ranking import (
    band_key,
    coverage_sentence,
    dotted_key,
    law_labels,
    law_traces,
    laws_drawn,
)
from ...feature import Feature
from ...fields import Choice, Settings
from ...view import Json, Records, View
from ...words import at_ratios, pluralise
from ...work import Steps

LAW = Choice(
    "laws.law",
    "Law",
    "observer",
    tuple(LAWS),
    tuple(law.label for law in LAWS.values()),
    about="the law whose middle 80% is drawn",
)

COLOURS = {"rats": RAT, "pigeons": PIGEON}


def view(found: AnimalRanking, settings: Settings) -> Steps[View]:
    species, law = SPECIES[found.animals], LAWS[settings[LAW]]
    fit, ratios = found.find(law.name), np.array(sorted({ratio for ratio, _ in found.points}))
    narrow = None
    if fit and fit.name == "observer":
        narrow = (yield from one_threshold(ratios, fit.k)).after(fit.lag or 0)
    animals = pluralise(len(found.points), species.noun)
    coverage = ""
    if fit:
        in_narrow = narrow.count_inside(found.points) if narrow else None
        in_wide = fit.band(ratios).count_inside(found.points)
        coverage = coverage_sentence(fit, animals, in_wide, in_narrow)
    tables = {"ranking": verdicts.verdict_table(found), "fits": verdicts.fits_table(found)}
    return {
        "text": {
            "title": f"The {found.animals} and the theories, with the band of {law.phrase}",
            "source": f"{animals}{at_ratios(found.within)}; {species.credit}",
            "summary": found.verdict,
            "claim": law.claim,
            "notices": coverage,
            "bands": band_key(fit, narrow is not None),
            "heterogeneity": verdicts.heterogeneity_sentence(found),
            "caveat": species.caveat,
        },
        "tables": tables if found.laws else {},
        "figure": _figure(found, fit, narrow),
    }


def _figure(found: AnimalRanking, fit: LawFit | None, narrow: Band | None) -> Json:
    """The axes hold the whole species, so that they stay put as the range changes."""
    species, colour = SPECIES[found.animals], COLOURS[found.animals]
    ratios, counts = np.array(species.points).T
    cloud = Cloud(ratios, counts, np.zeros_like(ratios), top=700)
    inside = is_within(found.within or cloud.span, cloud.ratios)
    traces = []
    if fits := laws_drawn(found, fit):
        span = found.points[0][0], found.points[-1][0]
        traces = [*law_traces(fits, fit, span, narrow), law_labels(cloud, fits, span[1])]
    traces += cloud.marks("Out of range", colour, ~inside, opacity=0.15)
    traces += cloud.marks(species.noun.capitalize(), colour, inside, opacity=0.55)
    return {"data": traces, "layout": cloud.layout(dotted_key(found))}


def records(found: AnimalRanking, _: Settings) -> Records:
    headings, *rows = verdicts.fits_records(found)
    yield *headings, "animals", "lowest C/T", "highest C/T", "max_lag", "source"
    for row in rows:
        yield *row, found.animals, *(found.within or (None, None)), found.max_lag, found.credit


FEATURE = Feature(
    model=laws,
    view=view,
    records=records,
    about="which laws the measured rats or pigeons rule out",
    title="Which law do the animals follow?",
    terms="C/T is how many times faster food comes with the light on. A point is an animal’s count "
    "of feedings before it learned, a line is what a theory expects, and a band holds 80% of them.",
    height=1020,
    controls=(ANIMALS, LAW, WITHIN),
    display_settings=(LAW,),
)
