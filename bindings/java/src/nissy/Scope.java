package nissy;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.stream.Stream;

/** Calls the library on one thread, and frees what the calls needed when it closes. */
final class Scope implements AutoCloseable {

  private static final int TEXT_SIZE = 256;

  private final Arena arena = Arena.ofConfined();
  private final Struct error = struct(Struct.ERROR);

  MemorySegment allocate(MemoryLayout layout) {
    return arena.allocate(layout);
  }

  Struct struct(MemoryLayout layout) {
    return new Struct(layout, allocate(layout));
  }

  /** Copies text for C, which would stop at a NUL, and would get half a surrogate pair as "?". */
  MemorySegment text(String text) {
    if (text.indexOf(0) >= 0 || !UTF_8.newEncoder().canEncode(text)) {
      throw new NissyException(Cause.ARGUMENT, "the text has a NUL, or half of a surrogate pair");
    }
    return arena.allocateFrom(text);
  }

  /** Gives NULL, which is the library's default, for empty text. */
  MemorySegment textOrNull(String text) {
    return text.isEmpty() ? MemorySegment.NULL : text(text);
  }

  /** Calls a function that may fail, which takes its error last. */
  void call(Function function, Object... arguments) {
    var all = Arrays.copyOf(arguments, arguments.length + 1);
    all[arguments.length] = error.memory();
    if ((int) function.invoke(all) != 0) {
      throw NissyException.of(error);
    }
  }

  /** Calls a function that makes a handle, which the caller must free. */
  MemorySegment make(Function function, Object... arguments) {
    var result = allocate(ADDRESS);
    call(function, join(arguments, result));
    return result.get(ADDRESS, 0);
  }

  /** Frees a handle when this scope closes. */
  @SuppressWarnings("restricted")
  MemorySegment own(MemorySegment handle, Function free) {
    return handle.reinterpret(arena, free::invoke);
  }

  /** Calls a function that writes text into a buffer, which grows if it is too short. */
  String read(Function function, Object... arguments) {
    long size = TEXT_SIZE;
    while (true) {
      var buffer = arena.allocate(size);
      try {
        call(function, join(arguments, buffer, size));
        return buffer.getString(0);
      } catch (NissyException failure) {
        size = Integer.toUnsignedLong(error.getInt("needed"));
        if (size <= buffer.byteSize()) {
          throw failure;
        }
      }
    }
  }

  @Override
  public void close() {
    arena.close();
  }

  private static Object[] join(Object[] arguments, Object... results) {
    return Stream.concat(Stream.of(results), Stream.of(arguments)).toArray();
  }
}
