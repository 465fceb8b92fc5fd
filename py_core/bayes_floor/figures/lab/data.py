"""A researcher's own data: which theories it rules out, its threshold and its slope."""

from functools import partial

from ...acquisition.analysis import CRITERION, GROUP, MAX_LAG
from ...acquisition.criteria import CRITERIA
from ...acquisition.laws.catalogue import LAWS
from ...acquisition.laws.verdict import named
from ...acquisition.planning.settings import SCATTER, TRUTH, K
from ...drawing import verdicts
from ...drawing.stretch import stretch_table
from ...feature import Feature, Fields
from ...fields import Choice, InputError, Settings, round_trip
from ...tables.result import Data
from ...view import Json, Records, Table, View
from ...words import fixed, listed, pluralise
from ...work import Steps, map_with_progress
from ..floor import laws
from . import _findings as findings
from . import _methods as methods
from . import _reading as reading
from . import _subjects as subjects
from ._parts import TITLE, labelled_lines, line_for_each_part, parts, stacked, title
from ._upload import UPLOAD, read
from .overlay import starting_points

LAW = Choice(
    "data.law",
    "Law whose band is drawn",
    subjects.CLOSEST,
    (subjects.CLOSEST, *laws.LAW.options),
    ("Closest theory", *laws.LAW.captions),
    about=laws.LAW.about,
)


def view(found: Data, settings: Settings) -> Steps[View]:
    each, law = parts(found), settings[LAW]
    plots = yield from map_with_progress(lambda part: subjects.plot_of(part, law), [*each.values()])
    by_part = dict(zip(each, plots, strict=True))
    coverage = {label: subjects.coverage(plot) for label, plot in by_part.items()}
    notices = {
        label: " ".join([*plot.part.notices, *subjects.undrawn_notices(plot)])
        for label, plot in by_part.items()
    }
    ratios = sorted({group.ratio for part in each.values() for group in findings.in_fit(part)})
    shown: View = {
        "text": {
            **_words(found, settings),
            "bands": subjects.key_to_bands(plots),
            "held": labelled_lines(coverage),
            "notices": labelled_lines(notices),
        },
        "tables": _tables(found),
        "menus": reading.menus(found) | {GROUP.name: [*map(round_trip, ratios)]},
        "data": _for_the_page(found),
    }
    figure = subjects.figure(by_part)
    return shown | {"figure": figure} if figure else shown


def _words(found: Data, settings: Settings) -> dict[str, str]:
    def summary(part: Data) -> str:
        sentences = [
            part.verdict,
            findings.threshold_sentence(part),
            findings.slope_sentences(part),
            findings.timescale_sentences(part),
        ]
        return " ".join(filter(None, sentences))

    name, law = title(found, settings), LAWS.get(settings[LAW])
    drawn = f"the theories, with the band of {law.phrase}" if law else "the theories"
    return {
        "title": name if settings[TITLE] else f"{name} and {drawn}",
        "name": name,
        "source": _source(found),
        "read": reading.how_read(found),
        "summary": line_for_each_part(found, summary),
        "verdict": line_for_each_part(found, lambda part: part.verdict),
        "headline": line_for_each_part(found, findings.threshold_sentence),
        "heterogeneity": line_for_each_part(found, verdicts.heterogeneity_sentence),
        "medians": line_for_each_part(found, findings.slope_sentences),
        "timescale": line_for_each_part(found, findings.timescale_sentences),
        "threshold": line_for_each_part(found, findings.threshold),
        "threshold-interval": line_for_each_part(found, findings.threshold_interval),
        "threshold-note": _threshold_note(found),
        "slope": line_for_each_part(found, lambda part: fixed(part.slope)),
        "interval": line_for_each_part(found, findings.slope_interval),
        "methods": methods.methods(found, settings[MAX_LAG]),
        "sources": methods.sources(found),
        "command": reading.command(found, settings, FEATURE.options, _decisive(found)),
    }


def _source(found: Data) -> str:
    subjects = sum(group.n for part in parts(found).values() for group in part.groups)
    facts = [pluralise(subjects, "subject")]
    if found.criterion:
        facts.append(f"criterion {found.criterion}")
    if found.laws:
        facts.append(f"ruled out: {named(found.ruled_out) or 'none'}")
    if not found.parts:
        facts.append(f"slope {fixed(found.slope)} {findings.slope_interval(found)}".strip())
        facts.append(f"threshold {findings.threshold(found)} {findings.threshold_interval(found)}")
    return "; ".join(facts).strip()


def _threshold_note(found: Data) -> str:
    """What the threshold means, which depends on the verdict."""
    ruled_out = [label for label, part in parts(found).items() if "observer" in part.ruled_out]
    meaning = "The evidence that an ideal observer would wait for, to learn at this pace."
    if not ruled_out:
        return meaning
    where = f" for {listed(ruled_out)}" if found.parts else ""
    return f"{meaning} The observer is ruled out{where}, so this only measures the pace."


def _decisive(found: Data) -> Fields:
    """The settings whose defaults shape the result, and might differ in another version."""
    return (CRITERION, MAX_LAG) if found.criterion else (MAX_LAG,)


def _tables(found: Data) -> dict[str, Table]:
    applied = {under.criterion for part in parts(found).values() for under in part.criteria}
    criteria_table = partial(findings.criteria_table, [n for n in CRITERIA if n in applied])
    tables = {
        "groups": stacked(found, findings.groups_table),
        "fits": stacked(found, verdicts.fits_table),
        "timescale": stacked(found, lambda part: stretch_table(part.timescale)),
        "criteria": stacked(found, criteria_table) if found.criterion else [],
        "ranking": stacked(found, verdicts.verdict_table),
    }
    return {name: table for name, table in tables.items() if len(table) > 1}


def _for_the_page(found: Data) -> Json:
    plans = (_plan(label, part) for label, part in parts(found).items())
    return {
        **reading.for_the_page(found),
        "overlays": starting_points(found),
        "plans": [plan for plan in plans if plan["fits"]],
    }


def _plan(label: str, part: Data) -> Json:
    """The planner's settings for each theory, the closest first. Its subjects have no lag."""
    deficits, fits = {fit.name: fit.deficit or 0 for fit in part.theories}, []
    for fit in sorted(part.unlagged, key=lambda fit: deficits.get(fit.name, 0)):
        try:
            numbers = K.read(f"{fit.k:.3g}"), SCATTER.read(f"{fit.scatter:.3g}")
        except InputError:
            continue
        k, scatter = map(K.write, numbers)
        fits.append({TRUTH.key: fit.name, K.key: k, SCATTER.key: scatter})
    return {"label": label, "fits": fits}


def records(found: Data, settings: Settings) -> Records:
    headings, *rows = stacked(found, partial(_records, settings[MAX_LAG]), "part")
    command = reading.command(found, settings, FEATURE.arguments, _decisive(found))
    return [(*headings, "command"), *((*row, command) for row in rows)]


def _records(max_lag: int, part: Data) -> Records:
    """A row a group, with the results and what was read repeated on each."""
    low, high = part.interval or (None, None)
    shared: Json = {"slope": part.slope, "slope_low": low, "slope_high": high, "k": part.k}
    shared["r_squared"] = part.r_squared
    for name in ("group", "threshold", "slope", "inside"):
        shared[f"observer_{name}"] = getattr(part.observer, name, None)
    shared["pigeon_inside"] = part.pigeon_inside
    shared |= reading.csv_cells(part) | {"criterion": part.criterion}
    shared |= {"max_lag": max_lag, "heterogeneity": part.heterogeneity}
    for law in LAWS:
        fit = part.find(law)
        low, high = fit.k_interval if fit else (None, None)
        cells = {"k": fit.k if fit else None, "k_low": low, "k_high": high}
        for name in ("scatter", "slope", "aic", "lag", "deficit", "ruled_out"):
            cells[name] = getattr(fit, name, None)
        shared |= {f"law_{law}_{name}": value for name, value in cells.items()}
    timed = part.timescale
    shared["stretch"] = timed.stretch if timed else None
    shared["stretch_low"], shared["stretch_high"] = timed.interval if timed else (None, None)
    yield "C/T", "n", "censored", "median", "left_out", "observer", *shared
    for g, observed in zip(part.groups, findings.observer_medians(part), strict=True):
        yield g.ratio, g.n, g.censored, g.median, g.left_out, observed, *shared.values()


FEATURE: Feature = Feature(
    model=read,
    view=view,
    records=records,
    about="which laws your own subjects rule out, from their counts or their trials",
    title="Which law do your subjects follow?",
    display_settings=(LAW, TITLE),
    page_overrides=(UPLOAD,),
    has_embed=False,
    private=True,
)
