// The reader as the animal. Python wrote the whole round; this plays it, and stops where told.
import { type Node, svg, update } from "../chart/svg";
import { all, mark, one, write } from "../dom";
import type { Scene } from "../edge/explorer";
import { evidence, record } from "./experiment/pictures";
import { momentAt, type Round } from "./experiment/round";

type Phase = "ready" | "playing" | "paused" | "answered";

/** Seconds for which a pellet is seen to fall and lie. */
const FALL = 0.5;

const STEPS = {
  on: "The light comes on.",
  off: "The light goes off.",
  food: "A pellet, in the light.",
  "food in the dark": "A pellet, in the dark.",
};

/** Gives a function that keeps an SVG element showing some nodes. */
function canvas(element: Element): (nodes: Node[]) => void {
  let shown: Node[] = [];
  return (nodes) => {
    update(element, shown, nodes);
    shown = nodes;
  };
}

export const scene: Scene = (explorer, panel) => {
  const find = <T extends HTMLElement>(selector: string) => one<T>(selector, panel.element);
  const [trial, told] = [find(".trial"), find(".told")];
  const [play, step] = [
    find<HTMLButtonElement>("[data-play]"),
    find<HTMLButtonElement>("[data-step]"),
  ];
  const answers = all<HTMLButtonElement>("[data-say]", trial);
  const [drawPellets, drawRecord] = [canvas(find(".pellets")), canvas(find(".record"))];
  const drawEvidence = canvas(find(".evidence"));
  const still = matchMedia("(prefers-reduced-motion: reduce)");

  let round: Round | undefined;
  let [phase, now, seen, frame, tossed] = ["ready" as Phase, 0, 0, 0, false];
  const length = () => round?.events.at(-1)?.time ?? 0;

  function enter(next: Phase, words: string): void {
    phase = next;
    cancelAnimationFrame(frame);
    write(told, words);
    showButtons();
    if (next === "playing") run(performance.now());
  }

  function showButtons(): void {
    const [usable, open] = [panel.state === "current", phase === "playing" || phase === "paused"];
    const labels = { ready: "Start", playing: "Pause", paused: "Go on", answered: "Play again" };
    mark(trial, "data-phase", phase);
    write(play, labels[phase]);
    play.disabled = step.disabled = !usable;
    for (const button of answers) button.disabled = !(usable && open);
  }

  function advance(time: number, events?: number): void {
    if (!round) return;
    now = Math.min(time, length());
    seen = events ?? round.events.filter((event) => event.time <= now).length;
    const past = round.events.slice(0, seen);
    const lit = past.filter(({ kind }) => kind === "on" || kind === "off").at(-1)?.kind === "on";
    const falling = past.filter(({ kind, time }) => kind.startsWith("food") && time > now - FALL);
    const depth = (age: number) => (phase === "playing" ? Math.min(1, (2.2 * age) / FALL) ** 2 : 1);
    trial.classList.toggle("lit", lit);
    drawPellets(
      falling.map(({ time }) =>
        svg("circle", { class: "pellet", cx: 237, cy: 8 + 93 * depth(now - time), r: 5 }),
      ),
    );
    drawRecord(record(round, now, length()));
    if (seen === round.events.length) enter("paused", "That is the whole round. What do you say?");
  }

  function run(last: number): void {
    frame = requestAnimationFrame((clock) => {
      if (!panel.visible) return enter("paused", "Paused.");
      run(clock);
      // A page that was out of sight picks up where it was.
      advance(now + Math.min(Math.max(clock - last, 0), 100) / 1000);
    });
  }

  function stepOn(): void {
    const event = round?.events[seen];
    if (!event) return;
    enter("paused", `Second ${event.time.toFixed(1)}. ${STEPS[event.kind]}`);
    advance(event.time, seen + 1);
  }

  /** The first round is any of the baked ones, so that the coin is a surprise after a reload too. */
  function toss(): void {
    const [rounds, next] = [round?.rounds ?? 1, Number(explorer.settings["experiment.round"]) + 1];
    const later = explorer.engine.running ? next : next % rounds;
    explorer.change({
      "experiment.round": String(tossed ? later : Math.floor(Math.random() * rounds)),
    });
    tossed = true;
  }

  async function begin(stepping: boolean): Promise<void> {
    if (phase === "ready" || phase === "answered") {
      toss();
      await explorer.settled(panel);
    }
    if (panel.state !== "current") return;
    if (stepping) stepOn();
    else enter("playing", "Say so as soon as you are sure.");
  }

  function answer(matters: boolean): void {
    if (!round) return;
    const { fed, standing, time } = momentAt(round, round.events[seen - 1], now);
    const yours = `When you spoke, the odds that it mattered were ${standing}.`;
    const verdict = matters === round.matters ? "Right." : "Wrong.";
    play.focus({ preventScroll: true });
    enter("answered", `${verdict} ${round.truth} ${yours} ${round.others}`);

    const end = Math.max(now, round.observer?.time ?? 0, 2 * round.period);
    const span = Math.ceil(end / round.period) * round.period;
    drawRecord(record(round, span, span));
    drawEvidence(evidence(round, time, span));
    const counts = [round.observer?.fed, fed, round.pigeon ?? undefined];
    const most = Math.max(1, ...counts.map((count) => count ?? 0));
    for (const [i, row] of all(".counts dd", trial).entries()) {
      one("i", row).style.width = `${(80 * (counts[i] ?? 0)) / most}%`;
      write(one("span", row), String(counts[i] ?? round.otherwise[i]));
    }
  }

  play.addEventListener("click", () => {
    if (phase === "playing") enter("paused", "Paused.");
    else begin(still.matches);
  });
  step.addEventListener("click", () => begin(true));
  for (const button of answers)
    button.addEventListener("click", () => answer(Boolean(button.dataset.say)));

  let source: string | undefined;
  explorer.on("answer", () => {
    showButtons();
    if (source === panel.view?.text.source) return;
    source = panel.view?.text.source;
    round = panel.view?.data as Round | undefined;
    enter("ready", "");
    advance(0);
  });
};
