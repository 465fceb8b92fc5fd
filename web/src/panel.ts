// The part of the page that shows one view.
import { Chart } from "./chart";
import { config } from "./config";
import { all, mark, one, write } from "./dom";
import type { Problem, Reply, Settings, View } from "./types";

export class Panel {
  readonly element: HTMLElement;
  /** Those of the page's settings that this view depends on, and the request for them. */
  wanted: Settings = {};
  request = "";
  /** The last good view, and the settings that it is for. */
  view?: View;
  shown: Settings = {};
  problem?: Problem;
  visible = false;
  /** Whether the reader is waiting for it, even if it is out of view. */
  awaited = false;

  /** The request that the panel last had a final reply to. */
  private answered = "";
  private texts: [string, HTMLElement][];
  private tables: [string, HTMLElement][];
  private chart?: Chart;
  private progress: HTMLProgressElement[];

  constructor(readonly name: string) {
    const slots = (kind: string) =>
      all(`[data-${kind}^="${name}."]`).map((element): [string, HTMLElement] => [
        element.dataset[kind]?.slice(name.length + 1) ?? "",
        element,
      ]);
    this.element = one(`[data-panel="${name}"]`);
    this.texts = slots("text");
    this.tables = slots("table");
    this.progress = all("progress", this.element);
    [this.chart] = all(".chart", this.element).map((element) => new Chart(element));
  }

  get stale(): boolean {
    return this.answered !== this.request;
  }

  follow(settings: Settings): void {
    const names = config.views[this.name] ?? [];
    this.wanted = Object.fromEntries(names.map((name) => [name, settings[name] ?? ""]));
    this.request = JSON.stringify({ view: this.name, settings: this.wanted });
  }

  take(request: string, reply: Reply): void {
    if ("progress" in reply) {
      for (const bar of this.progress) bar.value = reply.progress;
      this.answered = "";
      this.problem = undefined;
      this.enter("working");
      return;
    }
    this.answered = request;
    this.problem = "error" in reply ? reply : undefined;
    this.enter(this.problem ? "refused" : "current");
    if ("view" in reply) {
      this.shown = JSON.parse(request).settings;
      this.paint(reply.view);
    }
  }

  /** Show that the settings have moved on, and that only Python can follow. */
  wait(): void {
    this.answered = "";
    this.problem = undefined;
    this.enter("waiting");
    if (!this.view) this.paint({ text: {} }); // The HTML's numbers are for the default settings.
  }

  /** Charts out of view are left until they are seen, or printed. */
  draw(anyway = false): void {
    if (this.visible || anyway) this.chart?.draw(this.view?.figure);
  }

  private enter(state: "current" | "waiting" | "working" | "refused"): void {
    mark(this.element, "data-state", state);
  }

  private paint(view: View): void {
    this.view = view;
    for (const [slot, element] of this.texts) write(element, view.text[slot] ?? "");
    for (const [slot, table] of this.tables) {
      fill(table as HTMLTableElement, view.tables?.[slot] ?? []);
    }
  }
}

/** Put these rows in a table, keeping the cells that it has. */
function fill(table: HTMLTableElement, rows: string[][]): void {
  while (table.rows.length > rows.length) table.deleteRow(-1);
  for (const [i, texts] of rows.entries()) {
    const row = table.rows[i] ?? (i ? table.tBodies[0] : table.tHead)?.insertRow();
    if (!row) continue;
    while (row.cells.length > texts.length) row.deleteCell(-1);
    for (const [j, text] of texts.entries()) {
      write(row.cells[j] ?? row.appendChild(cell(i, j)), text);
    }
  }
}

function cell(row: number, column: number): HTMLElement {
  if (row && column) return document.createElement("td");
  return Object.assign(document.createElement("th"), { scope: row ? "row" : "col" });
}
