package dev.gridsolve.cli.render.film;

import dev.gridsolve.grid.Cell;

/**
 * One moment of a film.
 *
 * @param step the number of the latest event that has begun, or 0
 * @param focus where the action is
 * @param beats how long the change from the frame before takes, at {@link #BEATS_PER_TICK}
 */
public record Frame(int tick, long cost, int step, Cell focus, int beats, Change change) {
    /** What is thrown covers a cell in one beat, and so outruns the players. */
    public static final int BEATS_PER_TICK = 3;
}
