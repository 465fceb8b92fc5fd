// The part of Plotly's figure format that the drawing kit in Python writes.

type Values = (number | null)[];
type Each<T> = T | T[];
export type Pair = [number, number];

export interface Font {
  size?: number;
  color?: Each<string>;
}

export interface Trace {
  x: Values;
  y: Values;
  mode: string;
  xaxis?: string;
  yaxis?: string;
  opacity?: number;
  /** The series that it is part of, by which a page can pick it out. */
  legendgroup?: string;
  line?: { color?: string; width?: number; dash?: string; shape?: string };
  marker?: { color?: Each<string>; size?: Each<number>; symbol?: Each<string>; opacity?: number };
  fill?: string;
  fillcolor?: string;
  text?: string[];
  textposition?: Each<string>;
  textfont?: Font;
  cliponaxis?: boolean;
}

export interface Axis {
  type: string;
  range: Pair;
  domain?: Pair;
  anchor?: string;
  title: { text: string; font: Font };
  tickvals: number[];
  ticktext: string[];
  tickfont: Font;
  showticklabels?: boolean;
  showgrid?: boolean;
  gridcolor: string;
}

/** A rectangle that runs the whole height of the plot. */
export interface Shape {
  x0: number;
  x1: number;
  fillcolor: string;
}

/** Text that stands on a point, given in shares of the plotting area. */
export interface Note {
  text: string;
  x: number;
  y: number;
  xanchor: string;
  font: Font;
}

export interface Layout {
  /** In pixels, for a figure that grows with what it holds. */
  height?: number;
  margin: Record<"l" | "r" | "t" | "b", number>;
  font: { family: string; size: number; color: string };
  shapes?: Shape[];
  annotations?: Note[];
  [axis: `${"x" | "y"}axis${string}`]: Axis;
}

export interface Figure {
  data: Trace[];
  layout: Layout;
  /** Whether it has any part that is not in this file. See drawing/sketchable.py. */
  needsPlotly?: boolean;
}
