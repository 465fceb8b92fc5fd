"""A row a trial: any arrangement of the same trials gives the same subjects, or a named doubt."""

import json
import random
from collections import Counter

import numpy as np
import pytest

from asking import approximately, check_every_answer, follow, offered, question, read
from bayes_floor.acquisition.criteria import CRITERIA
from bayes_floor.export import as_csv
from bayes_floor.results import as_json
from samples import TRIAL_HEADER, groups, text, trial_rows
from web.steps import samples

ROWS, CHANGES = trial_rows()
RAT, GROUP, SESSION, TRIAL, ITI, CUE, POKES, WINDOW, BASELINE = range(9)


def table(rows=ROWS, without=(), **headings):
    header = [headings.get(f"h{i}", name) for i, name in enumerate(TRIAL_HEADER)]
    header += headings.get("more", [])
    return text(
        rows=[[c for i, c in enumerate(row) if i not in without] for row in (header, *rows)]
    )


def changed(at, change, rows=ROWS):
    return [[*row[:at], change(row), *row[at + 1 :]] for row in rows]


def counts(found):
    return sorted((each.subject, each.trial, each.count, each.censored) for each in found.subjects)


CLEAN = read(table())


def test_subjects_worked_by_hand():
    pokes = {"a": [0, 0, 4, 5, 6, 5], "b": [0, 0, 0, 0, 0, 0], "c": [3, 3, 3, 3, 3, 3]}
    rows = [
        [name, "g", 1, i + 1, 80, 10, x, 10, int(i == 0)]
        for name, own in pokes.items()
        for i, x in enumerate(own)
    ]
    found = read(table(rows))
    assert counts(found) == [("a", 3, 2, False), ("b", None, 6, True), ("c", 2, 1, False)]
    assert groups(found) == [(9, 3, 1, 2)]
    assert found.subjects[0].record.responses.tolist() == [0, 0, 4, 9, 15, 20]
    assert found.subjects[0].record.expected.tolist() == [1] * 6
    assert counts(read(table(rows), criterion="rise"))[0] == ("a", None, 6, True)
    lean = [[*row, "yes" if row[TRIAL] % 2 else "no"] for row in rows]
    assert [each.count for each in read(table(lean, more=["Rewarded"])).subjects] == [1, 3, 1]


def test_groups_are_at_their_pooled_ratio_and_subjects_at_their_own():
    rows = [row for row in ROWS if row[RAT] != "r1" or row[SESSION] == 1]

    def ratio(at, name):
        own = [row for row in rows if row[at] == name]
        return sum(row[ITI] + row[CUE] for row in own) / sum(row[CUE] for row in own)

    found = read(table(rows))
    assert [g.ratio for g in found.groups] == pytest.approx(
        [ratio(GROUP, f"g{r}") for r in (3, 9, 27)]
    )
    assert [s.ratio for s in found.subjects] == pytest.approx(
        [ratio(RAT, name) for name in CHANGES]
    )


def test_the_trials_found_lie_near_the_true_changes():
    late = [s.trial - CHANGES[s.subject] for s in read(table(), criterion="rise").subjects]
    assert all(0 <= trials <= 6 for trials in late)


def across(row):
    return 20 * (row[SESSION] - 1) + row[TRIAL]


FORMS = {
    "shuffled": (table(random.Random(1).sample(ROWS, len(ROWS))), {}),
    "numbered across sessions": (table(changed(TRIAL, across)), {}),
    "no sessions": (table(changed(TRIAL, across), without=[SESSION]), {}),
    "numbered from 0": (table(changed(TRIAL, lambda row: row[TRIAL] - 1)), {}),
    "dates": (
        table(changed(SESSION, lambda r: f"2026-03-{4 * r[SESSION]:02}")[::-1], h2="Date"),
        {},
    ),
    "named sessions": (table(changed(SESSION, lambda row: f"Day {8 + row[SESSION]}")), {}),
    "an ITI in minutes": (table(changed(ITI, lambda row: row[ITI] / 60), h4="ITI (min)"), {}),
    "C for the ITI": (table(changed(ITI, lambda row: row[ITI] + 10), h4="Cycle (s)"), {}),
    "C/T for the ITI": (table(changed(ITI, lambda row: row[ITI] / 10 + 1), h4="C/T"), {}),
    "a nominal C/T for the group": (table(changed(GROUP, lambda r: r[GROUP][1:]), h1="C/T"), {}),
    "constant durations": (table(without=[CUE, WINDOW]), {"t_seconds": 10, "window_seconds": 10}),
    "a longer window": (
        table(changed(BASELINE, lambda r: 2 * r[BASELINE], changed(WINDOW, lambda _: 20))),
        {"criterion": "rate"},
    ),
    "harmless columns": (
        table([[*r, "F", 310, "ok"] for r in ROWS], more=["Sex", "Weight", "Notes"]),
        {},
    ),
    "one reinforcer": (
        table([[*r, "sucrose"] for r in ROWS], more=["Reinforcer"]),
        {"ignore_others": True},
    ),
    "a day and a session": (
        table([[*r[:2], 2 - r[2] % 2, *r[3:], (r[2] + 1) // 2] for r in ROWS][::-1], more=["Day"]),
        {},
    ),
    "a date and a session": (
        table(
            [[*r[:2], 2 - r[2] % 2, *r[3:], f"2026-05-0{(r[2] + 1) // 2}"] for r in ROWS],
            more=["Date"],
        ),
        {},
    ),
    "sessions with a point": (table(changed(SESSION, lambda row: float(row[SESSION]))), {}),
    "semicolons": (table().replace(",", ";").replace(".", ","), {}),
}
HEADINGS = [
    "subject,group,session,trial,iti,cue_duration,cue_responses,baseline_duration,baseline_responses",
    "Animal ID,Grp,Day,Trial #,ITI,CS dur,CS entries,PreCS dur,PreCS entries",
    "bird,condition,sess,trial_num,iti_s,cs_s,cs_pecks,pre_s,pre_pecks",
    "Mouse,Group,Session no.,Trial in session,ITI [sec],Tone length [sec],Head entries (CS),"
    "Baseline window [sec],Head entries (pre-CS)",
    "ID,Group,Session,TrialNumber,InterTrialInterval,CSDuration,CSResponses,PreCSDuration,PreCSResponses",
    "Subj,Group,Session,Trial,ITI (s),T (s),Responses,Baseline (s),Baseline responses",
]
DATES = [
    ("12/30/25", "12/31/25", "1/2/26"),
    ("30/12/99", "31/12/99", "13/1/00"),
    ("30.10.2025", "3.11.2025", "1.12.2025"),
    ("301025", "31125", "41125"),
    ("20251230", "20260102", "20260110"),
    ("30-Oct-25", "01-Nov-25", "02-Dec-25"),
    ("Mon Dec 29 2025", "Fri Jan 2 2026", "Sat Jan 10 2026"),
    ("2026-03-01 9:30", "2026-03-01 14:30", "2026-03-02T08:00:00Z"),
    ("3/14/26 11:00 AM", "3/14/26 12:10 PM", "3/14/26 1:05 PM"),
    ("46020", "46021", "46030"),
]


def dated(dates, rows=ROWS):
    return table(changed(SESSION, lambda row: dates[row[SESSION] - 1], rows)[::-1], h2="Date")


FORMS |= {dates[0]: (dated(dates), {}) for dates in DATES}
FORMS |= {header: (f"{header}\n{text(rows=ROWS)}", {}) for header in HEADINGS}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_subjects(form):
    content, options = FORMS[form]
    found = read(content, **options)
    expected = read(table(), **options) if "criterion" in options else CLEAN
    assert counts(found) == counts(expected)
    assert groups(found) == [pytest.approx(group) for group in groups(expected)]


def test_subjects_numbered_afresh_in_each_group_stay_apart():
    found = read(table(changed(RAT, lambda row: (int(row[RAT][1:]) - 1) % 3)))
    assert (groups(found), found.subjects[4].subject) == (groups(CLEAN), "g9 1")


def without(*place):
    return [row for row in ROWS if (row[RAT], row[SESSION], row[TRIAL])[: len(place)] != place]


@pytest.mark.parametrize(
    ("rows", "missing"),
    [
        (without("r2", 2, 7), "“r2” has no trial 7 in session “2”"),
        (without("r2", 1, 1), "“r2” has no trial 1 in session “1”"),
        (without("r2", 2, 20), "“r2” has no trial 20 in session “2”"),
        (without("r5", 2), "“r5” has no session 2"),
        (without("r5", 1), "“r5” has no session “1”, which the rest of its group has"),
        (changed(TRIAL, across, without("r9", 2, 20)), "“r9” has no trial 40"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_missing_trial_is_named(rows, missing):
    assert missing in question(table(rows)).text
    assert missing in read(table(rows), allow_gaps=True).read.notes[0]


def number(row):
    return int(row[RAT][1:])


def with_column(heading, cell, rows=ROWS):
    return table([[*row, cell(row)] for row in rows], more=[heading])


def running_totals(rows):
    totals = Counter()
    for row in rows:
        totals[row[RAT], row[SESSION]] += row[POKES]
        yield [*row[:POKES], totals[row[RAT], row[SESSION]], *row[POKES + 1 :]]


def test_a_session_is_missing_only_if_the_rest_of_the_group_has_it():
    days = ("2026-01-05", "2026-01-06", "2026-01-07")
    for rows in (without("r5", 1), without("r5", 2)):
        assert "“r5” has no session “2026-01-0" in question(dated(days, rows)).text
    shorter = [row for row in ROWS if row[GROUP] != "g9" or row[SESSION] > 1]
    assert len(read(table(shorter)).subjects) == 9
    for start in (lambda row: int(row[GROUP][1:]) % 20, number, lambda row: number(row) % 3 == 0):
        staggered = changed(SESSION, lambda r, start=start: f"2026-01-{r[SESSION] + start(r):02}")
        assert counts(read(table(staggered, h2="Date"))) == counts(CLEAN)


# Three cohorts, each with its own rats 0 to 2, that were run one after another.
FIXED = trial_rows(jitter=0)[0]
IN_TURN = [[number(r) % 3, r[GROUP], r[SESSION] + (number(r) - 1) // 3 * 3, *r[3:]] for r in FIXED]
TWO_CUES = [
    [*row[:TRIAL], 2 * row[TRIAL] - i, *row[ITI:POKES], row[POKES] * i, *row[WINDOW:], cue]
    for row in FIXED
    for i, cue in [(1, "light"), (0, "noise")]
]
HABITUATION = [[*r[:POKES], 0, *r[WINDOW:], "before"] for r in ROWS if r[SESSION] == 1]
UNGROUPED = groups(read(table(FIXED)))
DOUBLED = [(2 * ratio, *others) for ratio, *others in UNGROUPED]

# The table, words of the question, the answers to give in turn, and the groups after them.
ASKED = {
    "a trial twice": (
        table([*ROWS, ROWS[64]]),
        "Trial 5 of “r2” is in both row 66 and row 542",
        ["Leave the second out"],
    ),
    "sessions under another word": (table(h2="Block"), "“Block”", ["Block: It holds the sessions"]),
    "sessions that were left unused": (
        table(h2="Run"),
        "“Run”",
        ["Leave it unused", "“Run” tells the sessions apart"],
    ),
    "rats numbered afresh in each cohort": (
        table(changed(RAT, lambda row: number(row) % 3, FIXED), h1="Cohort"),
        "“Cohort”",
        ["Leave it unused", "“Cohort” tells the subjects apart"],
        UNGROUPED,
    ),
    "cohorts that were run in turn": (
        table(IN_TURN, h1="Squad"),
        "“Squad”",
        ["Squad: It tells apart subjects"],
        UNGROUPED,
    ),
    "groups under another word": (table(h1="Arm"), "“Arm”", ["Leave it unused", "By “Arm”"]),
    "two animals with one name": (
        table(IN_TURN, without=[GROUP]),
        "changes between sessions",
        ["Tell them apart by “ITI (s)”"],
        UNGROUPED,
    ),
    "a group that changes": (table(IN_TURN), "changes within", ["They are different"], UNGROUPED),
    "a sex that changes": (
        with_column("Sex", lambda row: "MF"[row[RAT] == "r2" and row[SESSION] == 3]),
        "Row 102, column “Sex” changes within a subject: “r2”",
        ["Take it as one animal"],
    ),
    "dates with two orders": (
        dated(("2/1/26", "3/1/26", "1/2/26")),
        "two orders",
        ["Day, month, year"],
    ),
    "no window": (table(without=[WINDOW]), "window’s duration", ["Give the baseline = 10"]),
    "no cue": (table(without=[CUE]), "cue’s duration", ["Give the cue = 10"]),
    "one unit": (table(h4="ITI"), "“ITI”", ["Seconds"]),
    "a minus sign": (
        table(h6="CS- pokes"),
        "during the cue",
        ["CS- pokes: It holds the responses d"],
    ),
    "a contradiction": (
        table([[*row, 5] for row in ROWS], more=["C/T"]),
        "contradicted",
        ["Go by the first"],
    ),
    "no groups": (table(without=[GROUP]), "in a group alone", ["Group those within"]),
    "pellets": (
        with_column("Pellets", lambda row: 2 * (across(row) < 60)),
        "“Pellets”",
        ["Pellets: It says whether", "Take any number above 0"],
    ),
    "two cues": (table(TWO_CUES, more=["Cue"]), "“Cue”", ["Cue: Keep only “light”"], DOUBLED),
    "two cues, each with its own numbers": (
        table(changed(TRIAL, lambda row: (row[TRIAL] + 1) // 2, TWO_CUES), more=["Cue"]),
        "“Cue”",
        ["Cue: Keep only “light”", "Count them as time between"],
        DOUBLED,
    ),
    "an earlier phase": (
        table(
            HABITUATION + [[*r, "main"] for r in changed(SESSION, lambda r: r[2] + 1)],
            more=["Step"],
        ),
        "“Step”",
        ["Step: Keep only “main”"],
    ),
    "an earlier phase, with its own sessions": (
        table(HABITUATION + [[*row, "main"] for row in ROWS], more=["Step"]),
        "“Step”",
        ["Step: Keep only “main”", "They are in sessions of their own"],
    ),
}


@pytest.mark.parametrize("kind", ASKED)
def test_a_doubt_is_asked_about_and_its_answers_lead_to_the_result(kind):
    content, words, answers, expected = [*ASKED[kind], groups(CLEAN)][:4]
    assert words in question(content).text
    assert groups(follow(content, *answers)) == approximately(expected)


@pytest.mark.parametrize("kind", ASKED)
def test_every_answer_does_what_it_says_and_leads_on(kind):
    check_every_answer(ASKED[kind][0])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (table(without=[SESSION]), "Trial 1 of “r1” is in both row 2 and row 22"),
        (dated(("Monday", "Tuesday", "Friday")), "cannot be put in order"),
        (dated(("3010", "0311", "0411")), "cannot be put in order"),
        (table(without=[ITI]), "iti_seconds=N"),
        (table(without=[BASELINE]), "criterion='three-of-four'"),
        (table(h6="CS rate", h8="Pre-CS rate"), "responses during the cue"),
        (table(h5="CS time"), "holds the cue’s duration"),
        (table(changed(POKES, lambda row: row[POKES] / 4)), "not a whole number"),
        (table(changed(POKES, lambda row: row[POKES] or "")), "an empty cell is not a number"),
        (table(changed(ITI, lambda r: "" if r[TRIAL] == 2 else r[ITI])), "Row 3, column “ITI (s)”"),
        (table(list(running_totals(ROWS))), "“CS pokes” never fall"),
        (table(changed(ITI, lambda row: 90 * row[TRIAL])), "“ITI (s)” never fall"),
        (table(changed(POKES, lambda r: 999 if r is ROWS[4] else r[POKES])), "999, far above"),
        (dated(("11:00", "9:30", "14:00")), "has no date, so it cannot be put in order"),
        (
            table(changed(RAT, lambda row: row[RAT].upper() if row[SESSION] > 1 else row[RAT])),
            "“R1” has no session 1, where another subject stops",
        ),
        (with_column("US", lambda row: "RN"[row[TRIAL] % 2]), "“R” is neither yes nor no"),
        (table(changed(ITI, lambda r: r[ITI] * (3 if r[SESSION] == 2 else 1))), "changes between"),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_a_doubt_is_named(content, words):
    assert words in str(question(content))


def test_each_cue_of_a_split_table_counts_the_others_time():
    found = read(table(TWO_CUES, more=["Cue"]), by="Cue")
    assert groups(found.parts["light"]) == approximately(DOUBLED)
    assert [group.ratio for group in found.parts["noise"].groups] == [6, 18, 54]


def test_a_blank_first_iti_is_the_mean_of_the_others():
    found = read(table(changed(ITI, lambda row: "" if row[TRIAL] == 1 else row[ITI], FIXED)))
    assert groups(found) == approximately(UNGROUPED)


def test_extinction_is_left_out_and_listed():
    later = [[*r[:SESSION], 4, *r[TRIAL:POKES], 0, 10, 5, 0] for r in ROWS if r[SESSION] == 1]
    found = read(table([[*row, 1] for row in ROWS] + later, more=["Reinforced"]))
    assert counts(found) == counts(CLEAN)
    assert found.read.left_out[0].rows == tuple(range(542, 722))
    assert "extinction" in found.read.left_out[0].reason


def test_rewards_between_cues_lower_the_ratio():
    """With 60 rewards in 600 s of cue, and 30 in the ITIs, the rates are 0.1 and 90 / (600 · r)."""
    found = read(with_column("Background rewards", lambda row: row[TRIAL] % 2, FIXED))
    assert [group.ratio for group in found.groups] == pytest.approx([2, 6, 18])


def test_a_trial_with_no_iti_adds_nothing_to_the_sums():
    rows = [["a", "g", 1, i + 1, 80, 10, x, 10, 1] for i, x in enumerate([9, 0, 0, 5, 6, 7])]
    rows[0][ITI] = rows[0][WINDOW] = rows[0][BASELINE] = 0
    (subject,) = read(table(rows)).subjects
    assert subject.record.responses.tolist() == [0, 0, 0, 5, 11, 18]
    assert subject.record.expected.tolist() == [0, 1, 2, 3, 4, 5]
    assert (subject.trial, subject.ratio) == (4, pytest.approx(460 / 60))


@pytest.mark.parametrize("per_session", [2, 5, 20])
def test_chance_alone_does_not_make_a_ratio_change(per_session):
    """Exponential ITIs, in which short sessions differ many times over."""
    itis = np.random.default_rng(per_session).exponential(180, (20, 60)) + 10
    rows = [
        [f"m{i}", "g", n // per_session + 1, n % per_session + 1, round(iti, 2), 10, n % 3, 10, 1]
        for i, own in enumerate(itis.tolist())
        for n, iti in enumerate(own)
    ]
    assert len(read(table(rows)).subjects) == 20


def test_subjects_that_would_be_alone_can_be_grouped_by_nearness():
    found = read(table(without=[GROUP]), tolerance=30)
    assert groups(found) == [pytest.approx(group) for group in groups(CLEAN)]


def test_a_treatment_is_not_taken_for_the_groups():
    rows, _ = trial_rows(subjects=4, jitter=0)
    content = table(changed(GROUP, lambda row: "AB"[int(row[RAT][1:]) % 2], rows))
    found = follow(content, "Analyse each value apart")
    assert [g.n for g in found.parts["A"].groups] == [2, 2, 2]


def test_a_treatment_is_not_offered_as_the_groups():
    content = table(changed(GROUP, lambda row: "AB"[int(row[RAT][1:]) % 2]), h1="Virus")
    answers = offered(question(content))
    assert "Virus: Analyse each value apart" in answers
    assert not any("group_column" in settings for settings in answers.values())


def test_three_of_four_needs_no_baseline_and_no_durations():
    content = "Bird,C/T,Trial,Pecks\n" + text(
        rows=[["a", 5, i + 1, x] for i, x in enumerate([1, 0, 0, 2, 0, 3, 1])]
    )
    found = follow(content, "Use three-of-four")
    assert (counts(found), len(found.criteria)) == ([("a", 4, 3, False)], 1)


@pytest.mark.parametrize("criterion", CRITERIA)
def test_the_summary_is_each_criterions_own_result(criterion):
    found = read(table(), criterion=criterion)
    brief = next(each for each in CLEAN.criteria if each.criterion == criterion)
    assert brief.medians == tuple(group.median for group in found.groups)
    assert (brief.slope, brief.best) == (found.slope, found.theories[0].name)


@pytest.mark.parametrize("options", [{}, {"criterion": "rise", "censored_at": 25}, {"by": "Sex"}])
def test_the_counts_read_back_to_the_same_result(options):
    rows = [[*row, "MF"[int(row[RAT][1:]) % 2]] for row in trial_rows(subjects=6)[0]]
    found = read(table(rows, more=["Sex"]), **options)
    back = read(as_csv(found.counts()))
    assert list(back.parts) == list(found.parts)
    for one, other in zip(
        found.parts.values() or [found], back.parts.values() or [back], strict=True
    ):
        assert (one.groups, one.slope, one.laws) == (other.groups, other.slope, other.laws)
        assert len(one.laws) == 6


def test_json_has_the_subjects_and_not_their_records():
    printed = json.loads(json.dumps(CLEAN, default=as_json, allow_nan=False))
    assert set(printed["subjects"][0]) == {
        "subject",
        "ratio",
        "trial",
        "count",
        "censored",
        "group",
    }
    assert "preview" not in printed["read"]


@pytest.mark.parametrize("example", [samples.example, samples.trials_example])
def test_the_examples_load_and_say_that_they_are_simulated(example):
    found = read(example())
    assert all("simulated" in line for line in example().splitlines()[1:])
    assert (found.read.unused, found.read.notes, len(found.laws)) == ((), (), 6)
    assert -1.2 < found.slope < -0.3


def test_the_templates_load_once_they_are_filled_in():
    assert (
        groups(read(samples.template().replace(",\r\n", ",7\r\n", 1), blanks="missing"))[0][3] == 7
    )
    filled = samples.trials_template().replace(",,", ",3,").replace(",\r\n", ",0\r\n")
    assert [each.trial for each in read(filled).subjects] == [1, 1]
