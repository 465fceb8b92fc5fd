// A researcher's file: handed to the worker, and never to anything else.
import { config, defaults } from "../../config";
import { all, notify, onClick, one, parse } from "../../dom";
import type { Scene } from "../../edge/explorer";
import type { Settings } from "../../types";
import { beyondLimits, bundles, place, read } from "./files";
import { connectLinks, settingsInLink } from "./links";
import { onNews, unset } from "./shared";

const NO_EXAMPLE = defaults.example ?? "";

export const connectSource: Scene = (explorer, panel) => {
  const input = one<HTMLInputElement>("[data-testid=data-file]");
  const folder = one<HTMLInputElement>("[data-testid=data-folder]");
  const pasted = one<HTMLTextAreaElement>("#pasted");
  const names = [panel.element, ...all("[data-panel]", panel.element)].map((e) => e.dataset.panel);
  const keys = names.flatMap((name = "") => config.views[name] ?? []);
  const { files } = explorer.engine;
  let taken = 0;
  /** The example that is open, and the settings that a link to it has yet to bring back. */
  let example = NO_EXAMPLE;
  let fromLink: Settings | undefined;

  /** Nothing of the last table stays, from the moment that another is given. */
  function forget(next = NO_EXAMPLE): number {
    [example, fromLink] = [next, undefined];
    explorer.change({ example });
    files.clear();
    panel.idle = true;
    panel.clear();
    for (const note of all("[data-about]")) note.hidden = note.dataset.about !== `${example}.csv`;
    explorer.change(unset(keys));
    return ++taken;
  }

  function open(path: string, file?: Blob, settings: Settings = {}): void {
    if (file) files.set(path, file);
    explorer.change({ ...settings, file: path });
    panel.idle = false;
  }

  async function take(chosen: File[]): Promise<void> {
    const [turn, limit, [name, paths]] = [forget(), Number(input.dataset.limit), place(chosen)];
    const path = `/files/${turn}/${name}`;
    if (chosen[0] && name === paths[0]) {
      const bytes = await read(chosen[0], limit);
      if (turn === taken) open(path, bytes && new Blob([bytes]));
      return;
    }
    const report = (done: number) => notify(`Opening the files: ${done} of ${chosen.length}…`);
    report(0);
    await new Promise((resume) => setTimeout(resume, 50)); // Just to weigh them takes a while.
    const refusal = beyondLimits(chosen, input.dataset);
    if (refusal) return notify(refusal);
    const wholePaths = paths.map((each) => `/files/${turn}/${each}`);
    const copies: Blob[] = [];
    for await (const { copy, done } of bundles(chosen, wholePaths, limit)) {
      if (turn !== taken) return notify("");
      copies.push(copy);
      report(done);
    }
    notify("");
    for (const [i, copy] of copies.entries()) files.set(`${path}#${i}`, copy);
    open(path);
  }

  /** By its folder, Python knows that this is no file of the reader's. */
  function takeExample(name: string, settings?: Settings): void {
    const button = all("[data-example]").find(({ dataset }) => dataset.example === `${name}.csv`);
    if (!button) return;
    // One that has no link to save it is made by Python.
    const href = all<HTMLAnchorElement>(`a[download="${name}.csv"]`)[0]?.href;
    const file = href
      ? new Blob([decodeURIComponent(href.slice(href.indexOf(",") + 1))])
      : undefined;
    input.value = pasted.value = "";
    const path = `/files/${forget(name)}/example/${name}.${file ? "csv" : "txt"}`;
    fromLink = settings;
    const own = parse(button.dataset.settings);
    open(path, file, { ...own, ...settings, "data.title": button.dataset.title ?? "" });
  }

  function remove(): void {
    input.value = pasted.value = "";
    forget();
  }

  function takeChosen(): void {
    if (!input.files?.length) return;
    pasted.value = "";
    take([...input.files]);
  }

  function takeCells(text: string): void {
    if (!text.trim()) return;
    input.value = "";
    take([new File([text], pasted.dataset.name ?? "")]);
  }

  input.addEventListener("change", takeChosen);
  onClick("#choose-folder", () => folder.click());
  folder.addEventListener("change", () => {
    const chosen = [...(folder.files ?? [])];
    input.value = pasted.value = folder.value = "";
    take(chosen);
  });
  input.addEventListener("click", () => {
    input.value = ""; // So that the same file, mended, counts as a change.
  });
  pasted.addEventListener("input", () => takeCells(pasted.value));
  pasted.addEventListener("paste", (event) => {
    event.preventDefault(); // A box that had to lay out 100,000 rows would freeze the page.
    pasted.value = "";
    takeCells(event.clipboardData?.getData("text/plain") ?? "");
  });
  onClick("[data-example]", ({ dataset }) => takeExample(dataset.example?.slice(0, -4) ?? ""));
  onClick("#forget", () => {
    remove();
    input.focus();
  });
  // "Default settings" takes the example out of the address, and so off the page.
  explorer.on("change", () => {
    if (example !== NO_EXAMPLE && explorer.settings.example === NO_EXAMPLE) remove();
  });
  // A new table resets its figures, so a link's settings for those go in once more.
  onNews(explorer, panel, () => {
    const settings = fromLink;
    if (!settings || !panel.view) return;
    fromLink = undefined;
    explorer.change(settings);
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  });

  connectLinks(explorer, panel);

  // Importing the reader takes a moment, which can pass while the file is being found.
  let prepared = false;
  explorer.on("answer", () => {
    if (prepared || explorer.engine.state !== "live") return;
    prepared = true;
    explorer.fetch(panel.name, {});
  });

  // Any of these may have been given before this script arrived.
  const isGiven = input.files?.length || pasted.value.trim();
  if (!isGiven)
    takeExample(explorer.settings.example?.trim().toLowerCase() ?? "", settingsInLink(keys));
  takeChosen();
  takeCells(pasted.value);
  for (const button of all("[data-example]")) button.removeAttribute("disabled");
};
