part of '../nissy.dart';

/// A mechanism, and where it starts. It is checked when it is used.
final class Robot {
  /// One of `flipper`, `turntable`, `two-grippers`, `six-motors` and `five-motors`.
  const Robot.builtIn(String name, {this.state, this.pose}) : _source = name, _isToml = false;

  /// Your own, from the [text] of a file that describes it.
  const Robot.fromToml(String text, {this.state, this.pose}) : _source = text, _isToml = true;

  /// The state that it starts in. The default is its first.
  final String? state;

  /// The cube's faces that start on top and in front. The default is `UF`.
  final String? pose;

  final String _source;
  final bool _isToml;

  /// Finds its cheapest actions that make the [moves].
  Solution plan(String moves) => _using((scope) {
    final robot = _build(scope);
    final plan = scope.make((out, error) => _robotPlan(out, robot, scope.text(moves), error));
    return Solution._(scope.own(plan, _solutionFree).cast<_Solution>().ref);
  });

  _Handle _build(_Scope scope) {
    final build = _isToml ? _robotFromToml : _robotBuiltIn;
    final robot = scope.make((out, error) => build(out, scope.text(_source), error));
    scope.own(robot, _robotFree);
    scope.call((error) => _robotStart(robot, scope.text(state), scope.text(pose), error));
    return robot;
  }
}
