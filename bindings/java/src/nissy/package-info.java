/**
 * Solves Rubik's cubes, scans them, and plans a robot's actions.
 *
 * <p>A {@link nissy.Store} solves cubes, as its {@link nissy.Options} ask. Bad input throws {@link
 * nissy.NissyException}. No argument may be null. Records may gain components, so read them by
 * their accessors.
 */
package nissy;
