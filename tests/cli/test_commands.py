import json
import socket

import pytest

import reference


def test_observer_prints_the_published_row(command):
    out = command("observer").stdout
    rows = [line.split() for line in out.splitlines()[4:12]]
    assert [int(row[1]) for row in rows] == reference.SAMPLED[60][0]
    assert "Slope −0.57" in out
    assert "82 against the pigeons’ 85, 0.97×" in out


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
        (["observer", "--ratios", "1.0001"], "Lower the threshold"),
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
