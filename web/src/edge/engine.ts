// The page's end of the worker. It passes messages, and finds out why a worker did not start.
import { config } from "../config";
import { statusOf } from "../state/loader";
import { isRunning, WORKER } from "../state/python";
import type { Store } from "../state/state";
import type { Cause, FromWorker, ToWorker } from "../types";
import { access, relay } from "../worker/origin";

export class Engine {
  /** The reader's files, by the paths that requests know them by. They are replaced all at
   * once, and a path is never used again. */
  readonly files = new Map<string, Blob>();

  private worker?: Worker;
  /** Files go to the worker just once, since there may be thousands. */
  private firstPathSent?: string;
  /** Whether the worker's script has turned out to be on another origin. */
  private relayed = false;

  constructor(private store: Store) {
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
      const ours = effectiveDirective === "worker-src" || blockedURI.includes("/assets/worker-");
      if (ours) this.fail(blocked() ?? "policy");
    });
  }

  get state() {
    return this.store.state.python.phase;
  }

  get running(): boolean {
    return isRunning(this.store.state);
  }

  fetch(file: string, url: string, bypassCache: boolean): void {
    if (file === WORKER) this.launch(url);
    else this.send({ type: "fetch", file, url, bypassCache });
  }

  ask(request: string): void {
    const [firstPath] = this.files.keys();
    const files = firstPath === this.firstPathSent ? undefined : this.files;
    this.firstPathSent = firstPath;
    this.send({ type: "ask", request, files });
  }

  terminate(): void {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = this.firstPathSent = undefined;
  }

  private launch(url: string): void {
    this.terminate();
    try {
      this.worker = new Worker(this.relayed ? relay(url) : url, { type: "module" });
    } catch {
      this.lookInto(url, () => this.fail("policy"));
      return;
    }
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      if (statusOf(this.store.state, WORKER) === "here") return this.fail("crash", event.message);
      const why = event.message ? "incomplete" : "missing";
      this.lookInto(url, () => this.store.dispatch({ type: "lost", file: WORKER, why }));
    };
    this.send({ type: "start", starters: Object.keys(config.starters) });
  }

  /** A worker that did not start is tried again if its script is on an origin that shares it. */
  private async lookInto(url: string, otherwise: () => void): Promise<void> {
    const found = await (location.protocol === "file:" || this.relayed ? "unknown" : access(url));
    if (this.state !== "starting") return;
    if (found === "shared") {
      this.relayed = true;
      return this.launch(url);
    }
    const cause = blocked() ?? (found === "refused" ? "origin" : undefined);
    if (cause) this.fail(cause);
    else otherwise();
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private hear(message: FromWorker): void {
    if (message.type !== "reply") this.store.dispatch(message);
    else this.store.dispatch({ type: "reply", reply: JSON.parse(message.reply) });
  }

  private fail(cause: Cause, detail = ""): void {
    this.store.dispatch({ type: "failed", cause, detail });
  }
}

/** What keeps a page in this place from loading a worker, if anything does. */
function blocked(): Cause | undefined {
  if (config.runtime[WORKER]?.startsWith("data:")) return undefined;
  if (location.protocol === "file:") return "disk";
  return self.origin === "null" ? "sandbox" : undefined;
}
