import { call } from "./core.js";
import { sourceOf } from "./cube.js";
import type { Pose } from "./notation.js";
import { Sequence } from "./sequence.js";

export type RobotName = "flipper" | "turntable" | "two-grippers" | "six-motors" | "five-motors";

/** A mechanism of your own, with the fields of a robot's TOML file. */
export interface Robot {
  /** The states of the mechanism. The default is one, `ready`. */
  states?: string[] | undefined;
  actions: RobotAction[];
}

/** One thing that a robot can do. */
export interface RobotAction {
  /** The default is its moves. */
  name?: string | undefined;
  /** What it does to the cube, in the robot's frame. */
  moves?: string | undefined;
  /** A whole number from 1 to 10,000, such as milliseconds. */
  cost: number;
  /** The state that it leads to from each that allows it. By default all do, and stay. */
  transitions?: Record<string, string> | undefined;
}

/** Where a robot starts. */
export interface RobotStart {
  /** The default is its first. */
  state?: string | undefined;
  /** The default is `"UF"`. */
  pose?: Pose | undefined;
}

/** One action of a plan. */
export interface Action {
  name: string;
  moves: string;
  cost: number;
  /** The state that it ends in. */
  state: string;
  /** How the cube is then held. */
  pose: Pose;
}

export interface Plan {
  /** The moves of all the actions, in the robot's frame. */
  moves: string;
  cost: number;
  actions: Action[];
}

/**
 * A robot's cheapest actions for `moves`. To choose the moves too, give `solve` the robot.
 * Text with bare parentheses is refused: write `[R U]` to group, or `^(R U)` for NISS.
 */
export function plan(
  moves: Sequence | string,
  robot: RobotName | Robot,
  start: RobotStart = {},
): Plan {
  const { text } = sourceOf(moves instanceof Sequence ? moves.unniss() : moves);
  return call("plan", { moves: text, robot, start });
}
