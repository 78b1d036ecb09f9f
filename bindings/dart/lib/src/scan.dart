part of '../nissy.dart';

/// One sticker's colour, in any unit, with 0 for darkness.
typedef Reading = ({double red, double green, double blue});

/// The cube that some colour readings show. Readings are numbered from 0.
final class Scan {
  Scan._(this.cube, _Scan raw)
    : confidence = raw.confidence,
      overruled = _members(raw.overruled),
      unseen = _members(raw.unseen);

  /// Scans 54 [readings], with null for a sticker that was not seen.
  ///
  /// They are in the order [layout], such as `ULFRBD` or `net`, and [sure] is the least confidence
  /// to accept. A refusal may name [NissyException.doubtful] readings.
  factory Scan.of(List<Reading?> readings, {String layout = 'URFDLB', double sure = 0.99}) {
    if (readings.length != _stickers) _refuse('a scan has 54 readings, not ${readings.length}');
    return _using((scope) {
      final channels = scope.allocate<Float>(3 * _stickers * sizeOf<Float>());
      channels.asTypedList(3 * _stickers).setAll(0, [
        for (final it in readings)
          ...it == null ? List.filled(3, double.nan) : [it.red, it.green, it.blue],
      ]);
      final scanner = scope.allocate<_Scanner>(sizeOf<_Scanner>())
        ..ref.layout = scope.text(layout)
        ..ref.sure = sure;
      // The library would take 0 for its default.
      if (scanner.ref.sure == 0) _refuse('the confidence must be above 0');

      final scan = scope.allocate<_Scan>(sizeOf<_Scan>());
      try {
        scope.call((error) => _scanReadings(scan, channels, scanner, error));
      } on NissyException catch (refusal) {
        throw NissyException._(refusal.cause, refusal.message, _members(scan.ref.doubtful));
      }
      final cube = scope.allocate<_Cube>(sizeOf<_Cube>())..ref = scan.ref.cube;
      return Scan._(Cube._(scope, cube), scan.ref);
    });
  }

  static const int _stickers = 54;

  /// The likeliest that can be solved.
  final Cube cube;

  /// From 0 to 1.
  final double confidence;

  /// The readings that are plainly not of the colour that the cube gives them.
  final List<int> overruled;

  /// The readings that were not seen.
  final List<int> unseen;

  static List<int> _members(int set) => [
    for (var i = 0; i < _stickers; i++)
      if ((set >> i).isOdd) i,
  ];
}
