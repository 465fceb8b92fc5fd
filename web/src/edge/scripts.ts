// Scripts that are fetched when they are needed. Classic ones load from disk and in sandboxes too.
import type { Event } from "../state/state";

/** Run one of the site's scripts, and say what became of it. */
export function loadScript(file: string, src: string): Promise<Event> {
  return new Promise((resolve) => {
    const onerror = () => resolve({ type: "lost", file, why: "missing" });
    // A script that was cut short loads too, but leaves nothing behind.
    const onload = () => {
      const hasRun = file === "plotly.js" ? self.Plotly : self.baked?.[file.replace(".js", "")];
      if (hasRun) resolve({ type: "arrived", file, frames: self.baked });
      else resolve({ type: "lost", file, why: "incomplete" });
    };
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
