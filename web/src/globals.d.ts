type Json = import("./types").Json;
type Figure = import("./chart/figure").Figure;

/** What the features' scripts have brought, by the name of the view. */
declare var baked: Record<string, import("./types").Frames> | undefined;
declare var scenes: Record<string, import("./edge/explorer").Scene> | undefined;

/** The part of Plotly's public API that the page uses. */
declare var Plotly:
  | {
      react(element: HTMLElement, figure: Figure & { config: Json }): Promise<unknown>;
      toImage(figure: Figure, options: Json): Promise<string>;
    }
  | undefined;

interface Navigator {
  connection?: { saveData?: boolean };
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
