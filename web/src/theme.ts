import { config } from "./config";
import type { Explorer } from "./explorer";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let printing = false;

/** A figure's JSON, in the colours of the page as it is now. */
export function themed(json: string): string {
  const { theme } = document.documentElement.dataset;
  const dark = theme === "dark" || (theme !== "light" && prefersDark.matches);
  if (!dark || printing) return json;
  return json.replace(/#\w{6}|rgba\(.*?\)/g, (light) => config.dark[light] ?? light);
}

export function connectTheme(explorer: Explorer): void {
  explorer.on("change", () => {
    const { dataset } = document.documentElement;
    const theme = explorer.settings.theme?.trim().toLowerCase();
    if (dataset.theme === theme) return;
    dataset.theme = theme;
    explorer.draw();
  });
  prefersDark.addEventListener("change", () => explorer.draw());
  for (const event of ["beforeprint", "afterprint"]) {
    addEventListener(event, () => {
      printing = event === "beforeprint";
      explorer.draw(true);
    });
  }
}
