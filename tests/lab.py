"""Tables for the lab's page, and reading what it makes of them."""

import numpy as np
from playwright.sync_api import expect
from scipy import stats

from reading import chart, expect_state, own_chart, read_chart, share
from samples import EXPECTED, TRIAL_HEADER, text, trial_rows

MEDIANS = [median for *_, median in EXPECTED]
LINE = stats.linregress(np.log([ratio - 1 for ratio, *_ in EXPECTED]), np.log(MEDIANS))
SLOPE = f"{LINE.slope:.2f}".replace("-", "−")

TRIALS = text(rows=[TRIAL_HEADER, *trial_rows(subjects=15)[0]])
SPECIES = "Species,C/T,Trials to acquisition\n" + "".join(
    f"{name},{ratio},{round(scale * luck / (ratio - 1))}\n"
    for name, scale in [("rat", 240), ("dove", 480), ("mouse", 960)]
    for ratio in (3, 5, 9)
    for luck in (0.6, 1, 1.9)
)


def plotted(page, name):
    own_chart(page, name).scroll_into_view_if_needed()
    expect_state(page, name)
    return chart(page, name)


def heights(page, name, trace):
    script = """(chart, name) => chart.querySelector('.plot').data
      .filter(trace => trace.name === name).map(trace => trace.y)"""
    plotted(page, name)
    return read_chart(page, name, script, trace)


def menu(page, name):
    return page.get_by_role("combobox", name=name, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_medians(page, medians):
    cells = page.get_by_test_id("data-groups").locator("td:nth-last-child(2)")
    expect(cells).to_have_text([f"{median:,}" for median in medians])
    expect(cells.first).to_be_visible()


def expect_the_clean_result(page, name):
    expect(page.get_by_test_id("data-read")).to_contain_text(
        f"Read 7 rows in 4 groups from “{name}”"
    )
    expect(page.get_by_test_id("data-slope")).to_have_text(SLOPE)
    expect_medians(page, MEDIANS)


def expect_question(page, words):
    expect(page.locator("#question")).to_contain_text(words)
    expect(page.locator("#question")).to_be_in_viewport()
    expect(page.get_by_test_id("error")).to_contain_text(words)
    expect(page.locator("#findings")).to_be_hidden()


def python_result(page, name="data"):
    share(page, "Python", name)
    expect(page.get_by_label("Text to copy")).to_be_visible()
    exec(page.get_by_label("Text to copy").input_value(), names := {})
    page.keyboard.press("Escape")
    return names["result"]


def report(page, folder):
    with page.expect_download() as download:
        press(page, "Save a report")
    download.value.save_as(folder / "report.html")
    return (folder / "report.html").as_uri()
