// Controls write to the setting that has their name. Several controls may share one.
import { config, defaults } from "./config";
import { all, mark, onClick, parse } from "./dom";
import type { Explorer } from "./explorer";

/** Milliseconds after a key at which typing counts as finished. */
const PAUSE = 450;

export function connectControls(explorer: Explorer): void {
  const inputs = all<HTMLInputElement>("input[name], select[name]");
  const presets = all("button[data-set]").map((button) => ({
    button,
    set: parse(button.dataset.set),
  }));
  /** Each control's setting when it was last read or written, so that typing is left alone. */
  const seen = new Map<HTMLInputElement, string>();

  function commit(input: HTMLInputElement): void {
    const value = input.type === "checkbox" ? String(Number(input.checked)) : input.value;
    if (input.type !== "radio") seen.set(input, value);
    explorer.change({ [input.name]: value });
  }

  function show(): void {
    for (const input of inputs) {
      const value = explorer.settings[input.name] ?? "";
      if (input.type === "range") {
        mark(input, "aria-valuetext", `${value} ${input.dataset.unit ?? ""}`.trim());
      }
      if (seen.get(input) === value) continue;
      seen.set(input, value);
      if (input.type === "checkbox") input.checked = /^(1|true)$/i.test(value.trim());
      else if (input.type === "radio") input.checked = input.value === value;
      else if (input.type === "text") input.value = value.replace(/^([\d.]+,)+[\d.]+$/, spaced);
      // A slider stays where it is for a value that is no number, or below its range.
      else if (input.type !== "range" || (value && Number(value) >= 0)) input.value = value;
    }
    for (const { button, set } of presets) {
      const same = Object.entries(set).every(([name, text]) => explorer.settings[name] === text);
      mark(button, "aria-pressed", String(same));
    }
  }

  for (const input of inputs) {
    if (input.type === "number" || input.type === "text") whenTyped(input, () => commit(input));
    else input.addEventListener("input", () => commit(input));
    if (input.type === "range") holdWhileDragged(input, explorer);
  }
  onClick("button[data-set]", (button) => explorer.change(parse(button.dataset.set)));
  onClick("button[data-reset]", () => {
    const figure = Object.entries(defaults).filter(([name]) => !config.unlinked.includes(name));
    explorer.change(Object.fromEntries(figure));
  });
  explorer.on("change", show);
  show();
}

const spaced = (list: string) => list.replaceAll(",", ", ");

function whenTyped(input: HTMLInputElement, commit: () => void): void {
  let timer = 0;
  const finish = () => {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    commit();
  };
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(finish, PAUSE);
  });
  input.addEventListener("change", finish);
  input.addEventListener("blur", finish);
}

/** A drag that begins beyond the slider's end keeps the axes that it began with. */
function holdWhileDragged(slider: HTMLInputElement, explorer: Explorer): void {
  const { settings } = explorer;
  slider.addEventListener("pointerdown", () => {
    explorer.dragging = true;
    const { threshold = "" } = explorer.lead.shown;
    if (Number(threshold) > Number(slider.max)) explorer.change({ held: threshold });
  });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => {
      if (!explorer.dragging) return;
      explorer.dragging = false;
      explorer.change("held" in settings ? { held: defaults.held ?? "" } : {});
    });
  }
}
