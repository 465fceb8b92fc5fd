"""The sections on the laws and the planner, and their embeds."""

import csv
import re

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

import bayes_floor
import reference_laws as reference
from bayes_floor.catalogue import find
from reading import share


def section(page, name):
    found = page.locator(f"#{name}")
    found.scroll_into_view_if_needed()
    return found


def first_column(page, testid):
    return page.get_by_test_id(testid).locator("tbody th")


def test_the_ranking_is_there_without_a_script(tab, site):
    page = tab(site.url, java_script_enabled=False)
    order = ["Proportional", "Pigeon law", "Observer", "Flat"]
    expect(first_column(page, "laws-ranking")).to_have_text(order)
    expect(page.get_by_test_id("laws-ranking").get_by_text("remains")).to_have_count(3)
    expect(page.locator("#laws")).to_contain_text("the rats rule out only the flat law")
    expect(page.locator("#laws")).to_contain_text("The pigeons rule out the observer and the flat")
    expect(page.get_by_test_id("laws-held")).to_contain_text("With one threshold")
    expect(page.locator("#laws")).to_contain_text("Gershman (2025)")
    expect(page.locator("#laws")).to_contain_text("the slowest needs 25 times as many")


def test_the_order_follows_the_range_and_the_species(page):
    laws = section(page, "laws")
    laws.get_by_role("button", name="≥ 9").click()
    order = ["Pigeon law", "Proportional", "Observer", "Flat"]
    expect(first_column(page, "laws-ranking")).to_have_text(order)
    laws.get_by_role("button", name="All").click()
    laws.get_by_role("radio", name="Pigeons").check()
    laws.get_by_role("combobox", name="Law").select_option("pigeon")
    expect(page.get_by_test_id("laws-held")).to_have_text(re.compile("pigeon law .* 95 pigeon"))
    expect(laws).to_contain_text("Each point is a group’s median")
    expect(page).to_have_url(re.compile(r"\?laws.animals=pigeons&laws.law=pigeon(#|$)"))

    with page.expect_download() as download:
        share(page, "CSV", "laws")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    expected = {name: fit[3] for name, fit in reference.FITS["pigeons"].items()}
    expected |= {name: fit[3] for name, fit in reference.VERDICTS["pigeons"][1].items()}
    assert {row["law"]: float(row["loglik"]) for row in rows} == pytest.approx(expected, abs=1e-3)


def test_a_bad_range_and_an_empty_one_are_explained_and_can_be_put_right(page):
    laws = section(page, "laws")
    box = laws.get_by_role("textbox", name="Range of C/T")
    box.fill("5")
    expect(page.get_by_role("alert")).to_contain_text("Range of C/T must be 2 different numbers")
    box.fill("8, 10")
    expect(page.get_by_test_id("laws-verdict")).to_contain_text("only one C/T")
    expect(first_column(page, "laws-ranking")).to_have_count(0)
    box.fill("")
    expect(first_column(page, "laws-ranking")).to_have_count(4)


def test_a_plan_in_the_page_is_the_native_one_and_survives_a_reload(live):
    page, expected = live("lab.html"), bayes_floor.plan((1.5, 3, 4.5, 6, 9), 10).advice
    plan = section(page, "plan")
    plan.get_by_label("C/T values").fill("1.5, 3, 4.5, 6, 9")
    plan.get_by_role("spinbutton", name="Subjects a group").fill("10")
    expect(page.get_by_test_id("plan-advice")).to_have_text(expected)
    expect(page).to_have_url(re.compile("plan.subjects=10"))
    page.reload()
    section(page, "plan")
    expect(page.get_by_test_id("plan-advice")).to_have_text(expected)

    section(page, "pilot").get_by_role("slider", name="Experiment").press("ArrowRight")
    verdict = bayes_floor.pilot((1.5, 3, 4.5, 6, 9), 10, experiment=2).verdict
    expect(page.get_by_test_id("pilot-verdict")).to_contain_text(verdict)


def test_a_change_of_law_keeps_the_typical_count(live):
    page = live("lab.html?plan.k=33&plan.scatter=0.402&plan.experiments=20")
    plan, ratios = section(page, "plan"), np.array([3, 9, 27, 108])
    for law in ("pigeon", "flat", "observer"):
        plan.get_by_role("combobox", name="True law").select_option(law)
        k = 33 * stats.gmean(reference.PACES[law](ratios) / reference.PACES["observer"](ratios))
        expect(plan.locator("[name='plan.k']")).to_have_value(f"{k:.3g}")
    expect(page).to_have_url(re.compile(r"\?plan.k=33&plan.scatter=0.402"))


def test_a_designs_own_power_shows_while_its_plan_is_worked_out(live):
    page = live("lab.html?plan.ratios=2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18&plan.subjects=1")
    section(page, "plan")
    expect(first_column(page, "plan-power").last).to_have_text("Observer, wrongly")
    expect(page.get_by_test_id("plan-advice")).to_be_empty()
    expect(page.get_by_test_id("plan-power")).to_have_css("text-decoration-line", "none")


def test_a_long_plan_shows_progress_and_gives_way_and_a_longer_is_refused(live):
    page = live("lab.html?plan.subjects=2000&plan.experiments=2500")
    plan = section(page, "plan")
    expect(plan.get_by_role("progressbar")).to_be_visible()
    subjects = plan.get_by_role("spinbutton", name="Subjects a group")
    subjects.fill("3")
    expect(page.get_by_test_id("plan-source")).to_contain_text("3 a group")
    plan.get_by_label("C/T values").fill("2, 3, 9, 27, 108")
    subjects.fill("2000")
    expect(page.get_by_role("alert")).to_contain_text("Simulate at most 2,000 experiments")


@pytest.mark.parametrize(
    ("name", "query", "shown"),
    [
        ("laws", "laws.within=9,21", "36 rats at C/T 9 to 21"),
        (
            "plan",
            "plan.truth=pigeon&plan.k=300&plan.trials=99",
            "99 trials; the pigeon law with k 300",
        ),
        ("pilot", "plan.subjects=2&plan.ratios=3,4.5,6", "Of 6 subjects"),
    ],
)
def test_an_embed_takes_its_settings_and_fits_a_narrow_frame(tab, site, name, query, shown):
    height = find(name).height
    page = tab(f"{site.url}embed-{name}.html?{query}", width=304, height=height)
    expect(page.locator("main")).to_contain_text(shown)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(size) == [304, height]
    assert page.locator(".figure").bounding_box()["height"] >= 220
