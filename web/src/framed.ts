// An embed's side of the bargain: no Python until it is touched, and its height for embed.js.
import type { Engine } from "./engine";

export function connectFrame(engine: Engine): void {
  for (const touch of ["pointerdown", "keydown", "input"]) {
    addEventListener(touch, () => engine.wake());
  }
  const report = () => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height) parent.postMessage({ bayesFloorHeight: height }, "*");
  };
  new ResizeObserver(report).observe(document.body);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data === "bayesFloorMeasure") report();
  });
}
