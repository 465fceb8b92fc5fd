// Settings in the address. The format is a stored one: see docs/links.md.
import { config } from "../config";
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
