"""What a reader takes away from a figure, as code or as numbers, is what was on the screen."""

import csv
import io
import re

import plotly.graph_objects as go
import pytest

import bayes_floor
from bayes_floor.catalogue import find, topics
from bayes_floor.examples import EXAMPLES
from bayes_floor.export import standalone
from changing import another, changed
from lab_tables import on_the_page

FIGURES = [name for name in topics() if find(name).has_figure and not find(name).private]
QUICK = {"plan.experiments": "20", "streams": "50", "learners": "100", "norms.turns": "500"}


def settable(name):
    """The settings that a reader can change, as the page has them."""
    names = {field.name for field in find(name).options}
    return [field for field in find(name).page_inputs if field.name in names]


def expect_the_snippet_to_draw_the_page(name, settings):
    screen, saved = on_the_page(name, **settings), on_the_page(f"{name}/export", **settings)
    exec(saved["text"]["python"], names := {})
    assert names["figure"].data == go.Figure(screen["figure"]["data"]).data
    assert names["figure"].layout == go.Layout(saved["figure"]["layout"], template="none")
    return saved["text"]["python"]


@pytest.mark.parametrize("name", FIGURES)
def test_the_snippet_draws_the_figure_with_every_setting_changed(name):
    code = expect_the_snippet_to_draw_the_page(name, changed(settable(name)))
    assert [field.name for field in settable(name) if f"{field.name}=" not in code] == []


@pytest.mark.parametrize("name", [name for name in FIGURES if "exact" in changed(settable(name))])
def test_the_snippet_draws_a_sampled_figure_too(name):
    """With `exact` on, the streams and the seed would not show."""
    expect_the_snippet_to_draw_the_page(name, changed(settable(name)) | {"exact": "0"})


LAB = {
    "data": {"data.law": "power"},
    "records": {"records.page": "2", "records.zoom": "1"},
    "overlay": {"overlay.threshold": "23.7", "overlay.animals": "1"},
}
ANALYSIS = {"criterion": "rise", "max_lag": "2", "within": "2,30", "data.title": "Ann’s \\ rats"}


@pytest.mark.parametrize("name", LAB)
def test_the_snippet_draws_the_readers_own_subjects(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "it's mine.csv").write_text(bayes_floor.example("simulated-trials").read())
    file = {"file": str(tmp_path / "it's mine.csv")}
    expect_the_snippet_to_draw_the_page(name, file | ANALYSIS | LAB[name])


EXAMPLE_FILES = [bayes_floor.example(name).name for name in EXAMPLES]


@pytest.mark.parametrize("path", ["pasted cells", *(f"example/{name}" for name in EXAMPLE_FILES)])
def test_the_snippet_needs_no_file_for_pasted_cells_or_an_example(path, tmp_path, monkeypatch):
    file = tmp_path / "the page" / path
    file.parent.mkdir(parents=True)
    file.write_text(bayes_floor.example(file.stem if file.suffix else "rats").read(), "utf-8")
    monkeypatch.chdir(tmp_path)
    codes = EXAMPLES[file.stem].settings if file.suffix else {}
    expect_the_snippet_to_draw_the_page("overlay", {"file": str(file), **codes})


def saved_rows(name, settings):
    text = on_the_page(f"{name}/export", **settings)["text"]["csv"]
    return list(csv.DictReader(io.StringIO(text)))


def words(text):
    return set(re.findall(r"[\w.]+", text))


def tells(rows, field):
    """Whether the value is on every row, or is among the rows under its own heading."""
    value = another(field)
    if value is True:
        return all(row.get(field.name) == "yes" or field.name in row.values() for row in rows)
    wanted = words(field.write(value))
    own = [heading for heading in rows[0] if field.label.lower().startswith(heading.lower())]
    return all(wanted <= words(" ".join(row.values())) for row in rows) or any(
        wanted <= {row[heading] for row in rows} for heading in own
    )


@pytest.mark.parametrize("name", FIGURES)
def test_a_csv_has_every_setting_that_its_numbers_depend_on(name):
    before, untold = saved_rows(name, QUICK), []
    for field in settable(name):
        rows = saved_rows(name, QUICK | changed([field]))
        if rows != before and not tells(rows, field):
            untold.append(field.name)
    assert untold == []


def test_the_locking_csv_says_who_is_locked_and_where_the_readers_memory_is():
    (first, *_) = saved_rows("locking", QUICK | {"swap": "1", "memory": "0.45"})
    assert (first["learner"], first["swap"], first["your_memory"]) == ("student", "yes", "0.45")


@pytest.mark.parametrize("name", ["data", "overlay"])
def test_a_csv_of_own_data_says_how_the_table_was_analysed(name, tmp_path):
    (tmp_path / "mine.csv").write_text(bayes_floor.example("simulated-trials").read())
    settings = {"criterion": "rise", "max_lag": "2", "within": "2.7,30", "censored_at": "143"}
    for row in saved_rows(name, settings | {"file": str(tmp_path / "mine.csv")}):
        assert words("mine.csv " + " ".join(settings.values())) <= words(" ".join(row.values()))


def test_a_figure_that_is_written_as_plain_plotly_can_be_saved():
    bars = {"type": "bar", "x": ["a", "b"], "y": [1, 2], "showlegend": True}
    figure = {"data": [bars], "layout": {"xaxis": {"title": "Group"}, "yaxis": {"range": [0, 3]}}}
    layout = go.Layout(standalone({"text": {"title": "Bars", "source": ""}, "figure": figure}))
    assert (layout.title.text, layout.xaxis.title.text) == ("Bars", "Group")
