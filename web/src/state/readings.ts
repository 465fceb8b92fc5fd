// What a state means for the reader: what is wrong, what can be shared, and what the status says.
import type { Cause, Problem, Settings } from "../types";
import * as loader from "./loader";
import { isStale, isUrgent, keysOf } from "./panels";
import * as python from "./python";
import { isSame } from "./rules";
import { isDragging, type Panel, type State } from "./state";

/** What is wrong with the settings now, once for each field. */
export function problems(state: State): Problem[] {
  const refused = state.panels.flatMap((panel) => {
    const { problem } = panel;
    const holds = problem && (!isStale(panel) || isDragging(state));
    return holds && (problem.field || isUrgent(state, panel)) ? [problem] : [];
  });
  const found = [...state.outOfRange, ...refused];
  return [...new Map(found.map((problem) => [problem.field ?? problem.error, problem])).values()];
}

/**
 * The settings for a link to the `subject`'s figure as it is on screen. In place of any that a
 * panel has refused, they have those of that panel's last good view.
 */
export function shareable(state: State, subject = state.panels[0]): Settings {
  const { rules } = state.site;
  const shared = { ...state.settings };
  const restore = (key: string, from?: Settings) => {
    shared[key] = from?.[key] ?? rules[key]?.default ?? "";
  };
  const isAs = (key: string, other: Settings) =>
    isSame(rules[key], state.settings[key], other[key] ?? rules[key]?.default);

  for (const { field } of state.outOfRange) {
    const owner = state.panels.find((panel) => field && keysOf(state, panel).includes(field));
    if (field) restore(field, owner?.shown);
  }
  // The subject goes last, so that its own figure has the last word.
  for (const panel of [...state.panels.filter((each) => each !== subject), subject]) {
    if (!panel?.problem || !panel.answered || panel.idle) continue;
    const refused: Settings = JSON.parse(panel.answered).settings;
    const suspects = panel.problem.field ? [panel.problem.field] : keysOf(state, panel);
    const kept = panel.problem.field || panel === subject ? [] : accepted(state, subject);
    // The last good values hold only with the rest of the settings that they were good with.
    const isIntact = suspects.every((key) => !kept.includes(key) || isAs(key, panel.shown));
    for (const key of suspects) {
      if (!kept.includes(key) && isAs(key, refused)) restore(key, isIntact ? panel.shown : {});
    }
  }
  return shared;
}

const accepted = (state: State, panel?: Panel) =>
  panel && !panel.problem ? keysOf(state, panel) : [];

/** Whether Python is about to accept or refuse a setting. In long work, it has accepted them. */
export const isUnchecked = (state: State) =>
  python.isRunning(state) &&
  state.panels.some((panel) => panel.status === "working" && !panel.progress);

export interface Condition {
  /** The page's HTML has a sentence for each. */
  key: Cause | "asleep" | "starting" | "live" | "lost" | "replaced";
  detail: string;
}

export function condition(state: State): Condition {
  const { phase, failure } = state.python;
  const { files } = state.downloads;
  const overdue = loader.overdue(state);
  const why = (file: string) => (files[file]?.status === "lost" ? files[file].why : "stalled");
  const detail = overdue.map((file) => `${file} (${why(file)})`).join(", ");
  if (state.build === "asks") return { key: "replaced", detail: "" };
  if (failure) return { key: failure.cause, detail: [failure.detail, detail].join(" ").trim() };
  if (overdue.length > 0) return { key: python.isOff(state) ? "download" : "lost", detail };
  return { key: phase === "asleep" || phase === "live" ? phase : "starting", detail: "" };
}

/** The share that has arrived of the packs that Python starts with. */
export function downloaded({ site, downloads }: State): number {
  let [arrived, total] = [0, 0];
  for (const [file, size] of Object.entries(site.starters)) {
    arrived += Math.min(downloads.files[file]?.bytes ?? 0, size);
    total += size;
  }
  return arrived / total;
}

/** Whether anything depends on the seconds that pass. */
export const needsClock = (state: State) =>
  python.isAwaited(state) ||
  (state.downloads.silence < loader.LONGEST_SILENCE &&
    Object.values(state.downloads.files).some(({ status }) => status !== "here"));
