// The page's end of the worker: starts it, watches it, and replaces it if it dies.
import { config } from "./config";
import type { Cause, FromWorker, Reply, ToWorker } from "./types";

/** A working worker speaks far more often: while it downloads, and after each slice of work. */
const LONGEST_SILENCE = 15_000;
/** A request that kills two workers in a row would kill a third. */
const MOST_DEATHS = 2;

export class Engine {
  state: "asleep" | "starting" | "ready" | "live" | "failed" = "asleep";
  failure?: { cause: Cause; detail: string };
  onChange = () => {};

  private worker?: Worker;
  private waiting: ((reply?: Reply) => void)[] = [];
  private watchdog = 0;
  private deaths = 0;

  constructor() {
    addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
      if (effectiveDirective === "worker-src") this.fail("policy", "");
    });
  }

  get running(): boolean {
    return this.state === "ready" || this.state === "live";
  }

  /** Start Python unless it has been started. */
  wake(): void {
    if (this.state === "asleep") this.start();
  }

  start(): void {
    // After a failure, go round the browser's cache, which may hold the broken file.
    const suffix = this.state === "failed" ? `?retry=${Date.now()}` : "";
    const address = (url: string) =>
      url.startsWith("data:") ? url : new URL(url + suffix, document.baseURI).href;
    const files = Object.fromEntries(
      Object.entries(config.files).map(([name, url]) => [name, address(url)]),
    );
    this.failure = undefined;
    try {
      this.worker = new Worker(files.worker ?? "", { type: "module" });
    } catch {
      this.fail(blocked() ?? "policy", "");
      return;
    }
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(blocked() ?? (event.message ? "crash" : "download"), event.message ?? "");
    };
    this.send({ type: "start", files });
    this.enter("starting");
  }

  /** Python's reply, or nothing if the worker died first. */
  ask(request: string): Promise<Reply | undefined> {
    this.send({ type: "ask", request });
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
    this.watch();
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.fail("stalled", ""), LONGEST_SILENCE);
  }

  private hear(message: FromWorker): void {
    clearTimeout(this.watchdog);
    if (message.type === "busy") this.watch();
    if (message.type === "ready") this.enter("ready");
    if (message.type === "failed") this.fail(message.cause, message.detail);
    if (message.type === "reply") {
      this.deaths = 0;
      this.waiting.shift()?.(JSON.parse(message.reply));
      if (this.waiting.length > 0) this.watch();
      if (this.state !== "live") this.enter("live");
    }
  }

  private fail(cause: Cause, detail: string): void {
    clearTimeout(this.watchdog);
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    for (const resolve of this.waiting.splice(0)) resolve();
    if (this.running && ++this.deaths < MOST_DEATHS) this.start();
    else {
      this.failure = { cause, detail };
      this.enter("failed");
    }
  }

  private enter(state: Engine["state"]): void {
    this.state = state;
    this.onChange();
  }
}

/** What keeps a page in this place from loading a worker, if anything does. */
function blocked(): Cause | undefined {
  if (config.files.worker?.startsWith("data:")) return undefined;
  if (location.protocol === "file:") return "disk";
  return self.origin === "null" ? "sandbox" : undefined;
}
