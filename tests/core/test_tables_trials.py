"""A row a trial: any arrangement of the same trials gives the same subjects, or a named doubt."""

import json
import random

import pytest

from bayes_floor import Question
from bayes_floor.acquisition.criteria import CRITERIA
from bayes_floor.export import as_csv
from bayes_floor.results import as_json
from samples import TRIAL_HEADER, groups, read, text, trial_rows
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


def question(content, **options):
    with pytest.raises(Question) as asked:
        read(content, **options)
    return str(asked.value)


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
    "an ITI in minutes": (table(changed(ITI, lambda row: row[ITI] / 60), h4="ITI_min"), {}),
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
    "one reinforcer": (table([[*r, "sucrose"] for r in ROWS], more=["Reinforcer"]), {}),
    "sessions with a point": (table(changed(SESSION, lambda row: float(row[SESSION]))), {}),
    "semicolons": (table().replace(",", ";").replace(".", ","), {}),
}
HEADINGS = [
    "subject,group,session,trial,iti,cue_duration,cue_responses,baseline_duration,baseline_responses",
    "Animal ID,Grp,Day,Trial #,ITI,CS dur,CS,PreCS dur,PreCS",
    "bird,condition,sess,trial_num,iti_s,cs_s,n_cs,pre_s,n_pre",
    "Mouse,Group,Session no.,Trial in session,ITI [sec],Tone length [sec],Head entries (CS),"
    "Baseline window [sec],Head entries (pre-CS)",
    "ID,Group,Block,TrialNumber,InterTrialInterval,CSDuration,CSResponses,PreCSDuration,PreCSResponses",
    "Subj,Group,Session,Trial,ITI (s),T (s),Responses,Baseline (s),Baseline responses",
]
FORMS |= {header: (f"{header}\n{text(rows=ROWS)}", {}) for header in HEADINGS}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_subjects(form):
    content, options = FORMS[form]
    found, expected = (
        read(content, **options),
        read(table(), criterion=options.get("criterion", "odds")),
    )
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
        (without("r5", 1), "“r5” has no session 1"),
        (changed(TRIAL, across, without("r9", 2, 20)), "“r9” has no trial 40"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_missing_trial_is_named(rows, missing):
    assert missing in question(table(rows))
    assert "trials are missing" in read(table(rows), allow_gaps=True).read.notes[0]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (table([*ROWS, ROWS[64]]), "Trial 5 of “r2” is in both row 66 and row 542"),
        (table(without=[SESSION]), "Trial 1 of “r1” is in both row 2 and row 22"),
        (table(changed(SESSION, lambda row: f"{row[SESSION]}/3/26")), "cannot be put in order"),
        (table(without=[WINDOW]), "--window-seconds"),
        (table(without=[CUE]), "--t-seconds"),
        (table(without=[ITI]), "--iti-seconds"),
        (table(without=[BASELINE]), "Choose from “three-of-four”. Use --criterion"),
        (table(h4="ITI"), "--iti-unit"),
        (table(h6="CS rate", h8="Pre-CS rate"), "responses during the cue"),
        (table(changed(POKES, lambda row: row[POKES] / 4)), "not a whole number of responses"),
        (table(changed(POKES, lambda row: row[POKES] or "")), "an empty cell is not a number"),
        (
            table(
                changed(CUE, lambda row: 100 * across(row)), h4="ITI", h5="CS time", h7="Pre dur"
            ),
            "time of day",
        ),
        (table(changed(GROUP, lambda _: 5), h1="C/T"), "contradicted"),
        (table(without=[GROUP]), "in a group alone"),
        (table([[*r, 2 * (r[TRIAL] % 2)] for r in ROWS], more=["Pellets"]), "--reinforced-column"),
        (table([[*r, "RN"[r[TRIAL] % 2]] for r in ROWS], more=["US"]), "write it as yes and no"),
        (table(changed(GROUP, lambda row: "AB"[row[TRIAL] % 2])), "changes within a subject"),
        (table([[*r, "CS+" if r[TRIAL] % 2 else "CS-"] for r in ROWS], more=["Stimulus"]), "--by"),
        (table([[*r, r[SESSION] // 3] for r in ROWS], more=["Phase"]), "--by Phase"),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_a_doubt_is_named(content, words):
    assert words in question(content)


def test_subjects_that_would_be_alone_can_be_grouped_by_nearness():
    found = read(table(without=[GROUP]), tolerance=30)
    assert groups(found) == [pytest.approx(group) for group in groups(CLEAN)]


def test_a_treatment_is_not_taken_for_the_groups():
    rows, _ = trial_rows(subjects=4, jitter=0)
    content = table(changed(GROUP, lambda row: "AB"[int(row[RAT][1:]) % 2], rows))
    assert "--by Group" in question(content)
    assert [g.n for g in read(content, by="Group").parts["A"].groups] == [2, 2, 2]


def test_three_of_four_needs_no_baseline_and_no_durations():
    content = "Bird,C/T,Trial,Pecks\n" + text(
        rows=[["a", 5, i + 1, x] for i, x in enumerate([1, 0, 0, 2, 0, 3, 1])]
    )
    assert "no baseline was found" in question(content)
    found = read(content, criterion="three-of-four")
    assert (counts(found), len(found.criteria)) == ([("a", 4, 3, False)], 1)


@pytest.mark.parametrize("criterion", CRITERIA)
def test_the_summary_is_each_criterions_own_result(criterion):
    found = read(table(), criterion=criterion)
    brief = next(each for each in CLEAN.criteria if each.criterion == criterion)
    assert brief.medians == tuple(group.median for group in found.groups)
    assert (brief.slope, brief.best) == (found.slope, found.laws[0].name)


@pytest.mark.parametrize("options", [{}, {"criterion": "rise", "censored_at": 25}, {"by": "Sex"}])
def test_the_counts_read_back_to_the_same_result(options):
    rows = [[*row, "MF"[int(row[RAT][1:]) % 2]] for row in trial_rows(subjects=6)[0]]
    found = read(table(rows, more=["Sex"]), **options)
    back = read(as_csv(found.counts()), by=options.get("by"))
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
