package nissy;

/** A kind of error. The causes are the same in every language, and later releases may add more. */
public enum Cause {
  /** The text is not a sequence of moves. */
  SYNTAX,
  /** The text is not a cube in its format. */
  FORMAT,
  /** The 54 stickers make no cube. */
  STICKERS,
  /** No moves solve the cube, or reach the target. */
  UNSOLVABLE,
  /** There is no such solver, step or chain. */
  UNKNOWN_SOLVER,
  /** An option or a name is unknown, or has a bad value. */
  BAD_OPTION,
  /** The solver cannot honour an option. */
  UNSUPPORTED,
  /** The cube lacks what the step needs. */
  NOT_READY,
  /** The moves that are allowed cannot reach the goal. */
  UNREACHABLE,
  /** The input is past a stated limit. */
  LIMIT,
  /** A buffer is too short or misaligned. */
  BUFFER,
  /** A table is missing. */
  NO_TABLE,
  /** A table is damaged, or is not the right one. */
  BAD_TABLE,
  /** There is too little memory, or no thread to be had. */
  MEMORY,
  /** A file cannot be read or written. */
  FILE,
  /** The caller stopped the work. */
  STOPPED,
  /** The robot is refused, or cannot make the moves. */
  ROBOT,
  /** The readings fit several cubes. */
  TOSS_UP,
  /** The readings fit no cube. */
  SCAN,
  /** The GPU is missing, or has failed. */
  GPU,
  /** An argument is null, or has the wrong shape or encoding. */
  ARGUMENT,
  /** The library has a bug. */
  INTERNAL;

  /** The constants are in the order of their codes, from 1. A newer library may have more. */
  static Cause of(int code) {
    return code <= values().length ? values()[code - 1] : INTERNAL;
  }

  /** Returns the name that every language has for it, such as {@code not-ready}. */
  @Override
  public String toString() {
    return Nissy.spell(this);
  }
}
