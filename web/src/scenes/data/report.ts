// The report: one HTML file, with no script, that holds all that the page found.
import type { Figure } from "../../chart/figure";
import { sketcher } from "../../chart/sketch";
import { update } from "../../chart/svg";
import { all, notify, onClick, one, save } from "../../dom";
import type { Explorer, Scene } from "../../state/explorer";
import type { Panel } from "../../state/panel";
import { fill } from "../../state/slots";
import type { View } from "../../types";
import { tableData } from "./shared";

type Views = Record<string, View | undefined>;

export const connectReport: Scene = (explorer, panel) => {
  onClick("#save-report", async (button) => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    const views = await gather(explorer, panel);
    if (views) {
      const isPasted = panel.shown.file?.endsWith(`/${one("#pasted").dataset.name}`);
      const cells = isPasted ? explorer.engine.files.get(panel.shown.file ?? "") : undefined;
      const html = write(views, await cells?.text());
      const address = URL.createObjectURL(new Blob([html], { type: "text/html" }));
      save("bayes-floor-report.html", address);
      setTimeout(() => URL.revokeObjectURL(address), 60_000);
    } else notify("Not saved: the results are out of date. Mend the settings first.");
    button.removeAttribute("aria-busy");
  });
};

/** The views for the settings as they are now, with every subject's record. */
async function gather(explorer: Explorer, panel: Panel): Promise<Views | undefined> {
  const [observer, records] = [explorer.panel("observer"), explorer.panel("records")];
  await explorer.settled(panel);
  const { view, request } = panel;
  if (!view || !observer || panel.stale || panel.problem) return undefined;
  const views: Views = { data: { ...view, tables: { ...view.tables } } };
  Object.assign(views.data?.tables ?? {}, { columns: tableData(panel).columns });
  if (view.tables?.criteria) {
    const answer = await explorer.fetch("records", { ...records?.wanted, "records.page": "0" });
    if (!answer || "error" in answer) return undefined;
    views.records = answer.view;
  }
  await explorer.settled(observer);
  if (view.figure && !observer.stale && !observer.problem) views.observer = observer.view;
  return request === panel.request ? views : undefined;
}

function write(views: Views, pasted?: string): string {
  const report = document.implementation.createHTMLDocument(views.data?.text.name);
  report.documentElement.lang = "en";
  report.body.append(report.importNode(one<HTMLTemplateElement>("#report").content, true));
  report.head.prepend(...all("meta, style", report.body));
  const slots = (kind: string) =>
    all(`[data-${kind}]`, report).map((element) => {
      const [name = "", slot = ""] = element.dataset[kind]?.split(".") ?? [];
      return { element, view: views[name], slot };
    });

  for (const { element, view, slot } of slots("with")) {
    if (!(slot ? view?.tables?.[slot] : view?.figure)) element.remove();
  }
  for (const { element, view, slot } of slots("words")) {
    element.textContent = view?.text[slot] ?? "";
    if (!element.textContent) element.remove();
  }
  for (const { element, view, slot } of slots("rows")) {
    fill(element as HTMLTableElement, view?.tables?.[slot] ?? []);
  }
  for (const { element, view } of slots("figure")) draw(element, view?.figure as Figure);
  const cells = one<HTMLAnchorElement>("[data-pasted] a", report);
  if (pasted) cells.href = `data:text/plain;charset=utf-8,${encodeURIComponent(pasted)}`;
  else cells.parentElement?.remove();
  return `<!doctype html>\n${report.documentElement.outerHTML}`;
}

/** With no palette, a sketch keeps the figure's own colours. */
function draw(frame: HTMLElement, figure: Figure): void {
  update(frame, [], [sketcher({})(figure)]);
  if (figure.layout.height) frame.style.height = `${figure.layout.height}px`;
}
