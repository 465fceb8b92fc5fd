// A panel: what it wants, and which answers it takes.
import type { Answer, Settings } from "../types";
import { bakedView } from "./baked";
import { changed } from "./rules";
import { type Draft, isDragging, type Job, type Panel, type State } from "./state";

export const job = (name: string, wanted: Settings): Job => ({
  name,
  wanted,
  request: JSON.stringify({ view: name, settings: wanted }),
});

export function create(state: State, given: Pick<Panel, "name" | "within" | "idle">): Panel {
  const atDefaults = job(given.name, {});
  const panel: Panel = {
    ...given,
    ...atDefaults,
    onDemand: given.idle,
    place: "away",
    status: "current",
    shown: {},
    turn: 0,
  };
  follow(state, panel);
  // The HTML holds the view for the default settings, which must not pass for any others.
  if (!panel.idle && panel.request === atDefaults.request) panel.answered = panel.request;
  return panel;
}

export function named(state: State, name: string): Panel {
  const panel = state.panels.find((each) => each.name === name);
  if (!panel) throw new Error(`The page has no panel ${name}`);
  return panel;
}

/** The settings that a panel's view depends on. */
export const keysOf = (state: State, panel: Panel) => state.site.views[panel.name] ?? [];

export const isStale = (panel: Panel) => !panel.idle && panel.answered !== panel.request;

/** Whether a panel follows settings that are moving. The others catch up at rest. */
export const isUrgent = (state: State, panel: Panel) =>
  panel.place === "visible" || panel.onDemand || panel === state.panels[0];

/** Want the view for the settings as they are. In a drag, a figure is told to hold its axes. */
export function follow(state: State, panel: Panel): void {
  const drag = isDragging(state) && { dragging: "1", drag_start: String(state.dragStart) };
  const wanted = changed(state.site.rules, { ...state.settings, ...drag }, keysOf(state, panel));
  const next = job(panel.name, wanted);
  if (next.request !== panel.request) Object.assign(panel, next, { needs: undefined });
}

/** Show nothing, and forget what was shown. */
export function clear(panel: Panel): void {
  panel.answered = panel.confirmed = panel.problem = panel.progress = panel.view = undefined;
  panel.shown = {};
}

/** What can be said without Python: that a setting is out of range, or a baked frame. */
export function answerAtOnce(state: State, panel: Panel): void {
  const keys = keysOf(state, panel);
  const refusal = state.outOfRange.find(({ field }) => field && keys.includes(field));
  const view = refusal ? undefined : bakedView(state.frames[panel.name], panel.wanted);
  const answer = view ? { view } : refusal;
  if (answer) take(panel, panel.request, answer);
}

/** Give Python's answer to whoever still has a use for it. */
export function receive(state: Draft, request: string, answer: Answer): void {
  for (const errand of state.errands.filter((each) => each.request === request)) {
    deliver(state, errand.id, answer);
  }
  const panel = state.panels.find(({ name }) => name === JSON.parse(request).view);
  if (!panel || panel.idle) return;
  const [isLatest, isGood] = [request === panel.request, "view" in answer];
  if (isLatest) panel.confirmed = request;
  // In a drag, a view that is one step behind is better than none. An old error is not.
  const isNews = isStale(panel) ? isLatest || (isGood && isDragging(state)) : isLatest && isGood;
  if (isNews) take(panel, request, answer);
}

/** End an errand. It has no answer if it needs Python, and cannot have it. */
export function deliver(state: Draft, id: number, answer?: Answer): void {
  state.errands = state.errands.filter((errand) => errand.id !== id);
  state.effects.push({ type: "deliver", id, answer });
}

function take(panel: Panel, request: string, answer: Answer): void {
  panel.answered = request;
  panel.progress = undefined;
  panel.problem = "error" in answer ? answer : undefined;
  if ("view" in answer) {
    panel.view = answer.view;
    panel.shown = JSON.parse(request).settings;
  }
}
