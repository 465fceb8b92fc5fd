"""A researcher's own data: what was read, which law it follows, and its slope."""

from dataclasses import replace

from ...acquisition.analysis import CRITERION, GROUP, MAX_LAG
from ...acquisition.laws.catalogue import LAWS
from ...acquisition.planning.settings import CONTENDERS, SCATTER, TRUTH, K
from ...acquisition.settings import THRESHOLD
from ...drawing import overlay
from ...drawing.ranking import parameter_table, ranking_table
from ...feature import Feature, Fields
from ...fields import InputError, Settings, round_trip
from ...tables.result import Data
from ...view import Json, Records, Table, View
from ...words import fixed, pluralise, significant
from ...work import Steps, map_with_progress
from ..floor import laws
from . import _findings as findings
from . import _methods as methods
from . import _reading as reading
from . import _subjects as subjects
from ._parts import TITLE, lines, parts, stacked, title
from ._upload import UPLOAD, read

LAW = replace(laws.LAW, key="data.law", label="Law drawn")


def view(found: Data, settings: Settings) -> Steps[View]:
    each, law = parts(found), settings[LAW]
    plots = yield from map_with_progress(lambda part: subjects.plot_of(part, law), [*each.values()])
    by_part = dict(zip(map(id, each.values()), plots, strict=True))
    ratios = sorted({group.ratio for part in each.values() for group in findings.in_fit(part)})
    shown: View = {
        "text": {
            **_words(found, settings),
            "bands": subjects.bands(plots),
            "held": lines(found, lambda part: subjects.held(by_part[id(part)])),
            "notices": lines(
                found, lambda part: " ".join([*part.notices, *subjects.undrawn(by_part[id(part)])])
            ),
        },
        "tables": _tables(found),
        "menus": reading.menus(found) | {GROUP.name: [*map(round_trip, ratios)]},
        "data": _for_the_page(found, settings),
    }
    figure = subjects.figure(dict(zip(each, plots, strict=True)))
    return shown | {"figure": figure} if figure else shown


def _words(found: Data, settings: Settings) -> dict[str, str]:
    def summary(part: Data) -> str:
        return f"{findings.headline(part)} {part.verdict} {findings.of_medians(part)}".strip()

    law, many = LAWS[settings[LAW]], sum(g.n for p in parts(found).values() for g in p.groups)
    source = [pluralise(many, "subject"), *[f"criterion {found.criterion}"] * bool(found.criterion)]
    if not found.parts:
        source.append(f"slope {fixed(found.slope)} {findings.slope_interval(found)}".strip())
        source.append(f"threshold {findings.threshold(found)} {findings.threshold_interval(found)}")
    return {
        "title": title(found, settings) + f" and {law.phrase}" * (not settings[TITLE]),
        "name": title(found, settings),
        "source": "; ".join(source).strip(),
        "read": reading.how_read(found),
        "summary": lines(found, summary),
        "headline": lines(found, findings.headline),
        "verdict": lines(found, lambda part: part.verdict),
        "medians": lines(found, findings.of_medians),
        "threshold": lines(found, findings.threshold),
        "threshold-interval": lines(found, findings.threshold_interval),
        "slope": lines(found, lambda part: fixed(part.slope)),
        "interval": lines(found, findings.slope_interval),
        "methods": methods.methods(found),
        "sources": methods.sources(found),
        "command": reading.command(found, settings, FEATURE.inputs, _decisive(found)),
    }


def _decisive(found: Data) -> Fields:
    """The settings whose defaults shape the result, and might differ in another version."""
    return (CRITERION, MAX_LAG) if found.criterion else (MAX_LAG,)


def _tables(found: Data) -> dict[str, Table]:
    tables = {
        "groups": stacked(found, findings.groups_table),
        "ranking": stacked(found, lambda part: ranking_table(part.laws)),
        "fits": stacked(found, lambda part: parameter_table(part.laws)),
        "criteria": stacked(found, findings.criteria_table) if found.criterion else [],
    }
    return {name: table for name, table in tables.items() if len(table) > 1}


def _for_the_page(found: Data, settings: Settings) -> Json:
    groups = {label: part.groups for label, part in parts(found).items()}
    together = {"All": groups} if len(groups) <= len(overlay.LOOKS) else {}
    apart = [(label, {label: groups[label]}) for label in found.parts]
    plans = (_plan(label, part) for label, part in parts(found).items())
    name = settings[TITLE] or f"{title(found, settings)} and the ideal observer"
    return {
        **reading.for_the_page(found),
        "overlays": [
            {"label": label, "marks": overlay.write(chosen, name)}
            for label, chosen in [*together.items(), *apart]
        ],
        "thresholds": [
            {"label": label, "nats": significant(fit.k).replace(",", "")}
            for label, part in parts(found).items()
            if (fit := findings.fit_of(part, "observer")) and fit.k <= THRESHOLD.most
        ],
        "plans": [plan for plan in plans if plan["fits"]],
    }


def _plan(label: str, part: Data) -> Json:
    """The planner's settings for each law that it can start from, the best first."""
    fits = []
    for fit in (fit for fit in part.laws if fit.law in CONTENDERS):
        try:
            numbers = K.read(f"{fit.k:.3g}"), SCATTER.read(f"{fit.scatter:.3g}")
        except InputError:
            continue
        k, scatter = map(K.write, numbers)
        fits.append({TRUTH.key: fit.name, K.key: k, SCATTER.key: scatter})
    return {"label": label, "fits": fits}


def records(found: Data, _: Settings) -> Records:
    return stacked(found, _records, "part")


def _records(part: Data) -> Records:
    """A row a group, with the results and what was read repeated on each."""
    low, high = part.interval or (None, None)
    shared: Json = {"slope": part.slope, "slope_low": low, "slope_high": high, "k": part.k}
    shared["r_squared"] = part.r_squared
    for name in ("group", "threshold", "slope", "inside"):
        shared[f"observer_{name}"] = getattr(part.observer, name, None)
    shared["pigeon_inside"] = part.pigeon_inside
    shared |= reading.csv_cells(part) | {"criterion": part.criterion}
    for law in LAWS:
        fit = findings.fit_of(part, law)
        values = (fit.k, *fit.k_interval, fit.scatter, fit.slope, fit.aic) if fit else [None] * 6
        names = "k", "k_low", "k_high", "scatter", "slope", "aic"
        shared |= {f"law_{law}_{name}": value for name, value in zip(names, values, strict=True)}
    yield "C/T", "n", "censored", "median", "left_out", "observer", *shared
    for g, observed in zip(part.groups, findings.observed(part), strict=True):
        yield g.ratio, g.n, g.censored, g.median, g.left_out, observed, *shared.values()


FEATURE: Feature = Feature(
    model=read,
    view=view,
    records=records,
    about="which law your own subjects follow, from their counts or their trials",
    title="Which law do your subjects follow?",
    extras=(LAW, TITLE),
    on_pages=(UPLOAD,),
    private=True,
)
