// Saving a figure for the settings as they are now: its chart, its numbers or its code.
import { notify, onClick, save } from "../dom";
import type { Explorer } from "../edge/explorer";
import type { View } from "../types";
import { withSettings } from "./address";
import { offer } from "./copy";
import { offerWayOut } from "./sandbox";

const SIZE = { width: 900, height: 620 };

export function connectExports(explorer: Explorer): void {
  onClick("[data-export]", async (button) => {
    const [name = "", format = ""] = button.dataset.export?.split(".") ?? [];
    const panel = explorer.panel(name);
    if (!panel || button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    if (panel.stale) notify("This will be saved when the figure is ready.");
    await explorer.settled(panel);
    const answer =
      (!panel.stale && panel.problem) || (await explorer.fetch(`${name}/export`, panel.wanted));
    notify("");
    if (!answer) notify("Not saved: these settings need Python, which is off or incomplete.");
    else if ("error" in answer)
      notify("Not saved: the figure is out of date. Mend the settings first.");
    else {
      const address = withSettings(location.href, explorer.shareable(name));
      if (format !== "py") offerWayOut("This page is in a sandbox. If nothing was saved", address);
      if (format === "svg" || format === "png") await explorer.load("plotly.js");
      await deliver(answer.view, `bayes-floor-${name}`, format);
    }
    button.removeAttribute("aria-busy");
  });
}

async function deliver({ text, figure }: View, name: string, format: string): Promise<void> {
  const file = `${name}.${format}`;
  if (format === "py") return offer("The same in Python", text.python ?? "");
  if (format === "csv") {
    // The byte-order mark tells Excel that this is UTF-8.
    const { csv = "" } = text;
    const mark = /[^\0-\x7f]/.test(csv) ? "\ufeff" : "";
    return save(file, `data:text/csv;charset=utf-8,${encodeURIComponent(mark + csv)}`);
  }
  if (!self.Plotly || !figure) return notify("Not saved: Plotly did not arrive. Try again.");
  const height = Math.max(SIZE.height, figure.layout.height ?? 0);
  const options = { format, ...SIZE, height, scale: format === "png" ? 2 : 1 };
  save(file, await self.Plotly.toImage(structuredClone(figure), options));
}
