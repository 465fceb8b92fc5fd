// One trace as SVG, at the sizes and offsets that Plotly gives it.
import type { Layout, Pair, Trace } from "./figure";
import { box, percent, scale } from "./scale";
import { type Node, svg } from "./svg";
import { LINE_HEIGHT, label, lineCount } from "./text";

export type Paint = (colour?: string) => string | undefined;

const DASHES: Record<string, number[]> = { dot: [1], dash: [3], dashdot: [3, 1, 1, 1] };

/** Each marker's outline, for a radius. */
const SYMBOLS: Record<string, (r: number) => string> = {
  square: (r) => `M${r},${r}H${-r}V${-r}H${r}Z`,
  diamond: (r) => `M${1.3 * r},0L0,${1.3 * r}L${-1.3 * r},0L0,${-1.3 * r}Z`,
  "triangle-up": (r) => `M${-1.15 * r},${r / 2}H${1.15 * r}L0,${-r}Z`,
};

const nth = <T>(each: T | T[] | undefined, i: number) => (Array.isArray(each) ? each[i] : each);

export function marks(trace: Trace, layout: Layout, paint: Paint): Node {
  const [across, up] = [scale(layout, trace.xaxis ?? "x"), scale(layout, trace.yaxis ?? "y")];
  const points = trace.x.map((x, i): Pair | undefined => {
    const y = trace.y[i];
    const point: Pair = [across.place(x ?? Number.NaN), up.place(y ?? Number.NaN)];
    return point.every(Number.isFinite) ? point : undefined;
  });
  const each = (mode: string, draw: (point: Pair, i: number) => Node[]) =>
    trace.mode.includes(mode) ? points.flatMap((point, i) => (point ? draw(point, i) : [])) : [];
  const area = box(across, up);
  const markers = each("markers", (point, i) => [marker(trace, point, i, paint)]);
  const captions = each("text", (point, i) => caption(trace, point, i, layout, paint));
  const stretched = { ...area, viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  const overflow = trace.cliponaxis === false ? "visible" : undefined;
  const drawn = trace.mode.includes("lines") || trace.fill;
  return svg(
    "g",
    { opacity: trace.opacity, "data-series": trace.legendgroup },
    ...(drawn ? [svg("svg", stretched, ...outline(trace, points, up.place(0), paint))] : []),
    ...(markers.length > 0
      ? [svg("svg", { ...area, overflow, class: "markers" }, ...markers)]
      : []),
    ...(captions.length > 0 ? [svg("svg", { ...area, overflow }, ...captions)] : []),
  );
}

function outline(trace: Trace, points: (Pair | undefined)[], zero: number, paint: Paint): Node[] {
  const { color, width = 2, dash = "", shape } = trace.line ?? {};
  const steps = points.map((point, i) => {
    if (!point) return "";
    const [x, y] = point.map((share) => Math.round(share * 100) / 100);
    const last = points[i - 1];
    if (!last) return `M${x},${y}`;
    if (shape === "hvh") return `H${((last[0] + point[0]) / 2).toFixed(2)}V${y}H${x}`;
    return shape === "hv" ? `H${x}V${y}` : `L${x},${y}`;
  });
  const d = steps.join("");
  const closed = trace.fill === "tozeroy" ? `${d}V${zero}H${points[0]?.[0] ?? 0}Z` : d;
  const stroke = {
    fill: "none",
    stroke: paint(color),
    "stroke-width": width,
    "stroke-dasharray": DASHES[dash]?.map((length) => length * Math.max(width, 3)).join(),
    "vector-effect": "non-scaling-stroke",
  };
  return [
    ...(trace.fill && d ? [svg("path", { d: closed, fill: paint(trace.fillcolor) })] : []),
    ...(trace.mode.includes("lines") ? [svg("path", { d, ...stroke })] : []),
  ];
}

const radius = (trace: Trace, i: number) => (nth(trace.marker?.size, i) ?? 6) / 2;

function marker(trace: Trace, [x, y]: Pair, i: number, paint: Paint): Node {
  const symbol = nth(trace.marker?.symbol, i) ?? "circle";
  const colour = paint(nth(trace.marker?.color, i) ?? trace.line?.color);
  // Not `opacity`, for which a browser would keep a layer a marker.
  const [alpha, r] = [trace.marker?.opacity, radius(trace, i)];
  const look = symbol.endsWith("-open")
    ? { fill: "none", stroke: colour, "stroke-opacity": alpha }
    : { fill: colour, "fill-opacity": alpha };
  const d = SYMBOLS[symbol.replace("-open", "")]?.(r);
  if (!d) return svg("circle", { cx: percent(x), cy: percent(y), r, ...look });
  const place = { x: percent(x), y: percent(y), overflow: "visible" };
  return svg("svg", place, svg("path", { d, ...look }));
}

function caption(trace: Trace, [x, y]: Pair, i: number, layout: Layout, paint: Paint): Node[] {
  const text = trace.text?.[i];
  if (!text || Math.min(x, y) < 0 || Math.max(x, y) > 100) return [];
  const [above, beside] = (nth(trace.textposition, i) ?? "middle center").split(" ");
  const down = { top: -1, bottom: 1 }[above ?? ""] ?? 0;
  const right = { left: -1, right: 1 }[beside ?? ""] ?? 0;
  const size = trace.textfont?.size ?? layout.font.size;
  const gap = trace.mode.includes("markers") ? radius(trace, i) / 0.8 + 1 : 0;
  const height = size * ((lineCount(text) - 1) * LINE_HEIGHT + 1);
  const attributes = {
    x: percent(x),
    y: percent(y),
    dx: right * gap,
    "text-anchor": ["end", "middle", "start"][right + 1],
    fill: paint(nth(trace.textfont?.color, i)),
  };
  return label(text, attributes, 0.75 * size + down * gap + ((down - 1) * height) / 2, size);
}
