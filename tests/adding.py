"""A copy of the project to which a figure is added, as docs/architecture.md says."""

import os
import re
import shutil
import subprocess
import sys

from web.steps.tools import ROOT

EXAMPLE = re.search(
    "```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.S
)[1]
LINE = 'line(gains, gains.values(), OBSERVER, name="Gain")'
"""The example's one trace."""

PAGE = """{% import "parts/ui.html" as ui %}
{% set title, description, label, order = "Gains", "What a feeding can tell.", "Gains", 4 %}
"""


def example_with(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new)


def copy_project(folder, page, **figures):
    """With a file for each of these figures, by its name, and this much on a new page."""
    unwanted = shutil.ignore_patterns("node_modules", "__pycache__")
    for part in ("py_core", "web"):
        shutil.copytree(ROOT / part, folder / part, ignore=unwanted)
    # What was built before saves compressing the interpreter again.
    shutil.copytree(ROOT / ".cache", folder / ".cache", ignore=shutil.ignore_patterns("wheels"))
    for built in ("web/node_modules", ".cache/wheels"):
        (folder / built).symlink_to(ROOT / built, target_is_directory=True)
    for name, source in figures.items():
        (folder / f"py_core/bayes_floor/figures/floor/{name}.py").write_text(source, "utf-8")
    (folder / "web/pages/gains.html").write_text(PAGE + page + "{{ ui.status() }}")


def python(folder, *arguments):
    environment = os.environ | {"PYTHONPATH": str(folder / "py_core")}
    line = [sys.executable, *arguments]
    return subprocess.run(line, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
