// "Copy link" and "Embed".
import { config } from "../config";
import { all, onClick, one } from "../dom";
import type { Explorer } from "../edge/explorer";
import { withSettings } from "./address";
import { copy, offer } from "./copy";

/** Hosts that only this machine or its network can reach. */
const PRIVATE =
  /^([^.]*|.*\.(localhost|local|internal|lan|home\.arpa)|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/;

/** The site's folder, from its own address or from that of one of its pages. */
function folder(address: string): URL | undefined {
  try {
    const url = new URL(/^\w+:\/\//.test(address) ? address : `https://${address}`);
    const path = url.pathname.replace(/\/([^/]*\.(s?html?|php|aspx?))?$|$/i, "/");
    return /^https?:$/.test(url.protocol) ? new URL(path, url.origin) : undefined;
  } catch {
    return undefined;
  }
}

/** An address is percent-encoded, so & is all that it has to escape. */
const attribute = (url: string | URL) => String(url).replaceAll("&", "&amp;");

export function connectShare(explorer: Explorer): void {
  const [dialog] = all<HTMLDialogElement>("#embed");
  if (!dialog) return;
  const [address, theme] = [one<HTMLInputElement>("#address"), one<HTMLSelectElement>("#colours")];
  const here = folder(new URL(".", document.baseURI).href);
  let chosen: DOMStringMap = {};

  function writeCode(): void {
    const site = address.value.trim() ? folder(address.value.trim()) : here;
    const { embed = "", page = "", height, title } = chosen;
    const own = Object.entries(explorer.shareable(embed)).filter(([key]) =>
      config.views[embed]?.includes(key),
    );
    const settings = { ...Object.fromEntries(own), theme: theme.value };
    const frame = () =>
      `<iframe src="${attribute(withSettings(new URL(page, site), settings))}" title="${title}" ` +
      `width="100%" height="${height}" data-external="1" ` +
      `style="border:0;width:100%!important;height:${height}px!important"></iframe>`;
    const script = () => `<script async src="${attribute(new URL("embed.js", site))}"></script>`;
    one<HTMLTextAreaElement>("#frame").value = site ? frame() : "";
    one<HTMLTextAreaElement>("#sizer").value = site ? script() : "";
    one("#code").hidden = !site;
    one("#no-address").hidden = Boolean(site) || !address.value;
    one("#private").hidden = !site || !PRIVATE.test(site.hostname);
    one("#left-out").hidden = explorer.engine.files.size === 0;
  }

  one("#where").hidden = here !== undefined && !PRIVATE.test(here.hostname);
  dialog.addEventListener("input", writeCode);
  onClick("[data-embed]", async (button) => {
    await explorer.checked();
    chosen = button.dataset;
    writeCode();
    dialog.showModal();
  });
  onClick("[data-link]", async (button) => {
    await explorer.checked();
    const section = new URL(`#${button.dataset.link}`, location.href);
    const link = withSettings(section, explorer.shareable(button.dataset.link));
    copy(link, button, () => offer("Link", link));
  });
  onClick("[data-copy]", (button) => {
    const box = one<HTMLTextAreaElement>(button.dataset.copy ?? "");
    copy(box.value, button, () => box.select());
  });
  onClick("dialog .close", (button) => button.closest("dialog")?.close());
}
