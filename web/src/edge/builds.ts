// A host may drop the files of one build when it gets the next, while a page of the old is open.
import { config } from "../config";
import { withSettings } from "../sharing/address";
import type { Event } from "../state/state";
import type { Settings } from "../types";

/** What tells this build from others. */
const build = JSON.stringify([config.runtime, config.scripts]);

/** Whether the page has just come from an older build, in which its reader was at work. */
export const hasMoved = Boolean(history.state?.left);

/** Whether the host's copy of this page no longer names a file that was lost. */
export async function lookForNewBuild(file: string): Promise<Event | undefined> {
  if (!/^https?:$/.test(location.protocol)) return undefined;
  const html = await fetch(location.href, { cache: "reload" })
    .then((response) => response.text())
    .catch(() => "");
  // An error page, or a network's page for signing in, has no config.
  const isOurs = html.includes("data-config=");
  if (!isOurs || html.includes(config.scripts[file] ?? config.runtime[file] ?? ""))
    return undefined;
  return { type: "replaced", triedBefore: history.state?.left === build };
}

export function moveToNewBuild(settings: Settings): void {
  history.replaceState({ left: build }, "", withSettings(location.href, settings));
  location.reload();
}
