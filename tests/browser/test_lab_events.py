"""The lab: from a chamber's records to a verdict."""

import csv
import html
import io
import re
import shlex

from playwright.sync_api import expect

import bayes_floor
import chambers
from driving import upload
from lab import expect_question, menu, plotted, press, report
from reading import collisions, misfits

STUDY = chambers.study(between=1)
KINDS = {"20": "Cue’s onset", "21": "Cue’s offset", "30": "Reward", "40": "Response"}


def choose_code(page, code, kind):
    page.get_by_role("combobox", name=re.compile(rf"^{code} ")).select_option(label=kind)


def test_a_folder_of_medpc_files_becomes_a_verdict(live, tmp_path, command):
    folder, page = chambers.write_folder(tmp_path / "my study", STUDY), live("lab.html", width=360)
    page.get_by_test_id("data-folder").set_input_files(folder)
    expect_question(page, "Which arrays")
    menu(page, "Array of times").select_option("T")
    menu(page, "Array of codes").select_option("V")
    expect(page.get_by_test_id("data-codes")).to_contain_text("20 288 times")
    menu(page, "Clock’s tick").select_option("1")
    for code, kind in KINDS.items():
        choose_code(page, code, kind)
    expect(page.locator("#question")).to_contain_text("Is the tick right?")
    press(page, "A tick is 0.01 s")
    verdict = bayes_floor.data(folder, **chambers.READ_AS["pair"]).verdict
    expect(page.get_by_test_id("data-verdict")).to_have_text(verdict)

    page.locator("[name='sessions.subject']").select_option("R9-1")
    page.locator("[name='sessions.session']").select_option("3")
    pokes = sum(code == chambers.POKE for _, code in STUDY["R9-1"][2])
    expect(page.get_by_test_id("data-session")).to_contain_text(f"10 s, and {pokes} responses")
    plotted(page, "sessions")
    assert misfits(page, "sessions") == collisions(page, "sessions") == []

    with page.expect_download() as download:
        press(page, "Save the trials")
    saved = download.value.path().read_text("utf-8-sig")
    last = [*csv.reader(io.StringIO(saved))][-1]
    assert tuple(map(float, last[4:])) == chambers.trials_by_loop(STUDY["R9-1"][3])[-1]

    report(page, tmp_path)
    written = html.unescape((tmp_path / "report.html").read_text("utf-8"))
    assert all(file.name in written for file in folder.iterdir())
    assert re.search(r">21</th><td>288</td><td>Cue’s offset<", written)
    line = re.search(r"bayes-floor (data .*)</pre>", written)[1]
    assert verdict in command(*shlex.split(line)).stdout

    upload(page, "trials.csv", saved)
    expect(page.locator("#events")).to_be_hidden()
    expect(page.get_by_test_id("data-verdict")).to_have_text(verdict)


def test_a_wrong_code_in_the_example_is_still_drawn(live):
    page = live("lab.html")
    press(page, "Simulated MED-PC files")
    expect(page.get_by_test_id("data-verdict")).to_contain_text("These data rule out")
    expect(page.get_by_test_id("data-session")).to_contain_text("20 rewards with a cue")
    choose_code(page, "6", "Unused")
    expect(page.locator("#question")).to_contain_text("Which code is the reward?")
    choose_code(page, "1", "Reward")
    expect(page.locator("#question")).to_contain_text("The cue has no rewards")
    expect(page.get_by_test_id("data-session")).to_contain_text("0 rewards with a cue and 1 betw")
    expect(page.locator("#findings")).to_be_hidden()


def test_several_lists_of_events_by_drop(live):
    page = live("lab.html")
    lists = {f"{name}.csv": chambers.as_list({name: days}) for name, days in STUDY.items()}
    drop = """lists => {
      const dataTransfer = new DataTransfer();
      for (const name in lists) dataTransfer.items.add(new File([lists[name]], name));
      document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(drop, lists)
    for code, kind in KINDS.items():
        choose_code(page, code, kind)
    expect(page.get_by_test_id("data-read")).to_contain_text(
        "3 groups from “chosen files” (6 files)"
    )


def test_a_dropped_folder_is_read_with_its_own_folders(live, tmp_path):
    (tmp_path / "study").mkdir()
    for name, sessions in STUDY.items():
        chambers.write_folder(tmp_path / "study" / name, {name: sessions})
    page = live("lab.html")
    dragged = {"items": [], "files": [str(tmp_path / "study")], "dragOperationsMask": 1}
    browser = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 400, "y": 300, "data": dragged})
    menu(page, "Array of times").select_option("T")
    menu(page, "Array of codes").select_option("V")
    expect(page.get_by_test_id("data-codes")).to_contain_text("20 288 times")
    expect(page.get_by_test_id("data-preview")).to_contain_text("R27-0/!R27-0.6")
