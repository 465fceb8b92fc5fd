"""A blog's reader on a phone: a slow link, and a slow main thread."""

import time

from driving import drag, slider

from .report import at_least, at_most, medians, row, table
from .versus import cacheable, hosts, start, visit, warm
from .visits import frame_rate, link

BITS, ROUND_TRIP = 1.6e6, 0.15
SCREEN = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "is_mobile": True}


def distant(response):
    """Each request takes a round trip, and the first takes another to connect."""
    cacheable(response)
    time.sleep(ROUND_TRIP * (1 if "assets" in response.path else 2))


def arrive(browser, host):
    host.tamper, host.pace = distant, link(BITS)
    with visit(browser, **SCREEN) as page:
        page.add_init_script("setTimeout(() => probe.arrive())")
        start(page, host.url)
        return [page.evaluate(f"probe.{name}") / 1000 for name in ("picture", "follows", "live")]


# Moves the held thumb in every frame, as a finger does. A mouse that is driven from outside waits
# for the page after each move, and so would leave a slow page idle frames.
SWIPE = """slider => new Promise(done => {
  const began = performance.now();
  requestAnimationFrame(function move() {
    const share = Math.min((performance.now() - began) / 2000, 1);
    slider.value = 90 - 80 * share;
    slider.dispatchEvent(new Event('input'));
    share < 1 ? requestAnimationFrame(move) : done();
  });
})"""


def slowed_drag(browser, host, times, query):
    """Frames a second, and changes of the chart a second."""
    host.tamper, host.pace = cacheable, None
    with visit(browser, **SCREEN) as page:
        start(page, host.url + query)
        page.wait_for_function("probe.plotted")
        time.sleep(1)
        drag(page, 0.6, 0.9, moves=1, release=False)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": times})
        page.evaluate("probe.watch(), probe.film()")
        slider(page).evaluate(SWIPE)
        page.mouse.up()
        probe = page.evaluate("JSON.parse(JSON.stringify(probe))")
    seconds = (probe["released"] - probe["moves"][0]["at"]) / 1000
    return frame_rate(probe)[0], sum("chart" in move for move in probe["moves"]) / seconds


def phone(browser, rounds=3):
    with hosts() as (host, _):
        warm(browser, [host])
        table("At 1.6 Mbit/s with 150 ms round trips", "Time until", "Seconds", "Target")
        names = "A picture of the default chart", "The chart follows the slider", "Python is live"
        times = medians(arrive(browser, host) for _ in range(rounds))
        for name, seconds, target in zip(names, times, (1, 3, 27), strict=True):
            row(name, seconds, at_most(seconds, target))
        headings = "Frames a second", "Target", "Chart changes a second"
        table("A two-second drag, with the main thread slowed", "Case", *headings)
        cases = {
            "A move in every frame, 4×": (4, "", 60),
            "The same with no baked frames": (4, "?seed=7", 45),
            "A move in every frame, 6×": (6, "", 45),
        }
        for case, (times, query, target) in cases.items():
            rate, drawn = medians(slowed_drag(browser, host, times, query) for _ in range(rounds))
            row(case, rate, at_least(round(rate), target), drawn)
