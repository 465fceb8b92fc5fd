"""The docs' example of a new figure, on a new page, in a copy of the project."""

import json
import threading

import pypdfium2
import pytest
from playwright.sync_api import expect

from adding import EXAMPLE, LINE, copy_project, example_with, python
from driving import engine
from hosts import Host
from lab import report
from reading import saved

BARS = example_with(LINE, '{"type": "bar", "x": [*gains], "y": [*gains.values()]}')
PAGE = '{{ ui.figure("gain") }}<p style="height: 3000px"></p>{{ ui.figure("bars") }}'

# A bar is put on one of the figures that a report has.
WITH_A_BAR = """
def _with_a_bar(found, settings):
    shown = yield from view(found, settings)
    shown["figure"]["data"].append({"type": "bar", "x": [9], "y": [20]})
    return shown

FEATURE = replace(FEATURE, view=_with_a_bar)
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    bars = BARS.replace("gain.most", "bars.most").replace('"Nats"', '"Height of the bars"')
    copy_project(folder, PAGE, gain=EXAMPLE, bars=bars)
    with (folder / "py_core/bayes_floor/figures/lab/overlay.py").open("a") as source:
        source.write(WITH_A_BAR)
    built = python(folder, "-m", "web.steps.site")
    assert built.returncode == 0, built.stderr
    return folder


def test_one_file_and_one_line_give_a_command_a_function_a_section_and_an_embed(project, tab):
    printed = python(project, "-m", "bayes_floor", "gain", "--most", "2", "--json").stdout
    assert json.loads(printed)["1"] == 0
    assert python(project, "-c", "import bayes_floor as b; print(len(b.gain()))").stdout == "20\n"
    with Host(project / "dist") as site:
        page = tab(site.url + "maze.html")
        page.get_by_role("link", name="Gains").click()
        engine(page)
        page.locator("#gain").get_by_label("Highest C/T").fill("100")
        expect(page.locator("#gain")).to_contain_text("At most 4.61 nats.")
        assert saved(page, "CSV", "gain").decode().splitlines()[-1].startswith("100,4.605")
        page.goto(site.url + "embed-gain.html?gain.most=3")
        expect(page.locator("main")).to_contain_text("At most 1.10 nats.")


def test_a_figure_that_the_sketch_cannot_draw_waits_for_plotly(project, tab):
    arrived = threading.Event()
    with Host(project / "dist", tamper=lambda r: "plotly" in r.path and arrived.wait(30)) as site:
        page = tab("about:blank", hosts=[site.url], color_scheme="dark")
        page.goto(site.url + "gains.html", wait_until="domcontentloaded")
        section = page.locator("#bars")
        expect(section).to_contain_text("This chart needs Plotly.")
        arrived.set()
        expect(section.locator(".sketch .bars .point")).to_have_count(20)
        sheets = pypdfium2.PdfDocument(page.pdf(format="A4"))  # Without ever scrolling to it.
        assert "Height of the bars" in "".join(s.get_textpage().get_text_range() for s in sheets)

        section.get_by_label("Highest C/T").fill("7")
        expect(section.locator(".plot .bars .point")).to_have_count(7)
        expect(section.locator(".plot")).to_be_visible()
        expect(section.locator(".sketch .bars .point")).to_have_count(7)
        assert saved(page, "SVG", "bars").count(b'class="point"') == 7


def test_a_report_has_plotlys_drawing_of_a_figure_with_no_sketch(project, tab, tmp_path):
    with Host(project / "dist") as site:
        address = report(tab(site.url + "lab.html?example=simulated-counts"), tmp_path)
    expect(tab(address).locator("[data-figure=overlay] .bars .point")).to_be_visible()
