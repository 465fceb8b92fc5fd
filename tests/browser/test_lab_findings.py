"""The lab: showing and saving what follows from a table."""

import csv
import io
import re
import shlex
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import bayes_floor
from driving import upload
from lab import (
    LINE,
    MEDIANS,
    SLOPE,
    SPECIES,
    TRIALS,
    expect_medians,
    expect_question,
    expect_the_clean_result,
    heights,
    menu,
    plotted,
    press,
    python_result,
    report,
)
from reading import (
    chart,
    collisions,
    expect_state,
    misfits,
    panel,
    saved,
    share_menu,
    type_in,
)
from samples import CLEAN, FORMS, TRIAL_HEADER, text, trial_rows


@pytest.fixture
def page(live):
    return live("lab.html")


def test_a_mistyped_setting_marks_the_results_and_saves_nothing(page):
    upload(page, "a.csv", CLEAN)
    expect_the_clean_result(page, "a.csv")
    type_in(page, "Range of C/T", "4")
    expect(page.get_by_test_id("error")).to_be_in_viewport()
    expect_state(page, "data", "refused")
    press(page, "Save a report")
    expect(page.locator("#notice")).to_contain_text("Not saved")
    type_in(page, "Range of C/T", "4.5, 9")
    expect_medians(page, MEDIANS[1:3])
    assert heights(page, "overlay", "Your median") == [MEDIANS[1:3]]


@pytest.mark.parametrize("width", [320, 1280])
def test_parts_are_drawn_side_by_side(live, width):
    page = live("lab.html", width=width)
    upload(page, "a.csv", SPECIES)
    expect_question(page, "What does the column “Species” hold?")
    menu(page, "What to do with Species").select_option("Analyse each value apart")
    press(page, "Use this choice")
    expected = [[120, 60, 30], [240, 120, 60], [480, 240, 120]]
    expect_medians(page, [median for part in expected for median in part])
    expect(page.get_by_test_id("data-slope")).to_have_text("rat: −1.00 dove: −1.00 mouse: −1.00")
    assert heights(page, "data", "Group median") == expected
    expect(plotted(page, "data").locator(".annotation")).to_have_text(["rat", "dove", "mouse"])
    assert misfits(page, "data") == collisions(page, "data") == []
    assert heights(page, "overlay", "dove: Your median") == expected[1:2]
    menu(page, "Part").select_option("mouse")
    expect(chart(page, "overlay")).not_to_contain_text("dove")
    assert heights(page, "overlay", "mouse: Your median") == expected[2:]
    menu(page, "Split by").select_option("")
    expect_question(page, "What does the column “Species” hold?")


def test_pasting_dropping_and_the_examples(live, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = live("lab.html")
    page.evaluate("text => navigator.clipboard.writeText(text)", FORMS["tabs"])
    page.get_by_label("Paste cells").press("ControlOrMeta+v")
    expect_the_clean_result(page, "pasted cells")
    assert python_result(page).slope == pytest.approx(LINE.slope)
    dragged = page.evaluate_handle(
        "text => { const d = new DataTransfer; d.items.add(new File([text], 'd.csv')); return d }",
        CLEAN,
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": dragged})
    expect_the_clean_result(page, "d.csv")
    press(page, "168 real rats")
    expect(page.get_by_test_id("data-threshold")).to_have_text("17.5 nats")
    expect(page.get_by_test_id("data-slope")).to_have_text("−0.68")
    expect(page.get_by_text("as tabulated by Gershman").filter(visible=True)).to_have_count(1)
    assert b"as tabulated by Gershman" in saved(page, "SVG", "data")
    for kind, size in [("counts", "54 rows in 6"), ("trials", "4,800 rows in 5")]:
        press(page, f"Simulated {kind}")
        expect(page.get_by_test_id("data-read")).to_contain_text(size)
        expect(page.get_by_text("subjects are simulated").filter(visible=True)).to_have_count(1)
        expect(page.get_by_text("Gershman (2025). The").filter(visible=True)).to_have_count(0)


def test_names_stay_text_and_the_exports_hold_the_results(page, tmp_path, monkeypatch):
    name = '=<a href="x">b&amp;.csv'
    upload(page, name, CLEAN.replace("Zoé", "<img src=x>"))
    expect_the_clean_result(page, name)
    expect(page.locator("img")).to_have_count(0)
    svg = saved(page, "SVG", "data").decode()
    assert "<a " not in svg
    assert all(words in svg for words in (f"slope {SLOPE}", "Group median", "Not learned by"))
    rows = list(csv.DictReader(io.StringIO(saved(page, "CSV", "data").decode("utf-8-sig"))))
    assert [float(row["median"]) for row in rows] == MEDIANS
    assert (float(rows[0]["slope"]), rows[0]["file"]) == (pytest.approx(LINE.slope), f"'{name}")
    type_in(page, "Title, for what you save", "Our second cohort")
    for view in ("data", "observer"):
        assert b"Our second cohort" in saved(page, "SVG", view)
    assert b"Your median" in saved(page, "SVG")
    assert saved(page, "PNG", "data").startswith(b"\x89PNG")
    expect(share_menu(page, "data").get_by_role("button", name="Embed")).to_have_count(0)
    assert "?" not in page.url
    upload(page, "it's mine.csv", CLEAN)
    expect_the_clean_result(page, "it's mine.csv")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "it's mine.csv").write_text(CLEAN, "utf-8")
    assert python_result(page).slope == pytest.approx(LINE.slope)


def test_records_are_paged_and_follow_the_criterion_and_their_counts_read_back(page):
    upload(page, "trials.csv", TRIALS)
    rows = page.get_by_test_id("data-subjects").locator("tbody tr")
    expect(rows).to_have_count(20)
    plotted(page, "records")
    assert misfits(page, "records") == collisions(page, "records") == []
    press(page, "Earlier subjects")
    expect(rows).to_have_count(5)
    press(page, "rise")
    found = bayes_floor.data(io.StringIO(TRIALS), criterion="rise")
    last = sorted(each.trial for each in found.subjects if each.group > 20)[-5:]
    expect(rows.locator("td:nth-child(3)")).to_have_text(list(map(str, last)))
    expect(menu(page, "Criterion")).to_have_value("rise")
    type_in(page, "Range of C/T", "2, 4")  # There is then no third page.
    expect(rows).to_have_count(15)
    expect(page.get_by_test_id("error")).to_be_empty()
    type_in(page, "Range of C/T", "")
    expect(rows).to_have_count(20)
    shown = ["slope", "threshold", "verdict", "groups", "fits"]
    before = [page.get_by_test_id(f"data-{each}").text_content() for each in shown]
    upload(page, "counts.csv", saved(page, "CSV", "records"))
    expect(page.get_by_test_id("data-read")).to_contain_text("45 rows in 3 groups")
    assert [page.get_by_test_id(f"data-{each}").text_content() for each in shown] == before
    expect(panel(page, "records")).to_be_hidden()


def test_one_press_starts_the_planner_from_the_fit(page):
    rows = "".join(line.partition(",")[2] + "\n" for line in SPECIES.splitlines()[:10])
    upload(page, "a.csv", rows)
    press(page, "Plan from your fit")
    fits = {fit.name: fit for fit in bayes_floor.data(io.StringIO(rows), max_lag=0).laws}
    for law in ("pigeon", "flat"):
        page.wait_for_url(re.compile(f"truth={law}.*k={fits[law].k:.3g}&"))
        expect(panel(page, "plan")).to_be_in_viewport()
        expect(page.get_by_test_id("plan-source")).to_contain_text(f"{law} law with k")
        settings = parse_qs(urlsplit(page.url).query)
        assert set(settings) == {"plan.truth", "plan.k", "plan.scatter"}
        assert settings["plan.scatter"] == [f"{fits[law].scatter:.3g}"]
        menu(page, "True law").select_option("flat")


@pytest.mark.parametrize("action", ["Remove the data", "Simulated counts"])
def test_a_table_that_goes_takes_its_fit_out_of_the_planner(page, action):
    press(page, "168 real rats")
    press(page, "Plan from your fit")
    page.wait_for_url(re.compile("truth=proportional&plan.k=248"))
    press(page, action)
    page.wait_for_url(lambda url: "plan." not in url)
    menu(page, "True law").select_option("pigeon")
    page.wait_for_url(re.compile(r"\?(example=[\w-]+&)?plan.truth=pigeon(#.*)?$"))
    expect(page.locator("[name='plan.k']")).to_have_value("")


def test_the_verdict_and_its_picture_come_before_the_reading(page):
    press(page, "168 real rats")
    expect(page.get_by_test_id("data-verdict")).to_contain_text("rule out the flat law, but not")
    picture = plotted(page, "data").bounding_box()
    assert picture["height"] > 450
    assert picture["y"] < page.get_by_test_id("data-read").bounding_box()["y"]
    assert misfits(page, "data") == collisions(page, "data") == []
    expect(page.get_by_test_id("data-fits")).to_be_hidden()


def test_one_ratio_has_a_threshold_records_and_a_way_to_the_planner(page):
    upload(page, "a.csv", text(rows=[TRIAL_HEADER, *trial_rows([9], subjects=6, jitter=0)[0]]))
    expect(page.get_by_test_id("data-verdict")).to_contain_text("only one C/T")
    expect(page.get_by_test_id("data-threshold")).to_contain_text("nats")
    expect(page.get_by_test_id("data-subjects").locator("tbody tr")).to_have_count(6)
    press(page, "Plan from your fit")
    page.wait_for_url(re.compile("plan.k="))


def test_where_c_and_t_vary_apart_the_page_and_the_report_test_the_ratio(page, tab, tmp_path):
    said = "multiplies the feedings needed by 1.30"  # 2 to the power of the rats' stretch, 0.3803.
    press(page, "168 real rats")
    expect(page.get_by_test_id("data-timescale")).to_contain_text(said)
    saved_page = tab(report(page, tmp_path), offline=True)
    expect(saved_page.locator("main")).to_contain_text(said)
    expect(saved_page.locator("[data-rows='data.timescale'] td").first).to_have_text("0.38")
    upload(page, "a.csv", CLEAN)
    expect(page.get_by_test_id("data-timescale")).to_be_empty()


def test_the_report_stands_alone_and_its_command_gives_it_again(page, tab, tmp_path, command):
    name = "it's <b>$(mine).csv"
    upload(page, name, TRIALS.replace("r1,", "<script>x</script>,"))
    menu(page, "Criterion").select_option("rate")
    type_in(page, "Title, for what you save", "</title><i>Ours")
    saved_page = tab(report(page, tmp_path), offline=True, width=320)
    expect(saved_page.locator("h1")).to_have_text("</title><i>Ours")
    expect(saved_page.locator("script, i, b, img, link, [href]")).to_have_count(0)
    expect(saved_page.locator("figure > div > svg")).to_have_count(3)
    expect(saved_page.locator("[data-figure=records] circle")).to_have_count(45)
    expect(saved_page.locator("[data-rows='records.subjects'] tbody tr")).to_have_count(45)
    for slot in ("groups", "ranking", "fits", "criteria"):
        cells = page.get_by_test_id(f"data-{slot}").locator("td").all_text_contents()
        expect(saved_page.locator(f"[data-rows='data.{slot}'] td")).to_have_text(cells)
    for words in (f"bayes-floor {bayes_floor.__version__}", "10.7554/eLife", "Pre-CS pokes"):
        expect(saved_page.locator("main")).to_contain_text(words)
    expect(saved_page.locator("[data-words='data.methods']")).to_contain_text("rate stays above")
    assert saved_page.evaluate("document.documentElement.scrollWidth") == 320
    (tmp_path / name).write_text(TRIALS)
    printed = command(*shlex.split(saved_page.locator("pre").inner_text())[1:]).stdout
    for slot in ("headline", "verdict", "medians"):
        assert saved_page.locator(f"[data-words='data.{slot}']").inner_text() in printed


def test_a_report_on_pasted_cells_carries_them(page, tab, tmp_path, command):
    page.get_by_label("Paste cells").fill(FORMS["tabs"])
    expect_the_clean_result(page, "pasted cells")
    saved_page = tab(report(page, tmp_path))
    expect(saved_page.get_by_role("heading", name="Acquisition")).to_have_count(0)
    with saved_page.expect_download() as download:
        saved_page.get_by_role("link").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    printed = command(*shlex.split(saved_page.locator("pre").inner_text())[1:]).stdout
    assert f"4 group medians is {SLOPE}" in printed
