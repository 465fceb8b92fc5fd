// Taking the maze. Python deals a whole round and writes its sentences; the moves are kept here.
import { all, mark, one, write } from "../dom";
import type { Scene } from "../edge/explorer";

type Side = "L" | "R";

/** See figures/maze/game.py. */
type Round = {
  armed: string;
  rats: string[];
  students: string[];
  reports: Record<string, string>;
  verdict: {
    better: Side;
    odds: Record<Side, string>;
    judged: number;
    habits: string[][];
    winners: string[];
    longRun: string;
  };
  baked: number;
};

const OTHER = { L: "R", R: "L" } as const;
const KEYS: Record<string, Side> = { ArrowLeft: "L", ArrowRight: "R" };

export const scene: Scene = (explorer, panel) => {
  const game = one(".game", panel.element);
  const [drawing, card] = [one("svg", game), one(".round-over", game)];
  const outcome = one(".won", game);
  const buttons = all<HTMLButtonElement>("[data-move]", game);
  const restarts = all<HTMLButtonElement>("[data-restart]", game);
  /** The reader's moves as they are on screen, where the round may be mirrored. */
  let moves: Side[] = [];
  let mirrored = false;
  /** The settings of the round on show, as its caption has them, and its number. */
  let dealt: string | undefined;
  let dealtNumber: string | undefined;
  /** A round that new settings cut short. It goes on if they are put back before the next move. */
  let interrupted: { dealt?: string; moves: Side[]; mirrored: boolean } | undefined;
  let drawn: unknown[] = [];

  const onScreen = (side?: string) => (mirrored ? OTHER[side as Side] : (side as Side));
  const dealtRound = () => panel.view?.data as Round | undefined;
  const canMove = () =>
    panel.state === "current" && moves.length < (dealtRound()?.armed.length ?? 0);

  function follow(): void {
    if (panel.view?.text.source !== dealt) deal(panel.view?.text.source);
    const [round, now] = [dealtRound(), [panel.view, panel.state, moves.length]];
    if (now.every((part, i) => part === drawn[i])) return;
    drawn = now;
    for (const button of buttons) button.disabled = !canMove();
    for (const button of restarts) button.disabled = !round;
    if (round) draw(round);
  }

  function deal(next?: string): void {
    const wasAskedFor = panel.shown.round !== dealtNumber;
    const isUnderWay = moves.length > 0 && card.hidden;
    if (wasAskedFor) interrupted = undefined;
    else if (isUnderWay) interrupted = { dealt, moves, mirrored };
    [dealt, dealtNumber] = [next, panel.shown.round];
    if (interrupted && interrupted.dealt === next) {
      ({ moves, mirrored } = interrupted);
      interrupted = undefined;
    } else [moves, mirrored] = [[], Math.random() < 0.5];
  }

  function draw(round: Round): void {
    const trial = moves.length;
    const fed = moves.map((move, i) => move === onScreen(round.armed[i]));
    const [went, armed] = trial ? [moves.at(-1), onScreen(round.armed[trial - 1])] : ["", ""];
    const light = panel.shown.feedback === "light";
    mark(drawing, "data-went", went ?? "");
    drawing.classList.toggle("with-light", light);
    for (const arm of all("[data-arm]", drawing)) {
      arm.classList.toggle("fed", arm.dataset.arm === armed && went === armed);
      one(".lamp", arm).classList.toggle("lit", arm.dataset.arm === armed && light);
    }
    for (const [i, tick] of all(".trail i", game).entries()) {
      mark(tick, "data-went", moves[i] ?? "");
      tick.classList.toggle("fed", Boolean(fed[i]));
    }
    const report = round.reports[interrupted ? "changed" : `${went}${armed}`] ?? "";
    write(one(".told", game), report.replace("{trial}", String(trial)));
    const scores = [String(fed.filter(Boolean).length), round.rats[trial], round.students[trial]];
    for (const [i, cell] of all(".standings td", game).entries()) {
      write(cell, scores[i] ?? "");
      cell.style.setProperty("--fed", String(Number(scores[i]) / round.armed.length));
    }
    const [over, focused] = [trial === round.armed.length, card.contains(document.activeElement)];
    card.hidden = outcome.hidden = !over;
    one(".rivals-are", game).hidden = over;
    if (over) reveal(round.verdict, Number(scores[0]));
    else if (focused) buttons[0]?.focus({ preventScroll: true });
  }

  function reveal(verdict: Round["verdict"], score: number): void {
    const { better, odds, judged, habits, winners, longRun } = verdict;
    const side = onScreen(better);
    const taken = moves.slice(-judged).filter((move) => move === side).length;
    const [habit = "", numbers] = habits[taken] ?? [];
    write(one("b", card), habit);
    write(one("p", card), `${odds[side]} ${numbers}`);
    write(outcome, `${winners[score]} ${longRun}`);
  }

  function move(side: Side): void {
    if (!canMove()) return;
    moves.push(side);
    interrupted = undefined;
    follow();
    for (const animation of drawing.getAnimations({ subtree: true })) animation.currentTime = 0;
    if (!card.hidden) card.focus({ preventScroll: true });
  }

  function restart(): void {
    const next = Number(explorer.settings.round) + 1;
    // Without Python, the baked rounds come round again.
    const baked = explorer.engine.running ? undefined : dealtRound()?.baked;
    explorer.change({ round: String(baked ? next % baked : next) });
  }

  for (const button of buttons) {
    button.addEventListener("click", () => move(button.dataset.move as Side));
  }
  for (const button of restarts) button.addEventListener("click", restart);
  addEventListener(
    "keydown",
    (event) => {
      const side = KEYS[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!side || modified || !inView(drawing) || usesArrows(event.target as Element, game))
        return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) move(side);
    },
    { capture: true },
  );
  explorer.on("answer", follow);
};

function inView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** A control outside the game keeps its arrow keys, but not once it is scrolled out of sight. */
function usesArrows(focused: Element, game: Element): boolean {
  const control = focused.closest("input, select, textarea, dialog, [role=region]");
  return control !== null && !game.contains(control) && inView(control);
}
