"""The explorer beside a stock Pyodide, numpy and Plotly page."""

import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from driving import drag
from hosts import Host
from web.steps.runtime import DOWNLOADS
from web.steps.tools import DIST, MODULES

from .report import at_most, row, table

HERE = Path(__file__).parent

# Each measure's unit, and its target as a ratio to the stock page.
MEASURES = {
    "Time until Python is live": ("ms", 1 / 3),
    "Time until Plotly has drawn too": ("ms", 0.38),
    "Compressed bytes until then": ("MB", 0.4),
    "Time until the readouts follow": ("ms", 1 / 20),
    "Time until the chart follows": ("ms", 1 / 7),
    "Main-thread time per drag frame": ("ms", 1 / 3),
}


@contextmanager
def stock_site():
    with TemporaryDirectory() as folder:
        wheel = next(DOWNLOADS.glob("numpy-*.whl"))
        plotly = MODULES / "plotly.js/dist/plotly.min.js"
        for file in [wheel, plotly, HERE / "stock/observer.py", *MODULES.glob("pyodide/py*")]:
            shutil.copy(file, folder)
        html = (HERE / "stock/index.html").read_text("utf-8").replace("NUMPY_WHEEL", wheel.name)
        Path(folder, "index.html").write_text(html, "utf-8")
        yield folder


def cacheable(response):
    response.headers["Cache-Control"] = "max-age=600"


@contextmanager
def hosts(**options):
    """Our site and the stock one, served alike."""
    options = {"compress": True, "tamper": cacheable, **options}
    with stock_site() as folder, Host(DIST, **options) as ours, Host(folder, **options) as stock:
        yield ours, stock


@contextmanager
def visit(browser, **options):
    """A new tab with an empty cache."""
    with browser.new_context(**{"viewport": {"width": 1280, "height": 800}} | options) as context:
        context.add_init_script(path=HERE / "probe.js")
        yield context.new_page()


def start(page, url):
    """Milliseconds until Python is live and the chart is drawn."""
    page.goto(url, wait_until="commit")
    page.wait_for_selector("html:is([data-engine=live], [data-engine=failed])", timeout=120_000)
    return page.wait_for_function("probe.live", polling=100, timeout=10_000).json_value()


def follow(page):
    """Median milliseconds from a move of the slider to the readouts' change, and the chart's."""
    page.evaluate("probe.moves = []")
    drag(page, 0.95, 0.15, moves=30, rate=8)  # Slowly, so that each change has one cause.
    moves = page.evaluate("probe.moves")
    return [median(move[part] for move in moves if part in move) for part in ("readouts", "chart")]


def busy(page):
    """Milliseconds of main-thread work for each move in a two-second drag."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def worked():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    page.evaluate("probe.moves = []")
    before = worked()
    drag(page, 0.95, 0.15, moves=120)
    return (worked() - before) * 1000 / page.evaluate("probe.moves.length")


def measure(browser, host, query=""):
    with visit(browser) as page:
        host.log.clear()
        live = start(page, host.url + query)
        plotted, sent = page.wait_for_function("probe.plotted").json_value(), host.sent / 1e6
        assert query or page.get_by_test_id("anchor-median").inner_text() == "82"
        page.evaluate("probe.watch()")
        time.sleep(1)
        per_frame = busy(page)
        return live, plotted, sent, *follow(page), per_frame


def warm(browser, pair):
    """The hosts compress each file once, and that is not the pages' time."""
    for host in pair:
        with visit(browser) as page:
            start(page, host.url)


def stock(browser, rounds=7):
    with hosts() as (ours, theirs):
        warm(browser, (ours, theirs))
        pages = [(ours, ""), (theirs, ""), (ours, "?seed=7")]
        runs = [[measure(browser, *page) for page in pages] for _ in range(rounds)]
    headings = "Ours", "Stock", "Ratio", "Target", "Ratio with no baked frames"
    table("Against the stock page", "Measure", *headings)
    for i, (name, (unit, target)) in enumerate(MEASURES.items()):
        baked, other, live = (float(median(run[side][i] for run in runs)) for side in range(3))
        verdict = at_most(baked / other, target)
        row(f"{name} ({unit})", baked, other, baked / other, verdict, live / other)
