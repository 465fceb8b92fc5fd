// A chart is a sketch, which follows every change at once, and Plotly's drawing of the same figure,
// which takes over at rest and answers the pointer. A figure that has no sketch waits for Plotly.
import { config } from "../config";
import { all, one } from "../dom";
import type { Figure } from "./figure";
import { sketcher } from "./sketch";
import { type Node, update } from "./svg";
import { placeholder, still } from "./unsketched";

// With no mode bar there is no button that uploads the chart, and no logo that links out.
const PLOTLY = { displayModeBar: false, showSendToCloud: false, showTips: false };

const sketch = sketcher(config.palette);

export class Chart {
  private figure?: Figure;
  /** What the sketch shows. The HTML's picture counts as nothing, so it is replaced whole. */
  private sketched: Node[] = [];
  private sketchedFigure?: Figure;
  private plotted?: Figure;
  private size = { width: 0, height: 0 };
  private layer: HTMLElement;
  onResize = () => {};

  constructor(private element: HTMLElement) {
    this.layer = one(".sketch", element);
    // Plotly cannot measure a hidden container, so it is told the size whenever there is one.
    new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      this.size = { width, height };
      this.invalidate();
      if (this.needsPlotly) this.plot();
      this.onResize();
    }).observe(element);
    const [waiting] = all("[data-waiting]", element);
    if (waiting) this.show(JSON.parse(waiting.dataset.waiting ?? ""));
  }

  /** With no sketch to follow the settings, Plotly does so itself, and is wanted at once. */
  get needsPlotly(): boolean {
    return Boolean(this.figure?.needsPlotly);
  }

  show(figure?: Figure): void {
    if (figure && figure === this.figure) return;
    this.figure = figure;
    const height = figure?.layout.height;
    this.element.parentElement?.style.setProperty("height", height ? `${height}px` : "");
    const fresh = figure ? [this.picture(figure)] : [];
    update(this.layer, this.sketched, fresh);
    this.sketched = fresh;
    this.invalidate();
    if (this.needsPlotly) this.plot();
  }

  /** Put Plotly's drawing aside until `plot` is next called. */
  invalidate(): void {
    if (this.plotted) this.element.classList.remove("plotted");
    this.plotted = undefined;
  }

  plot(): void {
    const { figure, size } = this;
    if (!figure || figure === this.plotted || !self.Plotly || !size.width || !size.height) return;
    this.plotted = figure;
    // Plotly keeps and alters the objects that it is given, so it gets a copy.
    const json = JSON.stringify({ data: figure.data, layout: { ...figure.layout, ...size } });
    self.Plotly.react(one(".plot", this.element), { ...JSON.parse(themed(json)), config: PLOTLY });
    this.element.classList.add("plotted");
    if (figure.needsPlotly) this.keepForPrint(figure);
  }

  private picture(figure: Figure): Node {
    if (figure.needsPlotly) return placeholder();
    this.sketchedFigure = reuseEqualParts(this.sketchedFigure, figure);
    return sketch(this.sketchedFigure);
  }

  /** Paper gets the sketch's layer, so Plotly's drawing goes there too. */
  private async keepForPrint(figure: Figure): Promise<void> {
    const picture = await still(figure, this.size.width, this.size.height);
    if (figure !== this.figure) return;
    this.layer.replaceChildren(picture);
    this.sketched = [];
  }
}

/** A figure made of the last one's own parts where they are equal, which spares drawing those. */
function reuseEqualParts(last: Figure | undefined, figure: Figure): Figure {
  const keep = <T>(old: T | undefined, part: T) => (old && isEqual(old, part) ? old : part);
  return {
    data: figure.data.map((trace, i) => keep(last?.data[i], trace)),
    layout: keep(last?.layout, figure.layout),
  };
}

const isEqual = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** A figure's JSON, in the colours that the page has now. */
function themed(json: string): string {
  const style = getComputedStyle(document.documentElement);
  return json.replace(/#\w{6}|rgba\([^)"]*\)/g, (colour) => {
    return style.getPropertyValue(config.palette[colour] ?? "").trim() || colour;
  });
}
