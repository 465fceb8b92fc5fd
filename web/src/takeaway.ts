// Saving what is on screen: the chart, its numbers and its code.
import { bakedView } from "./baked";
import { config } from "./config";
import { onClick } from "./dom";
import type { Explorer } from "./explorer";
import { offer } from "./share";
import type { Settings, View } from "./types";

const SIZE = { width: 900, height: 620 };

function save(name: string, href: string): void {
  Object.assign(document.createElement("a"), { download: name, href }).click();
}

async function fromBaked(view: string, settings: Settings): Promise<View | undefined> {
  if (!self.baked?.[view] && config.files.takeaway) {
    await new Promise((done) => {
      const source = { src: config.files.takeaway, onload: done, onerror: done };
      document.head.append(Object.assign(document.createElement("script"), source));
    });
  }
  return bakedView(view, settings);
}

export function connectTakeaway(explorer: Explorer): void {
  onClick("[data-take]", async (button) => {
    const [name = "", format = ""] = button.dataset.take?.split(".") ?? [];
    const { view, shown = {} } = explorer.panel(name) ?? {};
    if (!view?.figure) return;
    const part = `${name}/takeaway`;
    const extras = (await explorer.fetch(part, shown)) ?? (await fromBaked(part, shown));
    if (!extras) return offer("Not saved", "Python is off, and this cannot be saved without it.");
    const file = `bayes-floor-${name}.${format}`;
    if (format === "py") offer("The same in Python", extras.text.python ?? "");
    else if (format === "csv") {
      // The byte-order mark tells Excel that this is UTF-8.
      const { csv = "" } = extras.text;
      const mark = /[^\0-\x7f]/.test(csv) ? "\ufeff" : "";
      save(file, `data:text/csv;charset=utf-8,${encodeURIComponent(mark + csv)}`);
    } else if (self.Plotly) {
      const layout = { ...view.figure.layout, ...extras.figure?.layout };
      const figure = structuredClone({ data: view.figure.data, layout });
      const options = { format, ...SIZE, scale: format === "png" ? 2 : 1 };
      save(file, await self.Plotly.toImage(figure, options));
    }
  });
}
