// Nothing old passes for current, and nothing refused is shared.
import assert from "node:assert/strict";
import { test } from "node:test";
import { problems, shareable } from "../src/state/readings";
import { World } from "./world";

const shows = (world, name) => [world.panel(name).status, world.panel(name).view?.text.of];
const asked = (world) => world.done("ask").map(({ request }) => JSON.parse(request));
const shared = (world, name) => {
  const { threshold, at } = shareable(world.state, world.panel(name));
  return { threshold, at };
};

test("a baked frame shows in the same step as the change, and Python confirms it at rest", () => {
  const world = new World().run();
  asked(world);
  world.change({ threshold: "30" });
  assert.deepEqual(shows(world, "curve"), ["current", "curve threshold=30"]);
  assert.deepEqual(asked(world), []);
  assert.deepEqual(asked(world.run())[0], { view: "curve", settings: { threshold: "30" } });
});

test("an embed wakes Python at a touch, or for settings that need it", () => {
  const untouched = new World({ threshold: "30" }, false).run();
  assert.equal(untouched.state.python.phase, "asleep");
  assert.equal(untouched.send({ type: "touch" }).run().state.python.phase, "live");
  const needy = new World({ threshold: "200" }, false).run();
  assert.deepEqual(shows(needy, "curve"), ["current", "curve threshold=200"]);
});

test("an answer for settings that have since changed is not shown", () => {
  const world = new World().run().change({ threshold: "7" }).change({ threshold: "8" });
  world.step(world.pending.findIndex(({ kind }) => kind === "answer"));
  assert.deepEqual(shows(world, "curve"), ["working", "curve "]);
  assert.deepEqual(shows(world.run(), "curve"), ["current", "curve threshold=8"]);
});

test("in a drag, a panel out of sight waits, and the pointer stays out of the settings", () => {
  const world = new World({ threshold: "300" }).run();
  asked(world);
  world.send({ type: "grab", beyond: 300 }).change({ threshold: "9" }).run();
  assert.deepEqual(asked(world).at(-1).settings, { threshold: "9", drag_start: "300" });
  assert.equal(world.panel("paths").status, "working");
  assert.equal(world.state.settings.drag_start, "0");
  world.send({ type: "release" }).run();
  assert.deepEqual(shows(world, "curve"), ["current", "curve threshold=9"]);
  assert.deepEqual(shows(world, "paths"), ["current", "paths threshold=9"]);
});

test("a value out of range is refused at once, and the last good one is shared", () => {
  const world = new World().run().change({ threshold: "30" }).change({ threshold: "-1" });
  assert.deepEqual(shows(world, "curve"), ["refused", "curve threshold=30"]);
  assert.equal(problems(world.state)[0].error, "It must be a number, not -1.");
  assert.equal(shared(world).threshold, "30");
});

test("a setting that Python refuses is in no link", () => {
  const world = new World().run().change({ threshold: "100", at: "2" }).run();
  world.change({ at: "1.02" }).run();
  assert.equal(world.panel("paths").status, "refused");
  for (const name of ["curve", "paths"]) {
    assert.deepEqual(shared(world, name), { threshold: "100", at: "2" });
  }
  assert.equal(shared(world.change({ at: "3" })).at, "3");
});

test("where one figure takes what another refuses, each has a link that opens on itself", () => {
  const world = new World().run().change({ at: "1.02" }).run().change({ threshold: "100" }).run();
  assert.deepEqual(shared(world, "curve"), { threshold: "100", at: "4.5" });
  assert.deepEqual(shared(world, "paths"), { threshold: "60", at: "1.02" });
});

test("an export comes from a baked frame if it can, and has no answer if Python is off", () => {
  const world = new World({}, false).run();
  const errand = (id, settings) =>
    world.send({ type: "errand", id, view: "curve/export", settings }).run().done("deliver");
  assert.equal(errand(1, {})[0].answer.view.text.of, "curve/export ");
  assert.equal(world.state.python.phase, "asleep");
  world.broken.add("wasm.bin");
  assert.deepEqual(errand(2, { threshold: "9" }), [{ type: "deliver", id: 2, answer: undefined }]);
  world.broken.clear();
  world.send({ type: "retry" });
  assert.equal(errand(3, { threshold: "9" })[0].answer.view.text.of, "curve/export threshold=9");
});
