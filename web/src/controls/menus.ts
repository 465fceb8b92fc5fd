// A "Share" menu is a <details>. It closes when the reader turns to anything else, or presses Escape.
import { all, one } from "../dom";

export function connectMenus(): void {
  const openMenus = () => all<HTMLDetailsElement>(".share[open]");

  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      // A dialog gives the focus back to the button that opened it, so that has to stay in sight.
      if (!(target instanceof Element) || target.closest("dialog")) return;
      for (const menu of openMenus()) menu.open = menu.contains(target);
    });
  }
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || document.querySelector("dialog[open]")) return;
    for (const menu of openMenus()) {
      menu.open = false;
      one("summary", menu).focus();
    }
  });
}
