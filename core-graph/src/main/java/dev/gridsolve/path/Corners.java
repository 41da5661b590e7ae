package dev.gridsolve.path;

/**
 * When a diagonal step may pass the corner of a wall, in order of how many walls it may pass. With {@link Moves#FOUR} it
 * makes no difference.
 */
public enum Corners {
    /** Both cells beside the step must be open. */
    NEVER,
    /** One of them may be blocked. */
    ONE,
    /** Both may be blocked. */
    ALWAYS
}
