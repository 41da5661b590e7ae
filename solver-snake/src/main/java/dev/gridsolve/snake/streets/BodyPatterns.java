package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.cycle.Blocks;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.model.Arena;
import java.util.List;

/**
 * Counts the {@linkplain Feature patterns} of the body. A pattern belongs to its newest cell and lasts until the tail
 * leaves its oldest, which makes its <em>life</em> that cell's distance from the tail.
 */
final class BodyPatterns {
    /** The horizon of the {@code SOON} features is the board's area over this. */
    private static final int HORIZONS_PER_BOARD = 7;

    private static final List<Direction> CLOCKWISE =
            List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

    // A cell's slot in the table holds the ring of eight round it, clockwise from above, and then these.
    private static final int RING = 8;
    private static final int LANES = 8;
    private static final int AVENUES = 10;
    private static final int GAPS = 12;
    private static final int KNIGHTS = 16;
    private static final int WALLS = 20;
    private static final int RIM = 21;
    private static final int SLOT = 22;
    private static final int RIM_UNIT = 64;

    private final Streets streets;
    private final Timeline timeline;
    private final int horizon;
    private final int foldReach;
    private final int[] table;
    /** By the difference of two neighbours' numbers, from the middle of this array: the place in the ring. */
    private final byte[] headings;

    BodyPatterns(Streets streets, Timeline timeline) {
        this.streets = streets;
        this.timeline = timeline;
        Arena board = streets.board;
        horizon = Math.max(1, board.area() / HORIZONS_PER_BOARD);
        foldReach = 2 * streets.side;
        table = new int[SLOT * board.limit()];
        headings = new byte[2 * board.limit()];
        board.cells().forEach(this::describe);
    }

    /**
     * Sets the features of the patterns that belong to a stretch of the timeline.
     *
     * @param tail the index of the tail
     * @param length that of the snake
     */
    void count(int tail, int fromIndex, int toIndex, int length, boolean mayStray, float[] features) {
        int first = Math.max(fromIndex, tail + 1);
        countNeighbours(tail, first, toIndex, 1f / length, features);
        countPairs(tail, first, toIndex, 1f / length, features);
        countPlaces(tail, first, toIndex, 1f / length, features);
        countStrays(tail, mayStray ? Math.max(first, 2) : toIndex, toIndex, 1f / length, features);
    }

    private void countNeighbours(int tail, int fromIndex, int toIndex, float perLength, float[] features) {
        int[] stops = timeline.stops;
        long contactsSoon = 0;
        long contacts = 0;
        long folds = 0;
        long squaresSoon = 0;
        long squares = 0;
        for (int index = fromIndex; index < toIndex; index++) {
            int slot = SLOT * stops[index];
            int own = index - tail;
            // The cell ahead is newer, so every pattern of this one lies beside and behind it.
            int ahead = heading(Math.min(index + 1, toIndex - 1));
            int right = life(slot + ((ahead + 2) & (RING - 1)), tail, own);
            int behind = life(slot + ((ahead + 4) & (RING - 1)), tail, own);
            int left = life(slot + ((ahead + 6) & (RING - 1)), tail, own);
            int rightSquare = Math.min(Math.min(behind, right), life(slot + ((ahead + 3) & (RING - 1)), tail, own));
            int leftSquare = Math.min(Math.min(behind, left), life(slot + ((ahead + 5) & (RING - 1)), tail, own));
            contactsSoon += soon(behind) + soon(left) + soon(right);
            contacts += behind + left + right;
            folds += fold(behind, own) + fold(left, own) + fold(right, own);
            squaresSoon += soon(leftSquare) + soon(rightSquare);
            squares += leftSquare + rightSquare;
        }
        Feature.CONTACT_SOON.set(features, (float) contactsSoon / horizon);
        Feature.CONTACT_LIFE.set(features, contacts * perLength);
        Feature.FOLD_LIFE.set(features, folds * perLength / foldReach);
        Feature.SQUARE_SOON.set(features, (float) squaresSoon / horizon);
        Feature.SQUARE_LIFE.set(features, squares * perLength);
    }

    private void countPairs(int tail, int fromIndex, int toIndex, float perLength, float[] features) {
        long lanes = 0;
        long avenues = 0;
        long gaps = 0;
        long knights = 0;
        for (int index = fromIndex; index < toIndex; index++) {
            int slot = SLOT * timeline.stops[index];
            int own = index - tail;
            lanes += twoLives(slot + LANES, tail, own);
            avenues += twoLives(slot + AVENUES, tail, own);
            gaps += twoLives(slot + GAPS, tail, own) + twoLives(slot + GAPS + 2, tail, own);
            knights += twoLives(slot + KNIGHTS, tail, own) + twoLives(slot + KNIGHTS + 2, tail, own);
        }
        Feature.LANE_LIFE.set(features, lanes * perLength);
        Feature.AVENUE_LIFE.set(features, avenues * perLength);
        Feature.GAP_LIFE.set(features, gaps * perLength);
        Feature.KNIGHT_LIFE.set(features, knights * perLength);
    }

    private void countPlaces(int tail, int fromIndex, int toIndex, float perLength, float[] features) {
        int[] stops = timeline.stops;
        long straightsSoon = 0;
        long straights = 0;
        long wallsSoon = 0;
        long walls = 0;
        long rim = 0;
        for (int index = fromIndex; index < toIndex; index++) {
            int slot = SLOT * stops[index];
            int own = index - tail;
            int straight = own > 1 ? (own - 1) * sameness(heading(index), heading(index - 1)) : 0;
            straightsSoon += soon(straight);
            straights += straight;
            wallsSoon += (long) table[slot + WALLS] * soon(own);
            walls += (long) table[slot + WALLS] * own;
            rim += (long) table[slot + RIM] * own;
        }
        Feature.STRAIGHT_SOON.set(features, (float) straightsSoon / horizon);
        Feature.STRAIGHT_LIFE.set(features, straights * perLength);
        Feature.WALL_SOON.set(features, (float) wallsSoon / horizon);
        Feature.WALL_LIFE.set(features, walls * perLength);
        Feature.RIM_LIFE.set(features, rim * perLength / RIM_UNIT);
    }

    private void countStrays(int tail, int fromIndex, int toIndex, float perLength, float[] features) {
        int[] stops = timeline.stops;
        long straysSoon = 0;
        long strays = 0;
        for (int index = fromIndex; index < toIndex; index++) {
            if (streets.leads(stops[index - 2], stops[index - 1]) != streets.leads(stops[index - 1], stops[index])) {
                straysSoon += soon(index - 1 - tail);
                strays += index - 1 - tail;
            }
        }
        Feature.STRAY_SOON.set(features, (float) straysSoon / horizon);
        Feature.STRAY_LIFE.set(features, strays * perLength);
    }

    /** The way in which the timeline comes to an index, as a place in the ring. */
    private int heading(int index) {
        return headings[headings.length / 2 + timeline.stops[index] - timeline.stops[index - 1]];
    }

    /** The distance from the tail of a cell in the table if it is an older part of the body, else 0; with no branch. */
    private int life(int entry, int tail, int own) {
        int fromTail = timeline.visits[table[entry]] - tail;
        return fromTail & ~(fromTail >> 31) & ((fromTail - own) >> 31);
    }

    private int twoLives(int entry, int tail, int own) {
        return life(entry, tail, own) + life(entry + 1, tail, own);
    }

    /** 1 if two headings are the same, else 0; with no branch. */
    private static int sameness(int heading, int other) {
        return ((heading ^ other) - 1) >>> 31;
    }

    private int soon(int life) {
        return Math.min(life, horizon);
    }

    private int fold(int life, int own) {
        return life * Math.max(0, foldReach - (own - life));
    }

    private void describe(int cell) {
        Arena board = streets.board;
        int slot = SLOT * cell;
        for (int turn = 0; turn < CLOCKWISE.size(); turn++) {
            Direction way = CLOCKWISE.get(turn);
            int next = board.step(cell, way);
            table[slot + 2 * turn] = next;
            table[slot + 2 * turn + 1] = beyond(next, CLOCKWISE.get((turn + 1) % CLOCKWISE.size()), 1);
            table[slot + GAPS + turn] = beyond(cell, way, 2);
            headings[headings.length / 2 + next - cell] = (byte) (2 * turn);
        }
        Blocks blocks = streets.cycle.blocks();
        Direction outSideways = blocks.alongColumn(cell) == Direction.UP ? Direction.LEFT : Direction.RIGHT;
        Direction outUpOrDown = blocks.alongRow(cell) == Direction.RIGHT ? Direction.UP : Direction.DOWN;
        table[slot + LANES] = beyond(cell, outSideways, 3);
        table[slot + LANES + 1] = beyond(cell, outUpOrDown, 3);
        table[slot + AVENUES] = beyond(cell, outSideways, 5);
        table[slot + AVENUES + 1] = beyond(cell, outUpOrDown, 5);
        int twoAlongRow = beyond(cell, blocks.alongRow(cell), 2);
        int twoAlongColumn = beyond(cell, blocks.alongColumn(cell), 2);
        table[slot + KNIGHTS] = beyond(twoAlongRow, Direction.UP, 1);
        table[slot + KNIGHTS + 1] = beyond(twoAlongRow, Direction.DOWN, 1);
        table[slot + KNIGHTS + 2] = beyond(twoAlongColumn, Direction.LEFT, 1);
        table[slot + KNIGHTS + 3] = beyond(twoAlongColumn, Direction.RIGHT, 1);
        table[slot + WALLS] = Direction.ALL.size() - board.degree(cell);
        table[slot + RIM] = (board.wrapsSides()
                        ? 0
                        : rim(board.column(cell), board.size().width()))
                + (board.wrapsEnds() ? 0 : rim(board.row(cell), board.size().height()));
    }

    private int beyond(int start, Direction way, int steps) {
        int cell = start;
        for (int step = 0; step < steps; step++) {
            cell = streets.board.isOpen(cell) ? streets.board.step(cell, way) : Cycle.NONE;
        }
        return cell;
    }

    /** Grows with the square of the distance from the middle, and is zero on average. */
    private static int rim(int place, int places) {
        float offset = (place + 0.5f) / places - 0.5f;
        return Math.round(RIM_UNIT * (6 * offset * offset - 0.5f));
    }
}
