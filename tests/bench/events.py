"""A study's MED-PC files, from choosing their folder to the verdict, and a tenth of that study."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bayes_floor.events.simulated import CUE, SETTINGS, subject_sessions
from driving import engine
from hosts import Host
from web.steps.tools import DIST

from .features import natively
from .report import at_most, row, table, timed

RATIOS = [5, 7.5, 12, 21, 40, 95]
SESSIONS, TRIALS, ENTRIES = 42, 10, 630
TARGET = 20_000
"""Milliseconds, for the command on the whole study."""


def write_study(folder, subjects):
    """About 700 events in each file."""
    folder.mkdir()
    for number in range(1, subjects + 1):
        ratio, threshold = RATIOS[number % len(RATIOS)], 20 + number % 7 * 15
        rate = ENTRIES / (TRIALS * CUE * ratio)
        sessions = subject_sessions(number, ratio, threshold, SESSIONS, TRIALS, rate)
        for day, text in enumerate(sessions, 1):
            (folder / f"!{day}.Subject {number}").write_text(text, newline="\r\n")
    return folder


def in_the_page(browser, folder):
    """Milliseconds from the files to the question, and from its last answer to the verdict."""
    with Host(DIST) as host, browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(300_000)
        page.goto(host.url + "lab.html")
        engine(page)
        page.get_by_test_id("data-folder").set_input_files(folder)
        to_question = timed(page.locator("#event-times").wait_for, 1)
        for name in ("times", "codes", "tick"):
            page.locator(f"#event-{name}").select_option(SETTINGS[name])
        for place, kind in enumerate([*SETTINGS][3:], 1):
            page.locator(f"#code-{place}").select_option(kind)
        return to_question, timed(page.locator("#findings").wait_for, 1)


def events(browser):
    page_headings = "Page, to the question (ms)", "Page, then to the verdict (ms)"
    native_headings = "Command (ms)", "Python (ms)", "Python's peak (MB)", "Target (ms)"
    table("MED-PC files, from cold", "Study", *page_headings, *native_headings)
    with TemporaryDirectory() as parent:
        for subjects in (17, 170):
            folder = write_study(Path(parent, str(subjects)), subjects)
            command, *python = natively("data", {"file": folder, **SETTINGS})
            met = at_most(command, TARGET) if subjects == 170 else ""
            size = f"{subjects} subjects × {SESSIONS} sessions"
            row(size, *in_the_page(browser, folder), command, *python, met)
