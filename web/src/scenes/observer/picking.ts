// Pointing at or focusing anything with `data-picks` fades all but those series of the chart.
import { all } from "../../dom";

export function connectPicking(chart: HTMLElement): void {
  function pick(word?: Element | null): void {
    const picked = word instanceof HTMLElement ? word.dataset.picks?.split(" ") : undefined;
    chart.classList.toggle("picking", picked !== undefined);
    for (const trace of all("[data-series]", chart)) {
      trace.classList.toggle("picked", picked?.includes(trace.dataset.series ?? "") ?? false);
    }
  }

  for (const word of all("[data-picks]")) {
    word.tabIndex = 0;
    for (const type of ["pointerenter", "focus"]) word.addEventListener(type, () => pick(word));
    word.addEventListener("pointerleave", () => pick(document.querySelector(":focus-visible")));
    word.addEventListener("blur", () => pick());
    // A finger leaves as soon as it lifts, so what a tap picks stays until the focus moves on.
    word.addEventListener("click", () => pick(word));
  }
}
