// A built-in example has a link, which keeps the settings of the figure that it was copied from.
// A reader's own table has none, since the link could not carry the table.
import { config } from "../../config";
import { all, onClick } from "../../dom";
import type { Scene } from "../../edge/explorer";
import { pairsInAddress } from "../../sharing/address";
import { copy, offer } from "../../sharing/copy";
import type { Settings } from "../../types";
import { onNews } from "./shared";

/** The example's own. */
const NEVER_LINKED = ["file", "data.title"];

/** The settings of the table and its figures in the page's address. They count only with `example`. */
export function settingsInLink(keys: string[]): Settings {
  const wanted = ([key]: [string, string]) => keys.includes(key) && !NEVER_LINKED.includes(key);
  return Object.fromEntries(pairsInAddress().filter(wanted));
}

export const connectLinks: Scene = (explorer, table) => {
  onNews(explorer, table, () => {
    const isOwn = explorer.settings.example === config.rules.example?.default;
    for (const button of all("[data-example-link]")) button.hidden = isOwn;
  });

  onClick("[data-example-link]", async (button) => {
    const panel = explorer.panel(button.closest<HTMLElement>("[data-panel]")?.dataset.panel ?? "");
    if (!panel) return;
    await explorer.settled(panel);
    const { example = "", "overlay.threshold": threshold = "" } = explorer.settings;
    const query = new URLSearchParams({ example, ...panel.shown });
    for (const key of NEVER_LINKED) query.delete(key);
    // Left out, it would be the fitted one, whatever its default.
    if (panel.name === "overlay" && !panel.problem) query.set("overlay.threshold", threshold);
    const link = new URL(`?${query}#${button.dataset.exampleLink}`, location.href).href;
    copy(link, button, () => offer("Link", link));
  });
};
