// The files that a reader chose: their names for Python, and copies that outlive changes on disk.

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
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (files.length === 0) return "That folder has no files.";
  if (files.length === 1 || (files.length <= most && bytes <= inAll)) return undefined;
  const [many, megabytes] = [most, inAll / 1e6].map((each) => each.toLocaleString("en"));
  return `Not read: the limit is ${many} files, with ${megabytes} MB in all.`;
}

/**
 * One byte past the `limit` is enough for Python to refuse a file. One that cannot be read has no
 * copy. Copying goes on while it `isWanted`, which is told how many files are done.
 */
export async function copy(
  files: File[],
  limit: number,
  isWanted: (copied: number) => boolean,
): Promise<(Blob | undefined)[]> {
  const read = (file: File) =>
    file
      .slice(0, limit + 1)
      .arrayBuffer()
      .catch(() => undefined);
  const copies: (Blob | undefined)[] = [];
  while (copies.length < files.length && isWanted(copies.length)) {
    const contents = await Promise.all(files.slice(copies.length).slice(0, AT_ONCE).map(read));
    copies.push(...contents.map((each) => each && new Blob([each])));
  }
  return copies;
}
