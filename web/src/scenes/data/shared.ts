// What Python tells the page about a table, and small helpers for showing it.
import { defaults } from "../../config";
import type { Explorer } from "../../edge/explorer";
import type { Panel } from "../../edge/panel";
import type { Settings } from "../../types";

/** A setting that is null has to be typed in. */
export interface Answer {
  label: string;
  settings: Record<string, string | null>;
}

/** One of several things that are asked about together. Its first answer leaves it unused. */
export interface Item {
  name: string;
  detail: string;
  answers: Answer[];
}

/** See fields.py. The doubt itself is the refusal's message. */
export interface Question {
  soFar: string;
  columns: number[];
  answers: Answer[];
  items: Item[];
}

export interface Column {
  index: number;
  name: string;
  /** Empty while the column is unsettled. */
  role: string;
  options: { role: string; label: string; settings: Settings }[];
}

/** See events/codes.py. It is `settled` once there are events to draw. */
export interface EventForm {
  menus: { name: string; label: string; value: string; options: [string, string][] }[];
  clock: string;
  kinds: [string, string][];
  codes: { name: string; detail: string; kind: string; written: string }[];
  settled: boolean;
}

/** See tables/preview.py. */
export interface Preview {
  sheets: { name: string; hidden: boolean }[];
  sheet: string | null;
  header_row: number | null;
  header_rows: { row: number; text: string }[];
  layout: string | null;
  columns: Column[];
  more_columns: number;
  rows: { row: number; cells: string[]; left_out: string | null }[];
  events: EventForm | null;
  lists: string[];
  resets: string[];
}

/** The `data` of a view or of a refusal. See figures/lab/data.py. */
export interface TableData {
  preview?: Preview;
  question?: Question;
  columns?: string[][];
  codes?: string[][];
  files?: string;
  leftOut?: string;
  plans?: { label: string; fits: Settings[] }[];
}

export const tableData = (panel: Panel): TableData => (panel.problem ?? panel.view)?.data ?? {};

export const unset = (keys: string[]): Settings =>
  Object.fromEntries(keys.map((key) => [key, defaults[key] ?? ""]));

/** Call `show` whenever the panel has a new answer, or is cleared. */
export function onNews(explorer: Explorer, panel: Panel, show: () => void): void {
  let last: unknown;
  explorer.on("answer", () => {
    const latest = panel.problem ?? panel.view;
    if (latest === last) return;
    last = latest;
    show();
  });
}

/** Strings among the children go in as text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label: string, onclick: () => void) =>
  make("button", { type: "button", onclick }, label);

/** Give a menu these values and captions. Its label is hidden unless there is a choice. */
export function offer(select: HTMLSelectElement, options: [string, string][], value: string) {
  select.replaceChildren(...options.map(([each, caption]) => new Option(caption, each)));
  select.value = value;
  select.parentElement?.toggleAttribute("hidden", options.length < 2);
}
