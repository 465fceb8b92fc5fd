// Only what was lost is fetched again, the status names it, and the reader's work stays.
import assert from "node:assert/strict";
import { test } from "node:test";
import { condition, downloaded } from "../src/state/readings";
import { World } from "./world";

const LIVE = { key: "live", detail: "" };

function breaking(file) {
  const world = new World();
  world.broken.add(file);
  return world.run();
}

const giveTable = (world) =>
  world.send({ type: "idle", panel: "table", idle: false }).change({ file: "mine" }).run();

test("the first figure's script comes before Python", () => {
  const world = new World();
  assert.deepEqual(world.fetched(), ["curve.js"]);
  assert.deepEqual(world.run().fetched(), ["worker.js", "python.js", "wasm.bin", "curve.bin"]);
});

test("progress is the share of the starters' bytes", () => {
  const world = new World()
    .step()
    .step()
    .send({ type: "progress", file: "wasm.bin", bytes: 250_000 });
  assert.equal(downloaded(world.state), 0.25);
});

test("a starter is asked for when the one before it has nearly come", () => {
  const world = new World().step().step();
  const at = (bytes) => world.send({ type: "progress", file: "wasm.bin", bytes }).fetched();
  assert.equal(at(500_000).at(-1), "wasm.bin");
  assert.deepEqual(at(700_000), ["curve.bin"]);
});

test("a file that fails once is fetched again by itself, round the cache", () => {
  const world = new World().step().step();
  world.done();
  world.send({ type: "lost", file: "wasm.bin", why: "incomplete" });
  assert.deepEqual(world.effects, [{ type: "fetch", file: "wasm.bin", bypassCache: true }]);
  assert.equal(condition(world.state).key, "starting");
});

for (const [file, key] of [
  ["curve.js", "lost"],
  ["paths.js", "lost"],
  ["paths.bin", "lost"],
  ["reader.bin", "lost"],
  ["plotly.js", "lost"],
  ["python.js", "download"],
  ["wasm.bin", "download"],
]) {
  test(`${file}, lost twice, is named, and it alone is fetched at the next try`, () => {
    const world = breaking(file).send({ type: "scroll", panel: "paths", place: "visible" });
    giveTable(world.send({ type: "want", file: "plotly.js" }).change({ at: "9" }));
    assert.deepEqual(condition(world.state), { key, detail: `${file} (HTTP 404)` });
    const before = world.fetched();
    assert.equal(before.filter((each) => each === file).length, 2);

    world.broken.clear();
    const after = world.send({ type: "retry" }).run().fetched();
    assert.deepEqual(
      after.filter((each) => before.includes(each)),
      [file],
    );
    assert.deepEqual(condition(world.state), LIVE);
    assert.equal(world.panel("paths").view.text.of, "paths at=9");
    assert.equal(world.panel("table").view.text.of, "table file=mine");
  });
}

test("while one figure's pack is lost, it waits and the others work", () => {
  const world = breaking("paths.bin").change({ threshold: "7" }).run();
  assert.deepEqual(
    world.state.panels.map(({ status }) => status),
    ["current", "waiting", "current"],
  );
});

test("after a moment, whatever the reader does has a lost file tried again", () => {
  const world = breaking("curve.js");
  world.done();
  assert.deepEqual(world.send({ type: "touch" }).fetched(), []);
  assert.deepEqual(world.wait(3).send({ type: "touch" }).fetched(), ["curve.js"]);
});

test("a file that has stalled is named, and is still taken when it comes", () => {
  const world = new World();
  world.held.add("python.js");
  assert.equal(condition(world.run().wait(14).state).key, "starting");
  assert.deepEqual(condition(world.wait(1).state), {
    key: "download",
    detail: "python.js (stalled)",
  });
  world.held.clear();
  world.perform({ type: "fetch", file: "python.js" });
  assert.deepEqual(condition(world.run().state), LIVE);
  assert.equal(world.fetched().filter((file) => file === "worker.js").length, 1);
});

test("a download that is slow but steady has not stalled", () => {
  const world = new World();
  world.held.add("wasm.bin");
  world.run();
  for (const bytes of [1, 2, 3]) world.wait(14).send({ type: "progress", file: "wasm.bin", bytes });
  assert.equal(condition(world.state).key, "starting");
});

test("the page moves to a new build, but not under the reader's finger", () => {
  const world = new World().run();
  Object.assign(world, { isReplaced: true, broken: new Set(["paths.js", "paths.bin"]) });
  world
    .send({ type: "grab", beyond: 0 })
    .send({ type: "scroll", panel: "paths", place: "visible" });
  assert.deepEqual(world.run().done("moveToNewBuild"), []);
  assert.equal(world.send({ type: "release" }).run().done("moveToNewBuild").length, 1);
});

test("where a table is loaded it asks first", () => {
  const world = new World().run();
  Object.assign(world, { isReplaced: true, broken: new Set(["reader.bin"]) });
  assert.deepEqual(giveTable(world).done("moveToNewBuild"), []);
  assert.equal(condition(world.state).key, "replaced");
  assert.equal(world.send({ type: "move" }).done("moveToNewBuild").length, 1);
});

test("a move that led back to the old build is not made again unasked", () => {
  const world = new World().run().send({ type: "replaced", triedBefore: true });
  assert.deepEqual(world.done("moveToNewBuild"), []);
  assert.equal(condition(world.state).key, "replaced");
});

test("a silent worker is replaced, and its request is put to the next", () => {
  const world = new World().run().change({ threshold: "7" });
  world.done();
  assert.deepEqual(world.wait(14).fetched(), []);
  assert.deepEqual(world.wait(1).fetched(), ["worker.js"]);
  assert.equal(world.run().panel("curve").view.text.of, "curve threshold=7");
});

test("a request that kills two workers gets an error, and is not put to a third", () => {
  const world = Object.assign(new World().run(), { fatal: "7" });
  world.broken.add("paths.bin");
  world.change({ threshold: "7" }).run();
  assert.equal(world.panel("curve").problem.error, "Python could not finish this: no memory");
  assert.equal(world.done("terminate").length, 2);
  assert.equal(world.change({ threshold: "8" }).run().panel("curve").status, "current");
});

test("a Python that can finish nothing is given up, until it is tried again", () => {
  const world = Object.assign(new World({ threshold: "7" }), { fatal: "7" }).run();
  assert.deepEqual(condition(world.state), { key: "crash", detail: "no memory" });
  assert.deepEqual(condition(world.send({ type: "retry" }).run().state), LIVE);
});
