// The page's end of the worker: starts it, watches it, and replaces it if it dies.
import { config } from "./config";
import type { Cause, FromWorker, Reply, ToWorker } from "./types";

/** A working worker speaks far more often: while it downloads, and after each slice of work. */
const LONGEST_SILENCE = 15_000;

export class Engine {
  state: "asleep" | "starting" | "ready" | "live" | "failed" = "asleep";
  failure?: { cause: Cause; detail: string };
  onChange = () => {};
  /** The reader's files, by the paths that requests know them by. */
  readonly files = new Map<string, Blob>();

  private worker?: Worker;
  private waiting: { request: string; resolve: (reply?: Reply) => void }[] = [];
  private watchdog = 0;
  private suspect = false;
  /** Requests that a worker has died on. */
  private fatal = new Set<string | undefined>();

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
    // After a bad download, go round the browser's cache, which may hold the broken file.
    const suffix = this.suspect ? `?retry=${Date.now()}` : "";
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
    const files = [...this.files.keys()].some((path) => request.includes(JSON.stringify(path)));
    this.send({ type: "ask", request, files: files ? this.files : undefined });
    return new Promise((resolve) => this.waiting.push({ request, resolve }));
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
      const asked = this.waiting.shift();
      this.fatal.delete(asked?.request);
      asked?.resolve(JSON.parse(message.reply));
      if (this.waiting.length > 0) this.watch();
      if (this.state !== "live") this.enter("live");
    }
  }

  private fail(cause: Cause, detail: string): void {
    clearTimeout(this.watchdog);
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.suspect = !this.running || cause === "download";
    // A request that has killed two workers would kill a third, so it is answered with an error.
    const [first, ...others] = this.waiting.splice(0);
    const again = this.fatal.has(first?.request);
    const error = `Python could not finish this${detail ? `: ${detail}` : "."}`;
    if (first) this.fatal.add(first.request);
    first?.resolve(again ? { error, field: null } : undefined);
    for (const other of others) other.resolve();
    if (this.state === "live" || (this.state === "ready" && !again)) this.start();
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
