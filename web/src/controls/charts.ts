// When Plotly is fetched and when it draws: never while the settings move, and only near the view.
// A chart that has no sketch cannot wait for either.
import type { Explorer } from "../edge/explorer";
import type { Panel } from "../edge/panel";
import { isMissing, isOnItsWay } from "../state/loader";

/** Milliseconds for which Python's files may have the network to themselves. */
const HEAD_START = 4000;

export function connectCharts(explorer: Explorer): void {
  const { panels } = explorer;
  let [timer, headStartIsOver, requested] = [0, false, false];

  const canBeDrawn = (panel: Panel) => panel.chart?.needsPlotly || (!explorer.moving && panel.near);

  function plot(): void {
    if (timer || !panels.some(canBeDrawn)) return;
    timer = setTimeout(() => {
      timer = 0;
      for (const { chart } of panels.filter(canBeDrawn)) chart?.plot();
    }, 20);
  }

  function fetchPlotlyOnceDue(): void {
    if (requested) return;
    const { state } = explorer;
    // Once the interpreter has come, the worker is busy starting it, and this thread is free.
    const isAwaitingBytes =
      ["due", "starting"].includes(state.python.phase) && isMissing(state, "wasm.bin");
    const isQuiet = !isAwaitingBytes && !isOnItsWay(state, `${state.site.first}.js`);
    const isDue = (isQuiet || headStartIsOver) && !explorer.moving;
    requested = panels.some(({ near, chart }) => chart?.needsPlotly || (isDue && near && chart));
    if (requested) explorer.load("plotly.js");
  }

  function recolour(): void {
    for (const panel of panels) panel.chart?.invalidate();
    plot();
  }

  for (const { chart } of panels) if (chart) chart.onResize = plot;
  setTimeout(() => {
    headStartIsOver = true;
    fetchPlotlyOnceDue();
  }, HEAD_START);
  explorer.on("answer", () => {
    fetchPlotlyOnceDue();
    plot();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour);
  explorer.on("change", () => {
    const { dataset } = document.documentElement;
    const theme = explorer.settings.theme?.trim().toLowerCase();
    if (dataset.theme === theme) return;
    dataset.theme = theme;
    recolour();
  });
}
