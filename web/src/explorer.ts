// Keeps the panels in step with the settings. A baked frame, where there is one, shows in the same
// frame as the pointer. Python, once it runs, answers everything, and has the last word.
import { bakedView, refusals } from "./baked";
import { config } from "./config";
import type { Engine } from "./engine";
import { Panel } from "./panel";
import type { Problem, Reply, Settings, View } from "./types";

/** Milliseconds without a change, after which the settings count as settled. */
const SETTLE = 300;

/** Emits `change` (the settings), `answer` (any panel), and `rest` (the result of the last change). */
export class Explorer extends EventTarget {
  readonly panels = Object.keys(config.views).map((name) => new Panel(name));
  readonly lead = this.panels[0] as Panel;
  dragging = false;

  private queue = [...this.panels];
  /** The request that Python last finished for each panel. */
  private computed = new Map<Panel, string>();
  private asking = false;
  private settled = true;
  private resting = true;
  private timer = 0;
  private lastSound?: Settings;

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
      if (engine.state === "ready") this.computed.clear();
      this.refresh();
    };
  }

  on(event: "change" | "answer" | "rest", listener: () => void): void {
    this.addEventListener(event, listener);
  }

  change(values: Settings): void {
    Object.assign(this.settings, values);
    this.settled = this.resting = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), SETTLE);
    this.refresh();
    this.emit("change");
  }

  /** What is wrong with the settings now, once for each field. */
  get problems(): Problem[] {
    const refused = this.panels.flatMap((panel) => {
      const { problem } = panel;
      return problem && (problem.field || this.pressing(panel)) ? [problem] : [];
    });
    const found = [...refusals(this.settings), ...refused];
    return [...new Map(found.map((problem) => [problem.field ?? problem.error, problem])).values()];
  }

  /** The settings to share: these, or while they have a problem, the last that had none. */
  get sound(): Settings {
    return (this.problems.length > 0 && this.lastSound) || this.settings;
  }

  panel(name: string): Panel | undefined {
    return this.panels.find((panel) => panel.name === name);
  }

  isStale(panel: Panel): boolean {
    return panel.answered !== panel.request(this.settings);
  }

  refresh(): void {
    // Panels out of view wait until the settings settle, and then catch up.
    const due = this.queue.filter((panel) => this.settled || this.pressing(panel));
    for (const panel of due) if (this.isStale(panel)) this.showBaked(panel);
    if (this.engine.running) this.askPython(due);
    else if (this.isStale(this.lead)) this.engine.wake();
    this.emit("answer");
    if (this.isStale(this.lead) && this.engine.state !== "failed") return;
    if (this.problems.length === 0) this.lastSound = { ...this.settings };
    if (this.settled && !this.resting) {
      this.resting = true;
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

  /** A reader who brings data is waiting for it, wherever on the page they are. */
  private pressing(panel: Panel): boolean {
    return panel.visible || panel === this.lead || panel.name === "data";
  }

  private showBaked(panel: Panel): void {
    const view = bakedView(panel.name, panel.pick(this.settings));
    if (view) {
      panel.take(panel.request(this.settings), { view });
      requestAnimationFrame(() => panel.draw()); // Once a frame, however many events it has.
    } else if (!this.engine.running) panel.wait();
  }

  /** One request at a time, always for the newest settings, with the panels taking turns. */
  private async askPython(due: Panel[]): Promise<void> {
    if (this.asking) return;
    const owed = (panel: Panel) =>
      this.isStale(panel) ||
      ((panel.visible || panel === this.lead) &&
        this.computed.get(panel) !== panel.request(this.settings));
    const panel = due.find((p) => this.pressing(p) && owed(p)) ?? due.find((p) => this.isStale(p));
    if (!panel) return;
    this.queue = [...this.queue.filter((other) => other !== panel), panel];
    const request = panel.request(this.settings);
    this.asking = true;
    const reply = await this.engine.ask(request);
    this.asking = false;
    if (reply) this.receive(panel, request, reply);
    this.refresh();
  }

  private receive(panel: Panel, request: string, reply: Reply): void {
    const current = request === panel.request(this.settings);
    if (!("progress" in reply)) this.computed.set(panel, request);
    // In a drag, a view that is one step behind is better than none. An old error is not.
    const news = this.isStale(panel) ? current || !("error" in reply) : current && "view" in reply;
    if (!news) return;
    panel.take(request, reply);
    panel.draw();
  }

  private settle(): void {
    if (this.dragging) return;
    this.settled = true;
    this.refresh();
  }

  private emit(event: string): void {
    this.dispatchEvent(new Event(event));
  }
}
