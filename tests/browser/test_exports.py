"""What can be taken away from every figure in the catalogue."""

import csv
import io
import struct

import pytest
from playwright.sync_api import expect

from bayes_floor.catalogue import find, render
from bayes_floor.fields import Settings
from blogs import FIGURES
from reading import COLLISIONS, saved, share
from samples import CLEAN
from web.steps.tools import DIST, WEB

PAGES = {
    path.name: (DIST / path.name).read_text("utf-8") for path in sorted(WEB.glob("pages/*.html"))
}
HOMES = {n: next(f for f in PAGES if f'data-export="{n}.svg"' in PAGES[f]) for n in FIGURES}


def expect_a_readable_chart(page, viewer, name, folder):
    """The SVG has a key and no text over any other. The PNG is kept, to be looked at."""
    viewer.set_content(f'<div class="plot">{saved(page, "SVG", name).decode()}</div>')
    picture = saved(page, "PNG", name)
    (folder / f"{name}.png").write_bytes(picture)
    assert struct.unpack(">I", picture[16:20]) == (1800,)
    assert viewer.locator(".plot > svg").evaluate(COLLISIONS) == [], name
    assert viewer.locator(".legendtext").count() > 0, name


@pytest.mark.parametrize("name", FIGURES)
def test_no_mark_is_left_unexplained(name):
    assert unexplained(render(name, {})["figure"]) == set()


def test_own_data_is_saved_under_a_long_title_of_the_users(live, tab, tmp_path):
    page, viewer = live("lab.html"), tab("about:blank")
    page.get_by_role("button", name="Simulated trials").click()
    title = "Magazine approach in <b>our</b> second cohort, " * 3 + "with $5 & change"
    page.get_by_label("Title, for what").fill(title)
    page.keyboard.press("Enter")
    for name in ("observer", "records", "data"):
        expect_a_readable_chart(page, viewer, name, tmp_path)
    assert " ".join(viewer.locator(".gtitle .line").all_text_contents()) == title


def test_a_csv_tells_excel_that_it_is_utf_8_only_where_that_matters(live):
    page = live("lab.html")
    assert saved(page, "CSV", "pilot").startswith(b"Simulated subject,")
    table = {"name": "é.csv", "mimeType": "text/csv", "buffer": CLEAN.encode()}
    page.get_by_test_id("data-file").set_input_files(table)
    assert saved(page, "CSV", "data").startswith(b"\xef\xbb\xbfC/T,")


@pytest.mark.parametrize("file", PAGES)
def test_every_figure_gives_its_chart_its_numbers_and_its_code(live, tab, tmp_path, file):
    page, viewer = live(file), tab("about:blank")
    for name in (name for name in FIGURES if HOMES[name] == file):
        expect_a_readable_chart(page, viewer, name, tmp_path)
        assert viewer.locator(".gtitle").text_content() == render(name, {})["text"]["title"]

        share(page, "Python", name)
        expect(page.get_by_label("Text to copy")).to_be_visible()
        exec(page.get_by_label("Text to copy").input_value(), names := {})
        page.keyboard.press("Escape")

        # The page's numbers are those of the code that it gave, run natively.
        feature = find(name)
        records = feature.records(names["result"], Settings(feature.inputs, {}))
        rows = list(csv.reader(io.StringIO(saved(page, "CSV", name).decode("utf-8-sig"))))
        assert len(rows) > 1
        for row, record in zip(rows, records, strict=True):
            for cell, value in zip(row, record, strict=True):
                if isinstance(value, float):
                    assert float(cell) == pytest.approx(value, rel=1e-6, abs=1e-9), name


def unexplained(figure):
    """The colours of marks that are neither in the key nor in a label."""

    def colours(trace, *parts):
        found = [trace.get(part, {}).get("color") for part in parts]
        return {c for each in found for c in (each if isinstance(each, list) else [each]) if c}

    traces, notes = figure["data"], figure["layout"].get("annotations", [])
    named = [trace for trace in traces if trace.get("showlegend") or "text" in trace["mode"]]
    drawn = {colour for trace in traces for colour in colours(trace, "line", "marker")}
    parts = "line", "marker", "textfont", "font"
    return drawn - {colour for each in named + notes for colour in colours(each, *parts)}
