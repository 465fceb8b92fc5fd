// The files that a reader chose: their names for Python, and copies that outlive changes on disk.
import { bundle } from "../../worker/bundle";

/** The folder that Python is given for files that came in none. The report's command names it. */
export const LOOSE = "chosen files";

const AT_ONCE = 200;

/** The name of the file or folder to read, and each file's path, which starts with that name. */
export function place(files: File[]): [string, string[]] {
  const paths = files.map((file) => file.webkitRelativePath || file.name);
  const [top = "", ...others] = new Set(paths.map((path) => path.split("/")[0]));
  const isDistinct = new Set(paths).size === paths.length;
  if (others.length === 0 && isDistinct) return [top, paths];
  return [LOOSE, paths.map((path, i) => `${LOOSE}/${isDistinct ? "" : `${i + 1} `}${path}`)];
}

/** Python has the same limits, but could refuse only after all had been copied. */
export function beyondLimits(files: File[], limits: DOMStringMap): string | undefined {
  const [most, inAll] = [Number(limits.mostFiles), Number(limits.mostInAll)];
  const bytes = files.length > most ? 0 : files.reduce((sum, { size }) => sum + size, 0);
  if (files.length === 0) return "That folder has no files.";
  if (files.length <= most && bytes <= inAll) return undefined;
  const [many, megabytes] = [most, inAll / 1e6].map((each) => each.toLocaleString("en"));
  return `Not read: the limit is ${many} files, with ${megabytes} MB in all.`;
}

/** One byte past the `limit` is enough for Python to refuse a file. */
export const read = (file: File, limit: number): Promise<ArrayBuffer | undefined> =>
  (file.size > limit ? file.slice(0, limit + 1) : file).arrayBuffer().catch(() => undefined);

/** Copies of many files. One that cannot be read is empty, and Python then names it. */
export async function* bundles(files: File[], paths: string[], limit: number) {
  for (let done = 0; done < files.length; done += AT_ONCE) {
    const batch = files.slice(done, done + AT_ONCE);
    const contents = await Promise.all(batch.map((file) => read(file, limit)));
    const copy = bundle(
      contents.map((bytes, i) => [paths[done + i] ?? "", bytes ?? new ArrayBuffer(0)]),
    );
    yield { copy, done: done + batch.length };
  }
}
