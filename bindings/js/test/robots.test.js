import assert from "node:assert/strict";
import { test } from "node:test";

import { Cube, learn, plan, robots, scan, Sequence, solve } from "nissy";

import { command, vectors } from "./support.js";

const COLOURS = {
  U: [230, 230, 225],
  R: [200, 40, 40],
  F: [30, 160, 70],
  D: [230, 210, 50],
  L: [240, 110, 30],
  B: [30, 70, 180],
};

const readingsOf = (cube) => cube.stickers.map((face) => COLOURS[face]);

const TRAY = {
  actions: [
    { name: "flip", moves: "x", cost: 600 },
    { name: "spin", moves: "y", cost: 300 },
    { name: "turn", moves: "D", cost: 700 },
  ],
};

test("readings come as triples, as a typed array or as text", () => {
  const cube = Cube.random({ seed: 1 });
  const triples = readingsOf(cube);
  for (const readings of [triples, Uint8ClampedArray.from(triples.flat()), triples.join(" ")]) {
    assert.ok(scan(readings).cube.equals(cube));
  }
  const found = scan(triples.with(0, null));
  assert.ok(found.cube.equals(cube) && found.confidence > 0.99 && found.pieces.UFR > 0.99);
  assert.deepEqual(found.unseen, [0]);
});

test("scans are refused as the vectors say", () => {
  const refused = vectors("scans").filter(({ exit }) => exit !== undefined);
  assert.ok(refused.length > 0);
  for (const { text, mentions } of refused) {
    const message = new RegExp(mentions[0].replace("--", ""));
    assert.throws(() => scan(text), { code: "scan", message });
  }
  const triples = readingsOf(Cube.random({ seed: 1 }));
  const hidden = triples.map((triple, place) => (place < 27 && place % 9 !== 4 ? null : triple));
  assert.throws(
    () => scan(hidden),
    ({ stickers }) => stickers.includes(0),
  );
  for (const bad of [triples.slice(1), triples.with(0, [1, 2]), triples.with(0, [1, 2, NaN]), 7]) {
    assert.throws(() => scan(bad), { code: "argument" });
  }
  for (const channel of [-1, 1e39]) {
    const bad = triples.with(0, [230, channel, 225]);
    for (const readings of [bad, bad.flat()]) {
      assert.throws(() => scan(readings), { code: "argument", message: /at least 0/ });
    }
  }
  assert.throws(() => scan(triples, { sure: 2 }), { code: "bad-option" });
  assert.throws(() => scan(triples, { sure: NaN }), { code: "argument" });
});

test("mirrored images are called so, since the layout that fits them gives another cube", () => {
  const triples = readingsOf(Cube.random({ seed: 1 }));
  const exchanged = [0, 4, 2, 3, 1, 5].flatMap((face) => triples.slice(9 * face, 9 * face + 9));
  assert.throws(() => scan(exchanged), { code: "scan", message: /mirrored.*layout ULFDRB/ });
});

test("a rig is learnt, and then used", () => {
  const cubes = [1, 2, 3, 4].map((seed) => Cube.random({ seed }));
  const calibration = learn(cubes.map(readingsOf));
  assert.match(calibration, /nissy calibration/);
  assert.ok(scan(readingsOf(cubes[0]), { calibration }).cube.equals(cubes[0]));
  assert.throws(() => learn([]), { code: "scan" });
});

test("each built-in robot gets the command's solution", async () => {
  const cube = Cube.random({ seed: 5 });
  assert.ok(robots().includes("flipper"));
  for (const robot of robots()) {
    const [found] = (await solve(cube, { solver: "twophase-tiny", robot, robotPose: "FD" }))
      .solutions;
    const flags = ["-s", "twophase-tiny", "-t", "1", "--robot", robot, "--robot-pose", "FD"];
    const [native] = JSON.parse(command("solve", "--json", ...flags, `${cube}`)).solutions;
    const { moves, length, cost, actions } = found;
    assert.deepEqual({ moves, length, cost, actions }, native);
    assert.ok(cube.apply("x").apply(moves).isSolved);
  }
});

test("a plan does not guess what parentheses mean", () => {
  assert.throws(() => plan("F (R U) L", "six-motors"), { code: "syntax", message: /ambiguous/ });
  assert.equal(plan(Sequence.parse("F (R U) L"), "six-motors").moves, "F L U' R'");
});

test("a robot of one's own", async () => {
  const { moves, cost, actions } = plan("B2", TRAY);
  assert.deepEqual([moves, cost], ["x D D", 2000]);
  assert.deepEqual(actions[0], { name: "flip", moves: "x", cost: 600, state: "ready", pose: "FD" });
  const { solutions } = await solve("R U F", { solver: "twophase-tiny", robot: TRAY });
  assert.ok(Cube.parse("R U F").apply(solutions[0].moves).isSolved);

  const withAction = (action) => ({ actions: [...TRAY.actions, action] });
  for (const robot of [
    { actions: [] },
    { ...TRAY, states: ["a", "a"] },
    withAction({ moves: "R", cost: 0 }),
    withAction({ moves: "R", cost: 0.5 }),
    withAction({ moves: "R U", cost: 1 }),
    withAction({ cost: 1 }),
    withAction({ moves: "R", cost: 1, transitions: { ready: "steady" } }),
    7,
  ]) {
    assert.throws(() => plan("R", robot), { code: "robot" }, JSON.stringify(robot));
  }
  assert.throws(() => plan("R", "flipper", { state: "2" }), { code: "robot" });
  await assert.rejects(solve("R", { robot: "flipper" }), { code: "unsupported" });
});
