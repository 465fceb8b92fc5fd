"""What the planner's figures share."""

from ...acquisition.laws.catalogue import LAWS
from ...acquisition.planning.plan import Outlook
from ...acquisition.planning.simulation import Design
from ...fields import round_trip
from ...view import Table
from ...words import format_number, listed, percent, pluralise, significant

SETTING_HEADINGS = "C/T values", "truth", "k", "scatter", "trials", "group_share", "max_lag"


def describe(design: Design) -> str:
    law, ratios = LAWS[design.truth], [format_number(ratio) for ratio in design.ratios]
    groups = (
        listed(ratios)
        if len(ratios) <= 6
        else f"{ratios[0]} to {ratios[-1]} ({len(ratios)} groups)"
    )
    k = f"{significant(design.k)} {law.unit}".strip()
    return (
        f"{design.subjects:,} a group at C/T {groups}; {pluralise(design.trials, 'trial')}; "
        f"{law.phrase} with k {k}, scatter {significant(design.scatter)}, "
        f"group’s share {format_number(design.group_share)}; lags up to {design.max_lag}"
    )


def describe_simulation(found: Outlook) -> str:
    return f"{describe(found)}; {pluralise(found.experiments, 'experiment')}, seed {found.seed}"


def power_table(found: Outlook) -> Table:
    def row(name: str, share: float, ends: tuple[float, float]) -> list[str]:
        return [name, percent(share), "–".join(map(percent, ends))]

    rivals = [row(LAWS[r].label, share, found.intervals[r]) for r, share in found.power.items()]
    truth = row(f"{LAWS[found.truth].label}, wrongly", found.error, found.error_interval)
    return [["Ruled out", "Chance", "95% interval"], *rivals, truth]


def setting_cells(design: Design) -> tuple[str | float, ...]:
    """The settings under SETTING_HEADINGS, for a CSV file."""
    ratios = " ".join(map(round_trip, design.ratios))
    return (
        ratios,
        design.truth,
        design.k,
        design.scatter,
        design.trials,
        design.group_share,
        design.max_lag,
    )
