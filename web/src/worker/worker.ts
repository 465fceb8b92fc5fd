// The worker: fetches the files that the page names, starts Python from them, and passes text to
// and from it. When to fetch a file, and whether to try again, is for the page to say.
import type { Cause, FromWorker, ToWorker } from "../types";
import { access } from "./origin";
import type { Python } from "./python";

const send = (message: FromWorker) => postMessage(message);
const network = fetch; // python.ts replaces the global one.

/** What Python's start is waiting for, by the name of the file. */
const awaited = new Map<string, (contents: unknown) => void>();
/** Packs that have arrived since the last request. */
const uninstalled: ArrayBuffer[] = [];
let python: Python;

const arrival = <T>(file: string) =>
  new Promise<T>((resolve) => awaited.set(file, resolve as (contents: unknown) => void));

/** Never settles: the page ends this worker when it hears of the failure. */
function fail(cause: Cause, detail: unknown): Promise<never> {
  send({ type: "failed", cause, detail: String(detail).trim().split("\n").at(-1) ?? "" });
  return new Promise(() => {});
}

/** A pack's bytes. Unpacking checks them, so a file that was cut short fails here. */
async function download(file: string, url: string): Promise<ArrayBuffer> {
  const { ok, status, body } = await network(url).catch(() => Promise.reject("missing"));
  if (!ok || !body) throw `HTTP ${status}`;
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      bytes += chunk.length;
      send({ type: "progress", file, bytes });
      onward.enqueue(chunk);
    },
  });
  const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

async function fetchFile(file: string, url: string): Promise<void> {
  try {
    const contents = await (file.endsWith(".js") ? import(url) : download(file, url));
    const handOver = awaited.get(file) ?? ((pack) => uninstalled.push(pack as ArrayBuffer));
    handOver(contents);
    send({ type: "arrived", file });
  } catch (error) {
    if ((await access(url, network)) === "refused") return fail("origin", "");
    send({ type: "lost", file, why: typeof error === "string" ? error : "missing or incomplete" });
  }
}

async function start(starters: string[]): Promise<void> {
  const pyodide = arrival<typeof import("./python")>("python.js");
  const [wasm, stdlib] = [arrival<ArrayBuffer>("wasm.bin"), arrival<ArrayBuffer>("stdlib.bin")];
  const packs = starters.filter((file) => !awaited.has(file)).map(arrival<ArrayBuffer>);
  // Pyodide waits for ever where WebAssembly is forbidden, so try an empty module first. It takes
  // Pyodide's own call to find out: WebKit's policy lets a module compile, but not start.
  try {
    const empty = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
    const headers = { "Content-Type": "application/wasm" };
    await WebAssembly.instantiateStreaming(new Response(empty, { headers }), {});
  } catch {
    return fail("policy", "");
  }
  send({ type: "arrived", file: "worker.js" });
  python = await (await pyodide).start(wasm, stdlib, packs);
  send({ type: "ready" });
}

async function answer(request: string, files?: Map<string, Blob>): Promise<void> {
  if (files) await python.keep(files);
  for (const pack of uninstalled.splice(0)) python.install(pack);
  send({ type: "reply", reply: python.answer(request) });
}

function handle(message: ToWorker): Promise<void> {
  if (message.type === "start") return start(message.starters);
  if (message.type === "fetch") return fetchFile(message.file, message.url);
  return answer(message.request, message.files);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  handle(data).catch((error) => fail("crash", error));
};
