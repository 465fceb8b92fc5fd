// Views that the build worked out ahead of Python.
import type { Frames, Json, Settings, View } from "../types";

/** The view with just these settings changed from their defaults, if it was baked. */
export function bakedView(frames: Frames | undefined, changes: Settings): View | undefined {
  const patch = frames?.patches[String(new URLSearchParams(changes))];
  return patch && (patched(frames.base, patch) as View);
}

/** See `patch` in bake.py. */
function patched(base: unknown, patch: unknown): unknown {
  if (patch?.constructor !== Object) return patch;
  if ("=" in (patch as Json)) return (patch as Json)["="];
  const copy = Object.assign(Array.isArray(base) ? [] : {}, base) as Json;
  for (const [key, part] of Object.entries(patch)) copy[key] = patched(copy[key], part);
  return copy;
}
