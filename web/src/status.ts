// What the page says about itself: Python's state, bad input, and the result for screen readers.
import { all, mark, onClick, one, write } from "./dom";
import type { Explorer } from "./explorer";

const ENGINE = {
  asleep: "baked",
  starting: "baked",
  ready: "baked",
  live: "live",
  failed: "failed",
};

export function connectStatus(explorer: Explorer): void {
  const { engine, lead } = explorer;
  const root = document.documentElement;
  const sentences = Object.fromEntries(
    all("p", one<HTMLTemplateElement>("#sentences").content).map((p) => [
      p.dataset.key,
      p.textContent,
    ]),
  );
  const [status, detail, actions] = [one("#status"), one("#detail"), one("#recover")];
  const [alert, error, spoken] = [one(".alert"), one("[data-testid=error]"), one("#spoken")];
  const inputs = all<HTMLInputElement>("input[name], select[name]");
  let heard: unknown[] = [];

  function showEngine(): void {
    const waiting = lead.element.dataset.state === "waiting";
    const starting = engine.state === "starting" || engine.state === "ready";
    const key = engine.failure?.cause ?? (starting ? "starting" : engine.state);
    const slider = ["live", "asleep"].includes(key)
      ? ""
      : sentences[waiting ? "waiting" : "meanwhile"];
    mark(root, "data-engine", ENGINE[engine.state]);
    write(status, `${sentences[key]} ${slider}`.trim());
    write(detail, engine.failure?.detail ?? "");
    actions.toggleAttribute("hidden", !engine.failure);
  }

  function showProblems(): void {
    const { problems } = explorer;
    const message = problems.map((problem) => problem.error).join("\n");
    // A message that was dismissed comes back if Python gives it again.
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
  }

  explorer.on("answer", () => {
    showEngine();
    showProblems();
  });
  explorer.on("rest", () => {
    const text = lead.problem || lead.stale ? undefined : lead.view?.text;
    if (text) write(spoken, `${text.source}. ${text.summary}`);
  });
  onClick("#retry", () => engine.start());
  onClick("#dismiss", () => {
    alert.hidden = true;
  });
}
