"""The verdict on the theories, and every law's fit, as tables."""

from ..acquisition.laws.fits import Interval, LawFit
from ..acquisition.laws.judgement import RULED_OUT
from ..acquisition.laws.ranking import Ranking
from ..view import Records, Table
from ..words import fixed, interval, significant

DEFICIT_KEY = (
    "A theory’s deficit says how much worse it fits than the closest one. Above "
    f"{RULED_OUT}, the odds against it are over 10 to 1, and it is ruled out."
)
FITS_KEY = (
    "Each law’s fit, with 95% intervals. k sets the typical count, and is the observer’s median "
    "threshold in nats. Scatter is the standard deviation of the count’s logarithm. The lag is the "
    "most feedings that a subject is taken to have lost at the start. AIC scores a fit with a "
    "charge for each number that was fitted; it takes every subject as independent, so the "
    "verdict does not use it."
)


def standing(is_ruled_out: bool | None) -> str:
    return "ruled out" if is_ruled_out else "remains"


def verdict_table(ranking: Ranking) -> Table:
    """The closest theory first."""
    rows = (
        [fit.law.label, standing(fit.ruled_out), fixed(fit.deficit)] for fit in ranking.theories
    )
    return [["Theory", "Verdict", "Deficit"], *rows]


def fits_table(ranking: Ranking) -> Table:
    def cells(fit: LawFit) -> list[str]:
        slope = f"{fixed(fit.slope)} {interval(fit.slope_interval)}" if fit.slope_interval else ""
        k = _estimate(fit.k, fit.k_interval) if fit.is_bounded else "no bound"
        scatter = _estimate(fit.scatter, fit.scatter_interval)
        lag = "" if fit.lag is None else str(fit.lag)
        return [fit.law.label, k, scatter, slope, lag, fixed(fit.loglik), fixed(fit.behind, 1)]

    headings = ["Law", "k", "Scatter", "Slope", "Lag", "Log-likelihood", "AIC behind"]
    return [headings, *map(cells, ranking.laws)]


def heterogeneity_sentence(ranking: Ranking) -> str:
    if ranking.heterogeneity is None:
        return ""
    return (
        f"Subjects in one group have something in common, so {fixed(ranking.heterogeneity)} of "
        "them are counted as one independent subject. The deficits and the intervals allow for "
        "this heterogeneity."
    )


def _estimate(value: float | None, ends: Interval | None) -> str:
    """As in "17.5 [14.1, 21.6]"."""
    if value is None or ends is None:
        return ""
    return f"{significant(value)} [{significant(ends[0])}, {significant(ends[1])}]"


def fits_records(ranking: Ranking) -> Records:
    names = "k", "scatter", "slope"
    ends = (name + end for name in names for end in ("", " low", " high"))
    yield "law", *ends, "loglik", "aic", "behind", "lag", "deficit", "ruled out", "heterogeneity"
    for fit in ranking.laws:
        yield (
            fit.name,
            *(fit.k, *fit.k_interval),
            *(fit.scatter, *(fit.scatter_interval or (None, None))),
            *(fit.slope, *(fit.slope_interval or (None, None))),
            *(fit.loglik, fit.aic, fit.behind),
            *(fit.lag, fit.deficit, fit.ruled_out, ranking.heterogeneity),
        )
