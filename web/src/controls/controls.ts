// Controls write to the setting that has their name. Several controls may share one.
import { config, defaults } from "../config";
import { all, mark, onClick, parse } from "../dom";
import type { Explorer } from "../edge/explorer";
import { isSame } from "../state/rules";

/** Milliseconds after a key at which typing counts as finished. */
const PAUSE = 450;

export function connectControls(explorer: Explorer): void {
  const inputs = all<HTMLInputElement>("input[name], select[name]");
  const presets = all("button[data-set]").map((button) => ({
    button,
    set: Object.entries(parse(button.dataset.set)),
  }));
  /** Each control's setting when it was last read or written, so that typing is left alone. */
  const seen = new Map<HTMLInputElement, string>();

  function commit(input: HTMLInputElement): void {
    const value = input.type === "checkbox" ? String(Number(input.checked)) : withPoint(input);
    if (input.type !== "radio") seen.set(input, value);
    explorer.change({ [input.name]: value });
  }

  function show(): void {
    const { settings } = explorer;
    for (const input of inputs) {
      const value = settings[input.name] ?? "";
      if (seen.get(input) === value) continue;
      seen.set(input, value);
      if (input.type === "checkbox") input.checked = isSame(config.rules[input.name], value, "1");
      else if (input.type === "radio")
        input.checked = isSame(config.rules[input.name], value, input.value);
      else if (input.hasAttribute("data-list")) input.value = spaced(value);
      // A slider stays where it is for a value that is no number, or below its range.
      else if (input.type !== "range" || (value && Number(value) >= 0)) input.value = value;
    }
    for (const { button, set } of presets) {
      const pressed = set.every(([key, text]) => isSame(config.rules[key], settings[key], text));
      mark(button, "aria-pressed", String(pressed));
    }
  }

  for (const input of inputs) {
    if (input.type === "text") whenTyped(input, () => commit(input));
    else input.addEventListener("input", () => commit(input));
    if (input.dataset.step) stepWithArrows(input, () => commit(input));
  }
  onClick("button[data-set]", (button) => explorer.change(parse(button.dataset.set)));
  onClick("button[data-reset]", () => {
    const linked = Object.entries(defaults).filter(([key]) => config.rules[key]?.linked);
    seen.clear();
    explorer.change({ ...Object.fromEntries(linked), theme: explorer.settings.theme ?? "" });
  });
  explorer.on("change", show);
  show();
}

const spaced = (text: string) =>
  /^([\d.]+,)+[\d.]+$/.test(text) ? text.replaceAll(",", ", ") : text;

/** A number box's text, with a comma read as it must have been meant. "1,500" is left to refuse. */
function withPoint({ value, dataset, name }: HTMLInputElement): string {
  if (!dataset.step) return value;
  const thousands = /^\s*[1-9]\d{0,2}(,\d{3})+\s*$/.test(value);
  if (thousands) return config.rules[name]?.range?.whole ? value.replaceAll(",", "") : value;
  return value.replace(/^(\s*\d*),(\d*\s*)$/, "$1.$2");
}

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
  input.addEventListener("keydown", ({ key }) => key === "Enter" && finish());
  input.addEventListener("change", finish);
  input.addEventListener("blur", finish);
}

/** Number boxes are text boxes, since a browser's own drops a comma unseen and reads 4,5 as 45. */
function stepWithArrows(input: HTMLInputElement, commit: () => void): void {
  input.addEventListener("keydown", (event) => {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!sign) return;
    event.preventDefault();
    const stepped = Number(withPoint(input)) + sign * Number(input.dataset.step);
    const { least = 0, most = Number.POSITIVE_INFINITY } = config.rules[input.name]?.range ?? {};
    if (!(stepped > least - 1e-9 && stepped < most + 1e-9)) return;
    input.value = String(Number(stepped.toFixed(9)));
    commit();
  });
}
