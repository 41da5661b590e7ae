package dev.gridsolve.snake.streets;

/**
 * What is measured of the snake after a meal, to foretell the moves that the rest of the game will take.
 *
 * <p>BodyPatterns in the body count by how long they will last: {@code SOON} within a horizon that is a fixed share of the
 * board, and {@code LIFE} until the tail reaches them.
 */
enum Feature {
    /** The mean wait for a free cell, by {@link MeanWait}. */
    WAIT,
    /** The first moves of that wait, which any route needs. */
    EARLY_WAIT,
    /** Two cells of the body side by side. */
    CONTACT_SOON,
    CONTACT_LIFE,
    /** Contacts between cells that are also close along the body. */
    FOLD_LIFE,
    /** Four cells of the body in a square. More contacts than squares mean holes. */
    SQUARE_SOON,
    SQUARE_LIFE,
    /** A cell of the body beside a wall. */
    WALL_SOON,
    WALL_LIFE,
    /** A place where the body leaves the streets or rejoins them. */
    STRAY_SOON,
    STRAY_LIFE,
    /** How far the body lies from the middle of the board. */
    RIM_LIFE;

    static final int COUNT = values().length;

    float of(float[] weights) {
        return weights[ordinal()];
    }
}
