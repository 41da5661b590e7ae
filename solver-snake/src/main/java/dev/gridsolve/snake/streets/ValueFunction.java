package dev.gridsolve.snake.streets;

import java.util.Arrays;

/**
 * Foretells, up to a constant, how many moves the rest of the game takes from the snake at the end of a timeline. The
 * forecast is the sum of three prices, for the head, the body and the tail, each dearer to find than the last.
 */
final class ValueFunction {
    /** What is left of the old body changes smoothly with the tail, so it is priced this often and interpolated. */
    private static final int INTERVALS_PER_BOARD = 50;

    private static final Feature[] TAIL_WAVES = {Feature.TAIL_NOW, Feature.TAIL_SOON, Feature.TAIL_LATER};
    /** When each of those starts, in board sides. */
    private static final float[] TAIL_DELAYS = {0, 1, 2.3f};

    private final Timeline timeline;
    private final int side;
    private final MeanWait wait;
    private final WaitTally fromHead;
    private final WaitTally fromTail;
    private final BodyPatterns patterns;
    private final int interval;
    private final float[] oldBodyPrices;
    private final float[] counts = new float[Feature.COUNT];
    private float[] weights = new float[Feature.COUNT];
    private int bodySize;
    private int length;
    private boolean mayStray;

    ValueFunction(Streets streets, Timeline timeline) {
        this.timeline = timeline;
        side = streets.side;
        wait = streets.isLattice()
                ? new BitboardWait(streets.cycle.blocks(), timeline)
                : new QueueWait(streets, timeline);
        fromHead = new WaitTally(side);
        fromTail = new WaitTally(side);
        patterns = new BodyPatterns(streets, timeline);
        interval = 1 + streets.board.area() / INTERVALS_PER_BOARD;
        oldBodyPrices = new float[streets.board.area() / interval + 3];
    }

    /** Call when the timeline holds a new body, with the length at which it will be judged. */
    void prepare(float[] weights, int length, boolean mayStray) {
        this.weights = weights;
        this.length = length;
        this.mayStray = mayStray;
        bodySize = timeline.size();
        fromHead.setPrices(
                Feature.HEAD_EARLY.of(weights), Feature.HEAD_LATE.of(weights), Feature.HEAD_ROOT.of(weights));
        wait.prepare();
        Arrays.fill(oldBodyPrices, Float.NaN);
    }

    /** What the next food will take, or anything over the bound if it is over the bound. */
    float headPrice(float bound) {
        wait.measure(timeline.size() - 1, timeline.tail(), fromHead.restart(bound));
        return fromHead.price();
    }

    float bodyPrice() {
        return price(timeline.tail(), bodySize, timeline.size()) + oldBody(timeline.tail());
    }

    /** What the tail's place will cost, or anything over the bound if it is over the bound. */
    float tailPrice(float bound) {
        float total = 0;
        for (int wave = 0; wave < TAIL_WAVES.length && total <= bound; wave++) {
            float weight = TAIL_WAVES[wave].of(weights);
            total += weight > 0 ? tailWave(wave, weight, bound - total) : 0;
        }
        return total;
    }

    /** Every feature of the body that the timeline holds. */
    float[] features() {
        prepare(weights, timeline.length(), true);
        headPrice(Float.POSITIVE_INFINITY);
        float[] features = new float[Feature.COUNT];
        Feature.HEAD_EARLY.set(features, fromHead.early());
        Feature.HEAD_LATE.set(features, fromHead.late());
        Feature.HEAD_ROOT.set(features, fromHead.root());
        for (int wave = 0; wave < TAIL_WAVES.length; wave++) {
            TAIL_WAVES[wave].set(features, tailWave(wave, 1, Float.POSITIVE_INFINITY));
        }
        patterns.count(0, 0, length, length, true, features);
        return features;
    }

    /** The work of a forecast whose wave takes some moves. */
    float work(float moves) {
        return wait.work(moves);
    }

    /** The wait for the next food in the last {@link #headPrice}. */
    float lastWait() {
        return fromHead.early() + fromHead.late();
    }

    private float tailWave(int wave, float weight, float bound) {
        int tail = Math.min(timeline.tail() + (int) (TAIL_DELAYS[wave] * side), timeline.size() - 1);
        fromTail.setPrices(0, 0, weight);
        wait.measure(tail, tail, fromTail.restart(bound));
        return fromTail.price();
    }

    private float oldBody(int tail) {
        if (tail >= bodySize) {
            return 0;
        }
        float before = oldBodyAfter(tail / interval);
        return before + (oldBodyAfter(tail / interval + 1) - before) * (tail % interval) / interval;
    }

    private float oldBodyAfter(int intervals) {
        if (Float.isNaN(oldBodyPrices[intervals])) {
            oldBodyPrices[intervals] = price(intervals * interval, 0, bodySize);
        }
        return oldBodyPrices[intervals];
    }

    private float price(int tail, int fromIndex, int toIndex) {
        patterns.count(tail, fromIndex, toIndex, length, mayStray, counts);
        float total = 0;
        for (int feature = 0; feature < counts.length; feature++) {
            total += weights[feature] * counts[feature];
        }
        return total;
    }
}
