package dev.gridsolve.snake.streets;

/**
 * What is measured of the snake after a meal, to foretell the moves that the rest of the game will take.
 *
 * <p>Patterns in the body count by how long they will last: {@code SOON} within a horizon that is a fixed share of the
 * board, and {@code LIFE} until the tail reaches them.
 */
enum Feature {
    /** The three terms of the {@link MeanWait} from the head, which is the wait for the next food. */
    HEAD_EARLY,
    HEAD_LATE,
    HEAD_ROOT,
    /**
     * The root term of the wait from where the tail is, and from where it will be at two later times. These tell
     * whether the room that it leaves joins the rest.
     */
    TAIL_NOW,
    TAIL_SOON,
    TAIL_LATER,
    /** Two cells of the body side by side. */
    CONTACT_SOON,
    CONTACT_LIFE,
    /** Contacts between cells that are also close along the body. */
    FOLD_LIFE,
    /** Four cells of the body in a square. More contacts than squares mean holes. */
    SQUARE_SOON,
    SQUARE_LIFE,
    /** Two cells of the body that face each other across one block, or two. */
    LANE_LIFE,
    AVENUE_LIFE,
    /** Two cells of the body that are two apart in a line, or a knight's move apart along the traffic. */
    GAP_LIFE,
    KNIGHT_LIFE,
    /** A cell at which the body does not turn. */
    STRAIGHT_SOON,
    STRAIGHT_LIFE,
    /** A cell of the body beside a wall. */
    WALL_SOON,
    WALL_LIFE,
    /** A place where the body leaves the streets or rejoins them. */
    STRAY_SOON,
    STRAY_LIFE,
    /** How far the body lies from the middle of the board. */
    RIM_LIFE;

    static final int COUNT = values().length;

    float of(float[] values) {
        return values[ordinal()];
    }

    void set(float[] values, float value) {
        values[ordinal()] = value;
    }
}
