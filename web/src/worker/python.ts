// Pyodide, started from bytes that the worker is already downloading.
import { unzipSync } from "fflate";
import { type Lockfile, loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

type Download = Promise<ArrayBuffer>;

export interface Python {
  answer(request: string): string;
}

export async function start(wasm: Download, stdlib: Download, packs: Download[]): Promise<Python> {
  // Pyodide takes these two only by address, so its requests for them are answered from here.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(await stdlib);
  const pyodide = await loadPyodide({
    indexURL: "pyodide:/",
    createPyodideModule,
    lockFileContents: { info, packages: {} } as Lockfile,
  });
  const modules = pyodide.pyimport("sys").path;

  /** Each pack gets a folder of its own, of which Python has no stale listing. */
  function install(pack: ArrayBuffer): void {
    const folder = `/packs/${modules.length}`;
    for (const [name, bytes] of Object.entries(unzipSync(new Uint8Array(pack)))) {
      const path = `${folder}/${name}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, bytes);
    }
    modules.insert(0, folder);
  }

  for (const pack of packs) install(await pack);
  return { answer: pyodide.pyimport("bayes_floor.bridge").answer };
}
