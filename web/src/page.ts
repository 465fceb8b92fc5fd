// The entry point of every page. It runs in <head>, but starts rightly however late it is run.
import { defaults } from "./config";
import { connectActions } from "./controls/action";
import { connectCharts } from "./controls/charts";
import { connectControls } from "./controls/controls";
import { connectDrop } from "./controls/drop";
import { connectMenus } from "./controls/menus";
import { connectSliders } from "./controls/sliders";
import { connectProblems, connectSpeech, connectStatus } from "./controls/status";
import { attempt } from "./dom";
import { hasMoved } from "./edge/builds";
import { Explorer } from "./edge/explorer";
import { readLink } from "./sharing/address";
import { connectExports } from "./sharing/export";
import { connectFrame } from "./sharing/framed";
import { connectLink } from "./sharing/link";
import { openPage } from "./sharing/offline";
import { connectShare } from "./sharing/share";

const root = document.documentElement;
const embedded = root.classList.contains("embed");
const link = readLink();
root.dataset.theme = link.theme?.trim().toLowerCase() ?? defaults.theme;
root.classList.add("scripted");
// The HTML holds the default results, which must not pass for a link's, even for a moment.
root.classList.toggle("unread", Object.keys(link).length > 0);

// Python starts by itself, or only at a touch where bytes are dear.
const explorer = new Explorer({ ...defaults, ...link });
const bytesAreDear = embedded || navigator.connection?.saveData;
explorer.dispatch({ type: "open", eager: hasMoved || !bytesAreDear });
for (const touch of ["pointerdown", "keydown", "change", "drop"]) {
  addEventListener(touch, () => explorer.dispatch({ type: "touch" }));
}
addEventListener("input", () => explorer.dispatch({ type: "touch" }), { once: true });
addEventListener("online", () => explorer.dispatch({ type: "retry" }));
// A browser may drop a page's downloads while it is away in the history.
addEventListener("pageshow", ({ persisted }) => persisted && explorer.dispatch({ type: "return" }));

function start(): void {
  openPage();
  explorer.connect();
  for (const connect of [
    connectControls,
    connectSliders,
    connectActions,
    connectCharts,
    connectStatus,
    connectProblems,
    connectSpeech,
    connectLink,
    connectMenus,
    connectShare,
    connectExports,
    connectDrop,
  ]) {
    attempt(() => connect(explorer));
  }
  if (embedded) attempt(connectFrame);
  explorer.refresh();
  root.classList.remove("unread");
}

// A loader that holds scripts back runs this when the page is parsed, but may claim that it is not.
if (document.getElementById("sentences")) start();
else document.addEventListener("DOMContentLoaded", start, { once: true });
