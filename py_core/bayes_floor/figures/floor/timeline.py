"""The experiment as a timeline, on which the reader pulls T and C."""

from ...acquisition.timeline import CUE, CYCLE, Timeline, timeline
from ...feature import Feature
from ...fields import Settings
from ...view import View
from ...words import pluralise, rounded, short_ratio


def view(found: Timeline, settings: Settings) -> View:
    return {
        "text": {
            "title": "The two durations of a conditioning experiment",
            "source": f"T {settings[CUE]} s, C {found.cycle} s",
            "summary": _summary(found),
            "ratio": short_ratio(found.ratio),
        }
    }


def _summary(found: Timeline) -> str:
    if found.pigeon is None:
        return (
            "The light now never goes off. Food comes no faster in it than it does overall, so C/T "
            "is 1, and there is nothing to learn."
        )
    feedings = rounded(found.pigeon)
    return (
        f"Food comes once in {found.cycle} seconds overall, but once in "
        f"{pluralise(found.lit, 'second')} of light. That is {short_ratio(found.ratio)} times as "
        f"often. By the pigeon law, a bird needs {feedings} feedings to learn it."
    )


FEATURE = Feature(
    model=timeline,
    view=view,
    has_figure=False,
    about="the C/T of a light that lasts T seconds and comes on every C",
    title="What is there to learn?",
    terms="A light stays on for T seconds and ends in food. It comes on every C seconds. Pull the "
    "two handles.",
    height=500,
    controls=(CUE, CYCLE),
)
