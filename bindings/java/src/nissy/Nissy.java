package nissy;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.SequencedMap;

/** What needs neither a cube nor a {@link Store}. */
public final class Nissy {

  private Nissy() {}

  /** Returns the version of the C library. */
  public static String version() {
    return Function.VERSION.text();
  }

  /** Returns the names of the solvers and the steps, with what each does. */
  public static SequencedMap<String, String> solvers() {
    var all = new LinkedHashMap<String, String>();
    for (long i = 0; !Function.SOLVER_NAME.text(i).isEmpty(); i++) {
      all.put(Function.SOLVER_NAME.text(i), Function.SOLVER_SUMMARY.text(i));
    }
    return Collections.unmodifiableSequencedMap(all);
  }

  /** Returns the moves that undo some. */
  public static String invert(String moves) {
    try (var scope = new Scope()) {
      return scope.read(Function.MOVES_INVERT, scope.text(moves));
    }
  }

  /** Spells a constant as the library does. */
  static String spell(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
