part of '../nissy.dart';

/// A kind of error. The causes are the same in every language, and later releases may add more.
enum Cause {
  /// The text is not a sequence of moves.
  syntax,

  /// The text is not a cube in its format.
  format,

  /// The 54 stickers make no cube.
  stickers,

  /// No moves solve the cube, or reach the target.
  unsolvable,

  /// There is no such solver, step or chain.
  unknownSolver,

  /// An option or a name is unknown, or has a bad value.
  badOption,

  /// The solver cannot honour an option.
  unsupported,

  /// The cube lacks what the step needs.
  notReady,

  /// The moves that are allowed cannot reach the goal.
  unreachable,

  /// The input is past a stated limit.
  limit,

  /// A buffer is too short or misaligned.
  buffer,

  /// A table is missing.
  noTable,

  /// A table is damaged, or is not the right one.
  badTable,

  /// There is too little memory, or no thread to be had.
  memory,

  /// A file cannot be read or written.
  file,

  /// The caller stopped the work.
  stopped,

  /// The robot is refused, or cannot make the moves.
  robot,

  /// The readings fit several cubes.
  tossUp,

  /// The readings fit no cube.
  scan,

  /// The GPU is missing, or has failed.
  gpu,

  /// An argument is null, or has the wrong shape or encoding.
  argument,

  /// The library has a bug.
  internal;

  /// The name that every language has for it, such as `not-ready`.
  @override
  String toString() => _spell(this);
}

/// The library refused some input, or could not do its work.
final class NissyException implements Exception {
  const NissyException._(this.cause, this.message, [this.doubtful = const []]);

  // The causes are in the order of their codes, from 1. A newer library may have more.
  NissyException._of(_Error error)
    : this._(
        Cause.values.elementAtOrNull(error.status - 1) ?? Cause.internal,
        utf8.decode(error.message.elements.takeWhile((byte) => byte != 0).toList()),
      );

  /// What kind of error it is, for a program to act on.
  final Cause cause;

  /// The details, for people.
  final String message;

  /// After a scan, the readings to take again, from 0.
  final List<int> doubtful;

  @override
  String toString() => 'NissyException ($cause): $message';
}
