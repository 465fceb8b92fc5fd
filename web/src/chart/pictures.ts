// For the build: figures as the markup of their sketches.
import type { Figure } from "./figure";
import { sketcher } from "./sketch";
import { markup } from "./svg";
import { placeholder } from "./unsketched";

export function pictures(palette: Record<string, string>, figures: Figure[]): string[] {
  const sketch = sketcher(palette);
  // One that has no sketch brings its figure, so that it is drawn, and prints, however far down.
  const picture = (figure: Figure) =>
    figure.needsPlotly ? placeholder({ "data-waiting": JSON.stringify(figure) }) : sketch(figure);
  return figures.map(picture).map(markup);
}
