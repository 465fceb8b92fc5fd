// Settings in the address. The format is a stored one: see docs/links.md.
import { config } from "../config";
import { all } from "../dom";
import type { Explorer } from "../state/explorer";
import { changed } from "../state/rules";
import type { Settings } from "../types";

const linked = (key: string) => Object.hasOwn(config.rules, key) && config.rules[key]?.linked;

/** Other sites append with a second "?", and some editors leave "&amp;" in a link. */
export const pairsInAddress = () => [
  ...new URLSearchParams(location.search.replace(/\?|&amp;/g, "&")),
];

/** The settings in the page's address. Names that are not ours, such as trackers', are ignored. */
export const readLink = (): Settings =>
  Object.fromEntries(pairsInAddress().filter(([key]) => linked(key)));

/** An address with these settings in place of its own. */
export function withSettings(address: string | URL, settings: Settings): string {
  const url = new URL(address, document.baseURI);
  const pairs = changed(config.rules, settings, Object.keys(settings).filter(linked));
  url.search = String(new URLSearchParams(pairs)).replaceAll("%2C", ",");
  return url.href;
}

/** Keep the address, and the links that carry settings, up to date. The address changes in place,
 * and only at rest: browsers ration its changes, and by then most refusals have come. */
export function connectLink(explorer: Explorer): void {
  const links = all<HTMLAnchorElement>("a[data-carry]");
  const sandboxed = self.origin === "null" && location.protocol !== "file:";
  let touched = false;

  function update(): void {
    if (explorer.dragging) return;
    const settings = explorer.shareable();
    for (const link of links) link.href = withSettings(link.href, settings);
    const address = withSettings(location.href, settings);
    if (touched && !sandboxed && !explorer.moving && address !== location.href) {
      history.replaceState(null, "", address);
    }
  }

  explorer.on("change", () => {
    touched = true;
  });
  explorer.on("answer", update);
  // Back to an earlier anchor of this page brings the settings that the address had then.
  addEventListener("popstate", update);
}
