// How a table was read: its sheet and header, its first rows under their roles, and any question.
import { all, onClick, one } from "../../dom";
import type { Scene } from "../../edge/explorer";
import type { Menus, Settings } from "../../types";
import { showPreview } from "./preview";
import { showQuestion } from "./question";
import { offer, onNews, type Preview, tableData, unset } from "./shared";

export const connectReading: Scene = (explorer, panel) => {
  const [reading, alert] = [one("#reading"), one("#problems")];
  const [sheet, header] = [one<HTMLSelectElement>("#sheet"), one<HTMLSelectElement>("#header_row")];
  let preview: Preview | undefined;

  /** Answers about one sheet or header say nothing of another. */
  function choose(values: Settings): void {
    const moves = "sheet" in values || "header_row" in values;
    const resets = (preview?.resets ?? []).filter((key) => moves && !(key in values));
    explorer.change({ ...unset(resets), ...values });
  }

  function showPlace(): void {
    const { sheets = [], header_rows: rows = [] } = preview ?? {};
    const chosen = preview?.sheet ?? explorer.settings.sheet ?? "";
    const names = sheets.map(({ name, hidden }): [string, string] => [
      name,
      hidden ? `${name} (hidden)` : name,
    ]);
    offer(sheet, chosen || names.length === 0 ? names : [["", "Choose…"], ...names], chosen);
    const captions = rows.map(({ row, text }): [string, string] => [
      String(row),
      row ? `${row}: ${text}` : "None",
    ]);
    offer(header, captions, String(preview?.header_row));
  }

  function showMenus(menus: Menus): void {
    for (const select of all<HTMLSelectElement>("select[data-menu]", panel.element)) {
      const value = explorer.settings[select.name] ?? "";
      const values = new Set([...(menus[select.name] ?? []), ...(value ? [value] : [])]);
      const options = [...values].map((each): [string, string] => [each, each]);
      offer(select, [["", select.options[0]?.text ?? ""], ...options], value);
    }
  }

  onNews(explorer, panel, () => {
    const { problem, view } = panel;
    const { question, preview: latest } = tableData(panel);
    const isFirst = view && !preview && document.activeElement?.id !== "pasted";
    // A setting that is refused before any reading leaves the rows as they were.
    if (latest || !problem) {
      preview = latest;
      showPlace();
      showMenus((problem ?? view)?.menus ?? {});
      showPreview(preview, question, choose);
    }
    const message = problem?.field ? undefined : problem?.error;
    showQuestion(message, question, preview?.lists ?? [], choose);
    for (const select of [sheet, header]) {
      const isAsked = question?.answers.some(({ settings }) => select.id in settings) ?? false;
      select.setAttribute("aria-invalid", String(isAsked));
    }
    for (const part of all("[data-layouts]")) {
      part.hidden = !part.dataset.layouts?.includes(preview?.layout ?? "subjects");
    }
    for (const part of all("#choices, #analysis")) part.hidden = !preview?.columns.length;
    one("#account").hidden = !view || Boolean(problem);
    if (isFirst) reading.scrollIntoView();
  });

  explorer.on("answer", () => {
    reading.toggleAttribute("hidden", !explorer.settings.file);
    // A question that stands at its answers is read out, but need not also cover the page.
    const { problems } = explorer;
    const inPlace = problems.length === 1 && problems[0] === panel.problem && !problems[0]?.field;
    alert.classList.toggle("unseen", inPlace);
  });

  sheet.addEventListener("input", () => choose({ sheet: sheet.value }));
  header.addEventListener("input", () => choose({ header_row: header.value }));
  onClick("#again", () => choose({ sheet: "", criterion: unset(["criterion"]).criterion ?? "" }));
};
