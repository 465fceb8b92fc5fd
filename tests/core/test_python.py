"""The package as a Python user meets it: names, help, notebooks and data frames."""

import copy
import dataclasses
import inspect
import json
import pickle
import pydoc
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pandas as pd
import pytest

import bayes_floor
import chambers
import reference
from bayes_floor import InputError, Result, cli
from bayes_floor.catalogue import find, topics
from bayes_floor.events import simulated
from bayes_floor.results import printed_fields
from lab_tables import subjects
from web.steps import stub

PUBLIC = [name for name in topics() if not find(name).private]
HOSTILE = '<img src=x onerror="alert(1)"> & $x$'


@pytest.fixture(scope="module")
def results():
    quick = {"plan": {"experiments": 20}}
    found = {name: getattr(bayes_floor, name)(**quick.get(name, {})) for name in PUBLIC}
    return found | {"data": bayes_floor.data(table(), by="Species")}


def table():
    rows = [[*row, label] for label in ("rats", HOSTILE) for row in subjects(-0.7)]
    return pd.DataFrame(rows, columns=["C/T", "Reinforcements to acquisition", "Species"])


def test_the_stub_is_fresh():
    fresh = stub.STUB.read_text("utf-8") == stub.stub()
    assert fresh, f"A declaration has changed. With the Python of .venv, run: {stub.COMMAND}"


def test_importing_the_package_imports_no_feature_and_no_numpy():
    code = "import sys, bayes_floor; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in imported if "numpy" in name or ".figures" in name] == []


def test_each_result_is_of_an_exported_class(results):
    exec("from bayes_floor import *", names := {})
    for name, result in results.items():
        assert isinstance(result, Result), f"the result of {name} must derive from Result"
        assert names[type(result).__name__] is type(result)
        assert inspect.signature(names[name]).return_annotation is type(result)
    assert not hasattr(bayes_floor, "Curvature")
    assert not hasattr(bayes_floor, "observe")


@pytest.mark.parametrize("name", [name for name in topics() if name not in PUBLIC])
def test_each_result_from_own_data_is_of_the_exported_class_that_its_signature_names(name):
    function = getattr(bayes_floor, name)
    result = function(bayes_floor.example("simulated-events"), **simulated.SETTINGS)
    assert inspect.signature(function).return_annotation is type(result)
    assert getattr(bayes_floor, type(result).__name__) is type(result)


@pytest.mark.parametrize("name", topics())
def test_help_explains_every_option(name):
    shown = pydoc.render_doc(getattr(bayes_floor, name), renderer=pydoc.plaintext)
    words = " ".join(shown.lower().split())
    for field in find(name).options if find(name).has_figure else find(name).arguments:
        assert f"{field.name} {field.about} (".lower() in words


@pytest.mark.parametrize("name", topics())
def test_every_parameter_has_a_type_but_a_file_which_may_be_almost_anything(name):
    parameters = inspect.signature(getattr(bayes_floor, name)).parameters.values()
    assert {each.name for each in parameters if "Any" in str(each.annotation)} <= {"file"}


def test_help_gives_a_range_a_default_and_the_results_attributes():
    words = " ".join(bayes_floor.observer.__doc__.split())
    assert "(a number above 0 and at most 1,000 nats; default 60)" in words
    assert "attributes are threshold, ratios, medians," in words


def html_tables(result):
    """By their captions. This parser refuses markup that is not well formed."""
    root = ElementTree.fromstring(result._repr_html_())
    assert "img" not in {each.tag for each in root.iter()}
    return {
        each.findtext("caption"): [[c.text for c in row] for row in each.iter("tr") if len(row)]
        for each in root
    }


def test_a_notebook_shows_a_curve_with_a_row_for_each_ratio():
    tables = html_tables(bayes_floor.observer(60))
    assert ["anchor.median", "82"] in tables["Curve"]
    headings, *rows = tables[""]
    assert headings == ["ratios", "medians", "low", "high", "pigeon"]
    assert [float(row[1]) for row in rows] == reference.SAMPLED[60][0]


def test_every_result_shows_in_a_notebook_at_a_modest_length(results):
    for name, result in results.items():
        assert any(html_tables(result).values()), name
        assert len(result._repr_html_()) < 30_000, name
    assert "points (the first 30 of 48 rows)" in html_tables(results["pilot"])


def test_a_users_text_stays_text_in_a_notebook(results):
    assert HOSTILE in {row[0] for row in html_tables(results["data"])["groups"]}


def test_a_result_is_drawn_as_its_name_and_settings_would_be():
    drawn = bayes_floor.figure(bayes_floor.laws("pigeons", within=[3, 50]), law="power")
    assert drawn == bayes_floor.figure("laws", animals="pigeons", within=[3, 50], law="power")
    assert drawn != bayes_floor.figure("laws", animals="pigeons", within=[3, 50])


def test_a_result_from_an_open_file_is_drawn_and_pickled_once_the_file_is_closed(tmp_path):
    table().iloc[:35, :2].to_csv(tmp_path / "mine.csv", index=False)
    with (tmp_path / "mine.csv").open() as file:
        result = bayes_floor.data(file)
    expected = bayes_floor.figure("data", file=tmp_path / "mine.csv")
    for each in (result, pickle.loads(pickle.dumps(result)), copy.deepcopy(result)):
        assert bayes_floor.figure(each) == expected


def test_a_results_variables_are_its_fields_alone():
    result = bayes_floor.flock()
    assert list(vars(result)) == [field.name for field in dataclasses.fields(result)]


def test_a_cached_result_keeps_the_settings_of_its_own_call():
    low, high = bayes_floor.slopes(10), bayes_floor.slopes(20)
    assert low == high
    assert "Threshold 10 nats" in bayes_floor.figure(low).layout.title.subtitle.text


def test_what_cannot_be_drawn_is_refused_with_the_reason(results):
    with pytest.raises(InputError, match="no setting “threshold”, only"):
        bayes_floor.figure(results["observer"], threshold=30)
    with pytest.raises(InputError, match="There is no figure “fit”"):
        bayes_floor.figure(results["fit"])
    with pytest.raises(InputError, match="this Curve is neither"):
        bayes_floor.figure(results["curves"].current)


@pytest.mark.parametrize("library", ["to_pandas", "to_polars"])
def test_tables_become_data_frames_under_their_headings(results, library):
    def frame(name, *table):
        return getattr(results[name], library)(*table)

    curve = frame("observer")
    assert list(curve.columns)[:6] == ["C/T", "median", "pigeon", "p10", "p90", "threshold"]
    assert list(curve["C/T"]) == [3, 4.5, 6, 9, 13.5, 27, 54, 108]
    assert list(curve["median"]) == reference.SAMPLED[60][0]

    laws = frame("laws", "laws")
    assert list(laws["name"]) == [fit.name for fit in results["laws"].laws]
    assert list(laws["k_low"]) == [fit.k_interval[0] for fit in results["laws"].laws]
    assert list(frame("laws", "points").columns) == ["ratio", "count"]
    assert "power_pigeon" in frame("plan", "growth").columns

    groups = frame("data", "groups")
    assert list(groups.columns) == ["part", "ratio", "n", "censored", "median", "left_out"]
    assert sorted(groups["part"]) == [HOSTILE] * 5 + ["rats"] * 5


@pytest.mark.parametrize("library", ["to_pandas", "to_polars"])
def test_every_table_of_every_result_fits_a_data_frame(results, library):
    for name, result in results.items():
        if find(name).has_figure:
            assert len(getattr(result, library)()) > 1, name
        for key, rows in printed_fields(result).items():
            if (
                isinstance(rows, tuple)
                and rows
                and not isinstance(rows[0], float | int | str | None)
            ):
                assert len(getattr(result, library)(key)) == len(rows), (name, key)


def test_a_table_that_is_not_there_names_those_that_are(results):
    with pytest.raises(InputError, match=r"no table “law”\. Choose from “laws”, “points”"):
        results["laws"].table("law")
    with pytest.raises(InputError, match=r"no main table\. Choose from “events”"):
        results["experiment"].table()


def test_the_saved_command_names_each_of_several_files(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    study = chambers.study()
    for subject, sessions in study.items():
        (tmp_path / f"rat {subject}.csv").write_text(chambers.as_list({subject: sessions}))
    found = bayes_floor.data([f"rat {subject}.csv" for subject in study], **chambers.CODES)
    _, *words = shlex.split(found.table()["command"][0])
    assert cli.main([*words, "--json"]) == 0
    again = json.loads(capsys.readouterr().out)
    assert sorted(each["subject"] for each in again["subjects"]) == sorted(study)
    assert again["slope"] == found.slope
