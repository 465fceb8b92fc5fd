// The timeline is drawn by its style sheet, from the two durations. This keeps those up to date.
import { all, one, write } from "../dom";
import type { Scene } from "../edge/explorer";

export const scene: Scene = (explorer, panel) => {
  const timeline = one(".timeline", panel.element);

  function follow(): void {
    for (const span of all(".duration", timeline)) {
      const { name, value } = one<HTMLInputElement>("input", span);
      timeline.style.setProperty(name.replace("timeline.", "--"), value);
      write(one("output", span), value);
    }
  }

  explorer.on("change", follow);
  follow();
};
