// What the page says about itself: Python's state, bad input, and the result for screen readers.
import { all, mark, notify, onClick, one, write } from "../dom";
import type { Explorer } from "../edge/explorer";
import { isOff } from "../state/python";
import { condition, downloaded } from "../state/readings";

export function connectStatus(explorer: Explorer): void {
  const paragraphs = all("p", one<HTMLTemplateElement>("#sentences").content);
  const sentences = Object.fromEntries(paragraphs.map((p) => [p.dataset.key, p.textContent]));
  const [box, status, bar] = [one(".status"), one("#status"), one("#arrived")];
  const [detail, recover, move] = [one("#detail"), one("#recover"), one("#move")];
  let [isInSight, dismissed] = [true, ""];

  function show(): void {
    const { state } = explorer;
    const now = condition(state);
    const [starting, off] = [now.key === "starting", isOff(state)];
    const meanwhile = sentences[state.panels[0]?.status === "waiting" ? "waiting" : "meanwhile"];
    const known = off ? "failed" : state.python.phase === "live" ? "live" : "baked";
    mark(document.documentElement, "data-engine", known);
    write(status, `${sentences[now.key]} ${starting || off ? meanwhile : ""}`.trim());
    write(detail, now.detail);
    recover.toggleAttribute("hidden", now.key === "replaced" || !(off || now.key === "lost"));
    move.toggleAttribute("hidden", now.key !== "replaced");
    bar.toggleAttribute("hidden", !starting);
    mark(bar, "value", downloaded(state).toFixed(2));
    // News of the network follows a reader who is further down the page.
    const isNews = ["download", "lost", "replaced"].includes(now.key);
    box.classList.toggle("floating", isNews && !isInSight && dismissed !== box.textContent);
  }

  new IntersectionObserver((entries) => {
    isInSight = Boolean(entries.at(-1)?.isIntersecting);
    show();
  }).observe(box);
  explorer.on("answer", show);
  onClick("#retry", () => explorer.dispatch({ type: "retry" }));
  onClick("#move", () => explorer.dispatch({ type: "move" }));
  onClick(".status .dismiss", () => {
    dismissed = box.textContent ?? "";
    show();
  });
}

export function connectProblems(explorer: Explorer): void {
  const [alert, error] = [one("#problems"), one("[data-testid=error]")];
  const inputs = all<HTMLInputElement>("input[name], select[name]");
  let heard: unknown[] = [];

  explorer.on("answer", () => {
    const { problems } = explorer;
    const message = problems.map((problem) => problem.error).join("\n");
    // A message that was dismissed comes back if it is given again.
    const replies = explorer.panels.map((panel) => panel.problem);
    if (message === error.textContent && replies.every((reply, i) => reply === heard[i])) return;
    heard = replies;
    write(error, message);
    alert.hidden = !message;
    for (const input of inputs) {
      const bad = problems.some((problem) => problem.field === input.name);
      mark(input, "aria-invalid", String(bad));
      if (bad) input.closest("details")?.setAttribute("open", "");
    }
  });
  explorer.on("change", () => one("#notice").hidden || notify(""));
  onClick(".alert button", (button) => button.parentElement?.setAttribute("hidden", ""));
}

/** Once the settings are at rest, a screen reader hears what the chart in view now says. */
export function connectSpeech(explorer: Explorer): void {
  explorer.on("rest", async () => {
    const panel = explorer.panels.find((each) => each.visible && each.chart && !each.idle);
    if (panel) await explorer.settled(panel);
    const text = panel?.state === "current" && !explorer.moving && panel.view?.text;
    if (text) write(one("#spoken"), `${text.source}. ${text.summary}`);
  });
}
