"""The manual lists the headings and the checks that the code has."""

from pathlib import Path

import pytest

from bayes_floor.tables import headings
from bayes_floor.tables.settings import CHECKS

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("name", ["SURE", "VAGUE", "TRANSFORMED"])
def test_the_known_headings_are_printed_from_the_code(name):
    listing = "\n".join(
        f"{kind if i == 0 else '':<12}{pattern}"
        for kind, patterns in getattr(headings, name).items()
        for i, pattern in enumerate(patterns)
    )
    if f"```text\n{listing}\n```" not in (DOCS / "data.md").read_text("utf-8"):
        pytest.fail(f"docs/data.md should list these:\n{listing}")


def test_every_check_is_described():
    manual = "".join(doc.read_text("utf-8") for doc in DOCS.glob("*.md"))
    assert [name for name in CHECKS if f"`{name}`" not in manual] == []
