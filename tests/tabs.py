"""Fixtures for the tests that drive a browser: hosts, tabs, and the evidence of a failure."""

import re
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from blogs import write_post
from driving import WIRETAP, engine, launch
from hosts import Host
from lending import lend_python
from web.steps.tools import DIST, ROOT

expect.set_options(timeout=30_000)

EVIDENCE = ROOT / "test-results"
MEDIA = {"color_scheme", "reduced_motion", "forced_colors"}
"""The options that one tab can have by itself. Any other needs a context of its own."""


class Tabs:
    """The tabs of one test. `faults` has their page errors, their console errors unless they are
    `noisy`, and their requests to any host but their own."""

    def __init__(self, browser, lender, site, cleanup, snapshots):
        self.snapshots = snapshots
        self.browser, self.shared, self.site, self.cleanup = browser, lender.context, site, cleanup
        self.pages, self.faults = [], []
        self._watch(lender, {urlsplit(site.url).netloc, ""}, noisy=False)

    def open(self, url, noisy=False, width=1280, height=800, hosts=(), cold=False, **options):
        """A tab on the shared `site` borrows a running Python, unless it has to be `cold`."""
        own = {urlsplit(address).netloc for address in [url, *hosts]} | {""}
        on_site = urlsplit(self.site.url).netloc in own
        if on_site and not cold and set(options) <= MEDIA:
            page = self._shared_page()
            page.emulate_media(**options)
        else:
            page = self._own_page(options)
        page.set_viewport_size({"width": width, "height": height})
        self._adopt(page, own, noisy)
        page.goto(url)
        return page

    def keep_evidence(self, folder):
        """Save a screenshot of each tab, and a trace of each context."""
        for number, page in enumerate(self.pages, 1):
            with suppress(Error):  # It may have closed, or crashed.
                page.screenshot(path=folder / f"tab-{number}.png", timeout=5000)
        for number, context in enumerate(dict.fromkeys(page.context for page in self.pages), 1):
            context.tracing.stop_chunk(path=folder / f"trace-{number}.zip")

    def _shared_page(self):
        if not any(page.context == self.shared for page in self.pages):
            self.shared.tracing.start_chunk()  # This drops the last test's.
        return self.shared.new_page()

    def _own_page(self, options):
        context = self.cleanup.enter_context(self.browser.new_context(**options))
        context.tracing.start(snapshots=self.snapshots)
        context.add_init_script(WIRETAP)
        return context.new_page()

    def _adopt(self, page, own, noisy):
        self.pages.append(page)
        self.cleanup.callback(page.close)
        self._watch(page, own, noisy)
        page.on("popup", lambda popup: self._adopt(popup, own, noisy))

    def _watch(self, page, own, noisy):
        listeners = {
            "request": lambda r: urlsplit(r.url).netloc in own or self.faults.append(r.url),
            "pageerror": lambda error: self.faults.append(error),
            "console": lambda m: noisy or m.type != "error" or self.faults.append(m.text),
        }
        for event, listener in listeners.items():
            page.on(event, listener)
            self.cleanup.callback(page.remove_listener, event, listener)


def pytest_addoption(parser):
    about = "have traces hold the page at every step, which doubles the time of a browser test"
    parser.addoption("--snapshots", action="store_true", help=about)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A test fails on any fault of its tabs, and a failure says where its evidence is."""
    tabs = item.funcargs.get("tabs")
    try:
        result = yield
        assert not tabs or tabs.faults == []
    except (Exception, pytest.fail.Exception) as failure:
        if tabs and tabs.pages:
            folder = EVIDENCE / re.sub(r"[^\w.-]+", "-", item.name)[:120]
            tabs.keep_evidence(folder)
            failure.add_note(
                f"Screenshots and traces are in {folder}. "
                f"To step through one: .venv/bin/playwright show-trace {folder}/trace-1.zip\n"
                "Run the test with --snapshots for a trace that shows the page at every step."
            )
        raise
    return result


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def shared_site():
    with Host(DIST, compress=True) as site:
        yield site


@pytest.fixture(scope="session")
def lender(browser, shared_site, pytestconfig):
    """The tab that owns the shared Python, in the context of all the tabs that borrow it."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.tracing.start(snapshots=pytestconfig.option.snapshots)
    return lend_python(context, shared_site)


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def host(cleanup):
    """Starts a host, of the built site unless told otherwise. Its pages start Python afresh."""
    return lambda folder=DIST, **options: cleanup.enter_context(Host(folder, **options))


@pytest.fixture
def site(shared_site, lender):
    """The built site, on a host that compresses. Its pages borrow a Python that is running."""
    shared_site.log.clear()
    return shared_site


@pytest.fixture
def tabs(browser, lender, shared_site, cleanup, pytestconfig):
    yield Tabs(browser, lender, shared_site, cleanup, pytestconfig.option.snapshots)
    assert lender.evaluate("!self.__pwClock"), "A test that sets the clock needs a `cold` tab."


@pytest.fixture
def tab(tabs):
    return tabs.open


@pytest.fixture
def live(tab, site):
    """Opens a page of the site, and waits for Python."""

    def open_live(path="", **options):
        page = tab(site.url + path, **options)
        engine(page)
        return page

    return open_live


@pytest.fixture
def page(live):
    return live()


@pytest.fixture
def post(host, tab, tmp_path):
    """Opens a blog post of this HTML, whose embeds come from `site`."""

    def open_post(html, site, **options):
        write_post(tmp_path, html, site)
        return tab(host(tmp_path).url, hosts=[site.url], **options)

    return open_post
