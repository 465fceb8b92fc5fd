// The places on a page that show a view's words and tables.
import { all, write } from "../dom";
import type { View } from "../types";

export interface Slot {
  element: HTMLElement;
  paint(view?: View): void;
}

/** Every slot of the view of this name. */
export function slotsOf(name: string): Slot[] {
  const find = (kind: string, show: (element: HTMLElement, key: string, view?: View) => void) =>
    all(`[data-${kind}^="${name}."]`).map((element) => {
      const key = element.dataset[kind]?.slice(name.length + 1) ?? "";
      return { element, paint: (view?: View) => show(element, key, view) };
    });
  return [
    ...find("text", (element, key, view) => write(element, view?.text[key] ?? "")),
    ...find("table", (table, key, view) =>
      fill(table as HTMLTableElement, view?.tables?.[key] ?? []),
    ),
  ];
}

export function isInSight({ element }: Slot): boolean {
  if (element.closest("details:not([open]), .unseen")) return false;
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Put these rows in a table, keeping the cells that it has. The first row has the headings. */
export function fill(table: HTMLTableElement, rows: string[][]): void {
  table.closest(".table")?.toggleAttribute("hidden", rows.length < 2);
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
