// The entry point of every page. It runs in <head>, so that Python starts before anything else.
import { defaults } from "./config";
import { connectControls } from "./controls";
import { Engine } from "./engine";
import { Explorer } from "./explorer";
import { connectFit } from "./fit";
import { connectStatus } from "./status";
import { paper, prefersDark } from "./theme";

const root = document.documentElement;
const engine = new Engine();
root.classList.add("scripted");
engine.wake();

addEventListener("DOMContentLoaded", () => {
  const explorer = new Explorer(engine, { ...defaults });
  connectControls(explorer);
  connectStatus(explorer);
  connectFit(explorer);
  explorer.refresh();

  const redraw = () => {
    for (const panel of explorer.panels) panel.draw(paper.printing);
  };
  document.getElementById("plotly")?.addEventListener("load", redraw);
  prefersDark.addEventListener("change", redraw);
  for (const event of ["beforeprint", "afterprint"]) {
    addEventListener(event, () => {
      paper.printing = event === "beforeprint";
      redraw();
    });
  }
});
