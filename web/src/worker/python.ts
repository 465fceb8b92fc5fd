// Pyodide, started from bytes that the worker is already downloading.
import { unzipSync } from "fflate";
import { type Lockfile, loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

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
  const modules = pyodide.pyimport("sys").path;

  const parent = (path: string) => path.slice(0, path.lastIndexOf("/"));
  const kept = new Set<string>();

  function write(path: string, bytes: Uint8Array): void {
    pyodide.FS.mkdirTree(parent(path));
    pyodide.FS.writeFile(path, bytes);
  }

  /** Each pack gets a folder of its own, of which Python has no stale listing. */
  function install(pack: ArrayBuffer): void {
    const [folder, files] = [`/packs/${modules.length}`, unzipSync(new Uint8Array(pack))];
    for (const [name, bytes] of Object.entries(files)) write(`${folder}/${name}`, bytes);
    modules.insert(0, folder);
    // A pack can add modules to a package that came in an earlier one.
    const packages = new Set(Object.keys(files).map((name) => name.includes("/") && parent(name)));
    for (const name of packages) {
      if (!name || files[`${name}/__init__.pyc`]) continue;
      pyodide.pyimport(name.replaceAll("/", ".")).__path__.append(`${folder}/${name}`);
    }
  }

  async function keep(files: Map<string, Blob>): Promise<void> {
    for (const path of kept) if (!files.has(path) && kept.delete(path)) pyodide.FS.unlink(path);
    for (const [path, file] of files) {
      if (!kept.has(path)) write(path, new Uint8Array(await file.arrayBuffer()));
      kept.add(path);
    }
  }

  for (const pack of packs) install(await pack);
  return { answer: pyodide.pyimport("bayes_floor.bridge").answer, install, keep };
}
