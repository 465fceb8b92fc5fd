"""For a report: the methods, and their sources."""

from ... import __version__
from ...acquisition.criteria import CRITERIA
from ...acquisition.laws.judgement import LEAST_SHARE, RULED_OUT
from ...tables.result import Data
from ._parts import parts

HARRIS = (
    "Harris and Gallistel (2026). Information, certainty, and learning. eLife. "
    "doi:10.7554/eLife.102155.4"
)
GERSHMAN = "Gershman (2025). Bridging computation and representation in associative learning."
GIBBON = "Gibbon and Balsam (1981), as read by Harris and Gallistel."
FAIRHURST = "Gallistel, Fairhurst and Balsam (2004), for the half-rise point."
PAPACHRISTOS = (
    "Gallistel and Papachristos (2020). Journal of the Experimental Analysis of Behavior. "
    "doi:10.1002/jeab.571"
)

_FROM_EVENTS = (
    "Trials were made from the event records. A trial ran from a cue’s onset to its next offset. "
    "Pellets less than 1 s apart were one reward, which belonged to the cue if it came from the "
    "onset until 1 s after the offset. C/T is the rate of reward in the cue over the rate in cues "
    "and intertrial intervals together."
)
_CONTEXT = "The baseline’s rate was taken to hold over the whole intertrial interval."
_DETAILS = {
    "half": "The final level is the mean excess of responses over the baseline in the last quarter "
    "of the trials. A subject had not learned unless some final run of its trials stood three "
    "standard errors above the baseline.",
    "rate": _CONTEXT,
    "odds": _CONTEXT,
    "significant": _CONTEXT,
}
_CREDITS = {
    "half": "after Gallistel, Fairhurst and Balsam, 2004",
    "rise": "Gallistel and Papachristos, 2020",
    "three-of-four": "Gibbon and others, 1977",
}


def methods(found: Data, max_lag: int) -> str:
    sentences = [f"The data were analysed with bayes-floor {__version__}."]
    if found.read.codes:
        sentences.append(_FROM_EVENTS)
    if found.criterion:
        sentences.append(_criterion(found.criterion))
    lag = (
        "Each theory allowed subjects first to lose from 0 to L reinforcements, each equally "
        f"likely, with the even L up to {max_lag} that fitted it best."
    )
    sentences += [
        "Subjects that had not learned were treated as censored. Each group’s median is the "
        "Kaplan–Meier estimate, and the slope is the least-squares fit of log(median) on "
        "log(C/T − 1), with a 95% t interval.",
        "Where the data allowed, four theories of acquisition were fitted to the subjects "
        "by maximum likelihood, with counts rounded up to whole reinforcements. In each, the "
        "count is log-normal about k / g(C/T), where g is ln(C/T) − 1 + T/C for the ideal "
        "observer, whose k is a threshold in nats; C/T − 1 for the pigeon law (Gibbon and "
        "Balsam, 1981); C/T for the proportional law (Gershman, 2025); and 1 for the flat law.",
        lag if max_lag else "No lag before learning was allowed for.",
        "A theory’s deficit is twice the log-likelihood by which it trails the closest, times "
        "(N − 2) / N for N subjects, divided by a heterogeneity factor. That factor is the mean "
        "square of the closest theory’s residuals between groups over that between subjects, and "
        f"at least what a correlation of {LEAST_SHARE} within groups would give. A theory was "
        f"ruled out where its deficit was above {RULED_OUT} (odds of 10:1).",
        "A free slope on log(C/T − 1) and a constant hazard of (C/T − 1) / k (Harris and "
        "Gallistel, 2026) were also fitted, but not judged. All 95% intervals of the fits come "
        "from the curvature of the likelihood, widened by the root of the heterogeneity.",
    ]
    if any(part.timescale for part in parts(found).values()):
        sentences.append(
            "To test whether only the ratio matters, the median was also fitted as "
            "k · (C/T − 1)^slope · T^stretch, with no lag. A law of C/T alone has a stretch of 0, "
            "and a count in proportion to 1/C has −1."
        )
    return " ".join(sentences)


def _criterion(name: str) -> str:
    credit = _CREDITS.get(name, "Harris and Gallistel, 2026")
    sentence = (
        f"A subject was taken to have learned when {CRITERIA[name].about} ({credit}), and its "
        "count is the reinforcements before that trial, and at least 1."
    )
    return f"{sentence} {_DETAILS[name]}" if name in _DETAILS else sentence


def sources(found: Data) -> str:
    of_criteria = [FAIRHURST, PAPACHRISTOS] if found.criterion else []
    return "\n".join([*of_criteria, GERSHMAN, GIBBON, HARRIS])
