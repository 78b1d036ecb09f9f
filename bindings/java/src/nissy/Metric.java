package nissy;

/** What counts as a move. */
public enum Metric {
  /** Any turn of a face. */
  HTM,
  /** A quarter turn of a face. */
  QTM,
  /** Any turn of a face or a slice. */
  STM,
  /** As HTM, but opposite faces turn together. */
  AXIAL,
  /** As QTM, but opposite faces turn together. */
  AXIAL_QTM;

  /** Returns the name that the command has for it, such as {@code axial-qtm}. */
  @Override
  public String toString() {
    return Nissy.spell(this);
  }
}
