// What follows from a table: when it shows, its marks under the slider, and its subjects' records.
import { all, onClick, one } from "../../dom";
import type { Explorer, Scene } from "../../state/explorer";
import type { Panel } from "../../state/panel";
import { button, offer, onNews, tableData } from "./shared";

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
  connectRecords(explorer, panel, explorer.panel("records") as Panel);
};

/** The observer's chart gets the marks as a setting, so a drag never goes back to the file. */
function connectOverlay(explorer: Explorer, panel: Panel): void {
  const part = one<HTMLSelectElement>("#part");
  const update = () => {
    const chosen = panel.stale ? undefined : tableData(panel).overlays?.[part.selectedIndex];
    const overlay = chosen?.marks ?? "";
    if (overlay !== explorer.settings.overlay) explorer.change({ overlay });
  };
  onNews(explorer, panel, () => {
    const { overlays = [], thresholds = [] } = tableData(panel);
    const labels = overlays.map(({ label }) => label);
    const kept = labels.includes(part.value) ? part.value : (labels[0] ?? "");
    const options = labels.map((label): [string, string] => [label, label]);
    offer(part, options, kept);
    one("#own-thresholds").replaceChildren(
      ...thresholds.map(({ label, nats }) =>
        button(`${label || "Yours"}: ${nats} nats`, () => explorer.change({ threshold: nats })),
      ),
    );
  });
  explorer.on("answer", update);
  part.addEventListener("input", update);
}

/** The records wait for the table's own panel, and then find the table already read. */
function connectRecords(explorer: Explorer, panel: Panel, records: Panel): void {
  const pages = one<HTMLSelectElement>("[name='records.page']");
  const hasTrials = () => Boolean(panel.view?.tables?.criteria);
  const follow = () => {
    records.idle = panel.stale || !hasTrials() || Boolean(panel.problem);
  };
  let subjects = "";

  explorer.on("change", follow);
  onNews(explorer, panel, () => {
    records.element.hidden = !hasTrials();
    if (!hasTrials() || panel.problem?.data?.preview) records.clear();
    // Other groups have other pages.
    const groups = JSON.stringify(panel.view?.tables?.groups?.map((row) => row.slice(0, 2)));
    if (groups !== subjects) explorer.change({ "records.page": "1" });
    subjects = groups;
  });
  explorer.on("answer", () => {
    const wasIdle = records.idle;
    follow();
    if (wasIdle && !records.idle) explorer.refresh();
  });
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
