// A form with `data-action` wakes an idle panel, and takes the settings that its view gives. The
// answer shows in that form, and stays for as long as the reader changes nothing else.
import { all, one, parse } from "../dom";
import type { Explorer } from "../edge/explorer";
import type { Panel } from "../edge/panel";
import type { Settings } from "../types";

export function connectActions(explorer: Explorer): void {
  let open: { panel: Panel; output: HTMLElement; expected: Settings; taken: boolean } | undefined;

  function close(): void {
    if (!open) return;
    const { panel, output } = open;
    open = undefined; // First, since the listeners below hear of each change to the panel.
    output.hidden = panel.idle = true;
    panel.clear();
  }

  for (const form of all("form[data-action]")) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      close();
      explorer.change(parse(form.dataset.set));
      const [panel, output] = [explorer.panel(form.dataset.action ?? ""), one(".result", form)];
      if (!panel) return;
      open = { panel, output, expected: { ...explorer.settings }, taken: false };
      output.hidden = panel.idle = false;
    });
  }
  explorer.on("change", () => {
    const { expected = {} } = open ?? {};
    if (Object.entries(explorer.settings).some(([key, text]) => expected[key] !== text)) close();
  });
  explorer.on("answer", () => {
    if (!open || open.taken || open.panel.stale) return;
    const { panel, output, expected } = open;
    const { sets = {} } = panel.view ?? {};
    open.taken = true;
    output.hidden = !panel.view;
    Object.assign(expected, sets);
    explorer.change(sets);
    output.scrollIntoView({ block: "nearest" });
  });
}
