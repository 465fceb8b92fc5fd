import { config } from "./config";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");
export const paper = { printing: false };

/** A figure's JSON, in the colours of the page as it is now. */
export function themed(json: string): string {
  const { theme } = document.documentElement.dataset;
  const dark = theme === "dark" || (theme !== "light" && prefersDark.matches);
  if (!dark || paper.printing) return json;
  return json.replace(/#\w{6}|rgba\(.*?\)/g, (light) => config.dark[light] ?? light);
}
