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
  prefersDark.addEventListener("change", () => explorer.draw());
  for (const event of ["beforeprint", "afterprint"]) {
    addEventListener(event, () => {
      printing = event === "beforeprint";
      explorer.draw(true);
    });
  }
}
