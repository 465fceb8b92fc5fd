"""Slow links, slow processors, repeat visits, and frames in a drag."""

import os
import signal
import threading
import time
from contextlib import contextmanager, nullcontext, suppress
from itertools import count, pairwise

from driving import drag

from .report import at_least, at_most, medians, row, table
from .versus import cacheable, hosts, start, visit, warm


def link(bits_a_second):
    """A pace for a Host, which all its connections share."""
    lock, free = threading.Lock(), 0

    def pace(size):
        nonlocal free
        with lock:
            free = until = max(free, time.perf_counter() - 0.01) + 8 * size / bits_a_second
        time.sleep(max(0, until - time.perf_counter()))

    return pace


@contextmanager
def slowed(browser, times):
    """Lets the browser run for one part in `times`. Its own throttle would spare our worker."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ids, done = [process["id"] for process in found], threading.Event()

    def signal_all(what, seconds):
        for pid in ids:
            with suppress(ProcessLookupError):
                os.kill(pid, what)
        time.sleep(seconds)

    def throttle():
        while not done.is_set():
            signal_all(signal.SIGSTOP, 0.004 * (times - 1))
            signal_all(signal.SIGCONT, 0.004)

    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visits(browser, rounds=3):
    def until_live(host, repeat=False, slow=False, pace=None):
        host.pace = pace
        with visit(browser) as page:
            if repeat or slow:  # The second also makes sure that the page's process exists.
                start(page, host.url) if repeat else page.goto(host.url + "nothing")
            with slowed(browser, 4) if slow else nullcontext():
                return start(page, host.url), page.wait_for_function("probe.plotted").json_value()

    kinds = {"Repeat": {"repeat": True}, "10 Mbit/s": {"pace": link(10e6)}}
    if hasattr(signal, "SIGSTOP"):
        kinds["Processor slowed 4×"] = {"slow": True}
    headings = "Ours (ms)", "Stock (ms)", "Ratio", "Ratio once Plotly has drawn too"
    table("Time until Python is live", "Visit", *headings)
    with hosts() as pair:
        warm(browser, pair)
        for kind, options in kinds.items():
            runs = [[until_live(host, **options) for host in pair] for _ in range(rounds)]
            (live, plotted), (_, stock) = map(medians, zip(*runs, strict=True))
            row(kind, live, stock, live / stock, plotted / stock)
        after_a_new_build(browser, pair[0])


def after_a_new_build(browser, host):
    """What is sent again by a host that, like GitHub Pages, makes its ETags from a build's date."""
    dates = count()

    def dated(response):
        response.headers |= {"Cache-Control": "max-age=0", "ETag": f'"{next(dates)}"'}

    host.tamper, host.pace = dated, None
    with visit(browser) as page:
        for _ in range(2):
            host.log.clear()
            start(page, host.url)
            page.wait_for_function("probe.plotted")
    packs = sum(size for path, size in host.log if path.endswith(".bin"))
    table("A visit after a new build with the same runtime", "Sent again", "MB")
    row("The interpreter, the standard library, numpy and our packs", packs / 1e6)
    row("The page and its scripts, with Pyodide's and Plotly", (host.sent - packs) / 1e6)


def frame_rate(probe):
    """Frames a second in a filmed drag, and the longest frame."""
    frames = [at for at in probe["frames"] if probe["moves"][0]["at"] <= at <= probe["released"]]
    longest = max(b - a for a, b in pairwise(frames))
    return 1000 * (len(frames) - 1) / (frames[-1] - frames[0]), longest


def drags(browser, rounds=3):
    def film(host, path, starting=False):
        arrived = threading.Event()
        host.tamper = lambda r: cacheable(r) or ("wasm" in r.path and arrived.wait(30))
        with visit(browser) as page:
            if starting:  # Python gets its interpreter just as the drag begins.
                page.goto(host.url + path)
                page.wait_for_function("self.baked")
            else:
                arrived.set()
                start(page, host.url + path)
            time.sleep(1)
            page.evaluate("probe.watch(), probe.film()")
            arrived.set()
            drag(page, 0.9, 0.1, moves=120)
            time.sleep(0.5)
            probe = page.evaluate("JSON.parse(JSON.stringify(probe))")
        return *frame_rate(probe), max(0, probe["chart"] - probe["released"])

    cases = {
        "Default settings": ("",),
        "While Python is starting": ("", True),
        "Exact": ("?exact=1",),
        "4,000 streams, seed 7": ("?streams=4000&seed=7",),
    }
    headings = "Frames a second", "Target", "Longest frame (ms)", "Final value after (ms)", "Target"
    table("A two-second drag", "Case", *headings)
    with hosts() as (host, _):
        for case, arguments in cases.items():
            runs = [film(host, *arguments) for _ in range(rounds)]
            rate, longest, late = medians(runs)
            row(case, rate, at_least(round(rate), 60), longest, late, at_most(late, 50))
