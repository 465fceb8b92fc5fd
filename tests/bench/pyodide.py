"""Timing requests to the page's own worker."""

from contextlib import contextmanager

from driving import ANSWER, WIRETAP, engine
from hosts import Host
from web.steps.tools import DIST

# Takes the worker over from the page, and times each request up to its final reply.
ROUND_TRIPS = """async ([view, each]) => {
  const [worker] = workers, times = [], file = document.querySelector('#bench')?.files[0];
  const files = each[0].file && new Map([[each[0].file, file]]);
  for (const settings of each) {
    const start = performance.now(), reply = await (ANSWER)(worker, view, settings, files);
    if (!reply.startsWith('{"view"')) throw new Error(reply);
    times.push(performance.now() - start);
  }
  return times;
}""".replace("ANSWER", ANSWER)


@contextmanager
def worker(browser):
    """Gives a function from a view and a list of settings to the milliseconds that each took."""
    with Host(DIST) as host, browser.new_context() as context:
        context.add_init_script(WIRETAP)
        page = context.new_page()
        page.goto(host.url)
        engine(page)
        page.wait_for_selector(".plotted")  # Plotly loads after Python, and would hold replies up.
        page.wait_for_timeout(500)

        def ask(view, each):
            if file := each[0].get("file"):
                page.evaluate("document.body.innerHTML = '<input type=file id=bench>'")
                page.set_input_files("#bench", file)
                each = [settings | {"file": f"/files/{file.name}"} for settings in each]
            return [float(time) for time in page.evaluate(ROUND_TRIPS, [view, each])]

        yield ask
