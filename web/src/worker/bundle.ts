// Many files as one Blob, since a browser takes milliseconds to make, send and read each Blob.
// It has a line of JSON with the files' paths and sizes, and then their bytes.

const TYPE = "application/x-bundle";

export function bundle(files: [string, ArrayBuffer][]): Blob {
  const index = JSON.stringify(files.map(([path, bytes]) => [path, bytes.byteLength]));
  return new Blob([`${index}\n`, ...files.map(([, bytes]) => bytes)], { type: TYPE });
}

/** The files in a bundle. Any other Blob is itself the file at `path`. */
export async function unbundle(path: string, blob: Blob): Promise<[string, Uint8Array][]> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  if (blob.type !== TYPE) return [[path, bytes]];
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}
