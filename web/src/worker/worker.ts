// The worker: fetches the files that the page names, starts Python from them, and passes text to
// and from it. When to fetch a file, and whether to try again, is for the page to say.
import { XzReadableStream } from "xz-decompress";
import type { Cause, FromWorker, ToWorker } from "../types";
import { access } from "./origin";
import type { Python } from "./python";

const send = (message: FromWorker) => postMessage(message);
const network = fetch; // python.ts replaces the global one.

/** What Python's start is waiting for, by the name of the file. */
const awaited = new Map<string, (contents: unknown) => void>();
/** The latest try at each file, which the next one ends. */
const attempts = new Map<string, AbortController>();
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

/** A pack's bytes, unpacked as they arrive. That checks them, so a file cut short fails here. */
async function download(file: string, url: string, options: RequestInit): Promise<ArrayBuffer> {
  const { ok, status, body } = await network(url, options);
  if (!ok || !body) throw `HTTP ${status}`;
  let bytes = 0;
  const count: TransformerTransformCallback<Uint8Array, Uint8Array> = (chunk, onward) => {
    bytes += chunk.length;
    send({ type: "progress", file, bytes });
    onward.enqueue(chunk);
  };
  // The decoder works on one file at a time. A download must not wait for its turn there, and a
  // later pack takes its turn only once it is whole, so that if it stalls it holds up no other.
  const unlimited = { highWaterMark: Number.POSITIVE_INFINITY };
  const arriving = body.pipeThrough(new TransformStream({ transform: count }, {}, unlimited));
  const packed = awaited.has(file) ? arriving : (await new Response(arriving).blob()).stream();
  return new Response(new XzReadableStream(packed)).arrayBuffer();
}

async function fetchFile(file: string, url: string, bypassCache: boolean): Promise<void> {
  attempts.get(file)?.abort();
  const attempt = new AbortController();
  attempts.set(file, attempt);
  // A file is named by its contents, so a cached copy is good however old. Hosts that date their
  // files by the build would otherwise send all of Python again after each one.
  const options = {
    cache: bypassCache ? "reload" : "force-cache",
    signal: attempt.signal,
  } as const;
  try {
    const contents = await (file.endsWith(".js") ? import(url) : download(file, url, options));
    const handOver = awaited.get(file) ?? ((pack) => uninstalled.push(pack as ArrayBuffer));
    handOver(contents);
    send({ type: "arrived", file });
  } catch (error) {
    if (attempt.signal.aborted) return;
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
  if (message.type === "fetch") return fetchFile(message.file, message.url, message.bypassCache);
  return answer(message.request, message.files);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  handle(data).catch((error) => fail("crash", error));
};
