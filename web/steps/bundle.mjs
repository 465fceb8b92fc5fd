// Bundles the scripts and styles into the folder given.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const shared = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  outdir: process.argv[2],
  entryNames: "[name]",
  bundle: true,
  minify: true,
  logLevel: "error",
};

// Classic scripts, which run from disk and in sandboxed frames too.
await build({
  ...shared,
  format: "iife",
  entryPoints: ["src/page.ts", "src/embed.ts", "styles/page.css"],
});

await build({
  ...shared,
  format: "esm",
  entryPoints: ["src/worker/worker.ts", "src/worker/python.ts"],
  external: ["node:*", "ws"], // Pyodide imports these only under Node.
});
