package nissy;

/** A way to write a cube. */
public enum Format {
  /** 54 stickers, in the order URFDLB. */
  FACELETS,
  /** The same, by the initials of their colours. */
  COLORS,
  /** The stickers unfolded, on nine lines. */
  NET,
  /** Michael Reid's list of pieces. */
  REID,
  /** The compact form of this library. */
  NISSY,
  /** The bytes of Twizzle's binary format. */
  TWIZZLE,
  /** Only for reading: see {@link Store#scramble}. */
  MOVES;

  int code() {
    return ordinal() + 1;
  }

  /** Returns the name that the command has for it, such as {@code reid}. */
  @Override
  public String toString() {
    return Nissy.spell(this);
  }
}
