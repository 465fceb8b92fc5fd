// What follows from a table: when it shows, and the figures that rest on it.
import { all, onClick, one } from "../../dom";
import type { Explorer, Scene } from "../../edge/explorer";
import type { Panel } from "../../edge/panel";
import { connectOverlay } from "./overlay";
import { offer, onNews } from "./shared";

export const connectFindings: Scene = (explorer, panel) => {
  const verdict = one("#findings");
  onNews(explorer, panel, () => {
    // After a mistyped setting they stay, struck through. After another reading they would mislead.
    const hidden = !panel.view || Boolean(panel.problem?.data?.preview);
    const appears = verdict.hidden && !hidden;
    for (const part of all(".findings")) part.hidden = hidden;
    const drawn = ".drawn, [data-export='data.svg'], [data-export='data.png']";
    for (const part of all(drawn, panel.element)) part.hidden = !panel.view?.figure;
    verdict.classList.toggle("split", Boolean(panel.shown.by));
    // The verdict stands above the question that was just answered, perhaps out of sight.
    if (appears && verdict.getBoundingClientRect().top < 0) verdict.scrollIntoView();
  });
  connectOverlay(explorer, panel);
  restOn(explorer, panel, explorer.panel("overlay") as Panel, () => Boolean(panel.view?.figure));
  connectRecords(explorer, panel, explorer.panel("records") as Panel);
};

/** Make a figure wait for the table's own panel. Python then finds the table already read. */
function restOn(explorer: Explorer, table: Panel, figure: Panel, applies: () => boolean): void {
  onNews(explorer, table, () => {
    if (!applies() || table.problem?.data?.preview) figure.clear();
  });
  explorer.on("answer", () => {
    figure.idle = table.stale || !applies() || Boolean(table.problem);
  });
}

function connectRecords(explorer: Explorer, panel: Panel, records: Panel): void {
  const pages = one<HTMLSelectElement>("[name='records.page']");
  const hasTrials = () => Boolean(panel.view?.tables?.criteria);
  let subjects = "";

  onNews(explorer, panel, () => {
    records.element.hidden = !hasTrials();
    // Other groups have other pages.
    const groups = JSON.stringify(panel.view?.tables?.groups?.map((row) => row.slice(0, 2)));
    if (groups !== subjects) explorer.change({ "records.page": "1" });
    subjects = groups;
  });
  restOn(explorer, panel, records, hasTrials);
  onNews(explorer, records, () => {
    const captions = (records.view?.data?.pages ?? []) as string[];
    const options = captions.map((caption, i): [string, string] => [String(i + 1), caption]);
    offer(pages, options, explorer.settings["records.page"] ?? "");
    one("#pager").hidden = options.length < 2;
  });
  onClick("[data-turn]", ({ dataset }) => {
    const next = (pages.selectedIndex + Number(dataset.turn) + pages.length) % pages.length;
    explorer.change({ "records.page": String(next + 1) });
  });
}
