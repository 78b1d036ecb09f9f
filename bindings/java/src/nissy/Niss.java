package nissy;

/** The sides of the scramble on which a step may be done. */
public enum Niss {
  /** The scramble alone. */
  NORMAL,
  /** Its inverse alone. */
  INVERSE,
  /** Either side alone. */
  LINEAR,
  /** Both sides used. */
  MIXED,
  /** Either side, or both. */
  ALL;

  /** Returns the name that the command has for it, such as {@code linear}. */
  @Override
  public String toString() {
    return Nissy.spell(this);
  }
}
