"""Driving the pages as a reader does, for the browser tests and the benchmark."""

import time

from web.steps.browser import chromium

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The first two would load pages for the address bar of each new context, which is a tenth of the
# tests' time. This flag replaces Playwright's own, so it repeats what matters of that.
UNUSED = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding"
)

# Notes what is said to workers, what they say back, and what has been put on the clipboard.
WIRETAP = """
if (navigator.clipboard) {
  const write = navigator.clipboard.writeText.bind(navigator.clipboard);
  navigator.clipboard.writeText = async text => { await write(text); self.copied = text; };
}
self.asked = []; self.replies = []; self.arrivals = []; self.workers = [];
self.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    workers.push(this);
    this.addEventListener("message", ({data}) => {
      if (data.type === "reply") replies.push(data.reply);
      if (data.type === "arrived") arrivals.push(data.file);
    });
  }
  postMessage(message) {
    if (message.request) asked.push(JSON.parse(message.request));
    super.postMessage(message);
  }
};
"""


# Gives Python's last reply to a request, and fetches the packs that it needs, as a page would.
# It takes over a running worker, or starts one of its own.
ANSWER = """async (worker, view, settings, files) => {
  const {runtime, starters} = JSON.parse(document.querySelector('[data-config]').dataset.config);
  const url = file => new URL(runtime[file], location).href;
  const fetching = file => ({type: 'fetch', file, url: url(file)});
  const until = (type, ...messages) => new Promise((done, fail) => {
    worker.onmessage = ({data}) => {
      if (data.type === type) done(data.reply);
      if (data.type === 'failed' || data.type === 'lost') fail(new Error(JSON.stringify(data)));
    };
    for (const message of messages) worker.postMessage(message);
  });
  if (!worker) {
    worker = self.own = new Worker(url('worker.js'), {type: 'module'});
    const packs = Object.keys(starters), fetches = ['python.js', ...packs].map(fetching);
    await until('ready', {type: 'start', starters: packs}, ...fetches);
  }
  worker.packs ??= new Set(Object.keys(starters));
  for (let pack = `${view.split('/')[0]}.bin`;;) {
    if (!worker.packs.has(pack)) await until('arrived', fetching(pack));
    worker.packs.add(pack);
    const request = JSON.stringify({view, settings});
    const reply = await until('reply', {type: 'ask', request, files});
    if (reply.startsWith('{"needs"')) pack = `${JSON.parse(reply).needs}.bin`;
    else if (!reply.startsWith('{"progress"')) return reply;
    if (reply.startsWith('{"needs"') && worker.packs.has(pack)) throw new Error(reply);
  }
}"""

# The same from a worker that the page's takes no part in.
ASK = f"([view, settings]) => ({ANSWER})(self.own, view, settings)"


def launch(playwright, *arguments):
    return playwright.chromium.launch(executable_path=chromium(), args=[*QUIET, UNUSED, *arguments])


def engine(page, state="live", seconds=60):
    page.wait_for_selector(f"html[data-engine={state}]", state="attached", timeout=seconds * 1000)


def slider(page):
    return page.get_by_role("slider", name="Threshold")


def drag(page, start, end, moves, rate=60, release=True, control=None):
    """Drag with the mouse between two shares of the slider's length, at `rate` moves a second."""
    box = (control or slider(page)).bounding_box()
    y, began = box["y"] + box["height"] / 2, time.perf_counter()

    def x(share):
        return box["x"] + 8 + share * (box["width"] - 16)

    page.mouse.move(x(start), y)
    page.mouse.down()
    for move in range(1, moves + 1):
        time.sleep(max(0, began + move / rate - time.perf_counter()))
        page.mouse.move(x(start + (end - start) * move / moves), y)
    if release:
        page.mouse.up()


def upload(page, name, content):
    data = content.encode() if isinstance(content, str) else content
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_test_id("data-file").set_input_files(file)
