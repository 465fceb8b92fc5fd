"""Files as people save them give the clean file's result, or a message that names the cause."""

import csv
import datetime
import io
import pickle
import re
import warnings
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from asking import follow, offered, question, read
from bayes_floor import InputError, data
from bayes_floor.tables.settings import MOST_BYTES
from fuzzing import bounded_reply
from samples import (
    CLEAN,
    EXPECTED,
    FORMS,
    HEADER,
    ROWS,
    groups,
    open_document,
    text,
    workbook,
)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_result(form):
    has_others = form in ("other columns", "xlsx, offset, with notes and dates")
    assert groups(follow(FORMS[form], *(["Leave it unused"] if has_others else []))) == EXPECTED


@pytest.mark.parametrize(
    "header",
    [
        "Inf,R",
        "informativeness,Trials to criterion",
        "Ratio (C/T),Reinforcements (median)",
        "c_t_ratio,trials_to_acq",
        "ratio,count",
    ],
)
def test_usual_headings(header):
    assert groups(read(f"{header}\n3,10\n9,4")) == [(3, 1, 0, 10), (9, 1, 0, 4)]


def test_the_ratio_from_c_and_t():
    expected = [(4.5, 2, 0, 15)]
    assert groups(read("T (s),C (s),Trials\n0.2,0.9,10\n2,9,20")) == expected
    named = {"c_column": "B", "t_column": "a", "count_column": 3}
    assert groups(read("a,b,x\n0.2,0.9,10\n2,9,20", **named)) == expected
    named = {"ratio_column": "B", "t_column": "a", "count_column": 3}
    assert groups(read("a,b,x\n2,9,20", **named)) == [(9, 1, 0, 20)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["a", "Zoé", "Крыса", "被験体", "Â£"])
def test_valid_unicode_is_read_as_it_is(encoding, name):
    content = f"Rat,C/T,R,{name}\na,3,≥420,x\nb,3,10,y\nc,3,20,y".encode(encoding)
    found = read(content, ignore_others=True)
    assert (groups(found), found.read.unused) == ([(3, 3, 1, 20)], (name,))


@pytest.mark.parametrize(
    ("content", "answers"),
    [
        ("x,y\n3,10", ["x: It holds C/T", "y: It holds the reinforcements"]),
        ("3\t10\n", ["column 1: It holds C/T", "column 2: It holds the reinforcements"]),
        ("C/T − 1,R\n2,10", ["C/T − 1: It holds C/T − 1"]),
        ("C/T,c/t,R\n3,4,10", ["C/T (column 1): It holds C/T"]),
        ("C/T,Trials,R\n3,7,10", ["R: It holds the reinforcements"]),
        ("C/T;R\n3;10,000", ["Decimal comma"]),
        ("C/T,R\n3,10\n3,NA", ["Missing data"]),
        (workbook(A=[["C/T", "R"], [9, 9]], B=[["Inf", "R"], [3, 10]]), ["B"]),
        (workbook(A=[["x", "y"], [9, 9], [4, 4]], B=[["Inf", "R"], [3, 10]]), ["B"]),
        ("x,y\n5,6\n7,8\n\nC/T,Median\n3,10", ["Row 5"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_doubt_is_a_question(content, answers):
    assert groups(follow(content, *answers)) == [(3, 1, 0, 10)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("C/T,R" + ",x" * 2000 + "\n3,1", "2,000 columns"),
        ("Just a sentence.", "No table was found"),
        ("C/T,R\n", "no numbers under the headings in row 1"),
        ("Title\n\nC/T,R\n3,10\n3,ten", "Row 5, column “R”: “ten” is not a number"),
        ("C/T,R\n3,-1", "Row 2, column “R”: “-1” is not a count"),
        ("C/T,R\n3,1e999", "is not a count"),
        ("C/T,R\n,5", "Row 2, column “C/T”: an empty cell is not a number"),
        ("C/T,R\n>3,5", "“>3” is not a number"),
        ("C,T,R\n3,0,5", "Row 2, column “T”"),
        ("C/T,R\n3,1\n4,5,80", "Row 3, column 3: there are more cells"),
        ('C/T,R,Note\n3,1,"open\n4,5,x\n', "Row 2: a quotation mark"),
        ('C/T,R,Note\n3,1,"\n4,5,x\n9,2,"\n', "Row 2: a quotation mark"),
        ("C/T,R\n3,1\n4,2\n\n9,ten", "Row 5, column “R”"),
        ("C/T,R\n3,1\nC/T,R\n4,2", "Row 3"),
        (workbook(A=[["C/T", "R"], [3, "#DIV/0!"]]), "Row 2, column “R”: “#DIV/0!”"),
        (workbook(A=[["C/T", "R"], [3, 1], [9, True]]), "“True” is not a number"),
        (workbook(A=[["C/T", "R"], [datetime.date(2026, 5, 4), 9], [3, 9]]), "“2026-05-04” is not"),
        (workbook(A=[["C/T", "R"], ["=60/20", 9]]), "formulas that were never calculated"),
        (workbook(A=[["C/T", "R"], [3, "=4+5"]]), "formulas that were never calculated"),
        (workbook(A=[["C/T", "R", "Censored"], [3, 9, "=B2>8"]]), "never calculated"),
        (workbook(lambda b: b["A"].cell(1048576, 16384, 1), A=[["C/T", "R"]]), "“A” has a stray"),
        ("<html><table><tr><td>C/T</td><td>R</td></tr></table></html>", "HTML or XML"),
        ('\ufeff<?xml version="1.0"?>\n<Workbook>3,4</Workbook>', "HTML or XML"),
        (FORMS["xlsx"][:900], "not a workbook that can be read"),
        (b"\xd0\xcf\x11\xe0....", "not a workbook that can be read"),
        (CLEAN.encode("utf-16-le"), "Save it as CSV UTF-8"),
        (
            "C/T,R\n" + "".join(f"{2 * 1.015**i:.3f},{i + 1}\n" for i in range(501)),
            "more than 500 different",
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_anything_else_is_named(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_limits_on_size():
    with pytest.raises(InputError, match="limit of 50 MB"):
        read(bytes(MOST_BYTES + 1))
    bomb = io.BytesIO()
    with (
        zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as z,
        z.open("x", "w") as part,
    ):
        for _ in range(401):
            part.write(bytes(10**6))
    with pytest.raises(InputError, match="limit of 400 MB"):
        read(bomb.getvalue())


def test_no_row_is_dropped_silently():
    found = read("A title\nid,C/T,R\na,3,10\nb,3,\nc,,\n", blanks="missing")
    assert found.read.notes == (
        "The table starts in row 2; what is above it was not read.",
        "Left out, having neither a C/T nor a count: row 5.",
        "Blank counts were left out as missing: row 4.",
    )
    assert [each.rows for each in found.read.left_out] == [(5,), (4,)]


def test_three_ways_to_say_not_learned():
    def with_slowest(cell, **options):
        return groups(read(f"C/T,R\n3,1\n3,20\n3,30\n3,{cell}\n3,{cell}", **options))

    for found in (
        with_slowest("> 420"),
        with_slowest(420, censored_at=420),
        with_slowest("NaN", blanks="never"),
    ):
        assert found == [(3, 5, 2, 30)]
    assert with_slowest("", blanks="missing") == [(3, 3, 0, 20)]


def test_a_changed_file_is_read_again(tmp_path):
    for count in (1, 2):
        (tmp_path / "a.csv").write_text(f"C/T,R\n3,{count}")
        assert groups(data(tmp_path / "a.csv")) == [(3, 1, 0, count)]


def test_a_merged_cell_holds_down_its_rows():
    rows = [[None, *HEADER], [None, "a", 6, 30], [None, "b", None, 50], [None, "c", 12, 9]]
    content = workbook(lambda book: book["A"].merge_cells("C2:C3"), A=rows)
    assert groups(read(content)) == [(6, 2, 0, 40), (12, 1, 0, 9)]


def rezipped(content, part, change):
    """A workbook with one part of its XML changed."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(copy, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()) if part in name else old.read(name))
    return copy.getvalue()


FLAGGED = [["C/T", "R", "Censored"], [3, 10, ""], [3, 20, "yes"], [3, 30, "?"], [3, 40, ""]]


def test_a_merged_cell_holds_down_its_rows_in_ods_too():
    def merge(xml):
        start = '<table:table-cell office:value-type="string"'
        xml = xml.replace(
            f"{start}><text:p>yes", f'{start} table:number-rows-spanned="2"><text:p>yes'
        )
        return xml.replace(
            f"{start}><text:p>?</text:p></table:table-cell>", "<table:covered-table-cell/>"
        )

    assert groups(read(rezipped(open_document(FLAGGED), "content", merge))) == [(3, 4, 2, 40)]


def test_hidden_rows_are_asked_about():
    def hide(book):
        book["A"].row_dimensions[3].hidden = book["A"].row_dimensions[9].hidden = True

    def collapse(xml):
        _, _, *below = xml.split("<table:table-row>")[1:]
        return xml.replace(
            f"<table:table-row>{below[0]}", f'<table:table-row table:visibility="filter">{below[0]}'
        )

    rows = [["C/T", "R"], [3, 10], [3, 20], [3, 40]]
    for content in (workbook(hide, A=rows), rezipped(open_document(rows), "content", collapse)):
        assert "hidden data, in row 3." in question(content).text
        assert groups(follow(content, "Leave the hidden rows out")) == [(3, 2, 0, 25)]
        assert groups(follow(content, "Read the hidden rows too")) == [(3, 3, 0, 20)]


def test_formulas_stored_as_0_are_asked_about_unless_they_were_calculated():
    rows = [["C/T", "R", "Censored"], [3, 10, "=B2>99"], [3, 200, "=B3>99"], [3, 30, "=B4>99"]]

    def stored(*values):
        def store(xml):
            pieces = re.split("<v ?/>|<v></v>", xml)
            return pieces[0] + "".join(
                f"<v>{v}</v>{x}" for v, x in zip(values, pieces[1:], strict=True)
            )

        return rezipped(workbook(A=rows), "sheet1", store)

    assert "Row 2, column “Censored” has formulas" in question(stored(0, 0, 0)).text
    assert groups(read(stored(0, 0, 0), ignore="Censored")) == [(3, 3, 0, 30)]
    assert groups(read(stored(0, 1, 0))) == [(3, 3, 1, 30)]
    opened = rezipped(stored(0, 0, 0), "workbook.xml", lambda xml: xml.replace("fullCalc", "x"))
    assert groups(read(opened)) == [(3, 3, 0, 30)]


@pytest.mark.parametrize("address", ["XFD1048576", "Z1000000", "XFD3"])
def test_a_stray_cell_is_named_and_blocks_no_other_sheet(address):
    def stray(book):
        book["Old"][address] = "x"

    content = workbook(stray, Old=[HEADER, *ROWS], New=[HEADER, *ROWS])
    assert groups(follow(content, "New")) == EXPECTED
    with pytest.raises(InputError, match=f"“Old” has a stray cell at {address}"):
        read(content, sheet="Old")


def test_a_stray_cell_in_ods():
    def stray(xml):
        sheet = xml[xml.index("<table:table ") : xml.index("</table:table>")]
        far = '<table:table-row table:number-rows-repeated="899991">'
        far += "<table:table-cell/></table:table-row>"
        far += '<table:table-row><table:table-cell table:number-columns-repeated="26"/>'
        far += '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
        return xml.replace(sheet, f"{sheet.replace('Data', 'Old')}{far}</table:table>{sheet}")

    content = rezipped(open_document([HEADER, *ROWS]), "content", stray)
    assert groups(follow(content, "Data")) == EXPECTED
    with pytest.raises(InputError, match="“Old” has a stray cell at AA900000"):
        read(content, sheet="Old")


def test_a_workbook_with_a_password_is_named():
    locked = "<manifest:manifest><manifest:file-entry><manifest:encryption-data>"
    locked += "</manifest:encryption-data></manifest:file-entry></manifest:manifest>"
    with pytest.raises(InputError, match="has a password"):
        read(rezipped(FORMS["ods"], "manifest", lambda _: locked))


def test_durations_on_a_clock():
    def timed(*itis):
        return workbook(
            A=[["ITI", "CS (s)", "R"], *([iti, 10, 9 + i] for i, iti in enumerate(itis))]
        )

    expected = [(3, 1, 0, 9), (9, 1, 0, 10)]
    assert groups(read("ITI,T (mm:ss),R\n0:20,00:10,9\n1:20,0:10,10")) == expected
    assert groups(read(timed(datetime.time(0, 0, 20), datetime.timedelta(seconds=80)))) == expected
    long = timed(datetime.time(0, 20), datetime.time(1, 20))
    assert "Row 3, column “ITI” is 01:20:00, an hour or more" in question(long).text
    assert [group[0] for group in groups(follow(long, "Take it as hours"))] == [121, 481]
    assert "Minutes" in offered(question("ITI,T (s),R\n0:20,10,9\n2,10,10"))


def test_a_hidden_sheet_is_read_only_when_named():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    content = workbook(hide, New=[["C/T", "Onset"], [5, 60]], Old=[HEADER, *ROWS])
    assert [item.name for item in question(content).items] == ["Onset"]
    assert groups(read(content, count_column="onset")) == [(5, 1, 0, 60)]
    assert groups(read(content, sheet="Old")) == EXPECTED


class Frame:
    """As much of a DataFrame as Polars and pandas share."""

    def __init__(self, columns):
        self.columns, self._columns = list(columns), columns

    def __getitem__(self, name):
        return np.array(self._columns[name], dtype=object)


COLUMNS = dict(zip(HEADER, zip(*ROWS, strict=True), strict=True))


@pytest.mark.parametrize(
    "source",
    [
        COLUMNS,
        Frame(COLUMNS),
        io.StringIO(CLEAN),
        io.StringIO("\ufeff" + CLEAN),
        io.BytesIO(FORMS["xlsx"]),
    ],
)
def test_columns_in_memory_and_open_files(source):
    assert groups(data(source)) == EXPECTED


def test_arrays_with_missing_and_infinite_values():
    counts = np.array([10, 30, np.inf, np.nan], np.float32)
    columns = {"ratio": np.full(4, 3), "trials": list(counts)}
    assert groups(data(columns, blanks="missing")) == [(3, 3, 1, 30)]
    with pytest.raises(InputError, match="differ in length"):
        data({"C/T": [3, 9], "R": [1]})


def test_results_and_questions_pickle():
    asked = question("x,y\n3,10")
    again = pickle.loads(pickle.dumps(asked))
    assert (type(again), str(again), vars(again)) == (type(asked), str(asked), vars(asked))
    assert pickle.loads(pickle.dumps(read(CLEAN))) == read(CLEAN)


def test_threads_read_workbooks_and_leave_warnings_alone():
    filters = list(warnings.filters)
    books = [workbook(A=[["C/T", "R"], [3, count]]) for count in (1, 2)] * 10
    with ThreadPoolExecutor(4) as pool:
        assert [groups(found)[0][3] for found in pool.map(read, books)] == [1, 2] * 10
    assert warnings.filters == filters


def test_editing_a_result_leaves_later_ones_alone():
    first = read(CLEAN)
    first.read.preview["columns"].clear()
    first.read.menus["by"].clear()
    first.groups[0].subjects.clear()
    again = read(CLEAN)
    assert (len(again.read.preview["columns"]), again.read.menus["by"]) == (3, HEADER)
    assert again.groups[0].subjects == {(1200, False): 1}


def test_a_large_result_has_a_short_repr():
    rows = [[2 * 1.02**i, 20 + i * 7 % 31 + j] for i in range(200) for j in (0, 40)]
    assert len(repr(read(text(rows=[["C/T", "R"], *rows]), censored_at="none"))) < 1200


def test_names_stay_text_in_charts_and_csv(tmp_path):
    file = tmp_path / "=1+<b>$x$.csv"
    file.write_text("@C/T,=trials to acquisition\n3,10\n9,4\n27,2")
    taken = bounded_reply(
        "data/export", {"file": str(file), "ratio_column": "1", "count_column": "2"}
    )["view"]
    assert "&lt;b&gt;&#36;x&#36;" in taken["figure"]["layout"]["title"]["text"]
    row = next(csv.DictReader(io.StringIO(taken["text"]["csv"])))
    assert [row[key][:2] for key in ("file", "ratio_column", "count_column")] == ["'=", "'@", "'="]
    assert float(row["slope"]) < 0
