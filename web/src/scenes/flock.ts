// The flock as ducks on a pond. Python says how many are at each end; this has them swim there.
import { type Node, svg, update } from "../chart/svg";
import { all, mark, one, write } from "../dom";
import type { Scene } from "../edge/explorer";
import { Player } from "./parts/player";

/** See figures/maze/flock.py. The lists have an entry for each feeding. */
type Run = { ducks: number; size: number; atLeft: number[]; drawnLeft: number[]; landed: string };

/** The pond's width, and where its left-hand ducks gather, in the units of its drawing. */
const [WIDTH, GATHERING] = [600, { x: 186, y: 116, across: 98, down: 58 }];
/** Successive turns of this angle spread any number of ducks evenly, like a sunflower's seeds. */
const GOLDEN_ANGLE = 2.39996;

/** Where a duck sits, as the nth to arrive at one end. It faces that end's bread. */
function seat(nth: number, ducks: number, isLeft: boolean): string {
  const room = Math.max(ducks, 12);
  const [out, angle] = [Math.sqrt((nth + 0.3) / room), nth * GOLDEN_ANGLE];
  const x = GATHERING.x + GATHERING.across * out * Math.cos(angle);
  const y = GATHERING.y + GATHERING.down * out * Math.sin(angle);
  const size = 5 / Math.sqrt(room);
  return `translate(${isLeft ? x : WIDTH - x}px, ${y}px) scale(${isLeft ? size : -size}, ${size})`;
}

export const scene: Scene = (explorer, panel) => {
  const pond = one(".pond", panel.element);
  const flock = one(".ducks", pond);
  const player = new Player(panel, { picture: pond, beat: 220, names: ["Feed", "Stop"], draw });
  let run: Run;
  let known: string | undefined;
  let drawn: Node[] = [];

  function follow(): void {
    if (panel.view && panel.view.text.source !== known) {
      [known, run] = [panel.view.text.source, panel.view.data as Run];
      player.load(run.landed.length);
    }
    player.startIfDue();
  }

  function draw(feeding: number) {
    const [left = 0, drawnLeft = 0] = [run.atLeft[feeding], run.drawnLeft[feeding]];
    const ducks = Array.from({ length: run.ducks }, (_, i) => {
      const place = seat(i < drawnLeft ? i : run.ducks - 1 - i, run.ducks, i < drawnLeft);
      return svg("use", { href: "#duck", style: `transform:${place}` });
    });
    update(flock, drawn, ducks);
    drawn = ducks;
    for (const [i, tally] of all(".tally b", pond).entries()) {
      write(tally, (i ? run.size - left : left).toLocaleString("en"));
    }
    mark(pond, "data-landed", run.landed[feeding] ?? "");
    for (const toss of one(".bread", pond).getAnimations({ subtree: true })) toss.currentTime = 0;
    return { label: `Feeding ${feeding + 1}`, across: (feeding + 1) / run.landed.length };
  }

  explorer.on("answer", follow);
};
