// A page's state in a made-up world: a small site, a network that can lose files, and a Python.
import assert from "node:assert/strict";
import { initial } from "../src/state/state";
import { update } from "../src/state/update";

const number = (value, most) => ({
  default: value,
  linked: true,
  range: { least: 0, most, strict: true, whole: false },
  messages: ["It must be a number.", "It must be a number, not {}."],
});
const text = (value) => ({ default: value, linked: false });
const named = (...files) => Object.fromEntries(files.map((file) => [file, `assets/${file}`]));

const SITE = {
  runtime: named("worker.js", "python.js", "wasm.bin", "curve.bin", "paths.bin", "reader.bin"),
  starters: { "wasm.bin": 900_000, "curve.bin": 100_000 },
  scripts: named("plotly.js", "curve.js", "paths.js", "table.js", "curve/export.js"),
  first: "curve",
  rules: {
    threshold: number("60", 1000),
    at: number("4.5", 100),
    file: text(""),
    dragging: text("0"),
    drag_start: text("0"),
  },
  views: {
    curve: ["threshold", "drag_start"],
    paths: ["threshold", "at", "dragging"],
    table: ["file"],
  },
};

const PANELS = [
  { name: "curve", idle: false },
  { name: "paths", idle: false },
  { name: "table", idle: true },
];

/** A view says what it is of. */
const viewOf = (name, settings) => ({ text: { of: `${name} ${new URLSearchParams(settings)}` } });

/** Only the curve has a frame besides its default: at a threshold of 30. */
function framesIn(file) {
  const name = file.replace(".js", "");
  const patches = name === "curve" ? { "threshold=30": viewOf(name, { threshold: 30 }) } : {};
  return {
    [name]: { base: viewOf(name, {}), patches: name === "table" ? {} : { "": {}, ...patches } },
  };
}

function freeze(value) {
  if (Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
  return value;
}

export class World {
  /** Every effect so far. */
  effects = [];
  /** What has yet to happen, as functions that give its event. */
  pending = [];
  /** The files that the network loses, those that it sits on, and whether the host has moved on. */
  broken = new Set();
  held = new Set();
  isReplaced = false;
  /** The threshold, if any, that kills a worker. */
  fatal = undefined;

  constructor(link = {}, eager = true) {
    const defaults = Object.entries(SITE.rules).map(([key, rule]) => [key, rule.default]);
    this.state = freeze(initial(SITE, { ...Object.fromEntries(defaults), ...link }));
    this.send({ type: "open", eager }).send({ type: "parsed", panels: PANELS });
    this.send({ type: "scroll", panel: "curve", place: "visible" });
  }

  /** Each state is frozen, so an update that altered an earlier one would throw. */
  send(event) {
    const [state, effects] = update(this.state, freeze(event));
    this.state = freeze(state);
    for (const effect of effects) this.perform(effect);
    return this;
  }

  change(values) {
    return this.send({ type: "change", values });
  }

  wait(seconds) {
    for (let second = 0; second < seconds; second++) this.send({ type: "second" });
    return this;
  }

  /** Let one thing happen. */
  step(index = 0) {
    const [{ happen }] = this.pending.splice(index, 1);
    const event = happen();
    return event ? this.send(event) : this;
  }

  /** Let everything happen. */
  run() {
    for (let steps = 0; this.pending.length > 0; steps++) {
      assert(steps < 1000, "The page never comes to rest.");
      this.step();
    }
    return this;
  }

  panel(name) {
    return this.state.panels.find((panel) => panel.name === name);
  }

  /** The effects of one type since this was last called. */
  done(type) {
    return this.effects.splice(0).filter((effect) => effect.type === type);
  }

  fetched() {
    return this.done("fetch").map(({ file }) => file);
  }

  perform(effect) {
    this.effects.push(effect);
    const later = (kind, happen) => this.pending.push({ kind, happen });
    const cancel = (...kinds) => {
      this.pending = this.pending.filter(({ kind }) => !kinds.includes(kind));
    };
    if (effect.type === "awaitPause") {
      cancel("timer");
      later("timer", () => ({ type: "pause" }));
    }
    if (effect.type === "terminate" || effect.file === "worker.js") cancel("worker", "answer");
    if (effect.type === "fetch" && !this.held.has(effect.file)) {
      if (effect.file === "worker.js") this.installed = new Set();
      later(effect.file in SITE.runtime ? "worker" : "script", () =>
        this.serve(effect.file, later),
      );
    }
    if (effect.type === "ask") {
      assert(!this.pending.some(({ kind }) => kind === "answer"), "Two requests are under way.");
      later("answer", () => this.answer(JSON.parse(effect.request)));
    }
    if (effect.type === "lookForNewBuild") {
      later("page", () => this.isReplaced && { type: "replaced", triedBefore: false });
    }
  }

  serve(file, later) {
    if (this.broken.has(file)) return { type: "lost", file, why: "HTTP 404" };
    if (file in SITE.scripts) return { type: "arrived", file, frames: framesIn(file) };
    const isReady = () =>
      ["python.js", "wasm.bin", "curve.bin"].every((f) => this.installed.has(f));
    const wasReady = isReady();
    this.installed.add(file);
    if (isReady() && !wasReady) later("worker", () => ({ type: "ready" }));
    return { type: "arrived", file };
  }

  /** The paths are refused where the threshold is high for their C/T, as the real ones are. */
  answer({ view, settings }) {
    const { threshold = "60", at = "4.5", file } = settings;
    const reply = (contents) => ({ type: "reply", reply: contents });
    assert(
      view === "table" || this.installed.has(`${view.split("/")[0]}.bin`),
      "It lacks its pack.",
    );
    if (threshold === this.fatal) return { type: "failed", cause: "crash", detail: "no memory" };
    if (file && !this.installed.has("reader.bin")) return reply({ needs: "reader" });
    if (view === "paths" && threshold / (at - 1) > 4000)
      return reply({ error: "Too long.", field: null });
    return reply({ view: viewOf(view, settings) });
  }
}
