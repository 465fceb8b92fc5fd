"""The lab: taking a table, and asking about it."""

import pytest
from playwright.sync_api import expect

from driving import upload
from lab import (
    MEDIANS,
    TRIALS,
    expect_medians,
    expect_question,
    expect_the_clean_result,
    heights,
    menu,
    press,
)
from reading import panel, type_in
from samples import CLEAN, FORMS, workbook
from web.steps.tools import DIST, MODULES


@pytest.fixture
def page(live):
    return live("lab.html")


def test_every_form_on_the_shipped_runtime_and_nothing_is_sent(live, site):
    page, requests = live("lab.html", cold=True), []
    page.context.on("request", lambda request: requests.append((request.method, request.url)))
    for name, content in FORMS.items():
        if name == next(form for form in FORMS if form.startswith("xls")):
            assert not any("calamine" in path for path, _ in site.log)
        upload(page, name, content)
        if name in ("other columns", "xlsx, offset, with notes and dates"):
            press(page, "Use this choice")
        expect_the_clean_result(page, name)
    assert heights(page, "overlay", "Your median") == [MEDIANS]
    assert all(method == "GET" and "/assets/" in url for method, url in requests)
    assert page.url == site.url + "lab.html"


def test_a_workbook_first_in_the_offline_page(tab):
    page = tab((DIST / "offline.html").as_uri() + "#lab-page", offline=True)
    upload(page, "a.xlsx", FORMS["xlsx"])  # Before Python is there.
    expect_the_clean_result(page, "a.xlsx")


def test_a_file_that_comes_before_the_script_is_taken(tab, site):
    page, held = tab("about:blank", hosts=[site.url]), []
    page.route("**/assets/data-*.js", lambda route: held.append(route))
    page.goto(site.url + "lab.html", wait_until="domcontentloaded")
    upload(page, "early.csv", CLEAN)
    expect(page.get_by_role("button", name="Simulated counts")).to_be_disabled()
    held[0].continue_()
    expect_the_clean_result(page, "early.csv")


def test_a_refused_file_leaves_nothing_of_the_last(page):
    for content, message in [
        (CLEAN.replace("40", "forty"), "Row 6, column “Trials to acquisition”: “forty”"),
        (FORMS["xlsx"][:2000], "workbook"),
        (b"\x89PNG\0\0", "neither a workbook nor text"),
    ]:
        upload(page, "good.csv", TRIALS)
        expect(page.get_by_test_id("data-subjects")).to_contain_text("r1")
        upload(page, "bad.csv", content)
        expect_question(page, message)
        expect(page.locator("#data [data-text^='data.']:not(:empty)")).to_have_count(0)
        expect(page.locator("[data-table^='data.'] td, [data-table^='records.'] td")).to_have_count(
            0
        )
        expect(page.locator("#findings .sketch").filter(has_text="Your data")).to_have_count(0)
        expect(panel(page, "data").get_by_role("button", name="CSV")).to_have_count(0)
    press(page, "Remove the data")
    expect(page.locator("#reading")).to_be_hidden()
    expect(page.get_by_test_id("error")).to_be_empty()


def test_questions_are_answered_in_place_and_a_new_sheet_forgets_them(page):
    rows = [["x", "y"], [3, 10], [3, 30], [3, None], [9, 5], [9, 99], [9, 7]]
    upload(page, "a.xlsx", workbook(One=[["y", "x"], [2, 50], [5, 6]], Two=rows))
    expect_question(page, "Which sheet")
    menu(page, "Sheet").select_option("Two")
    expect_question(page, "hold C/T")
    expect(page.get_by_test_id("data-preview").locator("tbody tr").nth(1)).to_have_text("3330")
    menu(page, "Role of x").select_option("ratio")
    expect_question(page, "holds the reinforcements")
    menu(page, "What to do with y").select_option("It holds the reinforcements to acquisition")
    press(page, "Use this choice")
    expect_question(page, "never learned")
    expect(page.locator("th.asked")).to_have_text("y")
    expect(menu(page, "Role of y")).to_have_value("count")
    press(page, "Never learned")
    cells = page.get_by_test_id("data-groups").locator("td:nth-child(-n+4)")
    expect(cells).to_have_text(["3", "1", "30", "3", "0", "7"])
    type_in(page, "Ceiling, if any", 99)
    expect(cells).to_have_text(["3", "1", "30", "3", "1", "7"])
    page.locator("#findings").get_by_text("The numbers").click()
    menu(page, "Fit the group at").select_option("9")
    expect(panel(page, "data")).to_contain_text("Fitted at C/T 9")
    menu(page, "Sheet").select_option("One")
    expect_question(page, "hold C/T")
    expect(page.get_by_label("Ceiling, if any")).to_have_value("")
    expect(menu(page, "Role of y")).to_have_value("")


def test_the_header_row_and_an_answer_that_is_typed(page):
    upload(page, "a.csv", "Design,Result\nC/T,Sessions to criterion\n3,6\n9,2\n")
    expect_question(page, "holds the reinforcements")
    menu(page, "What to do with Sessions to criterion").select_option(index=2)
    page.locator("#question input").fill("2,5")
    page.locator("#question input").press("Enter")
    expect_medians(page, [15, 5])
    expect(menu(page, "Header row")).to_have_value("2")
    menu(page, "Header row").select_option("0")
    expect_question(page, "hold C/T")
    menu(page, "Header row").select_option("2")
    expect_question(page, "holds the reinforcements")
    menu(page, "What to do with Sessions to criterion").select_option(index=1)
    press(page, "Use this choice")
    expect_medians(page, [6, 2])
    page.get_by_text("More about this table").click()
    press(page, "Forget my answers")
    expect_question(page, "holds the reinforcements")


def test_unsettled_columns_stand_out_and_one_press_settles_them(page):
    header, *rows = CLEAN.splitlines()
    cells = [f"{header},Virus,Box,Squad", *(f"{row},a,{i},x" for i, row in enumerate(rows))]
    upload(page, "a.csv", "\n".join([*cells, "z,9,999,b,1,y"]))
    expect_question(page, "these 3 columns")
    expect(page.locator("th.asked")).to_have_text(["Virus", "Box", "Squad"])
    expect(page.locator("#items .item").first).to_contain_text("a, b")
    menu(page, "What to do with Virus").select_option("Keep only “a”")
    press(page, "Use these choices")
    expect_the_clean_result(page, "a.csv")
    expect(page.get_by_test_id("data-read")).to_contain_text("Unused: “Box”, “Squad”")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_passes_axe_and_fits_a_phone_at_every_stage(live, scheme):
    page = live("lab.html", width=320, color_scheme=scheme)
    page.add_script_tag(path=MODULES / "axe-core/axe.min.js")
    audit = """async () => (await axe.run('#data')).violations
      .map(fault => [fault.id, ...fault.nodes.map(node => node.html.slice(0, 120))])"""
    sessions = f"C/T,Sessions to criterion,{'long' * 30}\n3,6,a\n9,2,b\n"
    for content, awaited in [(sessions, "#items select"), (TRIALS, "#records .sketch svg")]:
        upload(page, "long" * 30, content)
        page.locator(awaited).first.wait_for(state="attached")
        expect(page.locator("[data-state=working]")).to_have_count(0)
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        assert page.evaluate(audit) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        targets = panel(page, "data").locator(
            "a, button, summary, select, .switch, input:not(.switch *)"
        )
        sizes = [each.bounding_box() for each in targets.filter(visible=True).all()]
        assert min(min(box["width"], box["height"]) for box in sizes) >= 43.9
