"""From a chamber's records to trials, and from those to the same result as any other trials."""

import io
import json
import random
import re

import numpy as np
import plotly.graph_objects as go
import pytest

import bayes_floor
import chambers
from bayes_floor import InputError, Question, data
from bayes_floor.catalogue import render
from bayes_floor.events import files
from bayes_floor.events.session import Codes, Place, Session, chosen_events, make_trials
from bayes_floor.events.simulated import SETTINGS
from bayes_floor.export import as_csv
from chambers import CODES, OFF, ON, PELLET, POKE, READ_AS, START, as_list, as_medpc, write_folder

STUDY = chambers.study()
ONE = chambers.session(random.Random(2), 9, trials=24)
PAIR = READ_AS["pair"]


def named(text, name="events.txt"):
    file = io.StringIO(text)
    file.name = name
    return file


def trials_of(file, **settings):
    _, *rows = bayes_floor.sessions(
        named(file) if isinstance(file, str) else file, **settings
    ).trials()
    return rows


def by_loop(study):
    return [
        trial
        for sessions in study.values()
        for events in sessions
        for trial in chambers.trials_by_loop(events)
    ]


def outcome(found):
    subjects = [(s.subject, s.ratio, s.group, s.trial, s.count) for s in found.subjects]
    return subjects, found.verdict, found.slope, [(law.name, law.aic) for law in found.laws]


def asked(text, **settings):
    with pytest.raises(Question) as raised:
        data(named(text) if isinstance(text, str) else text, **settings)
    return raised.value


@pytest.mark.parametrize("seed", range(40))
def test_the_rule_agrees_with_a_plain_loop_where_events_tie(seed):
    rng, now = random.Random(seed), 0
    events = [(0, START)]
    for _ in range(8):
        onset = now + rng.choice([0, 500, 1000, 4000, 15_000])
        now = onset + rng.choice([500, 3000])
        events += [(onset, ON), (now, OFF), *[(now + 500, OFF)][: rng.random() < 0.2]]
    events += [(now + 2000, ON)][: seed % 2]
    events += [(rng.randrange(0, now + 4000, 500), rng.choice([POKE, PELLET])) for _ in range(90)]
    events.sort()
    codes = ON, OFF, PELLET, POKE
    times = {str(code): np.array([t / 1000 for t, c in events if c == code]) for code in codes}
    session = Session(Place("", "", ""), times, (0, events[-1][0] / 1000))
    made = make_trials(chosen_events(session, Codes(*([str(c)] for c in codes)), 1), 10)
    assert [*zip(*made, strict=True)] == chambers.trials_by_loop(events)


@pytest.mark.parametrize(
    ("layout", "how"),
    [
        ("pair", {}),
        ("pair", {"padding": [0] * 13, "abreast": 1}),
        ("time.code", {"padding": [-987.987, 0, 7]}),
        ("each", {"padding": [0] * 13, "abreast": 7}),
    ],
)
def test_each_of_medpcs_layouts_gives_the_trials_in_order_of_date(tmp_path, layout, how):
    study = {name: [s[layout == "each" :] for s in sessions] for name, sessions in STUDY.items()}
    study = dict(sorted(study.items()))
    rows = trials_of(write_folder(tmp_path / "a", study, layout=layout, **how), **READ_AS[layout])
    assert [row[4:] for row in rows] == by_loop(study)
    assert [row[0] for row in rows[::48]] == [*study]


def test_a_folder_a_list_of_files_and_one_long_file_agree(tmp_path):
    folder = write_folder(tmp_path / "study", STUDY)
    (folder / ".DS_Store").write_bytes(b"\0\1")
    paths = sorted(folder.glob("!*"))
    joined = "\n\\ A comment: 3\n".join(path.read_text() for path in paths).rstrip()
    found = data(folder, **PAIR)
    assert outcome(found) == outcome(data(paths, **PAIR)) == outcome(data(named(joined), **PAIR))
    assert (found.read.file, found.read.files) == ("study", tuple(path.name for path in paths))
    assert [group.ratio for group in found.groups] == pytest.approx([3, 9, 27], abs=0.001)
    assert {c.code: (c.count, c.role) for c in found.read.codes}["20"] == (6 * 48, "cue_on")


NAMES = {START: "Start", ON: "Tone on", OFF: "Tone, off", PELLET: "Food", POKE: "In", 41: "Lick"}
BY_NAME = dict(zip(CODES, ["tone ON", ["Tone, off"], "Food", "In"], strict=True))


@pytest.mark.parametrize(
    ("how", "settings"),
    [
        ({}, CODES),
        ({"names": {code: f'"{name}"' for code, name in NAMES.items()}}, BY_NAME),
        ({"names": {code: f"{code}.0" for code in NAMES}}, CODES),
        ({"header": "subject,day,time_ms,code", "unit": 1}, CODES),
        ({"header": "Rat,Session,Time,Event"}, CODES),
        ({"header": "Rat,Session,t,What"}, {"time_column": "t", "event_column": 4, **CODES}),
    ],
)
def test_a_list_of_events(how, settings):
    assert [row[4:] for row in trials_of(as_list(STUDY, **how), **settings)] == by_loop(STUDY)


def test_lists_in_several_files_are_read_together(tmp_path):
    for name, sessions in STUDY.items():
        (tmp_path / f"{name}.csv").write_text(as_list({name: sessions}))
    rows = trials_of(tmp_path, **CODES)
    assert [row[4:] for row in rows] == by_loop(dict(sorted(STUDY.items())))
    (tmp_path / "z.csv").write_text(as_list({"z": [ONE]}, "Rat,Day,Time (s),Event"))
    with pytest.raises(InputError, match=r"“z\.csv” is laid out unlike “R27-0\.csv”"):
        data(tmp_path, **CODES)


def test_a_unit_that_nothing_settles_is_asked_about():
    text = as_list(STUDY, "Rat,Session,Time,Event", unit=10)
    assert asked(text, **CODES).answers[0].settings == {"tick": None}
    assert [row[4:] for row in trials_of(text, tick=0.01, **CODES)] == by_loop(STUDY)


def test_rewards_between_cues_lower_the_ratio():
    for between, expected in [(0, 9), (1, 4.5), (2, 3)]:
        found = data(named(as_list(chambers.study([9], 1, between=between))), **CODES)
        assert found.subjects[0].ratio == pytest.approx(expected, abs=0.001)


def test_saved_trials_read_back_unasked_to_the_same_result():
    study = chambers.study(between=1)
    study["R3-0"][1] = study["R3-0"][1][:-9]  # Its last trial is cut off.
    study["R9-1"][2] = sorted([*study["R9-1"][2], (100_000, PELLET)])  # A cue has two rewards.
    study["R9-0"][0] = chambers.session(random.Random(1), 14, between=1)
    text = re.sub(r"(?m)^R\d+-(\d).*", r"\g<0>,\1", as_list(study, "Rat,Day,Time (s),Event,Site"))
    for settings in [{"ignore": "Site"}, {"by": "Site"}]:
        settings |= {"tolerance": 30, "accept": "changing-ratio", "window_seconds": 20, **CODES}
        found, rows = (
            data(named(text), **settings),
            [*bayes_floor.sessions(named(text), **settings).trials()],
        )
        again = data(named(as_csv(rows)))
        assert max(row[-2] for row in rows[1:]) == 2
        assert found.parts.keys() == again.parts.keys()
        for name, part in (found.parts or {"": found}).items():
            assert outcome(part) == outcome(again.parts.get(name, again))


def test_the_question_lists_every_code_and_guesses_none():
    question = asked(as_list({"a": [ONE]}))
    counts = {str(code): sum(c == code for _, c in ONE) for code in sorted({c for _, c in ONE})}
    assert {item.name: int(item.detail.split()[0]) for item in question.items} == counts
    assert question.answers[0].settings == dict.fromkeys(CODES)
    assert "No event has the code “99”" in asked(as_list(STUDY), **CODES | {"cue_on": 99}).text


@pytest.mark.parametrize(
    ("layout", "offered"),
    [
        ("pair", {"times": "T", "codes": "V"}),
        ("time.code", {"times": "T", "codes": "T"}),
        ("each", {"times": "each"}),
    ],
)
def test_for_medpc_the_same_question_has_the_arrays_and_the_tick(layout, offered):
    text = as_medpc("a", 0, ONE, layout)
    question = asked(text)
    assert question.answers[0].settings == offered | dict.fromkeys(["tick", *CODES])
    assert layout == "each" or ("20", "24 times", ()) in question.items
    assert len(trials_of(text, **READ_AS[layout] | offered)) == 24


@pytest.mark.parametrize(("tick", "is_asked"), [(0.001, 1), (0.0021, 0), (0.02, 0), (0.021, 1)])
def test_a_tick_must_fit_the_sessions_start_and_end(tick, is_asked):
    text = as_medpc("a", 0, ONE)
    if is_asked:
        question = asked(text, **PAIR | {"tick": tick})
        assert question.check == "span"
        assert {"tick": "0.01"} in [answer.settings for answer in question.answers]
    else:
        assert data(named(text), **PAIR | {"tick": tick}).subjects[0].subject == "a"


def test_sessions_that_ran_another_program_are_asked_about():
    text = "".join(as_medpc("a", day, ONE, MSN="Long" if day else "Magazine") for day in range(3))
    question = asked(text, **PAIR)
    assert [(item.name, item.detail[:9]) for item in question.items] == [
        ("Long", "2 session"),
        ("Magazine", "1 session"),
    ]
    assert [len(trials_of(text, **PAIR, **a.settings)) for a in question.answers] == [48, 72]


def test_what_is_left_out_is_listed():
    cut_off, no_cue = [*ONE, (ONE[-1][0] + 5000, ON)], [e for e in ONE if e[1] not in (ON, OFF)]
    study = {"a": [no_cue, cut_off, ONE, [event for event in ONE if event[1] != PELLET]]}
    found = data(named(as_list(study)), **CODES)
    assert len(found.subjects[0].record.responses) == 48
    assert {each.reason.split()[-1]: each.sessions for each in found.read.left_out} == {
        word: (f"“events.txt”, subject “a”, session “{day}”",)
        for word, day in [("trial", 1), ("offset", 2), ("session", 4)]
    }


def test_an_onset_and_an_offset_that_are_swapped_are_asked_about():
    question = asked(as_list(STUDY), **CODES | {"cue_on": OFF, "cue_off": ON})
    assert question.answers[0].settings == {"cue_on": str(ON), "cue_off": str(OFF)}


@pytest.mark.parametrize(
    ("text", "settings", "cause"),
    [
        (as_medpc("", 0, ONE), {}, "names no subject"),
        (as_medpc("a", 0, ONE), {"skip_rows": 2}, "Every session is left out"),
        (as_medpc("a", 0, ONE), {"codes": ""}, "array T has no codes after the decimal point"),
        (as_medpc("a", 0, ONE), {"times": "Z"}, "has no array “Z”"),
        (as_medpc("a", 0, ONE).replace("12/30", "30/12"), {}, "date_order='dmy'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_sessions_that_cannot_be_read_as_told(text, settings, cause):
    with pytest.raises(InputError, match=cause):
        data(named(text), **PAIR | settings)


def test_a_trace_interval_is_named():
    traced = chambers.study([9], 1, delay=5000)
    with pytest.raises(InputError, match=r"The cue has no rewards.* usual delay .* is 5 s"):
        data(named(as_list(traced)), **CODES)
    text = as_list(STUDY | {"traced": traced["R9-0"]})
    question = asked(text, **CODES)
    assert "“traced”" in question.text
    assert len(data(named(text), **CODES, **question.answers[0].settings).subjects) == 6


WHOLE = as_medpc("a", 0, ONE)
BACKWARDS = [*ONE[:50], ONE[20], *ONE[50:]]
NO_OFFSET = [event for event in ONE if event != (106_010, OFF)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (as_medpc("a", 0, NO_OFFSET), "onset at 96.01 s has no offset"),
        (as_list({"a": [NO_OFFSET]}), "onset at 96.01 s has no offset"),
        (as_medpc("a", 0, BACKWARDS), r"time runs backwards at T\(50\)"),
        (as_list({"a": [BACKWARDS]}), "time runs backwards at row 52"),
        (WHOLE + WHOLE, "the same session is also in"),
        (WHOLE + as_medpc("a", 0, ONE[:-20]), "the same session is also in .* other contents"),
        (WHOLE + as_medpc("a", 0.01, ONE), "before that subject’s session .* has ended"),
        (as_list({"a": [ONE + ONE]}), "the same session is there twice"),
        (WHOLE.replace("\n    10:", "\n    15:", 1), "does not carry on array T"),
        (WHOLE.replace("96", "9?", 1), "does not carry on array T"),
        (WHOLE[: WHOLE.index("MSN")], "cut short"),
        (WHOLE[: WHOLE.rindex("    50:")], "cut short"),
        (WHOLE[:-3], "cut short"),
        (as_medpc("a", 1, ONE) + WHOLE[: WHOLE.index("V:")], "cut short"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_gets_its_cause_and_its_place(text, cause):
    with pytest.raises(InputError, match=f"“events.txt”, subject “a”, session “.+”: .*{cause}"):
        data(named(text), **PAIR if text.startswith("File") else CODES)


def test_no_cut_in_a_file_goes_unnoticed():
    text = as_medpc("a", 0, chambers.session(random.Random(1), 3, trials=2))
    for end in range(text.index("Subject"), len(text) - 1, 3):
        with pytest.raises(InputError, match=r"cut short|has no array"):
            bayes_floor.sessions(named(text[:end]), **PAIR)


def test_other_files_and_copies_in_a_folder_are_asked_about(tmp_path):
    folder = write_folder(tmp_path / "study", STUDY)
    expected = outcome(data(folder, **PAIR))
    (folder / "notes.txt").write_text("")
    (folder / "~backup").write_bytes((folder / "!R3-0.9").read_bytes())
    assert "“notes.txt”" in asked(folder, **PAIR).text
    assert asked(folder, **PAIR, accept="other-files").check == "copies"
    assert outcome(data(folder, **PAIR, accept="other-files,copies")) == expected


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_IN_ALL", "MOST_NUMBERS"])
def test_limits(tmp_path, monkeypatch, limit):
    folder = write_folder(tmp_path / "study", {"a": [ONE, ONE]})
    size = sum(file.stat().st_size for file in folder.iterdir())
    just_enough = {"MOST_FILES": 2, "MOST_IN_ALL": size, "MOST_NUMBERS": 4 * len(ONE)}[limit]
    monkeypatch.setattr(files, limit, just_enough - 1)
    with pytest.raises(InputError, match="The limit is"):
        data(folder, **PAIR)
    monkeypatch.setattr(files, limit, just_enough)
    assert data(folder, **PAIR).read.rows == 2


def test_the_timeline_draws_each_event_at_its_time():
    study = chambers.study([9], 2, between=1)
    shown = {"file": named(as_list(study)), "subject": "R9-1", "session": 3, **CODES}
    view = json.loads(json.dumps(render("sessions", shown), allow_nan=False))
    figure, events = go.Figure(view["figure"]), study["R9-1"][2]
    line_seconds = 60 * figure.layout.xaxis.range[1]

    def seconds(name, lift):
        (trace,) = figure.select_traces({"name": name})
        marks = [(x, y) for x, y in zip(trace.x, trace.y, strict=True) if x is not None]
        return sorted({60 * x + line_seconds * round(lift - y) for x, y in marks})

    def near(times):
        return pytest.approx(times, abs=line_seconds / 999)

    pellets = [time / 1000 for time, code in events if code == PELLET]
    assert seconds("Any other reward", 0.5) == near(pellets[::2])
    assert seconds("Reward with a cue", 0.5) == near(pellets[1::2])
    assert seconds("Onset", 0.2) == near([time / 1000 for time, code in events if code == ON])
    pokes = np.array([time / 1000 for time, code in events if code == POKE])
    apart = abs(pokes[:, None] - seconds("Response", -0.1))
    assert max(apart.min(axis=0).max(), apart.min(axis=1).max()) < line_seconds / 999
    assert "12 cues, which usually last 10 s" in view["text"]["summary"]
    assert "12 rewards with a cue and 12 between cues" in view["text"]["summary"]


def test_the_example_is_read_with_the_ratios_that_it_was_made_with():
    found = data(bayes_floor.example("simulated-events"), **SETTINGS)
    assert [group.ratio for group in found.groups] == pytest.approx([3, 6, 12, 27], abs=0.001)
    assert not next(law for law in found.laws if law.name == "observer").ruled_out
