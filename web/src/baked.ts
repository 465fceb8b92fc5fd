// What the build worked out ahead of Python: views, and the ranges of the settings.
import { config, defaults } from "./config";
import type { Json, Problem, Settings, View } from "./types";

const numeric = (text: string) => (/^[-+.\de]+$/i.test(text.trim()) ? Number(text) : Number.NaN);

export function isDefault(name: string, text: string): boolean {
  if (config.rules[name]?.range) return numeric(text) === Number(defaults[name]);
  return text.replaceAll(", ", ",") === defaults[name];
}

/** The settings that are out of range. Python checks these too, and all the others. */
export function refusals(settings: Settings): Problem[] {
  return Object.entries(config.rules).flatMap(([field, { range, options, messages }]) => {
    const text = (settings[field] ?? "").trim();
    const number = numeric(text);
    const good = range
      ? (range.strict ? number > range.least : number >= range.least) &&
        number <= range.most &&
        (!range.whole || Number.isInteger(number))
      : (options?.includes(text.toLowerCase()) ?? true);
    const error = text ? messages[1].replace("{}", () => text.slice(0, 60)) : messages[0];
    return good ? [] : [{ error, field }];
  });
}

/** The view for exactly these settings, if it was baked. */
export function bakedView(name: string, settings: Settings): View | undefined {
  const frames = self.baked?.[name];
  const changed = Object.entries(settings).filter(([field, text]) => !isDefault(field, text));
  if (changed.length === 0) return frames?.base;
  if (changed.some(([field]) => field !== "threshold")) return undefined;
  const patch = frames?.stops[numeric(settings.threshold ?? "")];
  return patch && (patched(frames.base, patch) as View);
}

function patched(base: unknown, patch: unknown): unknown {
  if (patch?.constructor !== Object) return patch;
  const copy = Object.assign(Array.isArray(base) ? [] : {}, base) as Json;
  for (const [key, part] of Object.entries(patch)) copy[key] = patched(copy[key], part);
  return copy;
}
