package nissy;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.MemoryLayout;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** Turns colour readings into a cube. */
public final class Scanner {

  /** Takes readings in the order URFDLB, and accepts a confidence of 0.99. */
  public static final Scanner DEFAULT = new Scanner("", 0);

  private static final int STICKERS = 54;

  private final String layout;
  private final float sure;

  /**
   * One sticker's colour, in any unit, with 0 for darkness.
   *
   * @param red the first channel
   * @param green the second
   * @param blue the third
   */
  public record Reading(float red, float green, float blue) {
    /** A sticker that was not seen. */
    public static final Reading UNSEEN = new Reading(Float.NaN, Float.NaN, Float.NaN);
  }

  /**
   * The cube that some readings show. Readings are numbered from 0.
   *
   * @param cube the likeliest that can be solved
   * @param confidence from 0 to 1
   * @param overruled those that are plainly not of the colour that the cube gives them
   * @param unseen those that were not seen
   */
  public record Scan(Cube cube, float confidence, List<Integer> overruled, List<Integer> unseen) {}

  private Scanner(String layout, float sure) {
    this.layout = Objects.requireNonNull(layout);
    this.sure = sure;
  }

  /** Takes readings in another order, such as {@code ULFRBD} or {@code net}. */
  public Scanner withLayout(String layout) {
    return new Scanner(layout, sure);
  }

  /** Sets the least confidence to accept, between 0 and 1. */
  public Scanner withSure(float sure) {
    // The library would take 0 for its default.
    if (sure == 0) {
      throw new NissyException(Cause.ARGUMENT, "the confidence must be above 0");
    }
    return new Scanner(layout, sure);
  }

  /** Scans 54 readings. A refusal may name {@link NissyException#doubtful} ones. */
  public Scan scan(List<Reading> readings) {
    var all = List.copyOf(readings);
    if (all.size() != STICKERS) {
      throw new NissyException(Cause.ARGUMENT, "a scan has 54 readings, not " + all.size());
    }
    try (var scope = new Scope()) {
      var channels = scope.allocate(MemoryLayout.sequenceLayout(3 * STICKERS, JAVA_FLOAT));
      long next = 0;
      for (var reading : all) {
        channels.setAtIndex(JAVA_FLOAT, next++, reading.red);
        channels.setAtIndex(JAVA_FLOAT, next++, reading.green);
        channels.setAtIndex(JAVA_FLOAT, next++, reading.blue);
      }
      var scanner = scope.struct(Struct.SCANNER);
      scanner.field("layout").set(ADDRESS, 0, scope.textOrNull(layout));
      scanner.field("sure").set(JAVA_FLOAT, 0, sure);

      var raw = scope.struct(Struct.SCAN);
      try {
        scope.call(Function.SCAN_READINGS, raw.memory(), channels, scanner.memory());
      } catch (NissyException refusal) {
        throw new NissyException(refusal.cause(), refusal.getMessage(), raw.getLong("doubtful"));
      }
      return new Scan(
        new Cube(scope, raw.field("cube")),
        raw.field("confidence").get(JAVA_FLOAT, 0),
        members(raw.getLong("overruled")),
        members(raw.getLong("unseen"))
      );
    }
  }

  static List<Integer> members(long set) {
    return BitSet.valueOf(new long[] { set })
      .stream()
      .boxed()
      .toList();
  }
}
