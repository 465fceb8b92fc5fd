// The fit buttons: show the fit, and move the slider to it once it is known.
import { onClick, parse } from "./dom";
import type { Explorer } from "./explorer";

export function connectFit(explorer: Explorer): void {
  const panel = explorer.panel("fit");
  if (!panel) return;

  onClick("[data-fit]", (button) => {
    panel.element.hidden = false;
    explorer.change(parse(button.dataset.fit));
    panel.awaited = true;
    explorer.refresh();
  });
  explorer.on("change", () => {
    panel.awaited = false; // The reader has moved on.
  });
  explorer.on("answer", () => {
    if (!panel.awaited || panel.stale) return;
    panel.awaited = false;
    if (panel.problem) panel.element.hidden = true;
    else explorer.change({ threshold: panel.view?.text.stop ?? "" });
  });
}
