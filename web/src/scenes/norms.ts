// A run of the speakers, each under a bubble with the word that it might say next.
import { all, mark, one } from "../dom";
import type { Scene } from "../edge/explorer";
import { Player } from "./parts/player";

/** See figures/maze/norms.py. `say` has a character for each speaker, counted from "0". */
type Run = { words: string[]; turns: number[]; say: string[]; end: number; baked: number };

/** The most speakers whose words there is room to spell out. */
const FEW = 21;

export const scene: Scene = (explorer, panel) => {
  const crowd = one(".crowd", panel.element);
  const again = one<HTMLButtonElement>("[data-again]", panel.element);
  const player = new Player(panel, { picture: crowd, beat: 70, names: ["Play", "Pause"], draw });
  let run: Run;
  let known = "";

  function follow(): void {
    const next = panel.view?.data as Run | undefined;
    const fresh = `${panel.view?.text.source} ${next?.turns.at(-1)}`;
    if (next && fresh !== known) {
      [known, run] = [fresh, next];
      seat(run.say[0]?.length ?? 0);
      player.load(run.turns.length, run.end);
      again.disabled = false;
    }
    player.startIfDue();
  }

  function seat(count: number): void {
    crowd.replaceChildren(...Array.from({ length: count }, () => document.createElement("i")));
    crowd.classList.toggle("many", count > FEW);
  }

  function draw(moment: number) {
    const many = crowd.classList.contains("many");
    for (const [i, speaker] of all("i", crowd).entries()) {
      const said = (run.say[moment]?.charCodeAt(i) ?? 0) - "0".charCodeAt(0);
      const word = run.words[said] ?? "";
      mark(speaker, "data-word", many ? word.replace(/^(\D).*/, "$1") : word);
      mark(speaker, "data-colour", String(said % 6));
    }
    const turn = run.turns[moment] ?? 0;
    return { label: `Turn ${turn.toLocaleString("en")}`, across: turn / (run.turns.at(-1) ?? 1) };
  }

  again.addEventListener("click", () => {
    const next = Number(panel.shown["norms.run"] ?? 0) + 1;
    player.startsByItself = true;
    // Without Python, the baked runs come round again.
    explorer.change({ "norms.run": String(explorer.engine.running ? next : next % run.baked) });
  });
  explorer.on("answer", follow);
};
