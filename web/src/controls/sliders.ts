// What a slider adds to an ordinary control: drags, and typed values that lie beyond its end.
import { config } from "../config";
import { all, mark } from "../dom";
import type { Explorer } from "../edge/explorer";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const PAGES: Record<string, number> = { PageDown: -100, PageUp: 100 };

export function connectSliders(explorer: Explorer): void {
  const sliders = all<HTMLInputElement>("input[type=range][name]");
  const most = (slider: HTMLInputElement) => config.rules[slider.name]?.range?.most ?? 0;

  /** The slider's setting, if that is a good value beyond its end. */
  const beyond = (slider: HTMLInputElement) => {
    const value = Number(explorer.settings[slider.name]);
    return value > Number(slider.max) && value <= most(slider) ? value : undefined;
  };

  function describe(): void {
    for (const slider of sliders) {
      const value = `${explorer.settings[slider.name]} ${slider.dataset.unit ?? ""}`.trim();
      const off = beyond(slider) !== undefined;
      mark(slider, "aria-valuetext", off ? `${value}, beyond the slider’s end` : value);
      slider.parentElement?.classList.toggle("beyond", off);
    }
  }

  for (const slider of sliders) {
    slider.addEventListener("pointerdown", () => {
      explorer.dispatch({ type: "grab", beyond: beyond(slider) ?? 0 });
    });
    slider.addEventListener("keydown", (event) => {
      const [value, steps] = [beyond(slider), STEPS[event.key] ?? PAGES[event.key]];
      if (!value || !(steps || event.key === "End")) return;
      event.preventDefault();
      const next = steps ? value + steps * Number(slider.step) : Number(slider.max);
      explorer.change({ [slider.name]: String(Number(Math.min(next, most(slider)).toFixed(9))) });
    });
  }
  for (const end of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(end, () => {
      if (explorer.dragging) explorer.dispatch({ type: "release" });
    });
  }
  // A bar stays pinned only over what it changes.
  for (const bar of all(".bar")) {
    const keys = all<HTMLInputElement>("[name]", bar).map((input) => input.name);
    const followers = explorer.panels.filter((panel) => keys.some((k) => panel.keys.includes(k)));
    explorer.on("answer", () => {
      bar.classList.toggle(
        "pinned",
        followers.some((panel) => panel.visible),
      );
    });
  }
  explorer.on("change", describe);
  describe();
}
