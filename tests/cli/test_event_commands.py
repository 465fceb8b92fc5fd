"""Event records on the command line."""

import io
import json
import re
import shlex

import chambers
from bayes_floor import cli

STUDY = chambers.study()
PAIR = chambers.READ_AS["pair"]
OPTIONS = [f"--{name.replace('_', '-')}={value}" for name, value in PAIR.items()]


def test_the_question_has_a_command_to_fill_in(command, tmp_path):
    folder = chambers.write_folder(tmp_path / "my study", STUDY)
    asked = command("records", *sorted(folder.iterdir()))
    assert asked.returncode == 2
    assert re.search(r"^  20 +288 times$", asked.stderr, re.M)
    line = re.search(r"bayes-floor (records .*)", asked.stderr)[1]
    line = re.sub(r"--(\S+) N\b", lambda o: f"--{o[1]} {PAIR[o[1].replace('-', '_')]}", line)
    found = json.loads(command(*shlex.split(line), "--json").stdout)
    assert sorted(each["subject"] for each in found["subjects"]) == sorted(STUDY)


def test_no_output_overwrites_a_file_in_the_folder(command, tmp_path):
    folder = chambers.write_folder(tmp_path / "study", STUDY)
    before = (folder / "!R3-0.9").read_bytes()
    refused = command("sessions", "study", *OPTIONS, "--csv", "study/!R3-0.9")
    assert (refused.returncode, "is the data" in refused.stderr) == (2, True)
    assert (folder / "!R3-0.9").read_bytes() == before


def test_only_a_terminal_is_shown_progress(tmp_path, monkeypatch, capsys):
    folder = chambers.write_folder(tmp_path / "study", STUDY)
    monkeypatch.setattr(cli, "PATIENCE", -1)
    for is_terminal in (False, True):
        stream = io.TextIOWrapper(written := io.BytesIO(), write_through=True)
        stream.isatty = lambda answer=is_terminal: answer
        monkeypatch.setattr("sys.stderr", stream)
        assert cli.main(["data", str(folder), *OPTIONS]) == 0
        shown = written.getvalue().decode()
        assert re.fullmatch(r"(\rWorking… +\d+%)+\r +\r" if is_terminal else "", shown)
        assert "Read 24 sessions" in capsys.readouterr().out
