// Whatever the reader and the network do, in whatever order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { condition } from "../src/state/readings";
import { World } from "./world";

/** Park and Miller's generator, so that a failure can be run again. */
function chooser(seed) {
  let last = seed;
  return (options) => {
    last = (last * 48271) % 2147483647;
    return options[last % options.length];
  };
}

function act(world, pick) {
  const files = Object.keys({ ...world.state.site.runtime, ...world.state.site.scripts });
  const happen = () => world.pending.length && world.step(pick([...world.pending.keys()]));
  pick([
    ...Array(12).fill(happen),
    () => world.change({ threshold: pick(["60", "30", "7", "100", "-1"]) }),
    () => world.change({ at: pick(["4.5", "1.02", "9"]) }),
    () =>
      world.send({ type: "idle", panel: "table", idle: false }).change({ file: pick(["a", "b"]) }),
    () => world.send({ type: "grab", beyond: pick([0, 300]) }),
    () => world.send({ type: pick(["release", "touch", "retry"]) }),
    () => world.send({ type: "scroll", panel: "paths", place: pick(["away", "near", "visible"]) }),
    () => world.broken.add(pick(files)),
    () => world.broken.clear(),
    () => world.wait(pick([1, 1, 1, 16])),
  ])();
}

function expectCurrentPanelsShowTheirSettings({ state }) {
  if (state.motion === "dragging" || state.motion === "holding") return;
  for (const { name, status, view, idle } of state.panels) {
    if (status !== "current" || idle) continue;
    const differ = (key) => state.settings[key] !== state.site.rules[key].default;
    const pairs = state.site.views[name].filter(differ).map((key) => [key, state.settings[key]]);
    // With no view, it shows the HTML's, which is for the default settings.
    assert.equal(view?.text.of ?? `${name} `, `${name} ${new URLSearchParams(pairs)}`);
  }
}

test("nothing old passes for current, and with the network back every panel catches up", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const pick = chooser(seed);
    const world = new World({ threshold: pick(["60", "30", "7"]) }, pick([true, false]));
    for (let turn = 0; turn < 80; turn++) {
      act(world, pick);
      expectCurrentPanelsShowTheirSettings(world);
    }
    world.broken.clear();
    world.send({ type: "release" }).send({ type: "touch" }).run().send({ type: "retry" }).run();
    expectCurrentPanelsShowTheirSettings(world);
    assert.equal(condition(world.state).key, "live", `seed ${seed}`);
    for (const { status } of world.state.panels)
      assert.match(status, /current|refused/, `seed ${seed}`);
  }
});
