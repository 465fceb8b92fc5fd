// What the page can tell about a setting without Python: its default, and its range.
import type { Problem, Rule, Settings } from "../types";

type Rules = Record<string, Rule>;

const numeric = (text: string) => (/^[-+.\de]+$/i.test(text.trim()) ? Number(text) : Number.NaN);

/** One spelling for each value, as far as that can be done without changing its meaning. */
function canonical(rule: Rule | undefined, text: string): string {
  if (text === rule?.default) return text;
  const { range, options } = rule ?? {};
  if (range) return Number.isFinite(numeric(text)) ? String(numeric(text)) : text;
  if (options) {
    const word = text.trim().toLowerCase();
    return options.includes("true") ? word.replace("true", "1").replace("false", "0") : word;
  }
  // Only where every comma has its space: in "3, 4,5, 9" the 4,5 may be one number.
  return /^[\d.]+(, [\d.]+)+$/.test(text) ? text.replaceAll(" ", "") : text;
}

/** Those of these settings that differ from their defaults. */
export function changed(rules: Rules, settings: Settings, keys: string[]): Settings {
  const given = keys.filter((key) => key in settings);
  const pairs = given.map((key) => [key, canonical(rules[key], settings[key] ?? "")] as const);
  return Object.fromEntries(pairs.filter(([key, text]) => text !== rules[key]?.default));
}

export const isSame = (rule: Rule | undefined, one = "", other = "") =>
  canonical(rule, one) === canonical(rule, other);

/** The settings that are out of range. Python checks these too, and all the others. */
export function refusals(rules: Rules, settings: Settings): Problem[] {
  return Object.entries(settings).flatMap(([field, typed]) => {
    const { range, options, messages } = rules[field] ?? {};
    if (!messages || typed === rules[field]?.default) return [];
    const text = typed.trim();
    const number = numeric(text);
    const good = range
      ? (range.strict ? number > range.least : number >= range.least) &&
        number <= range.most &&
        (!range.whole || Number.isInteger(number))
      : options?.includes(text.toLowerCase());
    const advice = range && text.includes(",") ? " Write it without the comma." : "";
    const error = text ? messages[1].replace("{}", () => text.slice(0, 60)) + advice : messages[0];
    return good ? [] : [{ error, field }];
  });
}
