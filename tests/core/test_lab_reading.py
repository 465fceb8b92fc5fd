"""How the lab reads a table, asks about it, and says how to read it again."""

import os
import shlex
from functools import partial
from pathlib import Path

import pytest

from bayes_floor.cli import main
from lab_tables import HEADER, on_the_page, save_table, signed, subjects


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return partial(save_table, tmp_path)


@pytest.mark.parametrize("name", ["-it's $(mine) `x`;.csv", "pasted cells"])
def test_the_command_and_the_python_give_the_result_again(save, tmp_path, capsys, name):
    rows = [[*row, "a" if i % 2 else "b"] for i, row in enumerate(subjects(-0.7))]
    file = save([["typo", 3, "a"], *rows], [*HEADER, "--Who's \\ $1"], name)
    settings = {
        "by": "--Who's \\ $1",
        "skip_rows": "2-3,9",
        "censored_at": "none",
        "within": "3,40",
    }
    settings |= {"file": file, "data.title": "-a 'b'", "data.law": "flat"}
    view, code = on_the_page("data", **settings), on_the_page("data/export", **settings)["text"]
    if name == "pasted cells":
        (tmp_path / name).rename("pasted.tsv")
    exec(code["python"], names := {})
    slopes = [f"{label}: {signed(part.slope)}" for label, part in names["result"].parts.items()]
    assert "\n".join(slopes) == view["text"]["slope"]
    capsys.readouterr()
    assert main(shlex.split(view["text"]["command"])[1:]) == 0
    assert view["text"]["summary"] in capsys.readouterr().out


def test_a_changed_file_is_read_again_and_an_unchanged_one_is_not(save, monkeypatch):
    first = on_the_page("data", file=save(subjects(-0.5)))
    file = save(subjects(-1))
    assert on_the_page("data", file=file)["text"]["slope"] != first["text"]["slope"]
    monkeypatch.setattr("bayes_floor.figures.lab._upload.data", None)
    assert "flat" in on_the_page("data", file=file, **{"data.law": "flat"})["text"]["title"]


def test_a_question_has_its_answers_and_no_options_of_the_command(save):
    refusal = on_the_page("data", file=save([[3, 20], [3, ""], [9, 7]]))
    assert (refusal["field"], refusal["error"][-13:]) == (None, "missing data?")
    assert refusal["data"]["question"]["answers"] == [
        {"label": "Never learned", "settings": {"blanks": "never"}},
        {"label": "Missing data", "settings": {"blanks": "missing"}},
    ]


def test_the_command_that_a_question_prints_gives_the_result(save, capsys):
    rows = [[*row, "a", "b"] for row in subjects(-0.7)]
    file = save(rows, [*HEADER, "-Who's", "Box"], "my rats.csv")
    assert main(["data", file, "--ignore", "Box", "--within", "3,40"]) == 2
    asked = capsys.readouterr().err
    assert "“-Who's”: a\n" in asked
    assert main(shlex.split(asked.splitlines()[-1])[1:]) == 0
    assert "Read 35 rows in 4 groups" in capsys.readouterr().out
    option = shlex.split(asked.partition("Leave it unused")[2].splitlines()[0])
    assert main(["data", file, "--ignore", "Box", *option]) == 0


def test_a_pipe_is_read_once_for_both_the_figure_and_the_report(save, tmp_path, capsys):
    content = Path(save(subjects(-0.7))).read_bytes()
    reader, writer = os.pipe()
    os.write(writer, content)
    os.close(writer)
    assert main(["data", f"/dev/fd/{reader}", "--html", "figure.html"]) == 0
    os.close(reader)
    assert "Read 35 rows" in capsys.readouterr().out
    assert "Plotly.newPlot" in (tmp_path / "figure.html").read_text("utf-8")
