"""A user's own table, from choosing it to its result, at the usual size and at ten times it."""

import random
import time
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import samples
from driving import engine
from hosts import Host
from web.steps.tools import DIST

from .features import natively
from .report import at_most, medians, row, table

RATIOS = [2.2, 3.7, 5, 7.5, 12, 21, 40, 95]

# Each kind of table: its rows, and any target in milliseconds for the page and for the command.
CASES = [
    ("csv", 200, None, None),
    ("csv", 100_000, None, None),
    ("csv", 1_000_000, None, None),
    ("xlsx", 10_000, None, None),
    ("xlsx", 100_000, 1200, None),
    ("trials", 200 * 420, 1500, None),
    ("trials", 2400 * 420, None, 5000),
]

# Notes the longest frame, and the time from a file's arrival until it and its records are drawn.
WATCH = """() => {
  let last = performance.now(), began;
  self.longest = 0;
  addEventListener('change', () => began = performance.now(), true);
  const drawn = name => document.querySelector(`#${name} .sketch svg`);
  (function watch() {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (drawn('data') && !findings.hidden && (records.hidden || drawn('records')))
      self.took = last - began;
    else requestAnimationFrame(watch);
  })();
}"""


def table_file(folder, kind, rows):
    if kind == "trials":
        cells, _ = samples.trial_rows(RATIOS, rows // 420 // len(RATIOS), trials=420)
        cells = [samples.TRIAL_HEADER, *cells]
    else:
        rng = random.Random(rows)
        ratios = enumerate(rng.choices(RATIOS, k=rows))
        cells = [[f"s{i}", r, ceil(rng.lognormvariate(5, 0.7) / r**0.6)] for i, r in ratios]
        cells = [samples.HEADER, *cells]
    file = Path(folder, f"{kind}-{rows}.{'xlsx' if kind == 'xlsx' else 'csv'}")
    is_book = kind == "xlsx"
    file.write_bytes(samples.workbook(Data=cells) if is_book else samples.text(rows=cells).encode())
    return file


def in_the_page(browser, file):
    """Milliseconds to the result, with the fetching of its reader, and the longest frame."""
    with Host(DIST) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url + "lab.html")
        engine(page)
        time.sleep(1)  # As long as it takes to find a file.
        page.evaluate(WATCH)
        page.get_by_test_id("data-file").set_input_files(file)
        page.wait_for_function("self.took", timeout=120_000)
        return map(float, page.evaluate("[took, longest]"))


def lab(browser, rounds=3):
    page_headings = "Page (ms)", "Longest frame (ms)"
    native_headings = "Command (ms)", "Python (ms)", "Python's peak (MB)"
    table("Your own table, from cold", "Table", *page_headings, *native_headings, "Target (ms)")
    with TemporaryDirectory() as folder:
        for kind, rows, for_page, for_command in CASES:
            file = table_file(folder, kind, rows)
            page, frame = medians(in_the_page(browser, file) for _ in range(rounds))
            command, *python = natively("data", {"file": file})
            targets = [("page", page, for_page), ("command", command, for_command)]
            met = [f"{where} {at_most(took, most)}" for where, took, most in targets if most]
            size = f"{rows // 420:,} subjects × 420" if kind == "trials" else f"{rows:,} rows,"
            row(f"{size} {kind}", page, frame, command, *python, "".join(met))
