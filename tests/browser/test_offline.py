"""The one file that holds the whole site."""

import re
from pathlib import Path

from playwright.sync_api import expect

from bayes_floor.catalogue import topics
from blogs import FIGURES
from driving import engine, upload
from reading import expect_medians, panel, saved
from reference import EXACT, SAMPLED
from samples import FORMS
from web.steps.tools import DIST, WEB

OFFLINE = (DIST / "offline.html").as_uri()


def test_offline_holds_every_page_and_goes_live_alone_on_disk(tab, tmp_path):
    file = Path(tmp_path, "my lecture.html")
    file.write_bytes((DIST / "offline.html").read_bytes())
    assert file.stat().st_size < 15e6
    page = tab(file.as_uri() + "?exact=1&threshold=200", offline=True)
    engine(page)
    expect_medians(page, EXACT[200][0])
    links, shown = page.get_by_role("navigation").get_by_role("link"), set()
    assert links.count() == len(list(WEB.glob("pages/*.html")))
    for link in [*links.all()[1:], links.first]:
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        engine(page)
        names = page.locator("[data-panel]").evaluate_all("all => all.map(e => e.dataset.panel)")
        shown |= set(names)
        last = next(name for name in reversed(names) if name in FIGURES)
        assert saved(page, "SVG", last).startswith(b"<svg")
        if "data" in names:
            upload(page, "table.xlsx", FORMS["xlsx"])
            expect(panel(page, "data")).to_contain_text("4 groups")
    assert shown == set(topics())


def expect_open(page, label):
    expect(page.locator("nav [aria-current]")).to_have_text(label)


def test_links_and_the_back_button_lead_where_they_say(tab):
    page = tab("about:blank", cold=True)
    page.add_init_script("self.Worker = class { postMessage() {} }")  # No Python is needed here.
    page.goto(OFFLINE + "?threshold=30#observer")
    expect_open(page, "The Bayes floor")
    expect_medians(page, SAMPLED[30][0])

    for _ in range(2):
        page.get_by_role("navigation").get_by_text("The maze").click()
        expect_open(page, "The maze")
        page.get_by_role("button", name="60/40").click()
        expect(page).to_have_url(re.compile(r"p=0\.6.*#maze-page"))
        page.evaluate("history.back()")
        expect_open(page, "The Bayes floor")
        expect(page.get_by_label("Value in nats")).to_have_value("30")

    page.locator("main a[href='#lab-page']").first.click()
    expect_open(page, "The lab")
    page.wait_for_load_state()
    expect(page.locator("h1")).to_be_in_viewport()
