package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.model.Arena;
import java.util.Arrays;

/**
 * Prices the local patterns of the body: contacts, squares, walls and strays. A pattern belongs to its newest cell and
 * lasts until the tail leaves its oldest, which makes its <em>life</em> that cell's distance from the tail.
 */
final class BodyPatterns {
    /** The horizon of the {@code SOON} features is the board's area over this. */
    private static final int HORIZONS_PER_BOARD = 7;

    private static final int INTERVALS_PER_HORIZON = 16;

    private final Streets streets;
    private final Timeline timeline;
    private final int horizon;
    private final int foldReach;
    private final byte[] walls;
    private final float[] rim;

    // Prices by life; a life of 0 is a pattern that is not there.
    private final float[] contactPrice;
    private final float[] squarePrice;
    private final float[] wallPrice;
    private final float[] strayPrice;
    private float foldPrice;
    private float rimPrice;

    /** What is left of the old body changes smoothly with the tail, so it is priced at intervals and interpolated. */
    private final int interval;

    private final float[] oldBodyPrice;
    private int bodySize;
    private boolean mayStray;

    BodyPatterns(Streets streets, Timeline timeline) {
        this.streets = streets;
        this.timeline = timeline;
        Arena board = streets.board;
        horizon = Math.max(1, board.area() / HORIZONS_PER_BOARD);
        foldReach = 2 * streets.side;
        interval = 1 + horizon / INTERVALS_PER_HORIZON;
        contactPrice = new float[board.area() + 1];
        squarePrice = new float[board.area() + 1];
        wallPrice = new float[board.area() + 1];
        strayPrice = new float[board.area() + 1];
        oldBodyPrice = new float[board.area() / interval + 3];
        walls = new byte[board.limit()];
        rim = new float[board.limit()];
        board.cells().forEach(cell -> {
            walls[cell] = (byte) (Direction.ALL.size() - board.degree(cell));
            float x = (board.column(cell) + 0.5f) / board.size().width() - 0.5f;
            float y = (board.row(cell) + 0.5f) / board.size().height() - 0.5f;
            rim[cell] = 6 * (x * x + y * y) - 1; // zero on average
        });
    }

    /** Call when the timeline holds a new body, with the length at which it will be priced. */
    void prepare(float[] weights, int length, boolean mayStray) {
        this.mayStray = mayStray;
        bodySize = timeline.size();
        fill(contactPrice, Feature.CONTACT_SOON.of(weights), Feature.CONTACT_LIFE.of(weights), length);
        fill(squarePrice, Feature.SQUARE_SOON.of(weights), Feature.SQUARE_LIFE.of(weights), length);
        fill(wallPrice, Feature.WALL_SOON.of(weights), Feature.WALL_LIFE.of(weights), length);
        fill(strayPrice, Feature.STRAY_SOON.of(weights), Feature.STRAY_LIFE.of(weights), length);
        foldPrice = Feature.FOLD_LIFE.of(weights) / length / foldReach;
        rimPrice = Feature.RIM_LIFE.of(weights) / length;
        Arrays.fill(oldBodyPrice, Float.NaN);
    }

    float price() {
        int tail = timeline.tail();
        float route = price(tail, bodySize, timeline.size());
        if (tail >= bodySize) {
            return route;
        }
        float before = oldBody(tail / interval);
        return route + before + (oldBody(tail / interval + 1) - before) * (tail % interval) / interval;
    }

    private float oldBody(int intervals) {
        if (Float.isNaN(oldBodyPrice[intervals])) {
            oldBodyPrice[intervals] = price(intervals * interval, 0, bodySize);
        }
        return oldBodyPrice[intervals];
    }

    /** The patterns that belong to a stretch of the timeline, when the tail is at the given index. */
    private float price(int tail, int fromIndex, int toIndex) {
        int[] stops = timeline.stops;
        int[] visits = timeline.visits;
        int first = Math.max(fromIndex, tail + 1);
        float total = mayStray ? strays(tail, first, toIndex) : 0;
        for (int index = first; index < toIndex; index++) {
            int stop = stops[index];
            int own = index - tail;
            // The cell ahead is newer, so every pattern of this one lies beside and behind it.
            int ahead = index + 1 < toIndex ? stops[index + 1] - stop : stop - stops[index - 1];
            if (Math.abs(ahead) != 1 && Math.abs(ahead) != streets.stride) {
                ahead = Math.abs(ahead) < streets.stride
                        ? -Integer.signum(ahead)
                        : -Integer.signum(ahead) * streets.stride;
            }
            int aside = streets.stride + 1 - Math.abs(ahead);
            int behind = life(visits[stop - ahead] - tail, own);
            int left = life(visits[stop - aside] - tail, own);
            int right = life(visits[stop + aside] - tail, own);
            int behindLeft = life(visits[stop - ahead - aside] - tail, own);
            int behindRight = life(visits[stop - ahead + aside] - tail, own);
            float contacts = contactPrice[behind] + contactPrice[left] + contactPrice[right];
            float squares = squarePrice[Math.min(behind, Math.min(left, behindLeft))]
                    + squarePrice[Math.min(behind, Math.min(right, behindRight))];
            float folds = foldPrice * (fold(behind, own) + fold(left, own) + fold(right, own));
            float place = walls[stop] * wallPrice[own] + rim[stop] * rimPrice * own;
            total += contacts + squares + folds + place;
        }
        return total;
    }

    private float strays(int tail, int fromIndex, int toIndex) {
        int[] stops = timeline.stops;
        float total = 0;
        for (int index = Math.max(fromIndex, 2); index < toIndex; index++) {
            if (streets.leads(stops[index - 2], stops[index - 1]) != streets.leads(stops[index - 1], stops[index])) {
                total += strayPrice[index - 1 - tail];
            }
        }
        return total;
    }

    /** A neighbour's distance from the tail if it is an older part of the body, else 0; without a branch. */
    private static int life(int fromTail, int own) {
        return fromTail & ~(fromTail >> 31) & ((fromTail - own) >> 31);
    }

    private int fold(int life, int own) {
        return life * Math.max(0, foldReach - (own - life));
    }

    private void fill(float[] prices, float soon, float whole, int length) {
        float soonRate = soon / horizon;
        float wholeRate = whole / length;
        for (int life = 0; life < length; life++) {
            prices[life] = soonRate * Math.min(life, horizon) + wholeRate * life;
        }
    }
}
