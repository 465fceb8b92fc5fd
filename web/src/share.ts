// "Copy link" and "Embed".
import { all, onClick, one, write } from "./dom";
import type { Explorer } from "./explorer";
import { withSettings } from "./link";

/** Hosts that only this machine or its network can reach. */
const PRIVATE =
  /^([^.]*|.*\.(localhost|local|internal)|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/;

/** The site's folder at this address, if readers elsewhere could reach it. */
function published(address: string): URL | undefined {
  const text = /^\w+:\/\//.test(address) ? address : `https://${address}`;
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  if (!/^https?:$/.test(url.protocol) || PRIVATE.test(url.hostname)) return undefined;
  return new URL(url.pathname.replace(/\/([^/]*\.html)?$|$/, "/"), url.origin);
}

/** Show text in the dialog that is for copying from. */
export function offer(title: string, text: string): void {
  const dialog = one<HTMLDialogElement>("#offer");
  write(one("h2", dialog), title);
  one<HTMLTextAreaElement>("textarea", dialog).value = text;
  dialog.showModal();
}

async function copy(text: string, button: HTMLElement, otherwise: () => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return otherwise(); // The clipboard needs HTTPS, and permission.
  }
  write(one("#spoken"), "Copied");
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1500);
}

export function connectShare(explorer: Explorer): void {
  const [dialog] = all<HTMLDialogElement>("#embed");
  if (!dialog) return;
  const [address, theme] = [one<HTMLInputElement>("#address"), one<HTMLSelectElement>("#colours")];
  const here = published(new URL(".", document.baseURI).href);

  function writeCode(): void {
    const site = here ?? published(address.value.trim());
    const { page = "", height, title } = dialog?.dataset ?? {};
    const settings = { ...explorer.sound, theme: theme.value };
    // An address is percent-encoded, so & is all that it has to escape.
    const at = (url: string | URL) => String(url).replaceAll("&", "&amp;");
    const frame = () =>
      `<iframe src="${at(withSettings(new URL(page, site), settings))}" title="${title}" ` +
      `loading="lazy" width="100%" height="${height}" ` +
      `style="border:0;width:100%!important;height:${height}px!important"></iframe>`;
    const script = () => `<script async src="${at(new URL("embed.js", site))}"></script>`;
    one<HTMLTextAreaElement>("#frame").value = site ? frame() : "";
    one<HTMLTextAreaElement>("#sizer").value = site ? script() : "";
    one("#code").hidden = !site;
    one("#unreachable").hidden = Boolean(site) || !address.value;
  }

  one("#where").hidden = Boolean(here);
  dialog.addEventListener("input", writeCode);
  onClick("#open-embed", () => {
    writeCode();
    dialog.showModal();
  });
  onClick("#copy-link", (button) => {
    const link = withSettings(location.href, explorer.sound);
    copy(link, button, () => offer("Link", link));
  });
  onClick("[data-copy]", (button) => {
    const box = one<HTMLTextAreaElement>(button.dataset.copy ?? "");
    copy(box.value, button, () => box.select());
  });
  onClick("dialog .close", (button) => button.closest("dialog")?.close());
}
