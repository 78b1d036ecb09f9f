// A user's program, which test/package.test.js checks against the installed types, and runs.

import { type Answer, type Cause, Cube, type Move, NissyError, Sequence, solve } from "nissy";

const cube: Cube = Cube.parse("R U F");
const answer: Answer = await solve(cube, { count: "all", signal: new AbortController().signal });
const moves: Move[] = answer.solutions.flatMap((solution) => [...Sequence.parse(solution.moves)]);

let cause: Cause | undefined;
try {
  // @ts-expect-error: there is no such metric.
  await solve(cube, { metric: "furlongs" });
} catch (error) {
  if (error instanceof NissyError) cause = error.code;
}

console.log(moves.join(" "), cause);
