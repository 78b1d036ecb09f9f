import assert from "node:assert/strict";
import { test } from "node:test";

import { check, Cube, NissyError, Sequence } from "nissy";

import { command, vectors } from "./support.js";

const SOLVED = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

const painted = (changes) => Object.assign([...SOLVED], changes).join("");

test("cubes are read and written as the vectors have them", () => {
  for (const vector of vectors("formats")) {
    const cube = Cube.parse(vector.moves);
    for (const format of ["facelets", "nissy", "twizzle", "reid"].filter((it) => it in vector)) {
      assert.equal(cube.toString(format), vector[format]);
      assert.ok(Cube.parse(vector[format], { format }).equals(cube));
    }
    let stepped = Cube.solved();
    for (const move of Sequence.parse(vector.moves)) stepped = stepped.apply(move);
    assert.equal(stepped.stickers.join(""), vector.facelets);
  }
});

test("slices and rotations move the centres", () => {
  const faces = (...rows) => rows.map((row) => row.repeat(3)).join("");
  const after = (move) => Cube.solved().apply(move);
  assert.equal(after("x").toString(), faces("FFF", "RRR", "DDD", "BBB", "LLL", "UUU"));
  assert.equal(after("M").toString(), faces("UBU", "RRR", "FUF", "DFD", "LLL", "BDB"));
  assert.deepEqual([after("x").isSolved, after("M").isSolved], [true, false]);
});

test("cubes compose and invert, and NISS moves come before the scramble", () => {
  const cube = Cube.parse("R U x F");
  assert.ok(cube.compose(Cube.parse("D")).equals(Cube.parse("R U x F D")));
  assert.ok(cube.inverse().equals(Cube.parse("F' x' U' R'")));
  assert.ok(Cube.parse("R U F").apply("F' (R U)").isSolved);
  assert.ok(!cube.equals(cube.apply("y")));
  assert.equal(JSON.stringify({ cube: Cube.solved() }), `{"cube":"${SOLVED}"}`);
});

test("a seed gives the command's cube, and no seed another each time", () => {
  for (const [options, flags] of [
    [{ seed: 2n ** 64n - 1n }, []],
    [{ seed: 7, subset: "ll" }, ["--subset", "ll"]],
    [{ seed: 7, moves: "R U" }, ["--moves", "R U"]],
  ]) {
    const expected = command("random", "--to", "facelets", "--seed", `${options.seed}`, ...flags);
    assert.equal(Cube.random(options).toString(), expected);
  }
  assert.ok(!Cube.random().equals(Cube.random()));
});

test("sequences", () => {
  const sequence = Sequence.parse("[R, U] r2 (F x)");
  assert.deepEqual(sequence.moves, ["R", "U", "R'", "U'", "Rw2"]);
  assert.deepEqual(sequence.inverseMoves, ["F", "x"]);
  assert.deepEqual([...sequence].slice(4), ["Rw2", "x'", "F'"]);
  assert.deepEqual([sequence.length, sequence.count(), sequence.count("qtm")], [7, 6, 7]);
  assert.equal(`${Sequence.parse("R (U)").concat("F // no more", "(D)")}`, "R F (U D)");
  assert.equal(`${Sequence.parse("R U").mirror()}`, "L' U'");
  assert.equal(`${Sequence.parse("R U U' R").cleanup()}`, "R2");
  assert.deepEqual([...Sequence.parse("")], []);
});

test("doubtful input has notes, and options for the other reading", () => {
  assert.match(Cube.parse("R (U F)").notes.join(), /NISS/);
  const grouped = Cube.parse("R (U F)", { parentheses: "group" });
  assert.deepEqual(grouped.notes, []);
  assert.ok(grouped.equals(Cube.parse("R U F")));
  assert.equal(Sequence.parse("R, U").notes.length, 1);
  assert.equal(`${Sequence.parse("R, U", { commas: "commutator" })}`, "R U R' U'");
});

test("a diagnosis marks the misread sticker's piece, and repairs it", () => {
  const text = painted({ 44: "R" });
  const { status, faults, repairs, symbols } = check(text);
  assert.equal(status, "invalid");
  assert.equal(symbols.join(""), text);
  const marked = faults.map(({ kind, stickers }) => [kind, stickers]);
  assert.deepEqual(marked, [
    ["color-count", []],
    ["color-count", []],
    ["mirrored", [24, 27, 44]],
  ]);
  assert.match(faults[2].message, /DFL corner/);
  assert.deepEqual(repairs[0].changes, [{ sticker: 44, symbol: "L" }]);
  assert.throws(
    () => Cube.parse(text),
    (error) => error.code === "stickers" && error.diagnosis.faults.length === 3,
  );
  assert.deepEqual(check(painted({ 4: "R" })).faults.at(-1).stickers, [4, 13]);
});

test("every single misreading of a random cube is among its repairs", () => {
  const stickers = Cube.random({ seed: 3 }).stickers;
  stickers.forEach((symbol, sticker) => {
    const text = stickers.with(sticker, symbol === "U" ? "F" : "U").join("");
    const changes = check(text).repairs.flatMap((repair) => repair.changes);
    assert.ok(changes.some((it) => it.sticker === sticker && it.symbol === symbol));
  });
});

test("a flipped edge is marked where it is, however the cube is held", () => {
  const flipped = Cube.parse(painted({ 7: "F", 19: "U" }));
  assert.equal(flipped.isSolvable, false);
  assert.deepEqual(check(flipped).faults[0].stickers, [7, 19]);
  const { status, faults } = check(flipped.apply("y"));
  assert.deepEqual([status, faults[0].stickers], ["unsolvable", [3, 37]]);
});

test("bad arguments are errors that name their cause", () => {
  const loop = {};
  loop.layout = loop;
  for (const [code, act] of [
    ["argument", () => Cube.parse()],
    ["argument", () => Cube.parse(7)],
    ["argument", () => Cube.parse("\ud800")],
    ["argument", () => Cube.parse("R", loop)],
    ["argument", () => Cube.solved().apply(null)],
    ["bad-option", () => Cube.parse("R", { formt: "moves" })],
    ["bad-option", () => Cube.parse("R", { format: "jpeg" })],
    ["bad-option", () => Cube.solved().toString("moves")],
    ["bad-option", () => Cube.random({ seed: -1 })],
    ["bad-option", () => Cube.random({ seed: 0.5 })],
    ["bad-option", () => Cube.random({ seed: 2 ** 53 + 1 })],
    ["bad-option", () => Cube.random({ subset: "ll", moves: "R U" })],
    ["limit", () => Sequence.parse("((R U)1000000)1000000")],
    ["limit", () => Cube.parse("R ".repeat(3_000_000))],
  ]) {
    assert.throws(act, (error) => error instanceof NissyError && error.code === code, `${act}`);
  }
  assert.throws(() => Sequence.parse("R’ U’ Q"), { code: "syntax", position: 6 });
});
