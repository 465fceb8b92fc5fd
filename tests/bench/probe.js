// Notes, in any page, when Python is live and how the page follows the slider.
self.probe = { moves: [], frames: [] };

new MutationObserver((_, observer) => {
  if (document.documentElement?.dataset.engine !== "live") return;
  if (!document.querySelector(".chart .js-line")) return;
  probe.live = performance.now();
  observer.disconnect();
}).observe(document, { subtree: true, attributes: true, childList: true });

probe.watch = () => {
  addEventListener("input", () => probe.moves.push({ at: performance.now() }), true);
  addEventListener("pointerup", () => (probe.released = performance.now()), true);
  const note = (part, selector, options) =>
    new MutationObserver(() => {
      const move = probe.moves.at(-1);
      probe[part] = performance.now();
      if (move) move[part] ??= probe[part] - move.at;
    }).observe(document.querySelector(selector), { subtree: true, ...options });
  note("readouts", "[data-testid=anchor-median]", { childList: true, characterData: true });
  note("chart", ".chart .scatterlayer", { attributeFilter: ["d"] });
};

probe.film = () => requestAnimationFrame((time) => probe.frames.push(time) && probe.film());
