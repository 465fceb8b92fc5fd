"""One small, made-up table, in the forms that people save tables in."""

import datetime
import io

from openpyxl import Workbook

HEADER = ["Subject", "C/T", "Trials to acquisition"]
ROWS = [
    ["Zoé", 1.5, 1200],
    *(["b", 4.5, count] for count in (70, 90, ">420")),
    *(["c", 9, count] for count in (40, 45)),
    ["d", 27, 25],
]
EXPECTED = [(1.5, 1, 0, 1200), (4.5, 3, 1, 90), (9, 2, 0, 42.5), (27, 1, 0, 25)]


def text(separator=",", rows=(HEADER, *ROWS), end="\n"):
    return end.join(separator.join(map(str, row)) for row in rows) + end


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


CLEAN, EUROPEAN = text(), text(";").replace(".", ",")
FORMS = {
    "clean": CLEAN,
    "decimal commas": EUROPEAN,
    "thousands points": EUROPEAN.replace("1200", "1.200"),
    "thousands spaces": EUROPEAN.replace("1200", "1\u00a0200"),
    "thousands commas": CLEAN.replace("1200", '"1,200"'),
    "tabs": text("\t", end="\r\n"),
    "old line ends": text(end="\r"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": text("\t").encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "Windows": EUROPEAN.encode("cp1252"),
    "Windows, Cyrillic": EUROPEAN.replace("Zoé", "Крыса").encode("cp1251"),
    "Windows, Japanese": CLEAN.replace("Zoé", "被験体、一").encode("cp932"),
    "case and spaces": text(" , ").upper(),
    "quoted": text(rows=[[f'"{cell}"' for cell in row] for row in (HEADER, *ROWS)]),
    "title": "Trials to acquisition, by C/T\nExported;2026\n\n" + EUROPEAN,
    "title with the same separator": "Trials to acquisition, by C/T\n\n" + CLEAN,
    "separator line": "sep=;\n" + EUROPEAN,
    "empty rows": CLEAN.replace("\n", "\n\n ,,\n"),
    "other columns": text(rows=[["Durée", *HEADER[::-1], ""], *([12, *r[::-1], ""] for r in ROWS)]),
    "xlsx": workbook(Data=[HEADER, *ROWS]),
    "xlsx, numbers as text": workbook(Data=[HEADER, *([str(c) for c in row] for row in ROWS)]),
    "xlsx, offset, with notes and dates": workbook(
        Notes=[["Run by", "the lab"], ["Year", 2026]],
        Data=[
            ["Rats"],
            [],
            [None, *HEADER, "Day"],
            *([None, *r, datetime.date(2026, 1, 2)] for r in ROWS),
        ],
    ),
}
