package dev.gridsolve.path;

/** The steps that a path may take. */
public enum Moves {
    /** Along rows and columns. */
    FOUR,
    /** Diagonally as well, at √2 a step, where the rule for {@link Corners} allows. */
    EIGHT
}
