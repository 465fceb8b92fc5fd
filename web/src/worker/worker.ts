// The worker: downloads everything at once, starts Python, and passes text to and from it.
import type { Cause, FromWorker, ToWorker } from "../types";
import type { Python } from "./python";

const send = (message: FromWorker) => postMessage(message);
const network = fetch; // python.ts replaces the global one.

/** Never settles: the page ends this worker when it hears of the failure. */
function fail(cause: Cause, detail: unknown): Promise<never> {
  send({ type: "failed", cause, detail: String(detail).trim().split("\n").at(-1) ?? "" });
  return new Promise(() => {});
}

/** A pack's bytes. Unpacking checks them, so a file that was cut short fails here. */
async function download(url = ""): Promise<ArrayBuffer> {
  try {
    const { ok, status, body } = await network(url);
    if (!ok || !body) throw `HTTP ${status}`;
    const heartbeat = new TransformStream({
      transform(chunk, stream) {
        send({ type: "busy" });
        stream.enqueue(chunk);
      },
    });
    const bytes = body.pipeThrough(heartbeat).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(bytes).arrayBuffer();
  } catch (error) {
    return missing(url, typeof error === "string" ? error : "incomplete");
  }
}

const missing = (url: string, why: string) =>
  fail("download", `${/[^/?]*(?=\?|$)/.exec(url)}: ${why}`);

async function start(files: Record<string, string>): Promise<Python> {
  // Pyodide waits for ever where WebAssembly is forbidden, so try an empty module first.
  const empty = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  try {
    new WebAssembly.Module(empty);
  } catch {
    return fail("policy", "");
  }
  const url = files.python ?? "";
  const module: Promise<typeof import("./python")> = import(url).catch(() =>
    missing(url, "missing or incomplete"),
  );
  const [wasm, stdlib] = [download(files.wasm), download(files.stdlib)];
  const packs = [download(files.numpy), download(files.core)];
  return (await module).start(wasm, stdlib, packs);
}

let python: Python;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.type === "start") {
      python = await start(data.files);
      send({ type: "ready" });
    } else {
      send({ type: "reply", reply: python.answer(data.request) });
    }
  } catch (error) {
    fail("crash", error);
  }
};
