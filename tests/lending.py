"""One running Python, lent to the pages of every test that does not need a cold start.

Each test still gets new pages. Only their worker is shared, and its answers depend on nothing but
the request, so the tests stay independent of their order.
"""

from driving import WIRETAP

# Runs in a tab of its own, which owns the real worker. Requests pass to that one at a time, and a
# file that it already has arrives at once.
LENDER = """() => {
  const channel = new BroadcastChannel('python'), arrivals = new Map();
  let worker, ready, first, turn = Promise.resolve();
  const send = (message, isItsEnd) => new Promise(done => {
    worker.addEventListener('message', function hear({data}) {
      if (!isItsEnd(data) && data.type !== 'failed') return;
      worker.removeEventListener('message', hear);
      done(data);
    });
    worker.postMessage(message);
  });
  const ask = message => turn = turn.then(() => send(message, ({type}) => type === 'reply'));
  channel.onmessage = async ({data: {borrower, url, message}}) => {
    const tell = reply => channel.postMessage({borrower, reply});
    if (message?.type === 'ask') tell(await ask(message));
    if (message?.type === 'fetch') {
      const isItsEnd = ({type, file}) => file === message.file && type !== 'progress';
      if (!arrivals.has(message.file)) arrivals.set(message.file, send(message, isItsEnd));
      tell(await arrivals.get(message.file));
    }
    if (message?.type === 'start') {
      worker ??= new RealWorker(url, {type: 'module'});
      first ??= message.starters.at(-1).replace('.bin', '');
      ready ??= send(message, ({type}) => type === 'ready');
      tell({type: 'arrived', file: 'worker.js'});
      await ready;
      // This makes the worker forget the files of the last test.
      const request = JSON.stringify({view: first, settings: {}});
      await ask({type: 'ask', request, files: new Map()});
      tell(await ready);
    }
  };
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
    address, html = site.url + "lender", '<link rel="icon" href="data:,">'
    lender.route(address, lambda route: route.fulfill(body=html, content_type="text/html"))
    lender.goto(address)
    lender.unroute(address)
    lender.evaluate(LENDER)
    return lender
