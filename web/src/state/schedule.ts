// What follows from a state, whatever led to it: what to fetch, what to show, and what to ask for.
// A baked frame, where there is one, shows in the same frame as the pointer. Python answers all
// else, and has the last word once the settings are at rest.
import { bakedView } from "./baked";
import * as loader from "./loader";
import { answerAtOnce, deliver, isStale, isUrgent } from "./panels";
import * as python from "./python";
import {
  type Draft,
  type Errand,
  isDragging,
  type Job,
  type Panel,
  type State,
  type Status,
} from "./state";

export function schedule(state: Draft): void {
  const due = state.panels.filter((panel) => state.motion === "rest" || isUrgent(state, panel));
  for (const panel of due) showWithoutPython(state, panel);
  for (const errand of state.errands) runWithoutPython(state, errand);
  if (python.isRunning(state)) askPython(state, due);
  for (const panel of state.panels) panel.status = statusOf(state, panel);
  if (due.some((panel) => panel.status === "waiting" && isUrgent(state, panel))) python.wake(state);
  // What the reader sees comes first, and Python after it.
  if (state.python.phase === "due" && !loader.isOnItsWay(state, `${state.site.first}.js`)) {
    python.launch(state);
  }
  if (state.python.phase === "starting") python.fetchStarters(state);
  if (state.build === "replaced" && state.motion === "rest") {
    // A reload keeps the settings, but would lose a table.
    state.build = state.settings.file ? "asks" : "moving";
    if (state.build === "moving") state.effects.push({ type: "moveToNewBuild" });
  }
}

/** Whether a job that needs Python has no prospect of it, until something is tried again. */
export function isBlocked(state: State, job: Job): boolean {
  const pack = python.missingPack(state, job);
  return python.isOff(state) || (pack !== undefined && loader.isOverdue(state, pack));
}

function showWithoutPython(state: Draft, panel: Panel): void {
  const isLead = panel === state.panels[0];
  if (isLead || panel.place !== "away" || isStale(panel)) loader.want(state, `${panel.name}.js`);
  const hasOnlyHtml = !(panel.view || panel.problem || panel.idle);
  if (isStale(panel) || hasOnlyHtml) answerAtOnce(state, panel);
}

function runWithoutPython(state: Draft, errand: Errand): void {
  const script = `${errand.name}.js`;
  if (!python.isRunning(state)) loader.want(state, script);
  const view = bakedView(state.frames[errand.name], errand.wanted);
  if (view) deliver(state, errand.id, { view });
  else if (!loader.isOnItsWay(state, script)) {
    python.wake(state);
    if (isBlocked(state, errand)) deliver(state, errand.id);
  }
}

/** One request at a time, always for the newest settings, with the panels taking turns. */
function askPython(state: Draft, due: Panel[]): void {
  const waitsForItsOwner = ({ within }: Panel) =>
    state.panels.some((owner) => owner.name === within && isStale(owner));
  const inTurn = due.filter((panel) => !waitsForItsOwner(panel)).sort((a, b) => a.turn - b.turn);
  const urgent = inTurn.filter((panel) => !panel.idle && isUrgent(state, panel));
  const unconfirmed = urgent.filter((panel) => panel.confirmed !== panel.request);
  const jobs: (Panel | Errand)[] = [
    ...state.errands.filter(({ progress }) => !progress), // Most take a single step.
    ...urgent.filter(isStale),
    ...state.errands,
    ...(state.motion === "rest" ? unconfirmed : []),
    ...inTurn.filter(isStale),
  ];
  for (const job of jobs) {
    const pack = python.missingPack(state, job);
    if (pack) loader.want(state, pack);
    else if (!state.python.asking) {
      if ("turn" in job) job.turn = Math.max(...state.panels.map(({ turn }) => turn)) + 1;
      python.ask(state, job);
    }
  }
  if (!state.python.asking) state.python.phase = "live";
}

function statusOf(state: State, panel: Panel): Status {
  if (!isStale(panel)) return panel.problem ? "refused" : "current";
  const hasPython = python.isRunning(state) && !isBlocked(state, panel);
  if (!hasPython && !loader.isOnItsWay(state, `${panel.name}.js`)) return "waiting";
  // A view that is one quick answer behind the pointer is not worth a flicker.
  const isQuick = !panel.progress && !python.missingPack(state, panel);
  const keepsUp = isDragging(state) && isUrgent(state, panel) && isQuick;
  return keepsUp && panel.status !== "waiting" ? panel.status : "working";
}
