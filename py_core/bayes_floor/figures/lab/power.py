"""A design's own power, which a page can show while the rest of its plan is worked out."""

from ...acquisition.laws.catalogue import LAWS
from ...acquisition.planning.plan import Outlook, power
from ...feature import Feature
from ...fields import Settings
from ...view import View
from ._design import describe_simulation, power_table


def view(found: Outlook, _: Settings) -> View:
    return {
        "text": {
            "title": f"The chance of ruling out each law, if {LAWS[found.truth].phrase} is true",
            "source": describe_simulation(found),
            "summary": found.advice,
        },
        "tables": {"power": power_table(found)},
    }


FEATURE = Feature(
    model=power,
    view=view,
    about="how often an experiment would rule out each law: plan, without its advice",
    title="How often would this experiment rule out each law?",
    has_figure=False,
    has_embed=False,
)
