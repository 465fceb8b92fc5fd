// The life of Python's worker: starting it, hearing it, and replacing it if it dies.
import type { Reply } from "../types";
import * as loader from "./loader";
import { receive } from "./panels";
import type { Draft, Failure, Job, State } from "./state";

/** To fetch this file is to start a worker, which then fetches the rest of Python's. */
export const WORKER = "worker.js";

/** Bytes that may still be to come when the next starter is asked for, so that the link never idles. */
const OVERLAP = 300_000;

/** Workers that may die with no request finished between them, before Python counts as broken. */
const MOST_DEATHS = 4;

export const isRunning = ({ python }: State) => python.phase === "ready" || python.phase === "live";

/** Whether Python cannot start as things stand: it has failed, or a file of its own is overdue. */
export const isOff = (state: State) =>
  state.python.phase === "failed" ||
  (state.python.phase === "starting" && starters(state).some((f) => loader.isOverdue(state, f)));

const starters = ({ site }: State) => [WORKER, "python.js", ...Object.keys(site.starters)];

/** A pack that Python must have before it can answer for this: the feature's own, or another. */
export function missingPack(state: State, { name, needs }: Job): string | undefined {
  const packs = [`${name.split("/")[0]}.bin`, needs];
  return packs.find((pack) => pack && loader.isMissing(state, pack));
}

export function wake(state: Draft): void {
  if (state.python.phase === "asleep") state.python.phase = "due";
}

export function launch(state: Draft): void {
  Object.assign(state.python, { phase: "starting", failure: undefined, silence: 0 });
  loader.want(state, WORKER);
}

/** Fetch the starters in their order, so that the interpreter starts while numpy is on its way. */
export function fetchStarters(state: Draft): void {
  if (loader.isMissing(state, WORKER)) return;
  loader.want(state, "python.js");
  let bytesAhead = 0;
  for (const [file, size] of Object.entries(state.site.starters)) {
    if (bytesAhead > OVERLAP) return;
    loader.want(state, file);
    const download = state.downloads.files[file];
    if (download?.status === "coming") bytesAhead += size - download.bytes;
  }
}

/** Whether all that Python starts with has arrived. */
const hasStarters = (state: State) =>
  !starters(state).some((file) => loader.isMissing(state, file));

export function ask(state: Draft, { request }: Job): void {
  Object.assign(state.python, { asking: request, silence: 0 });
  state.effects.push({ type: "ask", request });
}

export function hear(state: Draft, reply: Reply): void {
  const { python } = state;
  const request = python.asking;
  if (!request) return;
  Object.assign(python, { phase: "live", asking: undefined });
  if ("progress" in reply) {
    for (const job of jobsFor(state, request)) job.progress = Math.max(reply.progress, 0.01);
  } else if ("needs" in reply) needPack(state, request, `${reply.needs}.bin`);
  else {
    Object.assign(python, { deaths: 0, fatal: python.fatal.filter((each) => each !== request) });
    receive(state, request, reply);
  }
}

const jobsFor = (state: Draft, request: string) =>
  [...state.panels, ...state.errands].filter((job) => job.request === request);

function needPack(state: Draft, request: string, pack: string): void {
  if (loader.isMissing(state, pack)) for (const job of jobsFor(state, request)) job.needs = pack;
  else giveUp(state, request, `${pack} is incomplete`);
}

/** Whether the worker should be speaking: it has a request, or all that it needs to start. */
export const isAwaited = (state: State) =>
  state.python.phase === "starting" ? hasStarters(state) : Boolean(state.python.asking);

export function countSilence(state: Draft): void {
  if (isAwaited(state) && ++state.python.silence >= loader.LONGEST_SILENCE) {
    die(state, { cause: "stalled", detail: "" });
  }
}

/** A worker that had started is replaced. Its files went with it. */
export function die(state: Draft, { cause, detail }: Failure): void {
  const { python } = state;
  const request = python.asking;
  python.asking = undefined;
  state.effects.push({ type: "terminate" });
  for (const file of Object.keys(state.site.runtime)) delete state.downloads.files[file];
  // A request that has killed two workers would kill a third, so it is answered with an error.
  if (request && python.fatal.includes(request)) giveUp(state, request, detail);
  else if (request) python.fatal = [...python.fatal, request];
  if (isRunning(state) && ++python.deaths < MOST_DEATHS) launch(state);
  else Object.assign(python, { phase: "failed", failure: { cause, detail }, deaths: 0 });
}

function giveUp(state: Draft, request: string, detail: string): void {
  const error = detail
    ? `Python could not finish this: ${detail}`
    : "Python could not finish this.";
  receive(state, request, { error, field: null });
}
