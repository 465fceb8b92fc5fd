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
  const sentences = one<HTMLTemplateElement>("#sentences").content;
  const [status, detail, actions] = [one("#status"), one("#detail"), one("#recover")];
  const [alert, error, spoken] = [one(".alert"), one("[data-testid=error]"), one("#spoken")];
  const inputs = all<HTMLInputElement>("input[name], select[name]");
  let owed = false; // Whether a screen reader has yet to hear the settled result.

  function showEngine(): void {
    const waiting = lead.element.dataset.state === "waiting";
    const starting = engine.state === "starting" || engine.state === "ready";
    const key = engine.failure?.cause ?? (starting ? "starting" : engine.state);
    const sentence = (name: string) => one(`[data-key=${name}]`, sentences).textContent ?? "";
    const slider = engine.state === "live" ? "" : sentence(waiting ? "waiting" : "meanwhile");
    mark(root, "data-engine", ENGINE[engine.state]);
    write(status, `${sentence(key)} ${slider}`.trim());
    write(detail, engine.failure?.detail ?? "");
    actions.toggleAttribute("hidden", !engine.failure);
  }

  function showProblems(): void {
    const { problems } = explorer;
    const message = problems.map((problem) => problem.error).join("\n");
    if (message === error.textContent) return;
    error.textContent = message;
    alert.hidden = !message;
    for (const input of inputs) {
      const bad = problems.some((problem) => problem.field === input.name);
      mark(input, "aria-invalid", String(bad));
      if (bad) input.closest("details")?.setAttribute("open", "");
    }
  }

  function speak(): void {
    if (!owed || explorer.isStale(lead)) return;
    owed = false;
    const text = lead.problem ? undefined : lead.view?.text;
    if (text) write(spoken, `${text.source}. ${text.summary}`);
  }

  explorer.on("change", () => {
    owed = false;
  });
  explorer.on("settle", () => {
    owed = true;
    speak();
  });
  explorer.on("answer", () => {
    showEngine();
    showProblems();
    speak();
  });
  onClick("#retry", () => engine.start());
  onClick("#dismiss", () => {
    alert.hidden = true;
  });
}
