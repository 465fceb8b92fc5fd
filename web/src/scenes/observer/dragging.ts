// The curve follows the pointer by moving the threshold's slider. A mouse can take it anywhere. A
// finger takes it by its grip alone, so that the rest of the chart still scrolls the page.
import type { Figure, Pair } from "../../chart/figure";
import { scale } from "../../chart/scale";
import { one } from "../../dom";
import type { Explorer } from "../../edge/explorer";
import type { Panel } from "../../edge/panel";

/** How near to the curve, in pixels, a mouse has to be. */
const REACH = 14;

/** Where a drag began, and the nats that lift the curve there by one feeding. */
type Hold = { threshold: number; feedings: number; natsPerFeeding: number };

/** The curve's points, as percentages of the plotting area. */
function curveOf({ data, layout }: Figure): Pair[] {
  const { x = [], y = [] } = data.filter((each) => each.legendgroup === "observer").at(-1) ?? {};
  const [across, up] = [scale(layout, "x"), scale(layout, "y")];
  return x.map((value, i) => [across.place(value ?? 0), up.place(y[i] ?? 0)]);
}

export function connectDragging(explorer: Explorer, panel: Panel, chart: HTMLElement): void {
  const slider = one<HTMLInputElement>("input[type=range][name=threshold]");
  const grip = Object.assign(document.createElement("div"), { className: "grip" });
  let hold: Hold | undefined;
  let gripped: Figure | undefined;

  /** The count that the pointer is level with, the curve's nearest point, and how far off it is. */
  function locate({ clientX, clientY }: PointerEvent, figure: Figure) {
    const { l, r, t, b } = figure.layout.margin;
    const box = chart.getBoundingClientRect();
    const [width, height] = [box.width - l - r, box.height - t - b];
    const [x, y] = [clientX - box.left - l, clientY - box.top - t];
    const points = curveOf(figure).map(
      ([px, py]): Pair => [(px * width) / 100, (py * height) / 100],
    );
    const away = points.map(([px]) => Math.abs(px - x));
    const distances = points.map((point, i) => distance([x, y], point, points[i + 1] ?? point));
    return {
      feedings: scale(figure.layout, "y").value((100 * y) / height),
      nearest: away.indexOf(Math.min(...away)),
      isOnCurve: Math.min(...distances) < REACH,
    };
  }

  chart.addEventListener("pointerdown", (event) => {
    const { figure, data } = panel.view ?? {};
    if (!figure || event.button !== 0) return;
    const { feedings, nearest, isOnCurve } = locate(event, figure);
    if (event.target !== grip && !(isOnCurve && event.pointerType === "mouse")) return;
    const threshold = Number(panel.shown.threshold ?? slider.defaultValue);
    const natsPerFeeding = (data?.natsPerFeeding as number[] | undefined)?.[nearest] ?? 0;
    hold = { threshold, feedings, natsPerFeeding };
    event.preventDefault();
    chart.setPointerCapture(event.pointerId);
    explorer.dispatch({ type: "grab", beyond: threshold > Number(slider.max) ? threshold : 0 });
  });

  chart.addEventListener("pointermove", (event) => {
    const figure = panel.view?.figure;
    if (!figure) return;
    const { feedings, isOnCurve } = locate(event, figure);
    chart.classList.toggle("holdable", isOnCurve || hold !== undefined);
    if (!hold) return;
    const wanted = hold.threshold + hold.natsPerFeeding * (feedings - hold.feedings);
    const most = Math.max(Number(slider.max), hold.threshold);
    const allowed = Math.min(Math.max(wanted, Number(slider.min)), most);
    explorer.change({ threshold: String(Number(allowed.toFixed(1))) });
  });

  chart.addEventListener("lostpointercapture", () => {
    hold = undefined;
  });

  explorer.on("answer", () => {
    const figure = panel.view?.figure;
    if (figure === gripped) return;
    gripped = figure;
    grip.hidden = !figure;
    if (!figure) return;
    const { l, r, t, b } = figure.layout.margin;
    const [x, y] = curveOf(figure).slice(0, 2).at(-1) ?? [0, 0];
    grip.style.left = `calc(${l}px + ${x / 100} * (100% - ${l + r}px))`;
    grip.style.top = `calc(${t}px + ${y / 100} * (100% - ${t + b}px))`;
  });
  chart.append(grip);
}

/** From a point to the nearest part of a straight stretch of the curve. */
function distance([x, y]: Pair, [x0, y0]: Pair, [x1, y1]: Pair): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.min(
    Math.max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0, 0),
    1,
  );
  return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
}
