// A Plotly chart that does as little as each new figure needs.
import { themed } from "./theme";
import type { Figure, Json } from "./types";

// With no mode bar there is no button that uploads the chart, and no logo that links out.
const CONFIG = { displayModeBar: false, showSendToCloud: false, showTips: false };
const AT_ONCE = {
  mode: "immediate",
  transition: { duration: 0 },
  frame: { duration: 0, redraw: false },
};

export class Chart {
  private figure?: Figure;
  private size = { width: 0, height: 0 };
  /** What is on screen, as JSON: each trace's points, and everything else. */
  private drawn = { points: [] as string[], rest: "" };
  private moving: number[] = [];

  constructor(private element: HTMLElement) {
    // Plotly cannot measure a hidden container, so it is told the size whenever there is one.
    new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      this.size = { width, height };
      this.draw();
    }).observe(element);
  }

  draw(figure = this.figure): void {
    this.figure = figure;
    if (!figure || !self.Plotly || !this.size.width || !this.size.height) return;
    const layout = { ...figure.layout, ...this.size };
    const points = figure.data.map(({ x, y, text }) => JSON.stringify({ x, y, text }));
    const styles = figure.data.map(({ x, y, text, ...style }) => style);
    const rest = themed(JSON.stringify([styles, layout]));
    const moved = [...points.keys()].filter((i) => points[i] !== this.drawn.points[i]);

    // Plotly keeps and alters the objects that it is given, so it gets copies.
    if (rest !== this.drawn.rest) {
      if (this.drawn.rest) this.animate([]); // Drops any frame that is still queued.
      this.moving = [];
      const copy = JSON.parse(themed(JSON.stringify({ data: figure.data, layout })));
      self.Plotly.react(this.element, { ...copy, config: CONFIG });
    } else if (moved.length > 0) {
      // A frame replaces one that is still queued, so it also carries what that one moved.
      const traces = [...new Set([...this.moving, ...moved])].sort((a, b) => a - b);
      this.moving = traces;
      this.animate({ traces, data: traces.map((i) => JSON.parse(points[i] ?? "")) });
    }
    this.drawn = { points, rest };
  }

  private animate(frames: Json | Json[]): void {
    // Plotly rejects a frame's promise when a newer frame replaces it.
    self.Plotly?.animate(this.element, frames, AT_ONCE).catch(() => {});
  }
}
