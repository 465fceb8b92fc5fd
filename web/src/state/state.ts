// All that a page knows, as one value; what can happen to it; and what it can have done.
// `update.ts` is the one way from a state to the next. Nothing in this folder touches the browser.
import type { Answer, Cause, Config, Frames, Problem, Reply, Settings, View } from "../types";
import { refusals } from "./rules";

export interface State {
  readonly site: Config;
  /** As the reader has them, good or bad. */
  settings: Settings;
  /** Those that can be refused without Python. */
  outOfRange: Problem[];
  motion: Motion;
  /** Where the slider's setting stood when a drag began, if that was beyond the slider's end. */
  dragStart: number;
  /** In the page's order. The first is the lead, which is always kept up to date. */
  panels: Panel[];
  errands: Errand[];
  python: Python;
  downloads: Downloads;
  /** The views that the build worked out, for each script that has arrived. */
  frames: Record<string, Frames>;
  /** Once the site is `replaced` by a new build, the page moves to that, or first `asks`. */
  build: "same" | "replaced" | "asks" | "moving";
}

/** Settings that changed a moment ago are `changing`. A drag that has paused is `holding`. */
export type Motion = "rest" | "changing" | "dragging" | "holding";

/** Only a `current` panel shows the settings as they are. One that is `waiting` needs Python. */
export type Status = "current" | "waiting" | "working" | "refused";

export type Place = "away" | "near" | "visible";

/** Something to ask Python for: a view, at the settings that differ from their defaults. */
export interface Job {
  name: string;
  wanted: Settings;
  /** The same, as it is sent. */
  request: string;
  /** A pack that Python has said that it needs for this, besides the feature's own. */
  needs?: string;
  /** The share done of long work. */
  progress?: number;
}

/** A view that no panel shows, such as an export. */
export interface Errand extends Job {
  id: number;
}

/** Everything on the page that shows one view. */
export interface Panel extends Job {
  /** The panel that this one lies within, and waits for. */
  within?: string;
  /** An idle panel asks for nothing: a fit that nobody has pressed for, or data with no file. */
  idle: boolean;
  /** One that starts idle is woken by the reader, who then waits for it wherever it is. */
  onDemand: boolean;
  place: Place;
  status: Status;
  /** The request that it last had an answer to, from the HTML, a baked frame or Python. */
  answered?: string;
  /** The request that Python itself last answered. */
  confirmed?: string;
  /** The last good view, and the settings that it is for. */
  view?: View;
  shown: Settings;
  /** Why the last request was refused, if it was. */
  problem?: Problem;
  /** When Python last worked for it, counted in requests. */
  turn: number;
}

export interface Python {
  /** It is `due` once it is wanted, `ready` once it can answer, and `live` once it has. */
  phase: "asleep" | "due" | "starting" | "ready" | "live" | "failed";
  failure?: Failure;
  /** The one request that it is working on. */
  asking?: string;
  /** Seconds since the worker last spoke. */
  silence: number;
  /** The requests that a worker has died on, and that none has finished since. */
  fatal: string[];
  /** Workers that have died since one last finished a request. */
  deaths: number;
}

export interface Failure {
  cause: Cause;
  detail: string;
}

export interface Downloads {
  /** Each file that has been asked for, by its name in the site's config. */
  files: Record<string, Download>;
  /** Seconds since there was news of any. */
  silence: number;
}

export interface Download {
  status: "coming" | "here" | "lost";
  bytes: number;
  /** How often it has failed since it was last asked for, and why. */
  failures: number;
  why?: string;
}

export type Event =
  // From the page and its reader.
  | { type: "open"; eager: boolean }
  | { type: "parsed"; panels: Pick<Panel, "name" | "within" | "idle">[] }
  | { type: "touch" }
  | { type: "change"; values: Settings }
  | { type: "grab"; beyond: number }
  | { type: "release" }
  | { type: "scroll"; panel: string; place: Place }
  | { type: "idle"; panel: string; idle: boolean }
  | { type: "clear"; panel: string }
  | { type: "errand"; id: number; view: string; settings: Settings }
  | { type: "want"; file: string }
  | { type: "retry" }
  | { type: "return" }
  | { type: "move" }
  // From timers.
  | { type: "pause" }
  | { type: "second" }
  // From the network.
  | { type: "progress"; file: string; bytes: number }
  | { type: "arrived"; file: string; frames?: State["frames"] }
  | { type: "lost"; file: string; why: string }
  | { type: "replaced"; triedBefore: boolean }
  // From the worker.
  | { type: "ready" }
  | { type: "reply"; reply: Reply }
  | ({ type: "failed" } & Failure);

export type Effect =
  | { type: "awaitPause" }
  | { type: "fetch"; file: string; bypassCache: boolean }
  | { type: "terminate" }
  | { type: "ask"; request: string }
  | { type: "deliver"; id: number; answer?: Answer }
  | { type: "lookForNewBuild"; file: string }
  | { type: "moveToNewBuild" };

/** Whatever holds the state, and takes events for it. */
export interface Store {
  readonly state: State;
  dispatch(event: Event): void;
}

/** The next state while it is being made, with the effects so far. */
export type Draft = State & { effects: Effect[] };

export const initial = (site: Config, settings: Settings): State => ({
  site,
  settings,
  outOfRange: refusals(site.rules, settings),
  motion: "rest",
  dragStart: 0,
  panels: [],
  errands: [],
  python: { phase: "asleep", silence: 0, fatal: [], deaths: 0 },
  downloads: { files: {}, silence: 0 },
  frames: {},
  build: "same",
});

export const isDragging = ({ motion }: State) => motion === "dragging" || motion === "holding";
