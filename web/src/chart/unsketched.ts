// What stands in for the sketch of a figure that only Plotly can draw.
import type { Figure } from "./figure";
import { type Attributes, type Node, svg } from "./svg";

const WHOLE = { width: "100%", height: "100%" };

/** Until Plotly is there. */
export function placeholder(attributes: Attributes = {}): Node {
  const centred = { x: "50%", y: "50%", "text-anchor": "middle", fill: "var(--muted)" };
  return svg("svg", { ...WHOLE, ...attributes }, svg("text", centred, "This chart needs Plotly."));
}

/** Plotly's drawing as plain SVG in the light colours, which can be printed or saved. */
export async function still(figure: Figure, width: number, height: number): Promise<Element> {
  const options = { format: "svg", width, height, imageDataOnly: true };
  const text = await self.Plotly?.toImage(structuredClone(figure), options);
  const picture = new DOMParser().parseFromString(text ?? "", "image/svg+xml").documentElement;
  for (const [name, value] of Object.entries(WHOLE)) picture.setAttribute(name, value);
  return picture;
}
