part of '../nissy.dart';

/// Solves cubes. It generates each table when it is first needed, and keeps it loaded.
///
/// Its work runs in other isolates, and any number of calls may be under way. Each ends early if
/// its `stop` completes: in a search with [Status.stopped], and in a table with [Cause.stopped].
final class Store implements Finalizable {
  /// Keeps tables in [folder], or else in `$NISSY_TABLES` or the user's cache.
  ///
  /// With 0 [threads] it has one for each processor.
  Store({String? folder, int threads = 0})
    : _folder = folder,
      _handle = _using((scope) => _open(scope, folder, threads)) {
    _finalizer.attach(this, _handle, detach: this);
  }

  static final _finalizer = NativeFinalizer(_storeFree);

  final String? _folder;
  _Handle _handle;

  /// Solves a [cube], which is moves or text in any [Format].
  Future<Answer> solve(String cube, {Options options = const Options(), Future<void>? stop}) =>
      _run(_solveOne, cube, options, stop);

  /// Solves many [cubes] on all threads, in their order. A bad cube's answer has its error.
  Future<List<Answer>> solveBatch(
    Iterable<String> cubes, {
    Options options = const Options(),
    Future<void>? stop,
  }) => _run(_solveMany, List.of(cubes), options, stop);

  /// Checks the [options], and loads or generates their tables, so that no cube waits for them.
  Future<void> prepare(Options options, {Future<void>? stop}) => _run(_prepare, (), options, stop);

  /// Moves that make the [cube], such as a [Cube.random].
  Future<String> scramble(Cube cube) async {
    _checkOpen();
    return _scrambleElsewhere(_folder, cube);
  }

  /// Lets go of the tables and the threads now, without waiting for the garbage collector.
  ///
  /// Calls under way run to their end, and later ones fail with a [StateError]. It may be called
  /// again.
  void close() {
    _finalizer.detach(this);
    _release(_storeFree, _handle);
    _handle = nullptr;
  }

  void _checkOpen() {
    if (_handle == nullptr) throw StateError('the store is closed');
  }

  Future<T> _run<A, T>(_Work<A, T> work, A input, Options options, Future<void>? stop) async {
    _checkOpen();
    final scope = _Scope();
    try {
      // The solver keeps what it needs of the store, even if that closes.
      final solver = scope.make((out, error) => _solverNew(out, _handle, nullptr, error));
      scope.own(solver, _solverFree);
      final control = scope.own(scope.make(_controlNew), _controlFree);
      final stopper = _Stopper(control, stop);
      try {
        return await _workElsewhere(work, input, options, solver.address, control.address);
      } finally {
        stopper.disarm();
      }
    } finally {
      scope.close();
    }
  }
}

/// Stops a call when a future completes, or when the isolate that waits for it ends. Otherwise a
/// program that fails could not exit before its searches do.
final class _Stopper implements Finalizable {
  _Stopper(this._control, Future<void>? stop) {
    _finalizer.attach(this, _control, detach: this);
    stop?.whenComplete(() => _release(_controlStop, _control)).ignore();
  }

  static final _finalizer = NativeFinalizer(_controlStop);

  _Handle _control;

  void disarm() {
    _finalizer.detach(this);
    _control = nullptr;
  }
}

_Handle _open(_Scope scope, String? folder, int threads) {
  if (threads != threads.toUnsigned(32)) _refuse('there cannot be $threads threads');
  return scope.make((out, error) => _storeOpen(out, scope.text(folder), threads, error));
}

// The rest are top-level functions, so that what they send to an isolate holds no Store.

typedef _Work<A, T> = T Function(_Scope scope, _Handle solver, _Handle control, A input);

Future<T> _workElsewhere<A, T>(
  _Work<A, T> work,
  A input,
  Options options,
  int solver,
  int control,
) => Isolate.run(
  () => _using((scope) {
    options._apply(scope, Pointer.fromAddress(solver));
    return work(scope, Pointer.fromAddress(solver), Pointer.fromAddress(control), input);
  }),
);

Answer _solveOne(_Scope scope, _Handle solver, _Handle control, String cube) => Answer._take(
  scope,
  scope.make((out, error) => _solve(out, solver, scope.text(cube), control, error)),
);

List<Answer> _solveMany(_Scope scope, _Handle solver, _Handle control, List<String> cubes) {
  final texts = scope.allocate<_Text>(cubes.length * sizeOf<_Text>());
  for (final (i, cube) in cubes.indexed) {
    texts[i] = scope.text(cube);
  }
  final answers = scope.allocate<_Handle>(cubes.length * sizeOf<_Handle>());
  scope.call((error) => _solveBatch(answers, solver, texts, cubes.length, control, error));
  return List.generate(cubes.length, (i) => Answer._take(scope, answers[i]));
}

void _prepare(_Scope scope, _Handle solver, _Handle control, () _) =>
    scope.call((error) => _solverPrepare(solver, control, error));

// It opens a store of its own, because the caller's may be closed or collected meanwhile.
Future<String> _scrambleElsewhere(String? folder, Cube cube) => Isolate.run(
  () => _using((scope) {
    final store = scope.own(_open(scope, folder, 1), _storeFree);
    return scope.read((out, size, error) => _scramble(out, size, store, cube._raw(scope), error));
  }),
);
