// Where values fall, as percentages, so that one drawing fits any size.
import type { Axis, Layout, Pair } from "./figure";

export const percent = (value: number) => `${Math.round(value * 100) / 100}%`;

export interface Scale {
  axis: Axis;
  /** Its ends within the plotting area, from the left or from the top. */
  ends: Pair;
  /** A value's place between those ends. */
  place(value: number): number;
  /** The value at a place. */
  value(place: number): number;
}

/** The scale of an axis, by a name such as "x" or "y2". */
export function scale(layout: Layout, name: string): Scale {
  const across = name.startsWith("x");
  const axis = layout[`${across ? "x" : "y"}axis${name.slice(1)}`] as Axis;
  const [low, high] = axis.range;
  const [from, to] = axis.domain ?? [0, 1];
  return {
    axis,
    ends: across ? [100 * from, 100 * to] : [100 - 100 * to, 100 - 100 * from],
    place(value) {
      const share = ((axis.type === "log" ? Math.log10(value) : value) - low) / (high - low);
      return 100 * (across ? share : 1 - share);
    },
    value(place) {
      const along = low + (high - low) * (across ? place / 100 : 1 - place / 100);
      return axis.type === "log" ? 10 ** along : along;
    },
  };
}

/** The rectangle that two scales span, as the attributes of a nested <svg>. */
export const box = ({ ends: [left, right] }: Scale, { ends: [top, bottom] }: Scale) => ({
  x: percent(left),
  y: percent(top),
  width: percent(right - left),
  height: percent(bottom - top),
});
