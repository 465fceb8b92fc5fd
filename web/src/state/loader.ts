// The one policy for all that a page fetches: its scripts, Plotly, and the files of Python.
//
// A file that fails is fetched once more by itself, round the browser's cache, which may hold the
// broken copy. If that fails too it is lost, and the status names it until a later try succeeds.
// Nothing is given up for being slow, since a script shows no progress: files that have long been
// silent are named in the same way, and are still taken if they arrive.
import type { Download, Draft, State } from "./state";

/** Seconds without news of any file, after which those that are awaited count as stalled. */
export const LONGEST_SILENCE = 15;

/** Seconds after which anything that the reader does has the lost files tried again. */
const RESPITE = 3;

const COMING: Download = { status: "coming", bytes: 0, failures: 0 };

export const statusOf = (state: State, file: string) => state.downloads.files[file]?.status;

/** Whether the site has this file, and it has yet to arrive. */
export const isMissing = (state: State, file: string) =>
  (file in state.site.scripts || file in state.site.runtime) && statusOf(state, file) !== "here";

/** Whether a file is lost, or has stalled. */
export function isOverdue(state: State, file: string): boolean {
  const status = statusOf(state, file);
  return status === "lost" || (status === "coming" && state.downloads.silence >= LONGEST_SILENCE);
}

export const isOnItsWay = (state: State, file: string) =>
  statusOf(state, file) === "coming" && !isOverdue(state, file);

export const overdue = (state: State) =>
  Object.keys(state.downloads.files).filter((file) => isOverdue(state, file));

export const coming = (state: State) =>
  Object.keys(state.downloads.files).filter((file) => statusOf(state, file) === "coming");

/** Fetch a file of the site's, unless it has been asked for. */
export function want(state: Draft, file: string): void {
  if (!isMissing(state, file) || statusOf(state, file)) return;
  note(state, file, COMING);
  state.effects.push({ type: "fetch", file, bypassCache: false });
}

export function progress(state: Draft, file: string, bytes: number): void {
  const download = state.downloads.files[file];
  if (download?.status === "coming") note(state, file, { ...download, bytes });
}

export function arrive(state: Draft, file: string): void {
  note(state, file, { ...COMING, ...state.downloads.files[file], status: "here" });
}

export function lose(state: Draft, file: string, why: string): void {
  const download = state.downloads.files[file];
  if (download?.status !== "coming") return;
  const failures = download.failures + 1;
  note(state, file, { status: failures > 1 ? "lost" : "coming", bytes: 0, failures, why });
  if (failures > 1) state.effects.push({ type: "lookForNewBuild", file });
  else state.effects.push({ type: "fetch", file, bypassCache: true });
}

/** Fetch again those of these files that are overdue. */
export function retry(state: Draft, files = Object.keys(state.downloads.files)): void {
  for (const file of files.filter((each) => isOverdue(state, each))) {
    note(state, file, COMING);
    state.effects.push({ type: "fetch", file, bypassCache: true });
  }
}

export function retryAfterAWhile(state: Draft): void {
  const lost = overdue(state).filter((file) => statusOf(state, file) === "lost");
  if (state.downloads.silence >= RESPITE) retry(state, lost);
}

function note(state: Draft, file: string, download: Download): void {
  state.downloads.files[file] = download;
  state.downloads.silence = 0;
}
