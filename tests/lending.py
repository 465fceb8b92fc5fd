"""One running Python, lent to the pages of every test that does not need a cold start.

Each test still gets new pages. Only their worker is shared, and its answers depend on nothing but
the request, so the tests stay independent of their order.
"""

from bayes_floor.hosting import MARKER
from driving import WIRETAP

# Runs in a tab of its own, which owns the real worker and passes on one message at a time.
LENDER = """() => {
  const channel = new BroadcastChannel('python');
  let worker, turn = Promise.resolve();
  const say = (message, hear = () => {}) => new Promise(done => {
    worker.onmessage = ({data}) => { hear(data); if (data.type !== 'busy') done(); };
    worker.postMessage(message);
  });
  async function pass({borrower, url, message}) {
    const hear = reply => channel.postMessage({borrower, reply});
    if (message.type !== 'start' || !worker) {
      worker ??= new RealWorker(url, {type: 'module'});
      return say(message, hear);
    }
    await say({type: 'ask', request: '{"view":"observer","settings":{}}', files: new Map()});
    hear({type: 'ready'});
  }
  channel.onmessage = ({data}) => { if (data.message) turn = turn.then(() => pass(data)); };
}"""

# Stands in for the worker in every other tab.
BORROWER = """
self.RealWorker = Worker;
self.Worker = class extends EventTarget {
  borrower = Math.random();
  channel = new BroadcastChannel('python');
  constructor(url) {
    super();
    this.url = url;
    this.addEventListener('message', event => this.onmessage?.(event));
    this.channel.onmessage = ({data: {borrower, reply}}) => {
      if (borrower === this.borrower)
        this.dispatchEvent(new MessageEvent('message', {data: reply}));
    };
  }
  postMessage(message) {
    this.channel.postMessage({borrower: this.borrower, url: this.url, message});
  }
  terminate() { this.channel.close(); }
};
"""


def lend_python(context, site):
    """Have every page of `site` that this context opens share one worker. Gives the owner's tab."""
    context.add_init_script(BORROWER + WIRETAP)
    lender = context.new_page()
    lender.goto(site.url + MARKER)
    lender.evaluate(LENDER)
    return lender
