package nissy;

import java.util.List;

/** The library refused some input, or could not do its work. */
public final class NissyException extends RuntimeException {

  private static final long serialVersionUID = 1;

  private final Cause kind;
  private final long doubtful;

  NissyException(Cause kind, String message) {
    this(kind, message, 0);
  }

  NissyException(Cause kind, String message, long doubtful) {
    super(message);
    this.kind = kind;
    this.doubtful = doubtful;
  }

  static NissyException of(Struct error) {
    var message = error.field("message").getString(0);
    return new NissyException(Cause.of(error.getInt("status")), message);
  }

  /** Returns what kind of error it is, for a program to act on. */
  public Cause cause() {
    return kind;
  }

  /** Returns the readings of a scan to take again, from 0. */
  public List<Integer> doubtful() {
    return Scanner.members(doubtful);
  }
}
