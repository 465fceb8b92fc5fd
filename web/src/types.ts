// The shapes that Python and the build hand to the page.
import type { Figure } from "./chart/figure";

export type Settings = Record<string, string>;
export type Json = Record<string, unknown>;
export type Menus = Record<string, string[]>;

/** See view.py. */
export interface View {
  text: Record<string, string>;
  tables?: Record<string, string[][]>;
  figure?: Figure;
  menus?: Menus;
  data?: Json;
  sets?: Settings;
}

export interface Problem {
  error: string;
  field: string | null;
  menus?: Menus;
  data?: Json;
}

export type Answer = { view: View } | Problem;
/** See bridge.py. */
export type Reply = Answer | { progress: number } | { needs: string };

/** A view at the default settings, and what differs from it at others, by their query string. */
export interface Frames {
  base: View;
  patches: Record<string, Json>;
}

export interface Rule {
  default: string;
  linked: boolean;
  /** For an empty value, and for any other, which goes in place of `{}`. */
  messages?: [string, string];
  range?: { least: number; most: number; strict: boolean; whole: boolean };
  options?: string[];
}

export interface Config {
  /** The address of each file of Python's: the worker, the interpreter and the packs of modules. */
  runtime: Record<string, string>;
  /** The size of each pack that Python starts with. */
  starters: Record<string, number>;
  /** The address of each other script: Plotly, and each feature's baked frames and scene. */
  scripts: Record<string, string>;
  /** The feature at the top of the page. */
  first: string;
  rules: Record<string, Rule>;
  /** The settings that each view depends on. */
  views: Record<string, string[]>;
  /** The CSS variable for each colour that a figure can have. */
  palette: Record<string, string>;
}

export type ToWorker =
  | { type: "start"; starters: string[] }
  | { type: "fetch"; file: string; url: string; bypassCache: boolean }
  | { type: "ask"; request: string; files?: Map<string, Blob> };

/** Why Python is off. The page's HTML has a sentence for each. */
export type Cause = "disk" | "sandbox" | "origin" | "policy" | "download" | "stalled" | "crash";

export type FromWorker =
  | { type: "progress"; file: string; bytes: number }
  | { type: "arrived"; file: string }
  | { type: "lost"; file: string; why: string }
  | { type: "ready" }
  | { type: "reply"; reply: string }
  | { type: "failed"; cause: Cause; detail: string };
