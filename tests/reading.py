"""Reading what a page shows."""

import math
import re

import pytest
from playwright.sync_api import expect

from driving import slider

# Each marker's height in the SVG, for the named trace, and the axis that gives it meaning.
DRAWN = """(chart, name) => {
  const trace = [...chart.querySelectorAll('.scatterlayer .trace')]
    .find(group => group.__data__[0].trace.name === name);
  const height = point => point.transform.baseVal[0].matrix.f;
  return {markers: [...trace.querySelectorAll('.point')].map(height),
          path: trace.querySelector('.js-line')?.getAttribute('d'),
          range: chart.querySelector('.plot').layout.yaxis.range,
          size: +chart.querySelector('.nsewdrag').getAttribute('height')};
}"""

# Pairs of texts in a chart that overlap, and texts that leave it.
COLLISIONS = """chart => {
  const frame = chart.getBoundingClientRect(), found = [];
  const texts = [...chart.querySelectorAll('.plot text')].filter(text => text.textContent.trim());
  const boxes = texts.map(text => text.getBoundingClientRect());
  boxes.forEach((a, i) => {
    if (a.left < frame.left - 1 || a.right > frame.right + 1 || a.top < frame.top - 1
        || a.bottom > frame.bottom + 1) found.push([texts[i].textContent]);
    boxes.slice(0, i).forEach((b, j) => {
      if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
          && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2)
        found.push([texts[i].textContent, texts[j].textContent]);
    });
  });
  return found;
}"""


# Where the sketch and Plotly's drawing are more than a pixel apart: texts, markers and lines.
MISFITS = """(chart, grain) => {
  const shown = e => getComputedStyle(e).display !== 'none';
  const through = (e, points) => points.flatMap(point => {
    const {x, y} = new DOMPoint(point.x, point.y).matrixTransform(e.getScreenCTM());
    return [x, y];
  });
  const extent = e => {
    const {x, y, width, height} = e.getBBox();
    return through(e, [{x, y}, {x: x + width, y: y + height}]);
  };
  const baseline = e => through(e, [e.getStartPositionOfChar(0)]);
  const {left, top, right, bottom} = chart.getBoundingClientRect();
  const within = ([l, t, r, b]) => l >= left && t >= top && r <= right && b <= bottom;
  const list = selector => [...chart.querySelectorAll(selector)].filter(shown);
  const words = elements => elements.filter(e => e.textContent.trim());
  const lines = e => e.querySelector('tspan.line') ? [...e.querySelectorAll('tspan.line')] : [e];
  const ends = e => (e.getAttribute('d') ?? '').split('M').slice(1).map(part => {
    const piece = e.cloneNode();
    piece.setAttribute('d', 'M' + part);
    e.after(piece);
    const found = extent(piece);
    piece.remove();
    return found;
  });
  const kinds = {
    text: [words(list('.plot text')).flatMap(lines), words(list('.sketch text'))]
      .map(texts => texts.map(e => [e.textContent, baseline(e)])),
    marker: [list('.plot .point'), list('.sketch circle, .sketch svg[overflow] > path')]
      .map(marks => marks.map(e => ['', extent(e)])),
    line: [list('.plot .js-line'), list('.sketch [vector-effect]')]
      .map(paths => paths.flatMap(ends).map(box => ['', box])),
  };
  const near = ([a, p], [b, q]) =>
    a === b && p.every((value, i) => Math.abs(value - q[i]) <= 1 + (grain ?? 0));
  const found = [];
  for (const [kind, [theirs, ours]] of Object.entries(kinds)) {
    // Plotly cuts short a line that runs far off the chart.
    const matters = ([, box]) => kind === 'text' || within(box);
    for (const [side, some, others] of [['Plotly', theirs, ours], ['sketch', ours, theirs]])
      for (const one of some.filter(matters))
        if (!others.some(other => near(one, other)))
          found.push([kind, side, one[0], one[1].map(value => +value.toFixed(1))]);
  }
  return kinds.text[0].length ? found : ['no text'];
}"""

# The heights of the sketch's circles, and of its ticks at 1 and at 100.
SKETCHED = """sketch => {
  const ticks = [...sketch.querySelectorAll('text[x="-4"]')];
  const tick = text => ticks.find(each => each.textContent === text);
  return [[...sketch.querySelectorAll('circle[r="3.5"]')].map(circle => circle.cy.baseVal.value),
          ...['1', '100'].map(text => tick(text).y.baseVal[0].value)];
}"""


# Runs a script on a chart in the very task that finds it drawn by Plotly at its present size. Read
# any sooner, it could still be the drawing from before a resize, which is never painted.
ONCE_DRAWN = """async (chart, argument) => {
  const isDrawn = () => {
    const drawing = chart.querySelector('.main-svg');
    const {width, height} = chart.getBoundingClientRect();
    return chart.matches('.plotted') && drawing && Math.abs(drawing.width.baseVal.value - width) < 1
      && Math.abs(drawing.height.baseVal.value - height) < 1;
  };
  for (const deadline = Date.now() + 30000; !isDrawn(); await new Promise(requestAnimationFrame))
    if (Date.now() > deadline) throw new Error('Plotly did not draw the chart at its size');
  return (%s)(chart, argument);
}"""

# Resize observers run once a frame's callbacks have, so the second frame is after the page's.
RESIZED = """async width => {
  while (innerWidth !== width) await new Promise(requestAnimationFrame);
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""


def panel(page, name="observer"):
    return page.locator(f"[data-panel={name}]")


def chart(page, name="observer"):
    """A chart, once Plotly has drawn it: at rest, and in or near the view."""
    read_chart(page, name, "() => {}")
    return own_chart(page, name).and_(page.locator(".plotted"))


def own_chart(page, name):
    """A panel's chart, and not that of another panel within it."""
    inside = f"[data-panel={name}]"
    return page.locator(f"{inside} .chart:not({inside} [data-panel] *)")


def read_chart(page, name, script, argument=None):
    """What a script finds in a panel's own chart, as Plotly has drawn it."""
    return own_chart(page, name).evaluate(ONCE_DRAWN % script, argument)


def collisions(page, name="observer"):
    return read_chart(page, name, COLLISIONS)


def misfits(page, name="observer"):
    return read_chart(page, name, MISFITS)


def resize(page, width, height, frame=None):
    """Resize the window, and wait until the page, or a frame as wide as it, has taken that in."""
    page.set_viewport_size({"width": width, "height": height})
    (frame or page).evaluate(RESIZED, width)


def expect_state(page, name, state="current"):
    expect(panel(page, name)).to_have_attribute("data-state", state)


def drawn(page, name="Observer"):
    """The counts that a curve's markers, or else its corners, stand for, read off the pixels."""
    found = read_chart(page, "observer", DRAWN, name)
    (low, high), size = found["range"], found["size"]
    ends = [float(y) for y in re.findall(r",([-\d.]+)", found["path"])]
    assert not found["markers"] or ends[-1] == pytest.approx(found["markers"][-1], abs=0.01)
    return [math.pow(10, high - y / size * (high - low)) for y in found["markers"] or ends]


def sketched(page):
    """The counts that the observer's markers stand for in the sketch, read against its ticks."""
    heights, one, hundred = panel(page).locator(".sketch").evaluate(SKETCHED)
    return [100 ** ((y - one) / (hundred - one)) for y in heights]


def cells(page):
    return page.get_by_test_id("medians").locator("tbody td:nth-child(2)")


def expect_medians(page, medians):
    """Both the table and the drawn curve."""
    expect(cells(page)).to_have_text([f"{median:,g}" for median in medians])
    panel(page).locator(".chart").scroll_into_view_if_needed()
    assert drawn(page) == pytest.approx(list(medians), rel=1e-3)


def type_in(page, label, value):
    box = page.get_by_label(label, exact=True)
    box.evaluate("box => box.closest('details')?.setAttribute('open', '')")
    box.fill(str(value))
    box.press("Enter")


def type_threshold(page, value):
    type_in(page, "Value in nats", value)


def threshold(page):
    return float(slider(page).input_value())


def share_menu(page, view="observer"):
    """The buttons of a figure's Share menu, which this opens."""
    buttons = page.get_by_label(f"Take away: {view}", exact=True)
    if not buttons.is_visible():
        buttons.locator("..").get_by_text("Share", exact=True).click()
    return buttons


def share(page, button, view="observer"):
    share_menu(page, view).get_by_role("button", name=button).click()


def saved(page, button, view="observer"):
    """The bytes that a button of the Share menu saves."""
    with page.expect_download() as download:
        share(page, button, view)
    return download.value.path().read_bytes()


def copied(page):
    """What the page has put on the clipboard, once it has."""
    return page.wait_for_function("self.copied").json_value()
