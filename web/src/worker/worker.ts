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

async function start(): Promise<Python> {
  // Pyodide waits for ever where WebAssembly is forbidden, so try an empty module first. It takes
  // Pyodide's own call to find out: WebKit's policy lets a module compile, but not start.
  try {
    const empty = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
    const headers = { "Content-Type": "application/wasm" };
    await WebAssembly.instantiateStreaming(new Response(empty, { headers }), {});
  } catch {
    return fail("policy", "");
  }
  const url = urls.python ?? "";
  const module: Promise<typeof import("./python")> = import(url).catch(() =>
    missing(url, "missing or incomplete"),
  );
  const [wasm, stdlib] = [download(urls.wasm), download(urls.stdlib)];
  const packs = [download(urls.numpy), download(urls.core)];
  return (await module).start(wasm, stdlib, packs);
}

/** Python's reply, after fetching any library that it turns out to need. */
async function answer(request: string): Promise<string> {
  const reply = python.answer(request);
  if (!reply.startsWith('{"needs"')) return reply;
  const { needs } = JSON.parse(reply);
  const url = urls[needs];
  if (!url) throw new Error(`No module named ${needs}`);
  delete urls[needs];
  python.install(await download(url));
  return answer(request);
}

async function handle(message: ToWorker): Promise<void> {
  if (message.type === "start") {
    urls = message.files;
    python = await start();
    send({ type: "ready" });
  } else {
    if (message.files) await python.keep(message.files);
    send({ type: "reply", reply: await answer(message.request) });
  }
}

let urls: Record<string, string>;
let python: Python;
let turn = Promise.resolve(); // Replies go back in the order of the requests.

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  turn = turn.then(() => handle(data)).catch((error) => fail("crash", error));
};
