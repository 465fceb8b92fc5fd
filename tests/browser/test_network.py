"""Files that do not arrive, and builds that replace each other.

The policy itself is tested in Node, in web/tests. These check that the browser does as it says.
"""

import hashlib
import itertools
import shutil
import threading

import pytest
from playwright.sync_api import expect

from blogs import FRAME, frames
from driving import engine, slider, upload
from lab import expect_the_clean_result
from reading import chart, expect_medians, expect_state, panel, sketched, type_threshold
from reference import SAMPLED
from samples import CLEAN, FORMS
from web.steps.tools import DIST


def missing(response):
    response.status = 404


def cut_short(response):
    response.body = response.body[: len(response.body) // 2]


def stalled(response):
    response.stall = True


class Faults:
    """Tampers with the assets in `of`, by names such as "wasm.bin", and has every file cached."""

    def __init__(self, of):
        self.of = of

    def __call__(self, response):
        response.headers["Cache-Control"] = "max-age=600"
        if fault := self.of.get(plain_name(response.path)):
            fault(response)


def plain_name(path):
    name, _, ending = path.rpartition("/")[2].rpartition("-")
    return f"{name}.{ending.rpartition('.')[2]}"


def fetched(site):
    return [plain_name(path) for path, size in site.log if size and "/assets/" in path]


def expect_named(page, *files):
    for file in files:
        expect(page.locator("#detail")).to_contain_text(file)
    expect(page.locator("#detail")).to_be_in_viewport()


def try_again(page, site, faults=None):
    """Mend the host, or give it other faults, and press the button."""
    site.tamper.of = faults or {}
    site.log.clear()
    page.get_by_role("button", name="Try again").dispatch_event("click")


@pytest.mark.parametrize("fault", [missing, cut_short])
def test_pythons_lost_files_are_named_and_they_alone_are_fetched_again(tab, host, fault):
    site = host(tamper=Faults({"worker.js": fault}))
    page = tab(site.url, noisy=True)
    engine(page, "failed")
    slider(page).press("End")
    expect_medians(page, SAMPLED[100][0])
    expect_named(page, "worker.js")
    expect(page.locator("#status")).to_contain_text("Try again")

    lost = ["python.js", "wasm.bin", "stdlib.bin", "core.bin"]
    try_again(page, site, dict.fromkeys(lost, fault))
    expect_named(page, *lost)
    engine(page, "failed")
    page.wait_for_function("arrivals.includes('numpy.bin') && arrivals.includes('observer.bin')")
    try_again(page, site)
    engine(page)
    assert sorted(set(fetched(site)) & {*lost, "worker.js", "numpy.bin"}) == sorted(lost)
    type_threshold(page, 200)
    expect_medians(page, SAMPLED[200][0])


def test_stalled_files_are_named_and_a_slow_script_is_still_taken(tab, host):
    arrived = threading.Event()
    site = host(tamper=Faults({"wasm.bin": stalled, "python.js": lambda _: arrived.wait(60)}))
    page = tab("about:blank", hosts=[site.url], noisy=True)
    page.clock.install()
    page.goto(site.url + "embed.html?threshold=200")
    page.wait_for_function("document.querySelector('#arrived').value > 0.4")
    page.wait_for_function("self.Plotly")
    page.clock.run_for(16_000)
    engine(page, "failed")
    expect_named(page, "python.js (stalled)", "wasm.bin (stalled)")
    arrived.set()
    page.wait_for_function("arrivals.includes('python.js')")
    page.clock.run_for(16_000)
    expect(page.locator("#detail")).to_have_text("wasm.bin (stalled)")
    try_again(page, site)
    expect_medians(page, SAMPLED[200][0])
    assert page.evaluate("workers.length") == 1


def test_a_lost_script_plotly_and_a_lost_pack_come_later_and_the_table_stays(tab, host):
    lost = {"data.js": missing, "plotly.js": missing, "python_calamine.bin": cut_short}
    site = host(tamper=Faults(lost))
    page = tab(site.url + "lab.html", noisy=True)
    expect_named(page, "data.js")
    upload(page, "a.xlsx", FORMS["xlsx"])
    try_again(page, site, {file: lost[file] for file in list(lost)[1:]})
    expect_named(page, "python_calamine.bin")
    expect_state(page, "data", "waiting")
    panel(page, "pilot").scroll_into_view_if_needed()
    expect_named(page, "plotly.js")
    engine(page)
    try_again(page, site)
    chart(page, "pilot")
    expect_the_clean_result(page, "a.xlsx")
    expect(page.locator("#status")).to_contain_text("is live")
    assert not {"wasm.bin", "numpy.bin", "data.js"} & set(fetched(site))
    assert page.evaluate("workers.length") == 1


def test_a_game_whose_script_was_cut_short_can_be_played_once_the_network_is_back(tab, tabs, host):
    site = host(tamper=Faults({"game.js": cut_short, "wasm.bin": missing}))
    page = tab(site.url + "embed-game.html", noisy=True)
    expect_named(page, "game.js (incomplete)")
    expect(page.get_by_role("button", name="Go left")).to_be_disabled()
    assert len(tabs.faults) == 2  # Half a script is a syntax error, at each of the two tries.
    tabs.faults.clear()
    site.tamper.of = {}
    page.context.set_offline(True)
    page.context.set_offline(False)
    expect(page.get_by_role("button", name="Go left")).to_be_enabled()


def test_without_plotly_the_chart_still_follows(tab, host):
    page = tab(host(tamper=Faults({"plotly.js": missing})).url + "embed.html", noisy=True)
    expect_named(page, "plotly.js")
    slider(page).press("End")
    expect(page.get_by_test_id("anchor-median")).to_have_text("138")
    assert sketched(page) == pytest.approx(SAMPLED[100][0], rel=2e-3)


def test_every_asset_is_named_by_its_contents():
    for asset in (DIST / "assets").iterdir():
        assert hashlib.sha256(asset.read_bytes()).hexdigest()[:10] in asset.name


@pytest.fixture
def pages(host, tmp_path):
    """A host that, as GitHub Pages does, has its files cached and keeps none of an old build."""
    shutil.copytree(DIST, tmp_path / "site")
    return host(tmp_path / "site", tamper=Faults({}))


def rebuild(site, pack):
    """Publish a build in which one pack has another name. Gives the old and the new."""
    (old,) = (site.folder / "assets").glob(f"{pack}-??????????.bin")
    new = old.rename(old.with_name(f"{pack}-0000000000.bin"))
    for html in site.folder.glob("*.html"):
        html.write_bytes(html.read_bytes().replace(old.name.encode(), new.name.encode()))
    return old.name, new.name


def test_a_cached_embed_moves_to_a_new_build_with_its_settings(pages, post):
    page = post(FRAME, pages, noisy=True)
    chart(*frames(page))
    old, _ = rebuild(pages, "core")
    page.reload()
    (frame,) = frames(page)
    assert old in frame.content(), "The post's reload should have left its embed in the cache."
    slider(frame).press("End")
    engine(frame)
    expect_medians(frame, SAMPLED[100][0])
    html = (pages.folder / "embed.html").read_text("utf-8")
    assert all(path[1:] in html for path, _ in pages.log if "assets/" in path and old not in path)


def test_with_a_table_loaded_the_page_asks_before_it_moves(pages, tab):
    page = tab(pages.url + "lab.html?plan.subjects=9", noisy=True)
    upload(page, "a.csv", CLEAN)
    expect_the_clean_result(page, "a.csv")
    _, new = rebuild(pages, "python_calamine")
    upload(page, "a.xlsx", FORMS["xlsx"])
    expect(page.locator("#status")).to_contain_text("has been updated")
    expect(page.locator("#status")).to_be_in_viewport()
    assert fetched(pages).count("wasm.bin") == 1
    with page.expect_navigation():
        page.get_by_role("button", name="Open the new page").click()
    assert new in page.content()
    expect(page.get_by_role("spinbutton", name="Subjects a group")).to_have_value("9")


def test_after_a_new_build_none_of_the_same_packs_is_fetched_again(tab, host):
    """GitHub Pages makes its ETags from a file's date, so each build seems to change every file."""
    builds = itertools.count()

    def dated(response):
        response.headers |= {"Cache-Control": "max-age=0", "ETag": f'"{next(builds)}"'}

    site = host(tamper=dated)
    page = tab(site.url + "embed.html?threshold=200")
    engine(page)
    assert "wasm.bin" in fetched(site)
    site.log.clear()
    page.reload()
    expect_medians(page, SAMPLED[200][0])
    assert [name for name in fetched(site) if name.endswith(".bin")] == []
