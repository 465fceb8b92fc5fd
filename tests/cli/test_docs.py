"""The docs' examples run, and say what the product says."""

import doctest
import re
import shlex

import pytest

import bayes_floor
from bayes_floor.catalogue import topics
from web.steps import pages, samples
from web.steps.tools import ROOT

DOCS = {p.name: p.read_text("utf-8") for p in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
SIMULATED_EVENTS = bayes_floor.example("simulated-events").read()


def blocks(language):
    found = [
        (n, b)
        for n, text in DOCS.items()
        for b in re.findall(f"```{language}\n(.*?)```", text, re.S)
    ]
    return [pytest.param(block, id=name) for name, block in found]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The docs' example files are in the current folder."""
    (tmp_path / "rats.csv").write_text(blocks("csv")[0].values[0], "utf-8")
    (tmp_path / "simulated-trials.csv").write_bytes(samples.trials_example().encode())
    (tmp_path / "simulated-events.txt").write_text(SIMULATED_EVENTS)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "block", [*blocks("pycon"), pytest.param(bayes_floor.__doc__, id="package")]
)
def test_python_examples(block):
    example = doctest.DocTestParser().get_doctest(block, {"bayes_floor": bayes_floor}, "", "", 0)
    results = doctest.DocTestRunner().run(example)
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize("block", blocks("console"))
def test_command_examples(command, block):
    for example in block.split("$ ")[1:]:
        line, _, shown = example.partition("\n")
        result = command(*shlex.split(line)[1:])
        assert (result.returncode, result.stderr) == (0, "")
        assert not shown or result.stdout == shown


def test_links_between_the_docs_lead_somewhere():
    for name, text in DOCS.items():
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", text):
            assert (ROOT / ("" if name == "README.md" else "docs") / target).exists(), target
    assert all(f"docs/{name}" in DOCS["README.md"] for name in DOCS if name != "README.md")


def test_the_link_format_is_as_documented():
    """Stored links leave defaults out, so this table's defaults must never change."""
    documented = dict(re.findall(r"^\| \w+ \| `([\w.]+)` \| `?(.*?)`? ?\|", DOCS["links.md"], re.M))
    fields = pages.fields(*topics()).values()
    assert documented == {f.key: f.write(f.default) or "empty" for f in fields if f.linked}


def test_every_feature_is_in_the_reference():
    assert all(f"| `{name}` |" in DOCS["reference.md"] for name in topics())
