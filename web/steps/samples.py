"""The empty tables that the page offers as templates, for both kinds of table."""

from bayes_floor.examples import CUE, HEADINGS, TRIAL_HEADINGS, simulated_counts, simulated_trials
from bayes_floor.export import as_csv

example, trials_example = simulated_counts, simulated_trials


def template() -> str:
    return as_csv([HEADINGS, *([f"subject {i + 1}", r, None] for i, r in enumerate([4.5, 9, 27]))])


def trials_template() -> str:
    rows: list[list[str | float | None]] = [
        [f"subject {i}", group, session, trial, iti, CUE, None, CUE, None]
        for i, (group, iti) in enumerate([("short", 35), ("long", 260)], 1)
        for session in (1, 2)
        for trial in (1, 2, 3)
    ]
    return as_csv([TRIAL_HEADINGS, *rows])
