"""A figure that works natively, but that the page cannot run, stops the build in plain words."""

import pytest

from adding import LINE, copy_project, example_with, python

SUMMARY = '    summary = f"At most'

FAULTS = {
    "linear algebra": (
        example_with(SUMMARY, f"    import numpy\n    numpy.polyfit([1, 2], [1, 3], 1)\n{SUMMARY}"),
        ["figures/floor/gain.py, line", "numpy.polyfit([1, 2]", "none of numpy's linear algebra"],
    ),
    "another package": (
        example_with("from math import log", "from math import log\nimport scipy"),
        ["figures/floor/gain.py, line 2", "No module named 'scipy'"],
    ),
    "a heat map": (
        example_with(LINE, '{"type": "heatmap", "z": [[1, 2]]}'),
        ["“gain”", "scatter, bar and pie traces, and no heatmap"],
    ),
    "an array": (
        example_with(LINE, '{"type": "bar", "y": __import__("numpy").ones(3)}'),
        ["“gain”", "lists for arrays"],
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_build_names_the_cause(tmp_path, fault):
    source, phrases = FAULTS[fault]
    copy_project(tmp_path, '{{ ui.figure("gain") }}', gain=source)
    assert python(tmp_path, "-m", "bayes_floor", "gain").returncode == 0
    built = python(tmp_path, "-m", "web.steps.site")
    assert built.returncode != 0
    assert [phrase for phrase in phrases if phrase not in built.stderr] == [], built.stderr
    assert "Traceback" not in built.stderr
    assert len(built.stderr) < 800
