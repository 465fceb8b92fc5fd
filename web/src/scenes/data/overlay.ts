// The observer's slider over the reader's subjects, which starts at their own threshold.
import { one } from "../../dom";
import type { Scene } from "../../edge/explorer";
import { button, offer, onNews } from "./shared";

/** What the chart can show. See `starting_points` in figures/lab/overlay.py. */
interface Start {
  caption: string;
  part: string;
  nats: string | null;
}

export const connectOverlay: Scene = (explorer, table) => {
  const menu = one<HTMLSelectElement>("#part");
  let starts: Start[] = [];

  function begin(part: string): void {
    const start = starts.find((each) => each.part === part) ?? starts[0];
    if (!start) return;
    const options = starts.map((each): [string, string] => [each.part, each.caption]);
    offer(menu, options, start.part);
    const fitted = start.nats && { "overlay.threshold": start.nats };
    explorer.change({ "overlay.part": start.part, ...fitted });
  }

  function preset({ part, nats }: Start): HTMLElement[] {
    const isOfSeveral = !part && starts.length > 1;
    if (!nats || isOfSeveral) return [];
    const press = () => explorer.change({ "overlay.threshold": nats });
    return [button(`${part || "Yours"}: ${nats} nats`, press)];
  }

  onNews(explorer, table, () => {
    const latest = (table.view?.data?.overlays ?? []) as Start[];
    // A change that leaves the fit as it was, such as of the title, leaves the slider alone.
    if (JSON.stringify(latest) === JSON.stringify(starts)) return;
    starts = latest;
    one("#own-thresholds").replaceChildren(...starts.flatMap(preset));
    begin(menu.value);
  });
  menu.addEventListener("input", () => begin(menu.value));
};
