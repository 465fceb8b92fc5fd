// Runs pack.py inside Pyodide, whose bytecode only Pyodide's own Python can write.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [wheels, out, ...features] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const env = {
  PYTHONHASHSEED: "0", // The same bytecode in every build.
  PYTHONNODEBUGRANGES: "1", // Line numbers, without the columns that only tracebacks use.
  PYTHONDONTWRITEBYTECODE: "1",
  FEATURES: features.join(),
};
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/wheels", wheels);
pyodide.mountNodeFS("/core", here("../../py_core"));
pyodide.mountNodeFS("/out", out);
try {
  pyodide.runPython(readFileSync(here("pack.py"), "utf8"));
} catch (error) {
  // Left uncaught, Node would print the line that threw, which is the whole of Pyodide, minified.
  console.error(explain(error.message.trim()));
  process.exitCode = 1;
}

/** From Python's traceback: the last line of ours that ran, and what went wrong after it. */
function explain(traceback) {
  const ours = [...traceback.matchAll(/File "\/core\/(.*?)", line (\d+).*\n(.*)/g)].at(-1);
  if (!ours) return traceback;
  const [, file, line, code] = ours;
  return [
    `The page's Python cannot run py_core/${file}, line ${line}:`,
    code,
    traceback.slice(ours.index).match(/\n(\S.*)/)[1], // The error is the next line with no indent.
    "If this works natively: the page has the standard library and numpy, but no other package, " +
      "and none of numpy's linear algebra (numpy.linalg, and what calls it, such as polyfit).",
  ].join("\n");
}
