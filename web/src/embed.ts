// For the blog's page: keeps each bayes-floor iframe as tall as its content, and ready to print.
const EMBED = /^[^?#]*\/embed(-\w+)?\.html([?#]|$)/;

/** Where the blog points a frame, if at an embed. A lazy loader keeps that in an attribute of its
 * own, and may send the frame there without ever setting `src`. */
const addressOf = (frame: HTMLIFrameElement) =>
  [frame.src, ...Object.values(frame.dataset)].find((value = "") => EMBED.test(value));

const embeds = () => [...document.querySelectorAll("iframe")].filter(addressOf);

addEventListener("message", ({ source, origin, data }) => {
  const frame = embeds().find((embed) => embed.contentWindow === source);
  const height = data?.bayesFloorHeight;
  // A sandboxed frame has no origin. Any other must still be where the blog pointed it.
  const home = frame && new URL(addressOf(frame) ?? "", document.baseURI).origin;
  if (!frame || (origin !== home && origin !== "null") || !(height > 0 && height < 10_000)) return;
  frame.style.setProperty("box-sizing", "content-box", "important");
  frame.style.setProperty("height", `${height}px`, "important");
});

// Frames that loaded before this script have already spoken.
for (const frame of embeds()) frame.contentWindow?.postMessage("bayesFloorMeasure", "*");

// Some posts mark their frames as lazy, and Chromium fetches only one of those for printing. An
// embed that is out of view costs little, so they are all fetched once the post itself has loaded.
function fetchAll(): void {
  if (!navigator.connection?.saveData) for (const frame of embeds()) frame.loading = "eager";
}

if (document.readyState === "complete") fetchAll();
else addEventListener("load", fetchAll);
