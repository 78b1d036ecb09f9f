package nissy;

import static java.lang.foreign.ValueLayout.ADDRESS;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/**
 * Solves cubes. It generates each table when it is first needed, and keeps it loaded.
 *
 * <p>Any threads may use it at once. To stop a search or a generation, interrupt the thread that
 * waits for it.
 */
public final class Store implements AutoCloseable {

  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private MemorySegment handle;

  private Store(String folder, int threads) {
    if (threads < 0) {
      throw new NissyException(Cause.ARGUMENT, "there cannot be " + threads + " threads");
    }
    try (var scope = new Scope()) {
      handle = scope.make(Function.STORE_OPEN, scope.textOrNull(folder), threads);
    }
  }

  /** Keeps tables in {@code $NISSY_TABLES} or the user's cache, with a thread a processor. */
  public static Store open() {
    return open(0);
  }

  /** Keeps tables in {@code $NISSY_TABLES} or the user's cache. 0 threads is one a processor. */
  public static Store open(int threads) {
    return new Store("", threads);
  }

  /** Keeps tables in a folder. 0 threads is one a processor. */
  public static Store open(Path folder, int threads) {
    return new Store(folder.toFile().getAbsolutePath(), threads);
  }

  /** Finds one shortest solution of a cube, which is moves or text in any {@link Format}. */
  public Answer solve(String cube) throws InterruptedException {
    return solve(cube, Options.DEFAULT);
  }

  /** Solves a cube, which is moves or text in any {@link Format}. */
  public Answer solve(String cube, Options options) throws InterruptedException {
    return run(options, (scope, solver, control) ->
      Answer.take(scope.make(Function.SOLVE, solver, scope.text(cube), control))
    );
  }

  /** Solves many cubes on all threads, in their order. A bad cube's answer has its error. */
  public List<Answer> solveBatch(List<String> cubes, Options options) throws InterruptedException {
    var batch = List.copyOf(cubes);
    return run(options, (scope, solver, control) -> {
      var array = MemoryLayout.sequenceLayout(batch.size(), ADDRESS);
      var texts = scope.allocate(array);
      for (int i = 0; i < batch.size(); i++) {
        texts.setAtIndex(ADDRESS, i, scope.text(batch.get(i)));
      }
      var answers = scope.allocate(array);
      scope.call(Function.SOLVE_BATCH, answers, solver, texts, array.elementCount(), control);
      return answers
        .elements(ADDRESS)
        .map(it -> Answer.take(it.get(ADDRESS, 0)))
        .toList();
    });
  }

  /** Checks the options, and loads or generates their tables, so that no cube waits for them. */
  public void prepare(Options options) throws InterruptedException {
    run(options, (scope, solver, control) -> {
      scope.call(Function.SOLVER_PREPARE, solver, control);
      return null;
    });
  }

  /** Returns moves that make the cube, such as a {@link Cube#random} one. */
  public String scramble(Cube cube) {
    try (var scope = new Scope()) {
      return whileOpen(() -> scope.read(Function.SCRAMBLE, handle, cube.raw(scope)));
    }
  }

  /**
   * Lets go of the tables and the threads. Searches under way run to their end, and later calls
   * throw {@link IllegalStateException}. It may be called again.
   */
  @Override
  public void close() {
    lock.writeLock().lock();
    try {
      Function.STORE_FREE.invoke(handle);
      handle = MemorySegment.NULL;
    } finally {
      lock.writeLock().unlock();
    }
  }

  private <T> T whileOpen(Supplier<T> call) {
    lock.readLock().lock();
    try {
      if (handle.address() == 0) {
        throw new IllegalStateException("the store is closed");
      }
      return call.get();
    } finally {
      lock.readLock().unlock();
    }
  }

  private interface Job<T> {
    T run(Scope scope, MemorySegment solver, MemorySegment control);
  }

  /** A thread in C cannot hear an interruption, so another makes the call while this one waits. */
  private <T> T run(Options options, Job<T> job) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    var threads = Thread.ofPlatform().name("nissy").factory();
    // The executor closes first, and waits for its thread: only then is the control freed.
    try (var scope = new Scope(); var executor = Executors.newThreadPerTaskExecutor(threads)) {
      var control = scope.make(Function.CONTROL_NEW);
      scope.own(control, Function.CONTROL_FREE);
      try {
        return executor.submit(() -> work(options, job, control)).get();
      } catch (InterruptedException interruption) {
        Function.CONTROL_STOP.invoke(control);
        throw interruption;
      } catch (ExecutionException failure) {
        if (failure.getCause() instanceof Error error) {
          throw error;
        }
        throw (RuntimeException) failure.getCause().fillInStackTrace();
      }
    }
  }

  private <T> T work(Options options, Job<T> job, MemorySegment control) {
    try (var scope = new Scope()) {
      // The solver keeps what it needs of the store, even if that closes.
      var solver = whileOpen(() -> scope.make(Function.SOLVER_NEW, handle, MemorySegment.NULL));
      options.apply(scope, scope.own(solver, Function.SOLVER_FREE));
      return job.run(scope, solver, control);
    }
  }
}
