// The edge of the state: it holds the one value, has its effects done, and shows it on the page.
import { config } from "../config";
import { all, attempt } from "../dom";
import { isOverdue, statusOf } from "../state/loader";
import { isStale, named } from "../state/panels";
import { isUnchecked, needsClock, problems, shareable } from "../state/readings";
import { isBlocked } from "../state/schedule";
import {
  type Effect,
  initial,
  isDragging,
  type State,
  type Event as StateEvent,
  type Store,
} from "../state/state";
import { update } from "../state/update";
import type { Answer, Problem, Settings } from "../types";
import { lookForNewBuild, moveToNewBuild } from "./builds";
import { Engine } from "./engine";
import { Panel } from "./panel";
import { loadScript } from "./scripts";

/** A feature's own script, `scenes/NAME.ts`, which runs once its section is near. */
export type Scene = (explorer: Explorer, panel: Panel) => void;

/** Milliseconds without a change, after which the settings are at rest. */
const PAUSE = 200;

/** Emits `change` (of the settings), `rest` (after the last change) and `answer` (any new state). */
export class Explorer extends EventTarget implements Store {
  state: State;
  panels: Panel[] = [];
  readonly engine = new Engine(this);

  private deliveries = new Map<number, (answer?: Answer) => void>();
  private errandsSent = 0;
  private withScene = new Set<Panel>();
  private pauseTimer = 0;
  private clock = 0;

  constructor(settings: Settings) {
    super();
    this.state = initial(config, settings);
  }

  get settings(): Settings {
    return this.state.settings;
  }

  get moving(): boolean {
    return this.state.motion !== "rest";
  }

  get dragging(): boolean {
    return isDragging(this.state);
  }

  get problems(): Problem[] {
    return problems(this.state);
  }

  /** The settings for a link to a panel's figure, or else to the page. */
  shareable(panel?: string): Settings {
    const subject = this.state.panels.find(({ name }) => name === panel);
    return shareable(this.state, subject);
  }

  on(event: "change" | "rest" | "answer", listener: () => void): void {
    this.addEventListener(event, listener);
  }

  panel(name: string): Panel | undefined {
    return this.panels.find((panel) => panel.name === name);
  }

  /** Find the page's panels, once its HTML has been parsed. */
  connect(): void {
    const panels = all("[data-panel]").map((element) => new Panel(element, this));
    this.dispatch({ type: "parsed", panels: panels.map((panel) => panel.declared) });
    this.panels = panels;
  }

  change(values: Settings): void {
    this.dispatch({ type: "change", values });
  }

  dispatch(event: StateEvent): void {
    const before = this.state;
    const [after, effects] = update(before, event);
    this.state = after;
    for (const effect of effects) this.perform(effect);
    this.keepTime();
    if (after.settings !== before.settings) this.emit("change");
    this.refresh();
    if (before.motion !== "rest" && !this.moving) this.emit("rest");
  }

  /** Show the state. */
  refresh(): void {
    for (const panel of this.panels) panel.paint();
    for (const panel of this.panels) this.startScene(panel);
    this.emit("answer");
  }

  /** Resolves when a panel shows the settings or has refused them, or cannot have Python. */
  settled({ name }: Panel): Promise<void> {
    return this.until(() => {
      const panel = named(this.state, name);
      return !isStale(panel) || (panel.status === "waiting" && isBlocked(this.state, panel));
    });
  }

  /** Resolves when Python has had its chance to refuse the settings. */
  checked(): Promise<void> {
    return this.until(() => !isUnchecked(this.state));
  }

  /** A view that no panel shows, such as an export. There is none if it cannot have Python. */
  fetch(view: string, settings: Settings): Promise<Answer | undefined> {
    return new Promise((deliver) => {
      this.deliveries.set(++this.errandsSent, deliver);
      this.dispatch({ type: "errand", id: this.errandsSent, view, settings });
    });
  }

  /** Fetch one of the site's scripts. Resolves when it has run, or is overdue. */
  load(file: string): Promise<void> {
    this.dispatch({ type: "want", file });
    return this.until(() => statusOf(this.state, file) === "here" || isOverdue(this.state, file));
  }

  private perform(effect: Effect): void {
    const tell = (event: StateEvent) => this.dispatch(event);
    switch (effect.type) {
      case "awaitPause":
        clearTimeout(this.pauseTimer);
        this.pauseTimer = setTimeout(tell, PAUSE, { type: "pause" });
        break;
      case "fetch": {
        const { file, bypassCache } = effect;
        const url = address(file, bypassCache);
        if (file in config.runtime) this.engine.fetch(file, url, bypassCache);
        else loadScript(file, url).then(tell);
        break;
      }
      case "terminate":
        this.engine.terminate();
        break;
      case "ask":
        this.engine.ask(effect.request);
        break;
      case "deliver":
        this.deliveries.get(effect.id)?.(effect.answer);
        this.deliveries.delete(effect.id);
        break;
      case "lookForNewBuild":
        lookForNewBuild(effect.file).then((found) => found && tell(found));
        break;
      case "moveToNewBuild":
        moveToNewBuild(this.shareable());
        break;
    }
  }

  /** Seconds are counted, since the clock's own time also passes while the page is frozen. */
  private keepTime(): void {
    if (needsClock(this.state)) {
      this.clock ||= setInterval(() => this.dispatch({ type: "second" }), 1000);
    } else if (this.clock) {
      clearInterval(this.clock);
      this.clock = 0;
    }
  }

  private startScene(panel: Panel): void {
    if (this.withScene.has(panel) || statusOf(this.state, `${panel.name}.js`) !== "here") return;
    this.withScene.add(panel);
    attempt(() => self.scenes?.[panel.name]?.(this, panel));
  }

  private async until(holds: () => boolean): Promise<void> {
    while (!holds()) {
      await new Promise((resume) => this.addEventListener("answer", resume, { once: true }));
    }
  }

  private emit(event: string): void {
    this.dispatchEvent(new Event(event));
  }
}

/** A script can get round the browser's cache only by another address. */
function address(file: string, bypassCache: boolean): string {
  const url = config.scripts[file] ?? config.runtime[file] ?? "";
  if (url.startsWith("data:")) return url;
  const query = bypassCache && file.endsWith(".js") ? `?retry=${Date.now()}` : "";
  return new URL(url + query, document.baseURI).href;
}
