// Keeps the address, and the links that carry settings, up to date. The address changes in place,
// and only at rest: browsers ration its changes, and by then most refusals have come.
import { all } from "../dom";
import type { Explorer } from "../edge/explorer";
import { withSettings } from "./address";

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
