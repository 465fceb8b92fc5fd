// Taking the maze: the page keeps the reader's moves, and Python says what came of them.
import { onClick } from "./dom";
import type { Explorer } from "./explorer";

const KEYS: Record<string, string> = { ArrowLeft: "L", ArrowRight: "R" };

export function connectGame(explorer: Explorer): void {
  const panel = explorer.panel("game");
  if (!panel) return;
  const { settings } = explorer;
  const move = (side = "") => explorer.change({ moves: settings.moves + side });
  const restart = () => explorer.change({ moves: "", round: String(Number(settings.round) + 1) });

  onClick("[data-move]", (button) => move(button.dataset.move));
  onClick("#restart", restart);
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const ours = target === document.body || panel.element.contains(target);
    const plain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (!KEYS[event.key] || !plain || !ours || !panel.visible || target.matches("input")) return;
    event.preventDefault();
    move(KEYS[event.key]);
  });

  // Moves made in one maze mean nothing in another.
  const rules = () => [settings.p, settings.seed, settings.feedback].join();
  let played = rules();
  explorer.on("change", () => {
    if (played === rules()) return;
    played = rules();
    if (settings.moves) restart();
  });
}
