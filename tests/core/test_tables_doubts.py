"""Each kind of table that could be misread is read rightly, or asked about in a way that works."""

import math
import shlex

import pytest

from bayes_floor import InputError, Question
from samples import groups, read, text

RATIOS = [2.5] * 3 + [8] * 3 + [32] * 3
COUNTS = [210, 163, 305, 64, 41, 77, 19, 33, 12]
RIGHT = [(2.5, 3, 0, 210), (8, 3, 0, 64), (32, 3, 0, 19)]
NAMES = [f"K{i}" for i in range(9)]
RATIO, COUNT = {"C/T": RATIOS}, {"Trials to criterion": COUNTS}
TABLE = {"Animal": NAMES} | RATIO | COUNT

SLOW = [0, 0, 0, 0, 1, 0, 0, 0, 0]
WITH_SLOW = [RIGHT[0], (8, 3, 1, 70.5), RIGHT[2]]


def table(columns, *more):
    return text(rows=[columns, *zip(*columns.values(), strict=True), *more])


def cycle(*values):
    return [values[i % len(values)] for i in range(9)]


def each(function, values=RATIOS):
    return [function(value) for value in values]


def flags(yes, no):
    return [yes if slow else no for slow in SLOW]


def question(content, **options):
    with pytest.raises(Question) as asked:
        read(content, **options)
    return asked.value


def approximately(expected):
    return [pytest.approx(group, rel=1e-3) for group in expected]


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
        "iota",
        "Cycle/trial ratio",
        "Ratio",
        "Programmed C/T",
        "Group (C/T)",
        "Mean C/T",
        "CtoT",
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
        "# trials to learn",
        "No. of trials to reach criterion",
        "Median rewards to acquisition (n)",
        "Pairings until acquisition",
        "Trials to criterion (3 of 4)",
        "Trials to criterion (80% correct)",
        "CS-US pairings to criterion",
        "Acquisition trial",
        "Reinforcements",
        "R",
        "count",
        "Median",
        "Total trials to criterion",
        "Acq (trials)",
        "Reinforcements before acquisition",
        "Trials (median)",
        "Trial of acquisition",
        "trials2crit",
    ],
)
def test_headings_for_the_count(heading):
    assert groups(read(table({"Rat": NAMES} | RATIO | {heading: COUNTS}))) == RIGHT


HARMLESS = {
    "Reinforcement (%)": cycle(100),
    "Housed by": cycle("paired", "single"),
    "Sex": cycle("M", "F"),
    "Male": cycle(0, 1),
    "Weight (g)": cycle(310, 295, 402, 350),
    "Body weight": cycle(310.5, 295, 402),
    "Pre weight": cycle(310, 295, 402),
    "Age (days)": cycle(90, 97, 104, 111),
    "Age at acquisition": cycle(90, 97, 104, 111),
    "Notes": cycle("", "average eater", "rat", "total refusal on day 2"),
    "Date": cycle("2026-03-01", "2026-03-02"),
    "Date acquired": cycle("2026-03-01", "2026-03-02"),
    "Surgery date": cycle("1/3/26", "2/3/26"),
    "Start time": cycle("09:30", "11:00"),
    "Cage": cycle(11, 12, 14, 15),
    "Box #": cycle(1, 2, 3, 4),
    "Experimenter": cycle("SD", "Max", "SE"),
    "Strain": cycle("SD", "Wistar"),
    "Cohort": cycle(1, 2),
    "Species": cycle("rat", "Rat "),
    "Experiment": cycle(2),
    "Group": each(lambda ratio: f"G{ratio}"),
    "Condition": each(lambda ratio: "short" if ratio < 10 else "long"),
    "Schedule": each(lambda ratio: f"VT{ratio}"),
    "CS": cycle("tone", "light"),
    "CS type": cycle("tone", "light"),
    "Context": cycle("A", "B"),
    "Reinforcer": cycle("sucrose", "grain"),
    "Lever side": cycle("left", "right"),
    "Tone frequency (kHz)": cycle(3, 12),
    "Status": cycle("ok", "culled", "retired"),
    "Excluded": cycle("no"),
    "Handled": cycle("yes", "no"),
    "Latency (s)": cycle(1.2, 3.4, 2.2),
    "Session length (min)": cycle(30, 60),
    "n": cycle(8, 7),
    "No. of rats": cycle(8, 7),
    "Ear tag": cycle(12, 45, 71),
    "Estrous stage": cycle("P", "E", "D"),
    "Performance": cycle("good", "average", "poor"),
    "Video": cycle("yes", "no"),
    "Run on": cycle("05/01/2026", "2026/01/17"),
    "SEM": cycle(4, 7, 9),
    "ID": list(range(101, 110)),
}


@pytest.mark.parametrize("heading", HARMLESS)
@pytest.mark.parametrize("needed", [TABLE, {"Rat": NAMES, "Ratio": RATIOS, "Trials": COUNTS}])
def test_a_harmless_column_is_named_as_unused(needed, heading):
    other = {heading: HARMLESS[heading]}
    for columns in (needed | other, other | needed):
        found = read(table(columns))
        assert (groups(found), found.read.unused) == (RIGHT, (heading,))


T = {"CS duration (s)": cycle(8)}

READ = {
    "minutes over seconds": {"Cycle (min)": each(lambda r: r / 4), "T (sec)": cycle(15)} | COUNT,
    "seconds over milliseconds": {"C_s": each(lambda r: r * 2), "cue_ms": cycle(2000)} | COUNT,
    "units in the cells": {"C": each(lambda r: f"{r} min"), "T": cycle("60 s")} | COUNT,
    "the same strange unit": {"C (ticks)": each(lambda r: r * 8), "T (ticks)": cycle(8)} | COUNT,
    "an ITI": {"Mean ITI (s)": each(lambda r: 8 * (r - 1))} | T | COUNT,
    "an ITI in minutes": {"Inter-trial interval [min]": each(lambda r: (r - 1) * 8 / 60)}
    | T
    | COUNT,
    "an ITI and a bare CS": {"ITI": each(lambda r: 8 * (r - 1)), "CS": cycle(8)} | COUNT,
    "a ratio that agrees": {"ITI (s)": each(lambda r: 8 * (r - 1)), "Ratio": RATIOS} | T | COUNT,
    "a logarithm beside it": RATIO | {"log C/T": each(math.log10)} | COUNT,
    "sessions beside it": TABLE | {"Sessions to criterion": each(lambda n: n // 20, COUNTS)},
    "extinction beside it": TABLE | {"Trials to extinction": COUNTS[::-1]},
    "rats numbered within groups": {"Group": HARMLESS["Group"], "Rat": cycle(1, 2, 3)}
    | RATIO
    | COUNT,
    "subjects with the names of statistics": TABLE
    | {"Animal": ["SD", "SE", "N", "M", "Max", "Min", "CV", "JB", "AK"]},
    "a column for each group": {
        "C/T = 2.5": COUNTS[:3],
        "CT8": COUNTS[3:6],
        "c/t 32 (n=3)": COUNTS[6:],
    },
    "nearly equal ratios": {"C/T": [2.49, 2.5, 2.51, 8, 8, 8, 31.9, 32, 32.1]} | COUNT,
    "measured ratios in named groups": TABLE
    | {"Group": HARMLESS["Group"], "C/T": [2.4, 2.5, 2.6, 7.5, 8, 8.5, 30, 32, 34]},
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
        {"Outcome": flags("did not learn", "learned")},
        {"Verdict": flags("censored", "acquired")},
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


def test_groups_of_unequal_size_in_columns():
    assert groups(read("C/T 4,C/T 12\n50,20\n60,\n>90,")) == [(4, 3, 1, 60), (12, 1, 0, 20)]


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

# The table, words of the question, the answer as it is in the message, and the groups after it.
ASKED = {
    "one unit": (
        {"C (min)": each(lambda r: r / 4), "T": cycle(15)} | COUNT,
        "unit of “T”",
        "--t-unit s",
    ),
    "an unknown unit": (
        {"C (cs)": each(lambda r: r * 8e3), "T (s)": cycle(8)} | COUNT,
        "unit",
        "--c-unit ms",
    ),
    "bits": ({"Inf [bits]": each(math.log2)} | COUNT, "made from C/T", "--ratio-scale log2"),
    "a logarithm": ({"lnCT": each(math.log)} | COUNT, "made from", "--ratio-scale ln"),
    "less one": ({"C_T_1": each(lambda r: r - 1)} | COUNT, "made from", "--ratio-scale minus-one"),
    "I/T": ({"I/T ratio": each(lambda r: r - 1)} | COUNT, "made from", "--ratio-scale minus-one"),
    "ITI:CS": ({"ITI:CS": each(lambda r: r - 1)} | COUNT, "made from", "--ratio-scale minus-one"),
    "upside down": ({"T/C": each(lambda r: 1 / r)} | COUNT, "made from", "--ratio-scale inverse"),
    "another ratio": (
        {"Ratio": cycle(0.6, 0.8), "C (s)": each(lambda r: r * 8)} | T | COUNT,
        "contradicted",
        "--c-column 'C (s)'",
    ),
    "ITI/T called C/T": (
        {"C/T": each(lambda r: r - 1), "ITI (s)": each(lambda r: 8 * r - 8)} | T | COUNT,
        "contradicted",
        "--iti-column 'ITI (s)'",
    ),
    "a vague ratio": (
        {"Ratio": cycle(1, 2, 3), "Infrm": RATIOS} | COUNT,
        "C/T",
        "--ratio-column Infrm",
    ),
    "a trace interval": (
        READ["an ITI"] | {"Trace (s)": cycle(4)},
        "more than",
        "--ignore 'Trace (s)'",
    ),
    "logged counts": (RATIO | {"log10_trials": LOGS}, "made from", "--count-scale log10"),
    "logged, unsaid": (RATIO | {"Trials to acq": LOGS}, "logarithms", "--count-scale log10"),
    "days": (
        RATIO | {"Days to criterion": each(lambda n: n / 4, COUNTS)},
        "sessions",
        "--per-session 4",
    ),
    "a group's size": (
        RATIO | {"Count": cycle(8, 7), "Avg": COUNTS},
        "Which",
        "--count-column Avg",
    ),
    "a pivot": (
        RATIO | {"Sum of trials to acq": cycle(8, 7), "x1": COUNTS},
        "Which",
        "--count-column x1",
    ),
    "training": (RATIO | {"Trials run": cycle(500), "R": COUNTS}, "Which", "--count-column R"),
    "an unknown rival": (
        RATIO | {"Trials": cycle(400, 420), "CP": COUNTS},
        "Which",
        "--count-column CP",
    ),
    "all equal": (
        RATIO | {"Trials to acq": cycle(360), "CP": COUNTS},
        "Every",
        "--count-column CP",
    ),
    "another thing's count": (RATIO | {"Trials to asymptote": COUNTS}, "Which", "--count-column 2"),
    "two criteria": (TABLE | {"Trials to criterion strict": PILED}, "Which", "--count-column 3"),
    "unnamed replicates": (
        REPLICATED.format(",,"),
        "more subjects",
        "--replicates 'column 3,column 4'",
    ),
    "replicates from pandas": (
        REPLICATED.format(",Unnamed: 2,Unnamed: 3"),
        "more",
        "--replicates 3,4",
    ),
    "a rat a column": (
        REPLICATED.format(",Rat 2,Rat 3").replace("Trials to criterion", "Rat 1"),
        "each of them",
        "--replicates 'Rat 1,Rat 2,Rat 3'",
    ),
    "numbers for headings": (
        "G 2.5,G 8,G 32\n210,64,19\n163,41,33\n305,77,12",
        "C/T",
        "--layout wide",
    ),
    "species": (TABLE | {"Species": cycle("dove", "rat")}, "belong together", "--ignore Species"),
    "species, unsaid": (
        TABLE | {"Prep": cycle("mouse", "rat")},
        "belong together",
        "--ignore Prep",
    ),
    "experiments": (TABLE | {"Expt. no": cycle(1, 2)}, "belong together", "--ignore 'Expt. no'"),
    "doses": (
        TABLE | {"Dose (mg/kg)": cycle(0, 0.1)},
        "belong together",
        "--ignore 'Dose (mg/kg)'",
    ),
    "groups across C/T": (TABLE | {"Group": cycle("Hipp", "PFC")}, "share a C/T", "--ignore Group"),
    "a subject twice": (
        TABLE | {"Animal": cycle("a", "b", "c")},
        "Subjects repeat",
        "--ignore Animal",
    ),
    "a row with no subject": (table(TABLE, ["", 32, 21.3]), "summary", "--skip-rows 11"),
    "a summary": (
        table({"Who": NAMES} | RATIO | COUNT, ["mean", 32, 21]),
        "summary",
        "--skip-rows 11",
    ),
    "sections": (table(TABLE).replace("K6", "Pigeons,,\nK6"), "sections", "--skip-rows 8"),
    "exclusions": (
        table(TABLE | {"Exclude": cycle(0)}, ["z", 8, 3, 1]),
        "left out",
        "--skip-rows 11",
    ),
    "a flag": (
        TABLE | {"Event": flags(0, 1)},
        "did not learn",
        "--learned-column Event",
        WITH_SLOW,
    ),
    "a flag from R": (
        TABLE | {"status": flags(1, 2)},
        "not learn",
        "--learned-column status",
        WITH_SLOW,
    ),
    "experiments under a harmless heading": (
        TABLE | {"Source": cycle("Exp 1", "Exp 2")},
        "may not belong together",
        "--ignore Source",
    ),
    "two schedules": (TABLE | {"% rewarded": cycle(50, 100)}, "“50”, “100”", "--ignore 4"),
    "partial reinforcement": (
        RATIO | {"Trials to criterion": each(lambda n: 4 * n, COUNTS), "Reward prob": cycle(0.25)},
        "some trials were not reinforced",
        "--per-session 0.25",
    ),
    "a flag from SAS": (
        TABLE | {"CNSR": SLOW},
        "did not learn",
        "--censored-column CNSR",
        WITH_SLOW,
    ),
    "a flag with a key": (
        TABLE | {"Censored (0=yes)": flags(0, 1)},
        "not learn",
        "--learned-column 4",
        WITH_SLOW,
    ),
    "marks on the slowest": (
        TABLE | {"DNR": [0, 0, 1, *[0] * 6]},
        "did not learn",
        "--censored-column DNR",
        [(2.5, 3, 1, 210), *RIGHT[1:]],
    ),
    "a column of units": (
        READ["an ITI and a bare CS"] | {"Unit": cycle("s")},
        "units",
        "--ignore Unit",
    ),
    "a difference": ({"C − T": cycle(1, 2, 3), "x": RATIOS} | COUNT, "C/T", "--ratio-column x"),
    "a qualified ratio": (
        {"Ratio (CS/pre)": cycle(1, 2), "y": RATIOS} | COUNT,
        "C/T",
        "--ratio-column y",
    ),
    "codes for groups": (TABLE | {"Group (C/T)": sorted(cycle(1, 2, 3))}, "far from", "--ignore 4"),
    "a bare flag": (
        TABLE | {"Criterion": flags("N", "Y")},
        "not",
        "--learned-column Criterion",
        WITH_SLOW,
    ),
    "lengths of training": (
        TABLE | {"Trials run": flags(41, 400)},
        "may not have learned",
        "--length-column 'Trials run'",
        WITH_SLOW,
    ),
    "a pile": (
        table(RATIO | {"R": PILED}, [2.5, 600], [2.5, 100]),
        "2 subjects share",
        "--censored-at 600",
        [(2.5, 5, 2, 210), *RIGHT[1:]],
    ),
    "a pile of counts": (
        table(RATIO | COUNT, [2.5, 305], [2.5, 305], [2.5, 9], [2.5, 8]),
        "3 subjects share",
        "--censored-at none",
        [(2.5, 7, 0, 210), *RIGHT[1:]],
    ),
    "a code": (
        table(RATIO | COUNT, [8, 999], [8, 1]),
        "999",
        "--censored-at 999",
        [RIGHT[0], (8, 5, 1, 64), RIGHT[2]],
    ),
    "two rows of headings": (
        "Design,Trials to criterion\n" + table({"Infm": RATIOS, "Obs": COUNTS}),
        "Rows 1 and 2",
        "--header-row 2 --ratio-column 1 --count-column 2",
    ),
    "cells like headings": (
        table(
            {"Bird": NAMES, "Stage": cycle("Acquisition"), "Lvl": RATIOS, "Start": COUNTS},
            ["y", "Acquisition", 8, "Inf"],
            ["z", "Acquisition", 8, 5],
        ),
        "“Bird”, “Stage”, “Lvl”, “Start”",
        "--ratio-column Lvl --count-column Start",
        [RIGHT[0], (8, 5, 1, 64), RIGHT[2]],
    ),
    "row names, unquoted": (
        "C/T,R\n" + table({"i": range(1, 10)} | RATIO | COUNT).partition("\n")[2],
        "one heading fewer",
        "--row-names yes",
    ),
}


@pytest.mark.parametrize("kind", ASKED)
def test_a_doubt_is_asked_about_and_its_answer_works(kind):
    content, words, answer, expected = [*ASKED[kind], RIGHT][:4]
    content = content if isinstance(content, str) else table(content)
    said, typed = str(question(content)), shlex.split(answer)
    assert words in said
    assert typed[0] in said
    options = {
        flag[2:].replace("-", "_"): v for flag, v in zip(typed[::2], typed[1::2], strict=True)
    }
    assert groups(read(content, **options)) == approximately(expected)


@pytest.mark.parametrize("kind", ASKED)
def test_no_answer_brings_the_same_question_back(kind):
    content = ASKED[kind][0] if isinstance(ASKED[kind][0], str) else table(ASKED[kind][0])
    asked = question(content).data["question"]
    answers = [{asked["setting"]: option} for option in asked["options"]]
    answers += [{k: v or "2" for k, v in each["settings"].items()} for each in asked["answers"]]
    assert answers
    for answer in answers:
        assert after(content, answer) != asked["text"]


def after(content, answer):
    try:
        read(content, **answer)
    except InputError as error:
        return error.data.get("question", {}).get("text")


def test_parts_are_the_results_of_their_own_rows():
    other = each(lambda count: count * 2 + 1, COUNTS)
    rows = [
        [name, "Extinction", ratio, n] for name, ratio, n in zip(NAMES, RATIOS, other, strict=True)
    ]
    content = table({"Rat": NAMES, "Phase": cycle("Acquisition")} | RATIO | COUNT, *rows)
    assert "--by Phase" in str(question(content))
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
    assert grouped.laws == alone.laws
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
    try:
        return read(content, **settings).read.preview
    except InputError as error:
        return error.data["preview"]


def test_a_question_shows_how_far_reading_got():
    asked = question("Lab 4\n\nBird,C/T,Sex,Start\nB1,3,F,120\n\nB2,9,M,45")
    preview = asked.data["preview"]
    assert (asked.field, asked.data["question"]["setting"]) == ("count_column", "count_column")
    assert roles(preview) == {"Bird": "subject", "C/T": "ratio", "Sex": "unused", "Start": "unused"}
    assert [(row["row"], row["cells"][0]) for row in preview["rows"]] == [(4, "B1"), (6, "B2")]
    assert (preview["header_row"], asked.menus["header_row"][:3]) == (3, ["0", "1", "3"])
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
