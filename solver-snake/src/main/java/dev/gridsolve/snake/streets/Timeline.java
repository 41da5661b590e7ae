package dev.gridsolve.snake.streets;

import java.util.Arrays;

/**
 * The stops of the body from tail to head, followed by those of a route being tried. The snake always covers the last
 * {@link #length()} of them, so moving is appending and undoing is cutting.
 */
final class Timeline {
    /** The index of a stop that the timeline has not touched: long ago. */
    static final int NEVER = -(1 << 29);

    /** The index of a cell that is no stop: it is never vacated. */
    static final int WALL = 1 << 29;

    /** A snake of two may not turn back into its tail, so shorter snakes are steered as if they were this long. */
    private static final int MIN_SPAN = 3;

    /** The stops, by index. */
    final int[] stops;
    /** For each cell, the last index at which the timeline is there. */
    final int[] visits;

    private final Streets streets;
    /** For each index, the visit that it replaced. */
    private final int[] earlierVisits;

    private int size;
    private int length;
    private int pretended;

    Timeline(Streets streets) {
        this.streets = streets;
        // The body, then a route and an escape of up to two laps each.
        stops = new int[5 * streets.cycle.length() + 64];
        earlierVisits = new int[stops.length];
        visits = new int[streets.board.limit()];
        Arrays.setAll(visits, cell -> streets.isStop(cell) ? NEVER : WALL);
    }

    /** Starts again from a body, given from tail to head. */
    void load(int[] body) {
        cutTo(0);
        visits[pretended] = streets.isStop(pretended) ? NEVER : WALL;
        for (int stop : body) {
            push(stop);
        }
        length = body.length;
        if (length == 1) {
            // As if it had come along a street: its first meal then cannot leave its neck in the only exit.
            pretended = streets.entries[Streets.FORKS * body[0]];
            visits[pretended] = -1;
        }
    }

    int size() {
        return size;
    }

    int length() {
        return length;
    }

    int head() {
        return stops[size - 1];
    }

    /** The index of the tail. */
    int tail() {
        return size - length;
    }

    /** Whether the head can enter the cell on the next move. */
    boolean isClear(int cell) {
        return visits[cell] <= vacated();
    }

    /**
     * Whether a step along a street keeps the body a tree of blocks: it stays in its block, enters an empty one, or has
     * no choice. Such a body leaves a lane back along itself, and so does not cut the board in two.
     *
     * @param tailIndex where the tail will be by then
     */
    boolean isTidy(int from, int to, int tailIndex) {
        int corner = streets.corners[to];
        int other = streets.exits[Streets.FORKS * from] + streets.exits[Streets.FORKS * from + 1] - to;
        return corner == streets.corners[from]
                || visits[other] >= tailIndex
                || !(isCovered(corner, tailIndex)
                        || isCovered(corner + 1, tailIndex)
                        || isCovered(corner + streets.stride, tailIndex)
                        || isCovered(corner + streets.stride + 1, tailIndex));
    }

    private boolean isCovered(int cell, int tailIndex) {
        return visits[cell] >= tailIndex && visits[cell] != WALL;
    }

    private int vacated() {
        return size - Math.max(length, MIN_SPAN);
    }

    void push(int stop) {
        stops[size] = stop;
        earlierVisits[size] = visits[stop];
        visits[stop] = size++;
    }

    void cutTo(int newSize) {
        for (int index = size - 1; index >= newSize; index--) {
            visits[stops[index]] = earlierVisits[index];
        }
        size = Math.min(size, newSize);
    }

    /** Makes the last move a meal, or with -1 takes that back. */
    void grow(int cells) {
        length += cells;
    }

    /** Whether the last move could be a meal. The tail then stays, so its stop will do only for the very last food. */
    boolean canEat() {
        return earlierVisits[size - 1] < tail() - 1 || length == streets.cycle.length();
    }

    /** How many moves along streets it takes until the whole body lies along them. */
    int movesToStreets() {
        for (int index = size - 1; index > Math.max(vacated(), 0); index--) {
            if (!streets.leads(stops[index - 1], stops[index])) {
                return index - vacated();
            }
        }
        return 0;
    }

    /** A hash of the stops from an index to the head. */
    long hashFrom(int fromIndex) {
        long hash = 0;
        for (int index = fromIndex; index < size; index++) {
            hash = hash * 1_000_003 + stops[index];
        }
        return hash;
    }

    /** The stops from an index to the head. */
    int[] from(int index) {
        return Arrays.copyOfRange(stops, index, size);
    }
}
