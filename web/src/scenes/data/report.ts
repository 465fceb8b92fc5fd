// The report: one HTML file, with no script, that holds all that the page found.
import type { Figure } from "../../chart/figure";
import { sketcher } from "../../chart/sketch";
import { update } from "../../chart/svg";
import { still } from "../../chart/unsketched";
import { all, notify, onClick, one, save } from "../../dom";
import type { Explorer, Scene } from "../../edge/explorer";
import type { Panel } from "../../edge/panel";
import { fill } from "../../edge/slots";
import type { View } from "../../types";
import { LOOSE } from "./files";
import { tableData } from "./shared";

type Views = Record<string, View | undefined>;
type Attachment = { name: string; text: string };

/** The size of a figure in the report's column, for one that only Plotly can draw. */
const STILL = { width: 736, height: 384 };

export const connectReport: Scene = (explorer, panel) => {
  onClick("#save-report", async (button) => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    const views = await gather(explorer, panel);
    const needsPlotly = Object.values(views ?? {}).some((view) => view?.figure?.needsPlotly);
    if (needsPlotly) await explorer.load("plotly.js");
    if (needsPlotly && !self.Plotly) notify("Not saved: Plotly did not arrive. Try again.");
    else if (views) {
      const html = await write(views, await attachment(explorer, panel));
      const address = URL.createObjectURL(new Blob([html], { type: "text/html" }));
      save("bayes-floor-report.html", address);
      setTimeout(() => URL.revokeObjectURL(address), 60_000);
    } else notify("Not saved: the results are out of date. Mend the settings first.");
    button.removeAttribute("aria-busy");
  });
};

/** The views for the settings as they are now, with every subject's record. */
async function gather(explorer: Explorer, panel: Panel): Promise<Views | undefined> {
  const [overlay, records] = [explorer.panel("overlay"), explorer.panel("records")];
  await explorer.settled(panel);
  const { view, request } = panel;
  if (!view || !overlay || panel.stale || panel.problem) return undefined;
  const { columns = [], codes, files = "", leftOut = "" } = tableData(panel);
  const text = { ...view.text, files, leftOut, first: firstStep(explorer, panel) };
  const tables = { ...view.tables, columns, ...(codes && { codes }) };
  const views: Views = { data: { ...view, text, tables } };
  if (codes) {
    const answer = await explorer.fetch("sessions", explorer.panel("sessions")?.wanted ?? {});
    if (answer && "view" in answer) views.sessions = answer.view;
  }
  if (view.tables?.criteria) {
    const answer = await explorer.fetch("records", { ...records?.wanted, "records.page": "0" });
    if (!answer || "error" in answer) return undefined;
    views.records = answer.view;
  }
  await explorer.settled(overlay);
  if (view.figure && !overlay.stale && !overlay.problem) views.overlay = overlay.view;
  return request === panel.request ? views : undefined;
}

/** A table that is not on the reader's disk goes into the report, for its command to read. */
async function attachment(explorer: Explorer, { shown }: Panel): Promise<Attachment | undefined> {
  const { file = "" } = shown;
  const isPasted = file.endsWith(`/${one("#pasted").dataset.name}`);
  const name = isPasted ? "pasted.tsv" : file.split("/example/")[1];
  const text = name && (await explorer.engine.files.get(file)?.text());
  return name && text ? { name, text } : undefined;
}

/** What the command needs, where that is neither on the reader's disk nor in the report. */
function firstStep({ engine, settings }: Explorer, { shown: { file = "" } }: Panel): string {
  if (file.endsWith(`/${LOOSE}`)) return `First put the files in a folder named “${LOOSE}”.`;
  const name = file.split("/example/")[1];
  if (!name || engine.files.has(file)) return "";
  return `First save the text of bayes_floor.example("${settings.example}") as ${name}.`;
}

async function write(views: Views, table?: Attachment): Promise<string> {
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
  for (const { element, view } of slots("figure")) await draw(element, view?.figure as Figure);
  const link = one<HTMLAnchorElement>("[data-attached] a", report);
  if (table) {
    link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(table.text)}`;
    link.download = link.textContent = table.name;
  } else link.parentElement?.remove();
  return `<!doctype html>\n${report.documentElement.outerHTML}`;
}

/** With no palette, a sketch keeps the figure's own colours. */
async function draw(frame: HTMLElement, figure: Figure): Promise<void> {
  const { height } = figure.layout;
  if (figure.needsPlotly) frame.append(await still(figure, STILL.width, height ?? STILL.height));
  else update(frame, [], [sketcher({})(figure)]);
  if (height) frame.style.height = `${height}px`;
}
