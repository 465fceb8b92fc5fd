"""What mypy and pyright make of a user's program, with the wheel installed."""

import json
import sys

import pytest

from installing import install, run

PROGRAM = """\
from typing import assert_type

import numpy as np

import bayes_floor
from bayes_floor import Curve, InputError, Result, observer

curve = observer(30, ratios=np.array([3, 9]), window=[3, 9], exact=True)
assert_type(curve, Curve)
assert_type(curve.medians, tuple[float, ...])
assert_type(bayes_floor.laws("pigeons", within=(3, 50)).laws[0].aic, float)
assert_type(bayes_floor.maze(p=0.6).rat.locked, float | None)
assert_type(bayes_floor.data("mine.csv", count_column=3, blanks="never"), bayes_floor.Data)
assert_type(bayes_floor.__version__, str)
any_result: Result = bayes_floor.fit()
error: ValueError = InputError("A message.")
headings: list[str] = list(curve.table())
bayes_floor.figure()
bayes_floor.figure(any_result)
bayes_floor.figure(curve, animals=False)
bayes_floor.figure("laws", animals="pigeons", law="power")

observer(treshold=60)  # wrong
observer(threshold="sixty")  # wrong
observer(60, [3, 9])  # wrong
print(observer().medianz)  # wrong
print(curve.slope + 1)  # wrong
bayes_floor.observe()  # wrong
bayes_floor.laws("mice")  # wrong
bayes_floor.figure("observer", treshold=30)  # wrong
bayes_floor.figure(curve, threshold=30)  # wrong
"""
WRONG = {number for number, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# wrong")}


@pytest.fixture(scope="module")
def python(wheel, tmp_path_factory):
    return next(install(wheel, tmp_path_factory.mktemp("typed")).glob("python*"))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    return tmp_path


def test_mypy_finds_each_mistake_and_nothing_else(python, folder):
    options = ["--strict", "--output=json", "--python-executable", python, "program.py"]
    said = run(sys.executable, "-m", "mypy", *options, cwd=folder).stdout
    errors = [each for each in map(json.loads, said.splitlines()) if each["severity"] == "error"]
    assert {error["line"] for error in errors} == WRONG, said


def test_pyright_finds_each_mistake_and_nothing_else(python, folder):
    options = ["--outputjson", "--pythonpath", python, "program.py"]
    said = run(sys.executable, "-m", "pyright", *options, cwd=folder).stdout
    errors = json.loads(said)["generalDiagnostics"]
    assert {error["range"]["start"]["line"] + 1 for error in errors} == WRONG, said
