// Notes, in any page, when Python is live and how the page follows the slider.
self.probe = { moves: [], frames: [] };

const PLOTLY = ".chart .js-line";
const DRAWN = `${PLOTLY}, .chart .sketch path`;

new MutationObserver((_, observer) => {
  if (document.documentElement?.dataset.engine !== "live") return;
  if (document.querySelector(DRAWN)) probe.live ??= performance.now();
  if (!document.querySelector(PLOTLY)) return;
  probe.plotted = performance.now();
  observer.disconnect();
}).observe(document, { subtree: true, attributes: true, childList: true });

probe.watch = () => {
  addEventListener("input", () => probe.moves.push({ at: performance.now() }), true);
  addEventListener("pointerup", () => (probe.released = performance.now()), true);
  const note = (part, element, options) =>
    new MutationObserver(() => {
      const move = probe.moves.at(-1);
      probe[part] = performance.now();
      if (move) move[part] ??= probe[part] - move.at;
    }).observe(element, { subtree: true, ...options });
  const readout = document.querySelector("[data-testid=anchor-median]");
  const marks = document.querySelector(".sketch") ?? document.querySelector(".scatterlayer");
  note("readouts", readout, { childList: true, characterData: true });
  note("chart", marks, { attributeFilter: ["d"] });
};

probe.film = () => requestAnimationFrame((time) => probe.frames.push(time) && probe.film());

// An impatient reader, who moves the slider in every frame until the chart follows.
probe.arrive = () =>
  requestAnimationFrame(() => {
    const marker = [...document.querySelectorAll(".explorer .sketch circle")].at(-1);
    const height = marker?.getAttribute("cy");
    if (marker) setTimeout(() => (probe.picture ??= performance.now())); // After this frame's paint.
    probe.height ??= height;
    if (height && height !== probe.height) return (probe.follows = performance.now());
    if (probe.picture) {
      const slider = document.querySelector("[type=range]");
      slider.value = 30;
      slider.dispatchEvent(new Event("input"));
    }
    probe.arrive();
  });
