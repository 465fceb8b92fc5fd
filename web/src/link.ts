// Settings in the address. The format is a stored one: see docs/links.md.
import { isDefault } from "./baked";
import { config } from "./config";
import { all } from "./dom";
import type { Explorer } from "./explorer";
import type { Settings } from "./types";

const linked = (name: string) =>
  Object.hasOwn(config.rules, name) && !config.unlinked.includes(name);

/** The settings in the page's address. Names that are not ours, such as trackers', are ignored. */
export function readLink(): Settings {
  // Other sites append with a second "?", and some editors leave "&amp;" in a link.
  const pairs = new URLSearchParams(location.search.replace(/\?|&amp;/g, "&"));
  return Object.fromEntries([...pairs].filter(([name]) => linked(name)));
}

/** Drops the spaces from a list of commas alone. In "3; 4, 5" that would change the meaning. */
const tidy = ([name, text]: [string, string]) => [
  name,
  /^[\d.]+(, ?[\d.]+)+$/.test(text) ? text.replaceAll(" ", "") : text,
];

/** An address with these settings in place of its own. */
export function withSettings(address: string | URL, settings: Settings): string {
  const url = new URL(address, document.baseURI);
  const pairs = Object.entries(settings).filter(([n, text]) => linked(n) && !isDefault(n, text));
  url.search = String(new URLSearchParams(pairs.map(tidy))).replaceAll("%2C", ",");
  return url.href;
}

/** Keep the address, and the links that carry settings, up to date. */
export function connectLink(explorer: Explorer): void {
  const links = all<HTMLAnchorElement>("a[data-carry]");
  const carry = () => {
    for (const link of links) link.href = withSettings(link.href, explorer.sound);
  };
  carry();
  explorer.on("change", carry);
  // Only at rest, and in place: a drag leaves no history, and browsers ration these calls.
  explorer.on("rest", () => {
    if (self.origin === "null" && location.protocol !== "file:") return; // A sandboxed frame.
    history.replaceState(null, "", withSettings(location.href, explorer.sound));
  });
}
