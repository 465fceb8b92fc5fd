// Keeps the panels in step with the settings. A baked frame, where there is one, shows in the same
// frame as the pointer. Python, once it runs, answers everything, and has the last word.
import { bakedView, refusals } from "./baked";
import { config, defaults } from "./config";
import type { Engine } from "./engine";
import { Panel } from "./panel";
import type { Problem, Reply, Settings, View } from "./types";

/** Milliseconds without a change, after which the settings count as settled. */
const SETTLE = 300;

/** Emits `change` (the settings), `answer` (any panel), and `rest` (the last change's result). */
export class Explorer extends EventTarget {
  readonly panels = Object.keys(config.views).map((name) => new Panel(name));
  readonly lead = this.panels[0] as Panel;
  dragging = false;

  private queue = [...this.panels];
  /** The request that Python last finished for each panel. */
  private computed = new Map<Panel, string>();
  private outOfRange: Problem[] = [];
  private asking = false;
  private phase: "moving" | "settled" | "resting" = "resting";
  private timer = 0;

  constructor(
    readonly engine: Engine,
    readonly settings: Settings,
  ) {
    super();
    for (const panel of this.panels) {
      new IntersectionObserver((entries) => {
        panel.visible = entries.at(-1)?.isIntersecting ?? false;
        panel.draw();
        this.refresh();
      }).observe(panel.element);
    }
    engine.onChange = () => {
      // A new worker counts as live once it has answered for the lead.
      if (engine.state === "ready") this.computed.delete(this.lead);
      this.refresh();
    };
    this.follow();
  }

  on(event: "change" | "answer" | "rest", listener: () => void): void {
    this.addEventListener(event, listener);
  }

  change(values: Settings): void {
    Object.assign(this.settings, values);
    this.follow();
    this.phase = "moving";
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), SETTLE);
    this.refresh();
    this.emit("change");
  }

  /** What is wrong with the settings now, once for each field. */
  get problems(): Problem[] {
    const refused = this.panels.flatMap((panel) =>
      panel.problem && (panel.problem.field || this.pressing(panel)) ? [panel.problem] : [],
    );
    const found = [...this.outOfRange, ...refused];
    return [...new Map(found.map((problem) => [problem.field ?? problem.error, problem])).values()];
  }

  /** The settings to share. In place of bad ones they have those of the figure on screen. */
  get sound(): Settings {
    const bad = this.problems.flatMap(({ field }) => (field ? [[field, defaults[field]]] : []));
    return {
      ...this.settings,
      ...Object.fromEntries(bad),
      ...(this.lead.problem && this.lead.shown),
    };
  }

  panel(name: string): Panel | undefined {
    return this.panels.find((panel) => panel.name === name);
  }

  refresh(): void {
    // Panels out of view wait until the settings settle, and then catch up.
    const due = this.queue.filter((panel) => this.phase !== "moving" || this.pressing(panel));
    for (const panel of due) if (panel.stale) this.showBaked(panel);
    if (this.engine.running) this.askPython(due);
    else if (this.lead.stale) this.engine.wake();
    this.emit("answer");
    if (this.phase === "settled" && (!this.lead.stale || this.engine.failure)) {
      this.phase = "resting";
      this.emit("rest");
    }
  }

  draw(unseenToo = false): void {
    for (const panel of this.panels) panel.draw(unseenToo);
  }

  /** A view that no panel shows, if Python can give it. */
  async fetch(view: string, settings: Settings): Promise<View | undefined> {
    while (this.engine.running) {
      const reply = await this.engine.ask(JSON.stringify({ view, settings }));
      if (reply && !("progress" in reply)) return "view" in reply ? reply.view : undefined;
    }
    return undefined;
  }

  private follow(): void {
    for (const panel of this.panels) panel.follow(this.settings);
    this.outOfRange = refusals(this.settings);
  }

  private pressing(panel: Panel): boolean {
    return panel.visible || panel.awaited || panel === this.lead;
  }

  private showBaked(panel: Panel): void {
    const view = bakedView(panel.name, panel.wanted);
    if (view) {
      panel.take(panel.request, { view });
      requestAnimationFrame(() => panel.draw()); // Once a frame, however many events it has.
    } else if (!this.engine.running) panel.wait();
  }

  /** One request at a time, always for the newest settings, with the panels taking turns. */
  private async askPython(due: Panel[]): Promise<void> {
    if (this.asking) return;
    const owed = (panel: Panel) => panel.stale || this.computed.get(panel) !== panel.request;
    const panel = due.find((p) => this.pressing(p) && owed(p)) ?? due.find((p) => p.stale);
    if (!panel) return;
    this.queue = [...this.queue.filter((other) => other !== panel), panel];
    const { request } = panel;
    this.asking = true;
    const reply = await this.engine.ask(request);
    this.asking = false;
    if (reply) this.receive(panel, request, reply);
    this.refresh();
  }

  private receive(panel: Panel, request: string, reply: Reply): void {
    const current = request === panel.request;
    if (!("progress" in reply)) this.computed.set(panel, request);
    // In a drag, a view that is one step behind is better than none. An old error is not.
    const news = panel.stale ? current || !("error" in reply) : current && "view" in reply;
    if (!news) return;
    panel.take(request, reply);
    panel.draw();
  }

  private settle(): void {
    if (this.dragging) return;
    this.phase = "settled";
    this.refresh();
  }

  private emit(event: string): void {
    this.dispatchEvent(new Event(event));
  }
}
