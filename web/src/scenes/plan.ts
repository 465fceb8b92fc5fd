// One law's k means nothing to another, so a change of the true law brings the k that keeps the
// typical count. Python works that out, in the view of a pilot experiment.
import type { Scene } from "../edge/explorer";
import type { Settings } from "../types";

const [TRUTH, K, RATIOS] = ["plan.truth", "plan.k", "plan.ratios"];

export const scene: Scene = (explorer) => {
  const read = (): Settings =>
    Object.fromEntries([TRUTH, K, RATIOS].map((key) => [key, explorer.settings[key] ?? ""]));
  let last = read();
  /** The settings that k was given for. Converting from these, no rounding piles up. */
  let given = last;

  async function convert(wanted: Settings): Promise<void> {
    const answer = await explorer.fetch("pilot", given);
    if (!answer || "error" in answer || last !== wanted) return;
    const k = (answer.view.data as { k_under: Settings }).k_under[wanted[TRUTH] ?? ""];
    if (!k) return;
    last = { ...wanted, [K]: k };
    explorer.change({ [K]: k });
  }

  explorer.on("change", () => {
    const now = read();
    const changed = Object.keys(now).filter((key) => now[key] !== last[key]);
    if (changed.length === 0) return;
    last = now;
    if (changed.join() === TRUTH && now[K]?.trim()) convert(now);
    else given = now;
  });
};
