// The shapes that Python and the build hand to the page.

export type Settings = Record<string, string>;
export type Json = Record<string, unknown>;

export type Menus = Record<string, string[]>;

export interface Figure {
  data: Json[];
  layout: Json;
}

export interface View {
  text: Record<string, string>;
  tables?: Record<string, string[][]>;
  figure?: Figure;
  menus?: Menus;
}

export interface Problem {
  error: string;
  field: string | null;
  menus?: Menus;
}

export type Reply = { view: View } | { progress: number } | Problem;

export interface Rule {
  default: string;
  /** For an empty value, and for any other, which goes in place of `{}`. */
  messages: [string, string];
  range?: { least: number; most: number; strict: boolean; whole: boolean };
  options?: string[];
}

export interface Config {
  files: Record<string, string>;
  rules: Record<string, Rule>;
  /** The settings that each view depends on. The first view leads the page. */
  views: Record<string, string[]>;
  unlinked: string[];
  /** The dark page's colour for each light one. */
  dark: Record<string, string>;
}

export type ToWorker =
  | { type: "start"; files: Record<string, string> }
  | { type: "ask"; request: string; files?: Map<string, Blob> };

/** Why Python is off. The page's HTML has a sentence for each. */
export type Cause = "disk" | "sandbox" | "policy" | "download" | "stalled" | "crash";

export type FromWorker =
  | { type: "busy" }
  | { type: "ready" }
  | { type: "reply"; reply: string }
  | { type: "failed"; cause: Cause; detail: string };
