"""The keys to the figures and tables of a user's own data, on the page and in a report."""

from ...acquisition import criteria

SUBJECTS = "Dots are subjects, triangles had not yet learned, and squares are the groups’ medians."
OVERLAY = (
    "Small dots are subjects, triangles had not yet learned, and large marks are their medians. "
    "The band holds the observer’s middle 80%. The floor is the observer at odds of 4:1, and the "
    "dashed line shows only the tilt of published rats."
)
RECORDS = (
    "The solid line is a subject’s running total of responses to the cue, the dashed line is what "
    "its baseline’s rate would give, and the dot is its acquisition trial. Each has its own scale, "
    "and ends at the trial written under it."
)
_RULES = [f"{each.about} ({name})" for name, each in criteria.CRITERIA.items()]
CRITERIA = f"A subject has learned when: {'; '.join(_RULES)}."
