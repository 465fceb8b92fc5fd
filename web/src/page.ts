// The entry point of every page. It runs in <head>, so that Python starts before anything else.
import { defaults } from "./config";
import { connectControls } from "./controls";
import { connectData } from "./data";
import { Engine } from "./engine";
import { Explorer } from "./explorer";
import { connectFit } from "./fit";
import { connectFrame } from "./framed";
import { connectGame } from "./game";
import { connectLink, readLink } from "./link";
import { connectShare } from "./share";
import { connectStatus } from "./status";
import { connectTakeaway } from "./takeaway";
import { connectTheme } from "./theme";

const root = document.documentElement;
const embedded = root.classList.contains("embed");
const engine = new Engine();
if (!embedded) engine.wake();

const link = readLink();
root.dataset.theme = link.theme?.trim().toLowerCase() ?? defaults.theme;
root.classList.add("scripted");
// The HTML holds the default results, which must not pass for a link's, even for a moment.
root.classList.toggle("unread", Object.keys(link).length > 0);

const plotly = ({ target }: Event) => target instanceof Element && target.id === "plotly";
addEventListener("error", (event) => plotly(event) && root.classList.add("chartless"), true);

addEventListener("DOMContentLoaded", () => {
  const explorer = new Explorer(engine, { ...defaults, ...link });
  for (const connect of [
    connectControls,
    connectStatus,
    connectTheme,
    connectLink,
    connectShare,
    connectTakeaway,
    connectFit,
    connectGame,
    connectData,
  ]) {
    connect(explorer);
  }
  if (embedded) connectFrame(engine);
  document.getElementById("plotly")?.addEventListener("load", () => explorer.draw());
  explorer.refresh();
  root.classList.remove("unread");
});
