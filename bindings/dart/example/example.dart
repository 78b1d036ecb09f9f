import 'package:nissy/nissy.dart';

Future<void> main() async {
  final store = Store();
  try {
    final answer = await store.solve('R U2 F', options: const Options(metric: Metric.qtm));
    final best = answer.solutions.first;
    print('${best.moves} (${best.length})');

    await store.solve('F', options: const Options(moves: 'R U'));
  } on NissyException catch (error) {
    if (error.cause != Cause.unreachable) rethrow;
    print('R and U cannot solve F');
  } finally {
    store.close();
  }
}
