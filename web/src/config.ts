import type { Config, Settings } from "./types";

export const config: Config = JSON.parse(document.currentScript?.dataset.config ?? "");

export const defaults: Settings = Object.fromEntries(
  Object.entries(config.rules).map(([name, rule]) => [name, rule.default]),
);
