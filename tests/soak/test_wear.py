"""Long use, and whatever a reader might do in whatever order."""

import json
import random
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from bayes_floor.catalogue import render
from driving import drag, engine, slider
from reading import (
    chart,
    expect_medians,
    panel,
    read_chart,
    type_in,
    type_threshold,
)
from reference import SAMPLED

# Each move waits until it has been answered, so that none is skipped.
WEAR = """async ([from, moves, changes]) => {
  const panel = document.querySelector('[data-panel]');
  const set = (input, value) => new Promise(done => {
    input.value = value;
    for (const event of ['input', 'change']) input.dispatchEvent(new Event(event));
    if (panel.dataset.state === 'current') return done();
    new MutationObserver((_, own) => panel.dataset.state === 'current' && done(own.disconnect()))
      .observe(panel, {attributeFilter: ['data-state']});
  });
  const named = name => document.querySelector(`[name=${name}]`);
  for (let change = from; change < from + changes; change++) {
    if (change % 2) await set(named('seed'), change);
    else await set(named('ratios'), `${3 + change / 1000} 4.5 9 ${27 + change}`);
    for (let move = 0; move < moves / changes; move++)
      await set(named('threshold'), (1 + (change * 131 + move * 37) % 999) / 10);
    asked.length = replies.length = 0;
  }
}"""

# Notes the WebAssembly memory, which holds Python's heap, as Pyodide makes it.
SPY = b"""{const real = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await real(...given);
  self.heap = Object.values({...made.instance.exports, ...given[1].env})
    .find(each => each instanceof WebAssembly.Memory);
  return made;
};}"""


def test_10_000_moves_and_200_changes_leave_memory_level(tab, host):
    def spy(response):
        response.body = SPY + response.body if "/worker-" in response.path else response.body

    page = tab(host(tamper=spy).url)
    engine(page)
    session = page.context.new_cdp_session(page)

    def memory():
        page.evaluate(WEAR, [1, 2, 2])  # The same figures, which have the same ticks and labels.
        expect(page.locator("[data-panel]:not([data-state=current])")).to_have_count(0)
        chart(page)
        session.send("HeapProfiler.collectGarbage")
        page_bytes = session.send("Runtime.getHeapUsage")["usedSize"]
        nodes = session.send("Memory.getDOMCounters")["nodes"]
        return page.workers[0].evaluate("heap.buffer.byteLength"), page_bytes, nodes

    page.evaluate(WEAR, [1, 2000, 40])  # Until the caches are full.
    before = memory()
    page.evaluate(WEAR, [100, 10_000, 200])
    python, script, nodes = (now - then for now, then in zip(memory(), before, strict=True))
    assert (python, script < 2e6, nodes < 100) == (0, True, True), (python, script, nodes)


@pytest.mark.parametrize("seed", range(4))
def test_random_actions_end_on_native_pythons_view(tab, site, seed):
    page, rng = tab(site.url), random.Random(seed)
    typed = {
        "Value in nats": [0.05, 7, 61.45, 300, -1, ""],
        "C/T values": ["2 4.5 8", "1.3, 5, 6", "1", "3, 4.5, 6, 9, 13.5, 27, 54, 108"],
        "Window": ["2 8", "4.5, 27"],
        "Streams": [1, 400, 3000, 0],
        "Seed": [12345, 9],
    }

    def type_something():
        label = rng.choice(list(typed))
        type_in(page, label, rng.choice(typed[label]))

    def press(name):
        return lambda: page.get_by_role("button", name=name, exact=True).press("Enter")

    page.get_by_text("Settings", exact=True).click()
    actions = [
        *[type_something] * 4,
        *map(press, ["10", "60", "Fit to the pigeon law", "Reset all"]),
        lambda: drag(page, rng.random(), rng.random(), moves=4),
        lambda: slider(page).press(rng.choice(["Home", "End", "ArrowLeft", "PageUp"])),
        lambda: page.get_by_role("switch", name="Exact").press("Space"),
        lambda: page.mouse.wheel(0, rng.choice([-3000, 900, 2000])),
    ]
    for _ in range(30):
        rng.choice(actions)()
    for label, bad in [("C/T values", "1"), ("Streams", "0")]:
        if page.get_by_label(label, exact=True).input_value() == bad:
            type_in(page, label, typed[label][0])
    type_threshold(page, 33.3)
    page.wait_for_url("**/*threshold=33.3*")

    boxes = page.locator("[type=text][name]").all()
    settings = {box.get_attribute("name"): box.input_value() for box in boxes}
    settings["exact"] = page.get_by_role("switch", name="Exact").is_checked()
    for name in ("observer", "distribution", "curves", "slopes", "fairness"):
        view = json.loads(json.dumps(render(name, settings)))
        assert render(name, dict(parse_qsl(urlsplit(page.url).query)))["text"] == view["text"]
        panel(page, name).locator(".chart").scroll_into_view_if_needed()
        expect(panel(page, name)).to_have_attribute("data-state", "current")
        for slot in page.locator(f"[data-text^='{name}.']").all():
            expect(slot).to_have_text(view["text"][slot.get_attribute("data-text").split(".")[1]])
        drawn = read_chart(page, name, "c => c.querySelector('.plot').data.map(t => [...t.y])")
        for ours, trace in zip(drawn, view["figure"]["data"], strict=True):
            np.testing.assert_allclose(
                np.array(ours, float), np.array(trace["y"], float), 1e-5, 1e-9
            )


def test_any_link_gives_a_figure_or_a_named_error(tab, site):
    rng, page = random.Random(1), tab(site.url + "embed.html")
    names = [
        "threshold",
        "ratios",
        "window",
        "seed",
        "exact",
        "theme",
        "drag_start",
        "overlay",
        "__proto__",
    ]
    values = [
        "",
        "30",
        "1e2",
        "0x10",
        "%",
        "%ff",
        "1,2",
        "NaN",
        "-0",
        "9" * 400,
        "٣",
        "<b>",
        "dark",
    ]
    for _ in range(12):
        pairs = [f"{rng.choice(names)}={rng.choice(values)}" for _ in range(rng.randint(1, 2))]
        page.goto(f"{site.url}embed.html?{'&'.join(pairs)}")
        outcome = page.locator("[data-testid=error]:not(:empty), [data-state=current]")
        expect(outcome.first).to_be_visible()
        assert "NaN" not in page.get_by_test_id("slope").inner_text()
    page.goto(site.url + "embed.html?drag_start=900&overlay=x&file=y")
    expect_medians(page, SAMPLED[60][0])
