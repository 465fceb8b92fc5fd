// Pyodide, started from bytes that the worker is already downloading.
import { unzipSync } from "fflate";
import { type Lockfile, loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { unbundle } from "./bundle";

type Download = Promise<ArrayBuffer>;

export interface Python {
  answer(request: string): string;
  install(pack: ArrayBuffer): void;
  /** Make these the reader's files that Python can open, in place of any others. */
  keep(files: Map<string, Blob>): Promise<void>;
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
  const kept: string[] = [];

  function write(path: string, bytes: Uint8Array): void {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes);
  }

  function unpack(pack: ArrayBuffer): void {
    const files = Object.entries(unzipSync(new Uint8Array(pack)));
    for (const [name, bytes] of files) write(`/packs/${name}`, bytes);
  }

  async function keep(files: Map<string, Blob>): Promise<void> {
    for (const path of kept.splice(0)) pyodide.FS.unlink(path);
    for (const [key, blob] of files) {
      for (const [path, bytes] of await unbundle(key, blob)) {
        write(path, bytes);
        kept.push(path);
      }
    }
  }

  for (const pack of packs) unpack(await pack);
  pyodide.pyimport("sys").path.insert(0, "/packs");
  // Imports make many objects and no garbage, so collecting among them is wasted, now and later.
  const collector = pyodide.pyimport("gc");
  collector.disable();
  const finder = pyodide.pyimport("bayes_floor.packs").PackFinder("/packs");
  const install = (pack: ArrayBuffer) => {
    unpack(pack);
    finder.refresh();
  };
  const { answer } = pyodide.pyimport("bayes_floor.bridge");
  pyodide.pyimport("numpy");
  collector.freeze();
  collector.enable();
  return { answer, install, keep };
}
