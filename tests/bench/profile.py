"""Where a drag frame's time goes, and the least that Plotly's public API can take."""

import json
import time
from collections import Counter

from driving import drag

from .report import row, table
from .versus import follow, hosts, start, visit

MOVES = 120
PARTS = {
    "FireAnimationFrame": "Drawing the chart, nearly all in `Plotly.animate`",
    "EventDispatch": "Input events: the slider, the baked frame and the readouts",
    "HandlePostMessage": "Python's reply",
    **dict.fromkeys(
        ["UpdateLayoutTree", "Layout", "PrePaint", "Paint", "Layerize"], "Layout and paint"
    ),
}

# Moves one two-point line on a chart that has nothing else, not even axes.
BAREST = """async () => {
  const chart = document.body.appendChild(document.createElement('div')), times = [];
  const axis = () => ({visible: false, range: [0, 99]});
  const layout = {xaxis: axis(), yaxis: axis(), hovermode: false};
  await Plotly.newPlot(chart, [{y: [0, 1], mode: 'lines'}], layout, {staticPlot: true});
  const frame = {duration: 0, redraw: false};
  const options = {mode: "immediate", transition: {duration: 0}, frame};
  for (let y = 0; y < 31; y++) {
    await new Promise(done => setTimeout(done, 125));
    const start = performance.now();
    const moved = new Promise(done => new MutationObserver((_, observer) => {
      done(observer.disconnect());
    }).observe(chart, {subtree: true, attributeFilter: ['d']}));
    Plotly.animate(chart, {data: [{y: [y, 50]}]}, options);
    await moved;
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[15];
}"""


def trace(browser, page):
    """Milliseconds a move in each part of the main thread's work, each instant counted once."""
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    drag(page, 0.95, 0.15, moves=MOVES)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main = next((e["pid"], e["tid"]) for e in events if e["name"] == "Paint")
    ours = [e for e in events if (e["pid"], e["tid"]) == main and e["name"] in PARTS and "dur" in e]
    spent, until = Counter(), 0
    for event in sorted(ours, key=lambda e: (e["ts"], -e["dur"])):
        if event["ts"] >= until:
            spent[PARTS[event["name"]]] += event.get("tdur", event["dur"]) / 1000 / MOVES
            until = event["ts"] + event["dur"]
    return spent


def profile(browser):
    with hosts() as (ours, stock):
        with visit(browser) as page:
            start(page, ours.url)
            time.sleep(1)
            spent, barest = trace(browser, page), float(page.evaluate(BAREST))
        with visit(browser) as page:
            start(page, stock.url)
            page.evaluate("probe.watch()")
            drag(page, 0.95, 0.15, moves=MOVES)
            _, theirs = follow(page)
    table("One drag frame", "Work", "Time (ms)")
    for part, milliseconds in spent.most_common():
        row(part, milliseconds)
    row("For comparison: `Plotly.animate` on one line with no axes", barest)
    row("For comparison: 1/7 of the time until the stock chart follows", theirs / 7)
