"""Each kind of table that could be misread is read rightly, or asked about in a way that works."""

import math

import pytest

from asking import (
    COUNT,
    COUNTS,
    NAMES,
    RATIO,
    RATIOS,
    RIGHT,
    SLOW,
    TABLE,
    WITH_SLOW,
    approximately,
    check_every_answer,
    cycle,
    each,
    flags,
    follow,
    offered,
    outcome,
    question,
    read,
    table,
)
from bayes_floor import InputError
from samples import groups, workbook


@pytest.mark.parametrize(
    "heading",
    [
        "C/T",
        "C:T",
        "CT ratio",
        "c_over_t",
        "C.T",
        "Informativeness (C/T)",
        "INF",
        "Ratio",
        "Group (C/T)",
        "Mean C/T",
        "C ÷ T",
    ],
)
def test_headings_for_the_ratio(heading):
    assert groups(read(table({heading: RATIOS} | COUNT))) == RIGHT


@pytest.mark.parametrize(
    "heading",
    [
        "Trials to acquisition",
        "reinforcers_to_criterion",
        "TrialsToAcq",
        "trialstocriterion",
        "Pairings until acquisition",
        "Acquisition trial",
        "Reinforcements",
        "R",
        "count",
        "Median",
        "Trials (median)",
    ],
)
def test_headings_for_the_count(heading):
    assert groups(read(table({"Rat": NAMES} | RATIO | {heading: COUNTS}))) == RIGHT


HARMLESS = {
    "Sex": cycle("M", "F"),
    "Weight (g)": cycle(310, 295, 402, 350),
    "Body weight": cycle(310.5, 295, 402),
    "Notes": cycle("", "average eater", "rat", "total refusal on day 2"),
    "Date": cycle("2026-03-01", "2026-03-02"),
}
OTHERS = {
    "Reinforcement (%)": cycle(100),
    "Male": cycle(0, 1),
    "Age at acquisition": cycle(90, 97, 104, 111),
    "Start time": cycle("09:30", "11:00"),
    "Experimenter": cycle("SD", "Max", "SE"),
    "Species": cycle("rat", "Rat "),
    "Context": cycle("A", "B"),
    "Performance": cycle("good", "average", "poor"),
    "SEM": cycle(4, 7, 9),
    "ID": list(range(101, 110)),
    "Session": cycle(3, 4),
    "Sex (treated)": cycle("M", "F"),
    "Weight loss": cycle(0),
    "log C/T": each(math.log10),
    "Sessions to criterion": each(lambda n: n // 20, COUNTS),
    "Trials to extinction": COUNTS[::-1],
    "Virus": cycle(""),
}
GROUPS = each(lambda ratio: f"G{ratio}")
VAGUE = {"Rat": NAMES, "Ratio": RATIOS, "Trials": COUNTS}


@pytest.mark.parametrize("heading", HARMLESS)
def test_a_harmless_column_is_named_as_unused(heading):
    other = {heading: HARMLESS[heading]}
    for columns in (TABLE | other, other | VAGUE):
        found = read(columns)
        assert (groups(found), found.read.unused) == (RIGHT, (heading,))


@pytest.mark.parametrize("heading", OTHERS)
def test_any_other_column_costs_one_answer(heading):
    other = {heading: OTHERS[heading]}
    for columns in (TABLE | other, other | VAGUE):
        assert [item.name for item in question(columns).items] == [heading]
    found = follow(other | VAGUE, "Leave it unused")
    assert (groups(found), found.read.unused) == (RIGHT, (heading,))


def test_one_question_covers_every_unsettled_column():
    asked = question(TABLE | OTHERS | HARMLESS)
    assert [item.name for item in asked.items] == list(OTHERS)
    assert asked.columns == tuple(range(3, 3 + len(OTHERS)))
    assert asked.items[2].detail == "90, 97, 104, 111"
    assert "a row a subject" in asked.so_far
    assert "“Trials to criterion” (Count)" in asked.so_far
    assert dict(asked.answers) == {"Leave them unused": {"ignore_others": True}}
    assert "ignore_others=True" in str(asked)


@pytest.mark.parametrize(
    ("heading", "role"),
    [
        *((name, "ratio") for name in ["iota", "C-T", "C+T", "Ratio (CS/pre)", "C/T (cue B)"]),
        *(
            (name, "count")
            for name in ["trials2crit", "Trials to criterion (3 of 4)", "Trials/day"]
        ),
    ],
)
def test_a_heading_with_any_other_word_is_not_known(heading, role):
    columns = {heading: RATIOS} | COUNT if role == "ratio" else RATIO | {heading: COUNTS}
    holds = "C/T" if role == "ratio" else "the reinforcements"
    assert groups(follow(columns, f"{heading}: It holds {holds}")) == RIGHT


T = {"CS duration (s)": cycle(8)}

READ = {
    "minutes over seconds": {"Cycle (min)": each(lambda r: r / 4), "T (sec)": cycle(15)} | COUNT,
    "seconds over milliseconds": {"C_s": each(lambda r: r * 2), "cue_ms": cycle(2000)} | COUNT,
    "units in the cells": {"C": each(lambda r: f"{r} min"), "T": cycle("60 s")} | COUNT,
    "plain combinations": {"Rat ID": NAMES, "Cycle time": each(lambda r: r * 8), "T": cycle(8)}
    | COUNT,
    "a unit in words": {"ITI in seconds": each(lambda r: 8 * (r - 1))} | T | COUNT,
    "no names": TABLE | {"Animal": cycle("")},
    "row names": {"": range(9)} | TABLE,
    "row names, read and written again": {"Unnamed: 0": range(9)} | TABLE,
    "an ITI": {"Mean ITI (s)": each(lambda r: 8 * (r - 1))} | T | COUNT,
    "an ITI in minutes": {"Inter-trial interval [min]": each(lambda r: (r - 1) * 8 / 60)}
    | T
    | COUNT,
    "a ratio that agrees": {"ITI (s)": each(lambda r: 8 * (r - 1)), "Ratio": RATIOS} | T | COUNT,
    "rats numbered within groups": {"Group": GROUPS, "Rat": cycle(1, 2, 3)} | RATIO | COUNT,
    "subjects with the names of statistics": TABLE
    | {"Animal": ["SD", "SE", "N", "M", "Max", "Min", "CV", "JB", "AK"]},
    "a column for each group": {
        "C/T = 2.5": COUNTS[:3],
        "CT8": COUNTS[3:6],
        "c/t 32 (n=3)": COUNTS[6:],
    },
    "groups that are only named": TABLE | {"Condition": each(lambda r: "ab"[r > 10])},
    "nearly equal ratios": {"C/T": [2.49, 2.5, 2.51, 8, 8, 8, 31.9, 32, 32.1]} | COUNT,
    "measured ratios in named groups": TABLE
    | {"Group": GROUPS, "C/T": [2.4, 2.5, 2.6, 7.5, 8, 8.5, 30, 32, 34]},
}


@pytest.mark.parametrize("kind", READ)
def test_what_has_one_reading_is_read(kind):
    assert groups(read(table(READ[kind]))) == approximately(RIGHT)


@pytest.mark.parametrize(
    "column",
    [
        {"Censored": SLOW},
        {"is_censored": flags("TRUE", "FALSE")},
        {"Did not learn": flags("x", "")},
        {"Non-learner": flags("Y", "N")},
        {"Learned?": flags("no", "yes")},
        {"Acquired": flags("no", "")},
        {"Reached criterion": flags(0, 1)},
    ],
    ids=str,
)
def test_a_flag_that_says_which_way_round_it_is_is_used(column):
    assert groups(read(table(TABLE | column))) == WITH_SLOW


@pytest.mark.parametrize(
    "rows",
    [
        [["Mean", 32, 21.3]],
        [["Group average", 32, 21.3], ["SD", 32, 10.7], ["n", 32, 3]],
        [["TOTAL:", "", 924]],
        [["", "Median", 64]],
        [[], ["", "* food restricted", ""]],
    ],
    ids=str,
)
def test_summaries_and_notes_are_left_out_and_listed(rows):
    found = read(table(TABLE, *rows))
    assert groups(found) == RIGHT
    assert found.read.left_out[0].rows == tuple(11 + i for i, row in enumerate(rows) if row)


def test_a_row_of_units_goes_with_the_headings():
    assert groups(read("C,T,R\nmin,s,\n2,30,50")) == [(4, 1, 0, 50)]
    assert groups(read("C (min),T,Trials to acq\nmin,s,trials\n2,30,50")) == [(4, 1, 0, 50)]


def test_groups_of_unequal_size_in_columns():
    assert groups(read("C/T 4,C/T 12\n50,20\n60,\n>90,")) == [(4, 3, 1, 60), (12, 1, 0, 20)]


def test_a_note_in_the_last_row_of_columns_stops_nothing():
    found = read("C/T 3,C/T 9,Notes\n50,20,\n60,22,\n70,25,ill\n")
    assert groups(found) == [(3, 3, 0, 60), (9, 3, 0, 22)]


@pytest.mark.parametrize(
    "content",
    [
        "C/T 3,C/T 9\n50,20\n60,\ndid not learn,\n",
        "ITI,CS duration,R\n1:20,10 s,20\n0:20,10 s,50\n0:20,10 s,60\n0:20,10 s,never\n",
    ],
)
def test_a_last_subject_that_never_learned_is_not_taken_for_a_note(content):
    assert groups(read(content, censored_at=400)) == [(3, 3, 1, 60), (9, 1, 0, 20)]


def test_a_count_may_have_its_unit():
    assert groups(read(RATIO | {"Trials to criterion (n)": COUNTS})) == RIGHT


def test_a_group_spans_one_percent_from_its_smallest():
    content = "C/T,R\n100,1\n100.6,2\n101,3\n101.2,4"
    assert groups(read(content)) == approximately([(100.533, 3, 0, 2), (101.2, 1, 0, 4)])
    assert "within 1% were grouped" in read(content).notices[0]
    assert len(read(content, tolerance=0).groups) == 4
    assert read(content, group=101).observer.group == pytest.approx(100.533, abs=1e-3)


def test_a_note_on_not_learning_is_pointed_out():
    found = read(table(TABLE | {"Comments": flags("never learned the task", "")}))
    assert "Row 6, column “Comments”" in found.read.notes[0]


LOGS = each(math.log10, COUNTS)
REPLICATED = "C/T,Trials to criterion{}\n2.5,210,163,305\n8,64,41,77\n32,19,33,12"
PILED = [*COUNTS[:2], 600, *COUNTS[3:]]

WIDE = "C/T 2.5,C/T 8,C/T 32\n210,64,19\n163,41,33\n305,77,12\n"
LABELLED = "Rat,C/T 2.5,C/T 8,C/T 32\n1,210,64,19\n2,163,41,33\n3,305,77,12\n"
ITI = each(lambda r: 8 * (r - 1))
SESSIONS = RATIO | {"Days to criterion": each(lambda n: n / 4, COUNTS)}
IS_C_T, IS_COUNT = "It holds C/T", "It holds the reinforcements"

# The table, words of the question, the answers to give in turn, and the groups after them.
IN_COLUMNS = "210,64,19\n163,41,33\n305,77,12\n"

ASKED = {
    "one unit": ({"C (min)": each(lambda r: r / 4), "T": cycle(15)} | COUNT, "“T”", ["Seconds"]),
    "an unknown unit": (
        {"C (cs)": each(lambda r: r * 8e3), "T (s)": cycle(8)} | COUNT,
        "holds C/T",
        ["C (cs): It holds C, the", "Milliseconds"],
    ),
    "the same strange unit": (
        {"C (ticks)": each(lambda r: r * 8), "T (ticks)": cycle(8)} | COUNT,
        "holds C/T",
        ["C (ticks): It holds C, the", "T (ticks): It holds the cue"],
    ),
    "min, which may be a minimum": (
        {"iti_min": each(lambda n: n / 60, ITI)} | T | COUNT,
        "holds C/T",
        ["iti_min: It holds the ITI", "Minutes"],
    ),
    "minutes with no unit": (
        {"ITI": each(lambda n: n / 60, ITI), "CS duration": cycle(8)} | COUNT,
        "Row 2: C/T is 1.025",
        ["“ITI” is in minutes"],
    ),
    "a C/T that became a date": (table(TABLE, ["z", 46146, 5]), "46146", ["Leave the row out"]),
    "no T": ({"ITI (s)": ITI} | COUNT, "cue’s duration", ["Give the cue’s duration = 8"]),
    "bits": ({"Inf [bits]": each(math.log2)} | COUNT, "C/T", ["Inf [bits]: It holds log2 of C/T"]),
    "a logarithm": ({"lnCT": each(math.log)} | COUNT, "C/T", ["lnCT: It holds ln of C/T"]),
    "less one": ({"C_T_1": each(lambda r: r - 1)} | COUNT, "C/T", ["C_T_1: It holds C/T − 1"]),
    "ITI:CS": ({"ITI:CS": each(lambda r: r - 1)} | COUNT, "C/T", ["ITI:CS: It holds C/T − 1"]),
    "upside down": ({"T/C": each(lambda r: 1 / r)} | COUNT, "C/T", ["T/C: It holds T/C"]),
    "another ratio": (
        {"Ratio": cycle(0.6, 0.8), "C (s)": each(lambda r: r * 8)} | T | COUNT,
        "contradicted",
        ["Go by “C (s)”"],
    ),
    "ITI/T called C/T": (
        {"C/T": each(lambda r: r - 1), "ITI (s)": ITI} | T | COUNT,
        "contradicted",
        ["Go by 1 + “ITI (s)”"],
    ),
    "a vague ratio": (
        {"Ratio": cycle(1, 2, 3), "Infrm": RATIOS} | COUNT,
        "Infrm",
        [f"Infrm: {IS_C_T}"],
    ),
    "logged counts": (RATIO | {"log10_trials": LOGS}, "Which", ["log10_trials: It holds log10"]),
    "logged, unsaid": (RATIO | {"Trials to acq": LOGS}, "logarithms", ["It holds log10"]),
    "days": (SESSIONS, "Which", ["Days to criterion: It holds sessions = 4"]),
    "a group's size": (RATIO | {"Count": cycle(8, 7), "Avg": COUNTS}, "Avg", [f"Avg: {IS_COUNT}"]),
    "a pivot": (
        RATIO | {"Sum of trials to acq": cycle(8, 7), "x1": COUNTS},
        "Which",
        [f"x1: {IS_COUNT}", "Leave it unused"],
    ),
    "all equal": (
        RATIO | {"Trials to acq": cycle(360), "CP": COUNTS},
        "CP",
        ["Leave it unused", "The counts are in another", f"CP: {IS_COUNT}"],
    ),
    "unnamed replicates": (
        REPLICATED.format(",,"),
        "these 2 columns",
        ["column 3: It holds more subjects", "column 4: It holds more subjects"],
    ),
    "a rat a column": (
        REPLICATED.format(",Rat 2,Rat 3").replace("Trials to criterion", "Rat 1"),
        "Which",
        [f"Rat {i}: It holds more subjects" for i in (1, 2, 3)],
    ),
    "numbers for headings": (WIDE.replace("C/T", "G"), "C/T", ["Read it as a column a group"]),
    "means below a gap": (WIDE + ",,\n226,60.7,21.3\n72,18,11", "Row 6", ["Leave them out"]),
    "means with another kind of label": (
        LABELLED + "M,226,60.7,21.3\nSD,72,18,11",
        "“Rat”",
        ["Leave it unused", "Leave them out"],
    ),
    "a treatment": (
        table(TABLE | {"Virus": cycle("a")}, ["y", 8, 3, "b"], ["z", 8, 4, "c"]),
        "“Virus”",
        ["Virus: Keep only “a”"],
    ),
    "exclusions": (
        table(TABLE | {"Exclude": cycle("")}, ["z", 8, 3, "x"]),
        "“Exclude”",
        ["Exclude: Keep only the blanks"],
    ),
    "groups across C/T": (TABLE | {"Group": cycle("Hipp", "PFC")}, "share a C/T", ["Pool them"]),
    "a subject twice": (
        TABLE | {"Animal": cycle("a", "b", "c")},
        "Subjects repeat",
        ["Take each row as a subject"],
    ),
    "a row with no subject": (table(TABLE, ["", 32, 21.3]), "summary", ["Leave such rows out"]),
    "a summary": (
        table({"Who": NAMES} | RATIO | COUNT, ["mean", 32, 21]),
        "“Who”",
        ["Leave it unused", "Leave such rows out"],
    ),
    "sections": (table(TABLE).replace("K6", "Naloxone,,\nK6"), "Row 8 has “Naloxone”", ["Pool"]),
    "means under other names": (
        table(TABLE, ["Mittel a", 2.5, 226], ["Mittel b", 8, 60.7], ["Mittel c", 32, 21.3]),
        "Row 11, column “Trials to criterion” is the mean",
        ["Leave out those rows"],
    ),
    "means and their errors, with a column a group": (
        f"C/T 2.5,C/T 8,C/T 32\n{IN_COLUMNS}226,60.7,21.3\n41.8,10.5,6.2\n",
        "Row 5, column “C/T 2.5” is the mean",
        ["Leave out those rows"],
    ),
    "two columns with one C/T": (
        "Saline,,,Drug\nC/T 2.5,C/T 8,C/T 32,C/T 8\n" + IN_COLUMNS.replace("\n", ",99\n"),
        "share a C/T",
        ["Leave “C/T 8 (column 4)” unused"],
    ),
    "thousands among smaller counts": (
        table(RATIO | {"R": [210, 163, "1.305", *COUNTS[3:6], 19, 33, 12]}),
        "could be 1.305 or 1305",
        ["Decimal comma"],
    ),
    "names like summaries": (
        TABLE | {"Animal": [f"STD {i}" for i in range(3)] + NAMES[3:]},
        "says “STD 0”",
        ["Take them as subjects"],
    ),
    "a row of blank counts, with a column a group": (
        f"C/T 2.5,C/T 8,C/T 32\n{IN_COLUMNS}NA,NA,NA\n",
        "the count is blank (3 in all)",
        ["Missing data"],
    ),
    "a flag": (
        TABLE | {"Event": flags(0, 1)},
        "“Event”",
        ["Event: “1” marks a subject that learned"],
        WITH_SLOW,
    ),
    "a flag from R": (
        TABLE | {"status": flags(1, 2)},
        "“status”",
        ["status: “2” marks a subject that learned"],
        WITH_SLOW,
    ),
    "a flag with a key": (
        TABLE | {"Censored (0=yes)": flags(0, 1)},
        "0=yes",
        ["Censored (0=yes): “1” marks a subject that learned"],
        WITH_SLOW,
    ),
    "a mark": (
        TABLE | {"DNR": flags("x", "")},
        "“DNR”",
        ["DNR: “x” marks a subject that did not learn"],
        WITH_SLOW,
    ),
    "a flag in words": (
        TABLE | {"Outcome": flags("did not learn", "learned")},
        "“Outcome”",
        ["Outcome: “learned” marks a subject that learned"],
        WITH_SLOW,
    ),
    "a flag's third value": (
        table(TABLE | {"Censored": SLOW}, ["z", 8, 50, 2]),
        "Row 11, column “Censored”: “2” is neither",
        ["Leave the row out"],
        WITH_SLOW,
    ),
    "an error among flags": (
        workbook(
            A=[["C/T", "R", "Censored"], [3, 9, None], [3, 7, "#N/A"], [3, 11, "x"], [3, 5, None]]
        ),
        "Row 3, column “Censored”: “#N/A” is neither",
        ["Leave the row out"],
        [(3, 3, 1, 9)],
    ),
    "partial reinforcement": (
        RATIO | {"Trials to criterion": each(lambda n: 4 * n, COUNTS), "P(food)": cycle(0.25)},
        "P(food)",
        ["P(food): It holds numbers to multiply"],
    ),
    "codes for groups": (
        TABLE | {"Group (C/T)": sorted(cycle(1, 2, 3))},
        "far from",
        ["Leave the column unused"],
    ),
    "lengths of training": (
        TABLE | {"Trials run": flags(41, 400)},
        "Trials run",
        ["Trials run: It holds the length of training"],
        WITH_SLOW,
    ),
    "lengths of training, under a vague heading": (
        RATIO | {"R": COUNTS, "Trials": flags(41, 400)},
        "Which",
        [f"R: {IS_COUNT}", "It holds the length of training"],
        WITH_SLOW,
    ),
    "a count of 0": (table(TABLE, ["z", 8, 0]), "Row 11", ["Leave such rows out"]),
    "a pile": (
        table(RATIO | {"R": PILED}, [2.5, 600], [2.5, 100]),
        "2 subjects share",
        ["Take them as not learned"],
        [(2.5, 5, 2, 210), *RIGHT[1:]],
    ),
    "a pile of counts": (
        table(RATIO | COUNT, [2.5, 305], [2.5, 305], [2.5, 9], [2.5, 8]),
        "3 subjects share",
        ["Take it as a count"],
        [(2.5, 7, 0, 210), *RIGHT[1:]],
    ),
    "a code": (
        table(RATIO | COUNT, [8, 999], [8, 1]),
        "999",
        ["Take them as not learned"],
        [RIGHT[0], (8, 5, 1, 64), RIGHT[2]],
    ),
    "two rows of headings": (
        "Design,Trials to criterion\n" + table({"Infm": RATIOS, "Obs": COUNTS}),
        "Which",
        [f"Infm: {IS_C_T}", f"Obs: {IS_COUNT}"],
    ),
    "cells like headings": (
        table(
            {"Bird": NAMES, "Stage": cycle("Acquisition"), "Lvl": RATIOS, "Start": COUNTS},
            ["y", "Acquisition", 8, "Inf"],
            ["z", "Acquisition", 8, 5],
        ),
        "Which",
        [f"Lvl: {IS_C_T}", f"Start: {IS_COUNT}", "Leave it unused"],
        [RIGHT[0], (8, 5, 1, 64), RIGHT[2]],
    ),
    "row names, unquoted": (
        "C/T,R\n" + table({"i": range(1, 10)} | RATIO | COUNT).partition("\n")[2],
        "one heading fewer",
        ["Take the first column for row names"],
    ),
    "names under a blank heading that repeat": (
        {"": cycle("drug", "saline")} | TABLE,
        "column 1",
        ["Leave it unused"],
    ),
}


@pytest.mark.parametrize("kind", ASKED)
def test_a_doubt_is_asked_about_and_its_answers_lead_to_the_result(kind):
    content, words, answers, expected = [*ASKED[kind], RIGHT][:4]
    assert words in question(content).text
    assert groups(follow(content, *answers)) == approximately(expected)


@pytest.mark.parametrize("kind", ASKED)
def test_every_answer_does_what_it_says_and_leads_on(kind):
    check_every_answer(ASKED[kind][0])


@pytest.mark.parametrize(
    ("columns", "options"),
    [
        ({"Inf [bits]": each(math.log2)} | COUNT, {"ratio_scale": "log2"}),
        ({"ITI/T": each(lambda r: r - 1)} | COUNT, {"ratio_scale": "minus-one"}),
        (RATIO | {"LogTrials": LOGS}, {"count_scale": "log10"}),
        (SESSIONS, {"per_session": 4}),
        (
            RATIO | {"Trials": each(lambda n: 2 * n, COUNTS), "% reinforced": cycle(50)},
            {"per_session": 0.5},
        ),
        (REPLICATED.format(",Unnamed: 2,Unnamed: 3"), {"replicates": "3,4"}),
        (RATIO | {"Trials": cycle(400), "R": COUNTS}, {"count_column": "r"}),
    ],
    ids=lambda value: ",".join(value) if isinstance(value, dict) else "",
)
def test_an_option_alone_settles_the_column_that_it_is_about(columns, options):
    assert groups(read(columns, **options)) == approximately(RIGHT)


def test_to_name_a_logarithm_does_not_say_what_it_holds():
    columns = {"log C/T": each(math.log)} | COUNT
    assert groups(follow(columns, "It holds ln of C/T", ratio_column=1)) == approximately(RIGHT)


def test_to_say_that_it_holds_sessions_settles_a_column_headed_as_a_logarithm():
    found = follow(RATIO | {"log trials": COUNTS}, "It holds sessions = 2", count_column=2)
    assert [group.median for group in found.groups] == [420, 128, 38]
    assert "made from" in question(RATIO | {"log R": LOGS}, count_column=2, per_session=2).text


DAYS = {"C/T": [4, 4, 4, 12, 12, 12], "Days to criterion": [9, 6, 7, 2, 3, 5]}


def test_a_length_and_a_ceiling_are_in_the_counts_own_units():
    expected = [(4, 3, 1, 70), (12, 3, 0, 30)]
    assert groups(read(DAYS, per_session=10, censored_at=9)) == expected
    assert groups(read(DAYS | {"Run": [9] * 6}, per_session=10, length_column="Run")) == expected
    assert question(DAYS, per_session=10, censored_at=90).check == "ceiling"
    assert groups(follow(DAYS, "Training ended at 9", per_session=10, censored_at=90)) == expected
    check_every_answer(DAYS, per_session=10, censored_at=90)


@pytest.mark.parametrize(
    ("heading", "whole", "half"),
    [("% reinforced", 100, 50), ("% reinforced", 1, 0.5), ("Fed", "100%", "50 %"), ("p", 1, 0.5)],
)
def test_each_part_can_have_its_own_share_of_reinforced_trials(heading, whole, half):
    columns = {"C/T": [4, 4, 12, 12], "Trials": [90, 80, 30, 20], heading: [whole, half] * 2}
    found = follow(columns, "Multiply each count by its share", by=heading)
    assert [[g.median for g in part.groups] for part in found.parts.values()] == [
        [90, 30],
        [40, 10],
    ]
    assert groups(read(columns, per_session_column=heading)) == [(4, 2, 0, 65), (12, 2, 0, 20)]
    for each_counts, medians in [(0.5, [40, 10]), (10, [400, 100])]:
        found = follow(columns, "Multiply each count", by=heading, per_session=each_counts)
        assert [group.median for group in found.parts[str(half)].groups] == medians


def test_only_keeps_any_of_a_columns_values_and_names_one_that_is_not_there():
    columns = TABLE | {"Dose (a=b)": cycle(0, 1.5, '"high, late"')}
    assert read(columns, only={"Dose (a=b)": "HIGH, late"}).read.rows == 3
    assert read(columns, only="4=0,4=1.5").read.left_out[0].rows == (4, 7, 10)
    with pytest.raises(InputError, match=r"“2” under “Dose .*, which holds “0”, “1.5”"):
        read(columns, only="4=2")
    with pytest.raises(InputError, match="COLUMN=VALUE"):
        read(columns, only="Dose")
    with pytest.raises(InputError, match=r"one or more of .*zeros"):
        read(TABLE, accept="everything")


def test_parts_are_the_results_of_their_own_rows():
    other = each(lambda count: count * 2 + 1, COUNTS)
    rows = [
        [name, "Extinction", ratio, n] for name, ratio, n in zip(NAMES, RATIOS, other, strict=True)
    ]
    content = table({"Rat": NAMES, "Phase": cycle("Acquisition")} | RATIO | COUNT, *rows)
    assert offered(question(content))["Phase: Analyse each value apart"] == {"by": "Phase"}
    assert [group.n for group in read(content, ignore="Phase").groups] == [6, 6, 6]
    found = read(content, by="phase")
    assert (list(found.parts), found.groups, found.slope) == (
        ["Acquisition", "Extinction"],
        (),
        None,
    )
    assert groups(found.parts["Acquisition"]) == RIGHT
    assert groups(found.parts["Extinction"]) == [(r, n, c, 2 * m + 1) for r, n, c, m in RIGHT]
    assert found.parts["Extinction"].laws == read(table(RATIO | {"R": other})).laws


def test_counts_that_version_0_2_saved_read_back_unasked():
    header = "Subject,Group C/T,C/T,Reinforcements to acquisition,Censored\r\n"
    rows = ["r1,3.02,2.9,20,0", "r2,3.02,3.14,20,0", "'=r3,9.1,30,20,0", "SD,9.1,8.8,60,1"]
    assert groups(read(header + "\r\n".join(rows))) == [(3.02, 2, 0, 20), (9.1, 2, 1, None)]
    split = f"Dose,{header}" + "".join(f"{dose},{row}\r\n" for dose in (1, 0.5) for row in rows[:2])
    for options in ({}, {"by": "Dose"}):
        parts = read(split, **options).parts
        assert [groups(parts[dose]) for dose in ("1", "0.5")] == [[(3.02, 2, 0, 20)]] * 2


def test_within_keeps_its_ends():
    content = table({"C": each(lambda ratio: ratio * 0.3), "T": cycle(0.3)} | COUNT)
    found = read(content, within="8,32")
    assert groups(found) == RIGHT[1:]
    assert found.notices[0] == "Left out, with C/T outside 8 to 32: 3 subjects."
    assert read(content, within=(100, 200)).groups == ()


def test_the_laws_take_each_subject_at_its_own_ratio():
    ratios = READ["measured ratios in named groups"]["C/T"]
    grouped = read(table(READ["measured ratios in named groups"]))
    alone = read(table({"C/T": ratios} | COUNT))
    assert (len(grouped.groups), len(alone.groups), len(alone.laws)) == (3, 9, 6)
    assert {fit.name: fit.k for fit in grouped.laws} == {fit.name: fit.k for fit in alone.laws}
    assert "only one C/T" in read("C/T,R\n20,5\n20.1,50\n20.05,19").verdict


def test_the_laws_ask_how_long_a_subject_that_never_learned_was_trained():
    found = read(table(TABLE, ["z", 2.5, "never"]))
    assert (found.laws, found.groups[0].median) == ((), 257.5)
    assert "length of training" in found.verdict
    stopped = read(table(TABLE, ["z", 2.5, "never"]), censored_at=400)
    assert stopped.laws == read(table(TABLE, ["z", 2.5, ">400"])).laws != ()


def test_a_flag_that_the_count_contradicts_is_named():
    content = table(TABLE | {"Learned": cycle("yes")}, ["z", 8, ">400", "yes"])
    assert "Row 11, column “Learned”: “yes” contradicts" in str(question(content))


# The preview.


def roles(preview):
    return {column["name"]: column["role"] for column in preview["columns"]}


def preview_of(content, settings):
    found = outcome(content, **settings)
    return found.data["preview"] if isinstance(found, InputError) else found.read.preview


def test_a_question_shows_how_far_reading_got():
    preview = preview_of("Lab 4\n\nBird,C/T,Sex,Start\nB1,3,F,120\n\nB2,9,M,45", {})
    assert roles(preview) == {"Bird": "subject", "C/T": "ratio", "Sex": "unused", "Start": ""}
    assert [(row["row"], row["cells"][0]) for row in preview["rows"]] == [(4, "B1"), (6, "B2")]
    assert preview["header_row"] == 3
    assert [each["row"] for each in preview["header_rows"]][:3] == [0, 1, 3]
    assert "count_column" in preview["resets"]
    assert "file" not in preview["resets"]


@pytest.mark.parametrize(
    "start", [{}, {"ignore": "Sex,4", "count_column": "3", "ratio_column": "C/T"}]
)
def test_any_role_from_a_columns_menu_becomes_its_role(start):
    content = table(TABLE | {"Odd, one": cycle(4, 5), "Sex": cycle("M", "F")})
    for column in preview_of(content, start)["columns"]:
        for option in column["options"]:
            shown = roles(preview_of(content, start | option["settings"]))[column["name"]]
            # A column that splits the table keeps its other role. A lone replicate is the count.
            also = {"by": column["role"], "replicate": "count"}.get(option["role"])
            assert shown in (option["role"], also), (column["name"], option)
