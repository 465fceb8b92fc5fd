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
    open.output.hidden = open.panel.idle = true;
    open.panel.clear();
    open = undefined;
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
    const { sets = {} } = open.panel.view ?? {};
    open.taken = true;
    open.output.hidden = !open.panel.view;
    Object.assign(open.expected, sets);
    explorer.change(sets);
    open.output.scrollIntoView({ block: "nearest" });
  });
}
