type Json = import("./types").Json;
type Figure = import("./types").Figure;

declare var baked:
  | Record<string, { base: import("./types").View; stops: Record<string, Json> }>
  | undefined;

/** The part of Plotly's public API that the page uses. */
declare var Plotly:
  | {
      react(element: HTMLElement, figure: Figure & { config: Json }): Promise<unknown>;
      animate(element: HTMLElement, frames: Json | Json[], options: Json): Promise<unknown>;
      toImage(figure: Figure, options: Json): Promise<string>;
    }
  | undefined;

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
