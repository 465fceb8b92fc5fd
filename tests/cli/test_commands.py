import json
import re
import socket
import subprocess
import sys

import pytest

import reference
import samples
from bayes_floor.catalogue import find, render, topics


def test_observer_prints_the_published_row(command):
    out = command("observer").stdout
    rows = [line.split() for line in out.splitlines()[4:12]]
    assert [int(row[1]) for row in rows] == reference.SAMPLED[60][0]
    assert "Slope −0.57" in out
    assert "82 against the pigeon law’s 85, 0.97×" in out


def test_observer_json_is_unrounded(command):
    result = json.loads(command("observer", "--threshold", 30, "--json").stdout)
    assert (result["threshold"], result["ratios"]) == (30, reference.RATIOS)
    assert result["medians"] == reference.SAMPLED[30][0]
    assert result["pigeon"][0] == 148.5
    law = 297 / 3.5
    assert result["anchor"] == {"ratio": 4.5, "median": 41, "pigeon": law, "times": 41 / law}


def test_json_has_null_for_what_does_not_exist(command):
    result = json.loads(command("observer", "--ratios", "2,8", "--json").stdout)
    assert (result["slope"], result["anchor"]) == (None, None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["observer", "--threshold", ""], "Threshold must be"),
        (["observer", "--threshold", "-5"], "at most 1,000 nats"),
        (["observer", "--ratios", "1,3"], "above 1"),
        (["observer", "--streams", "0"], "Streams must be"),
        (["observer", "--ratios", "1.0001"], "Raise that C/T to 1.05"),
        (["serve", "--port", "70000"], "Port must be"),
        ([], "required"),
    ],
)
def test_bad_input_exits_with_2_and_no_traceback(command, arguments, message):
    result = command(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_a_port_in_use_is_named():
    from bayes_floor import InputError
    from bayes_floor.hosting import serve
    from web.steps.tools import DIST

    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="--port"):
        serve(taken.getsockname()[1], DIST)


def test_exact(command):
    result = json.loads(command("observer", "--exact", "--json").stdout)
    assert result["medians"] == reference.EXACT[60][0]


def test_fit(command):
    result = json.loads(command("fit", "--json").stdout)
    assert result["interval"] == pytest.approx(reference.PIGEON_THRESHOLDS, abs=1e-5)
    assert {"threshold", "slope"} <= result.keys()
    assert "cannot be met" in command("fit", "--median", "9999").stderr


@pytest.mark.parametrize("name", [name for name in topics() if not find(name).private])
def test_every_feature_prints_text_and_strict_json(command, name):
    assert render(name, {})["text"]["summary"] in command(name).stdout
    assert json.loads(command(name, "--json").stdout, parse_constant=pytest.fail)


def test_html_holds_the_figure_and_its_own_plotly(command, tmp_path):
    assert command("observer", "--threshold", 30, "--html", "out.html").returncode == 0
    html = (tmp_path / "out.html").read_text("utf-8")
    assert "Threshold 30 nats; 400 streams, seed 12345" in html
    assert "<script src=" not in html


def test_maze_and_flock(command):
    result = json.loads(command("maze", "--trials", 400, "--learners", 20_000, "--json").stdout)
    rat = [result["rat"][key] for key in ("left", "accuracy", "locked")]
    assert rat == pytest.approx([0.791, 0.645, 0.209], abs=0.012)
    assert result["students"]["accuracy"] == pytest.approx(0.625, abs=0.005)
    result = json.loads(command("flock", "--p", 0.75, "--size", 4, "--json").stdout)
    assert result["equilibrium"] == pytest.approx(0.8881, abs=5e-5)


def test_data(command, tmp_path):
    (tmp_path / "a.csv").write_text(samples.CLEAN + "e,27,\n", "utf-8")
    asked = command("data", "a.csv")
    assert asked.returncode == 2
    assert "bayes-floor data a.csv --blanks missing" in asked.stderr
    result = json.loads(command("data", "a.csv", "--blanks", "missing", "--json").stdout)
    keys = ("ratio", "n", "censored", "median")
    assert [tuple(map(group.get, keys)) for group in result["groups"]] == samples.EXPECTED
    assert result["interval"][0] < result["slope"] < result["interval"][1]
    out = command("data", "a.csv", "--blanks", "never").stdout
    assert out.startswith("Read 8 rows in 4 groups")
    assert "unknown" in out
    assert "No such file" in command("data", "b.csv").stderr


def test_no_output_replaces_the_data(command, tmp_path):
    (tmp_path / "mine.csv").write_text(samples.CLEAN, "utf-8")
    (tmp_path / "alias.html").hardlink_to(tmp_path / "mine.csv")
    for name in ("mine.csv", "./mine.csv", tmp_path / "mine.csv", "alias.html"):
        result = command("data", "mine.csv", "--html", name)
        assert (result.returncode, "is the data" in result.stderr) == (2, True)
    assert (tmp_path / "mine.csv").read_text("utf-8") == samples.CLEAN


def test_a_reader_that_stops_early_ends_it_quietly():
    line = [sys.executable, "-m", "bayes_floor", "distribution", "--at", "1.1", "--exact", "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_version_and_the_help(command):
    assert re.fullmatch(r"bayes-floor \d+\.\d+\.\d+\n", command("--version").stdout)
    groups = command("--help").stdout.split("\n\n")
    home = {name: next(g for g in groups if f"\n  {name} " in g) for name in topics()}
    assert home["observer"] == home["fit"] != home["maze"] == home["flock"] != home["data"]
    assert "evidence that the observer needs" in " ".join(command("observer", "-h").stdout.split())
    assert "invalid choice" in command("obsrver").stderr
