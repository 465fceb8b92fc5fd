// Taking hold of the explorer's chart: dragging its curve, and picking out one of its series.
import { all } from "../dom";
import type { Scene } from "../edge/explorer";
import { connectDragging } from "./observer/dragging";
import { connectPicking } from "./observer/picking";

export const scene: Scene = (explorer, panel) => {
  const [chart] = all(".chart", panel.element);
  if (!chart) return;
  connectDragging(explorer, panel, chart);
  connectPicking(chart);
};
