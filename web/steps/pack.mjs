// Runs pack.py inside Pyodide, whose bytecode only Pyodide's own Python can write.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [wheels, out] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// A fixed hash seed makes the bytecode the same in every build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/wheels", wheels);
pyodide.mountNodeFS("/core", here("../../py_core"));
pyodide.mountNodeFS("/out", out);
pyodide.runPython(readFileSync(here("pack.py"), "utf8"));
