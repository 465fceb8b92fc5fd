// The page's behaviour: from a state and an event to the next state, and what is to be done.
import * as loader from "./loader";
import * as panels from "./panels";
import * as python from "./python";
import { refusals } from "./rules";
import { schedule } from "./schedule";
import { type Draft, type Effect, type Event, isDragging, type State } from "./state";

export function update(before: State, event: Event): [State, Effect[]] {
  // These parts are copied, so the steps below may assign to them. All deeper ones are replaced.
  const draft: Draft = {
    ...before,
    panels: before.panels.map((panel) => ({ ...panel })),
    errands: before.errands.map((errand) => ({ ...errand })),
    python: { ...before.python },
    downloads: { ...before.downloads, files: { ...before.downloads.files } },
    effects: [],
  };
  take(draft, event);
  schedule(draft);
  const { effects, ...after } = draft;
  return [after, effects];
}

/** Note what has happened. What follows from it is for `schedule`. */
function take(state: Draft, event: Event): void {
  switch (event.type) {
    case "open":
      loader.want(state, `${state.site.first}.js`);
      if (event.eager) python.wake(state);
      break;
    case "parsed":
      state.panels = event.panels.map((given) => panels.create(state, given));
      break;
    case "touch":
      python.wake(state);
      loader.retryAfterAWhile(state);
      break;
    case "change": {
      const others = state.outOfRange.filter(({ field }) => !(field && field in event.values));
      state.outOfRange = [...others, ...refusals(state.site.rules, event.values)];
      state.settings = { ...state.settings, ...event.values };
      stir(state, isDragging(state) ? "dragging" : "changing");
      break;
    }
    case "grab":
      state.dragStart = event.beyond;
      stir(state, "dragging");
      break;
    case "release":
      if (isDragging(state)) stir(state, "changing");
      break;
    case "pause":
      state.motion = isDragging(state) ? "holding" : "rest";
      break;
    case "scroll":
      panels.named(state, event.panel).place = event.place;
      break;
    case "idle":
      panels.named(state, event.panel).idle = event.idle;
      break;
    case "clear":
      panels.clear(panels.named(state, event.panel));
      break;
    case "errand":
      state.errands.push({ id: event.id, ...panels.job(event.view, event.settings) });
      break;
    case "want":
      loader.want(state, event.file);
      loader.retry(state, [event.file]);
      break;
    case "return":
      for (const file of loader.coming(state)) loader.lose(state, file, "interrupted");
      break;
    case "retry":
      if (state.python.phase === "failed") python.launch(state);
      loader.retry(state);
      break;
    case "second":
      state.downloads.silence++;
      python.countSilence(state);
      break;
    case "progress":
      loader.progress(state, event.file, event.bytes);
      break;
    case "arrived":
      state.frames = { ...state.frames, ...event.frames };
      loader.arrive(state, event.file);
      break;
    case "lost":
      loader.lose(state, event.file, event.why);
      break;
    case "replaced":
      // A host that gave the old page again after a move would otherwise be asked for ever.
      if (state.build === "same") state.build = event.triedBefore ? "asks" : "replaced";
      break;
    case "move":
      state.build = "moving";
      state.effects.push({ type: "moveToNewBuild" });
      break;
    case "ready":
      state.python.phase = "ready";
      break;
    case "reply":
      python.hear(state, event.reply);
      break;
    case "failed":
      python.die(state, event);
      break;
  }
}

function stir(state: Draft, motion: State["motion"]): void {
  state.motion = motion;
  for (const panel of state.panels) panels.follow(state, panel);
  state.effects.push({ type: "awaitPause" });
}
