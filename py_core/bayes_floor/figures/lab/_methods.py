"""For a report: the methods, their sources, and the command that gives the same result."""

from ... import __version__
from ...acquisition.criteria import CRITERIA
from ...acquisition.laws.catalogue import STRONG_LEAD
from ...tables.result import Data

HARRIS = (
    "Harris and Gallistel (2026). Information, certainty, and learning. eLife. "
    "doi:10.7554/eLife.102155.4"
)
GERSHMAN = "Gershman (2025). Bridging computation and representation in associative learning."
GIBBON = "Gibbon and Balsam (1981), as read by Harris and Gallistel."
PAPACHRISTOS = (
    "Gallistel and Papachristos (2020). Journal of the Experimental Analysis of Behavior. "
    "doi:10.1002/jeab.571"
)

_CREDITS = {
    "rise": "Gallistel and Papachristos, 2020",
    "three-of-four": "Gibbon and others, 1977",
}


def methods(found: Data) -> str:
    return " ".join(
        [
            f"The data were analysed with bayes-floor {__version__}.",
            *([_criterion(found.criterion)] if found.criterion else []),
            "Subjects that had not learned were treated as censored. Each group’s median is the "
            "Kaplan–Meier estimate, and the slope is the least-squares fit of log(median) on "
            "log(C/T − 1), with a 95% t interval.",
            "Where the data allowed, six laws of acquisition were fitted to the subjects "
            "by maximum likelihood, with counts rounded up to whole reinforcements. In four, the "
            "count is log-normal about k / g(C/T), where g is ln(C/T) − 1 + T/C for the ideal "
            "observer, whose k is a threshold in nats; C/T − 1 for the pigeon law (Gibbon and "
            "Balsam, 1981); C/T for the proportional law (Gershman, 2025); and 1 for the flat law. "
            "The fifth has a free slope on log(C/T − 1), and the sixth a constant hazard of "
            "(C/T − 1) / k (Harris and Gallistel, 2026).",
            "Their 95% intervals come from the curvature of the likelihood. The laws were ranked "
            f"by AIC, and a lead of {STRONG_LEAD} (odds of 10:1) or less was called a tie.",
        ]
    )


def _criterion(name: str) -> str:
    credit = _CREDITS.get(name, "Harris and Gallistel, 2026")
    context = " The baseline’s rate was taken to hold over the whole intertrial interval."
    return (
        f"A subject was taken to have learned when {CRITERIA[name].about} ({credit}), and its "
        "count is the reinforcements before that trial, and at least 1."
        f"{'' if name in _CREDITS else context}"
    )


def sources(found: Data) -> str:
    return "\n".join([*[PAPACHRISTOS] * bool(found.criterion), GERSHMAN, GIBBON, HARRIS])
