// A dropped file would replace the page. Give it to the page's file input, or say where it goes.
import { all } from "../dom";

export function connectDrop(): void {
  const [[input], [message]] = [all<HTMLInputElement>("input[type=file]"), all("#dropped")];
  if (!input && !message) return;
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "dragover") return;
      message?.removeAttribute("hidden");
      if (!input) return;
      input.scrollIntoView({ block: "nearest" });
      input.files = await dropped(event.dataTransfer);
      input.dispatchEvent(new Event("change"));
    });
  }
}

/** The files in a folder are named by their paths. */
async function dropped({ files, items }: DataTransfer): Promise<FileList> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return files;
  const found = new DataTransfer();
  for (const file of (await Promise.all(entries.map(filesIn))).flat()) found.items.add(file);
  return found.files;
}

/** A file that cannot be opened comes as an empty one, which is then named and asked about. */
async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const contents = await new Promise<BlobPart>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve("")),
    );
    return [new File([contents], entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: File[][] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesIn))));
  }
}
