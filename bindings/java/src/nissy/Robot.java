package nissy;

import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** A mechanism, and where it starts. It is checked when it is used. */
public final class Robot {

  private final Function maker;
  private final String source;
  private final String state;
  private final String pose;

  private Robot(Function maker, String source, String state, String pose) {
    this.maker = maker;
    this.source = Objects.requireNonNull(source);
    this.state = Objects.requireNonNull(state);
    this.pose = Objects.requireNonNull(pose);
  }

  /** Names one of flipper, turntable, two-grippers, six-motors and five-motors. */
  public static Robot builtIn(String name) {
    return new Robot(Function.ROBOT_BUILT_IN, name, "", "");
  }

  /** Takes the text of a file that describes your own. */
  public static Robot fromToml(String text) {
    return new Robot(Function.ROBOT_FROM_TOML, text, "", "");
  }

  /** Starts in another state than its first. */
  public Robot withState(String state) {
    return new Robot(maker, source, state, pose);
  }

  /** Starts with other faces than {@code UF} on top and in front, such as {@code FD} after an x. */
  public Robot withPose(String pose) {
    return new Robot(maker, source, state, pose);
  }

  /** Finds its cheapest actions that make the moves. */
  public Solution plan(String moves) {
    try (var scope = new Scope()) {
      var plan = scope.make(Function.ROBOT_PLAN, build(scope), scope.text(moves));
      return Solution.of(Struct.at(Struct.SOLUTION, scope.own(plan, Function.SOLUTION_FREE)));
    }
  }

  MemorySegment build(Scope scope) {
    var robot = scope.own(scope.make(maker, scope.text(source)), Function.ROBOT_FREE);
    scope.call(Function.ROBOT_START, robot, scope.textOrNull(state), scope.textOrNull(pose));
    return robot;
  }
}
