package dev.gridsolve.snake.streets;

import java.util.Arrays;

/**
 * Foretells, up to a constant, how many moves the rest of the game takes from the snake at the end of a timeline. The
 * forecast is the sum of three prices, for the head, the body and the tail, each dearer to find than the last.
 */
final class ValueFunction {
    /** What is left of the old body changes smoothly with the tail, so it is priced this often and interpolated. */
    private static final int INTERVALS_PER_BOARD = 12;

    /** The weights change slowly as the board fills, and take a while to table. */
    private static final int WEIGHINGS_PER_GAME = 50;

    /** Waves from where the tail will be after so many board sides tell whether the room that it leaves joins the rest. */
    private static final float[] TAIL_DELAYS = {0, 1, 2.3f};

    // Where each group of features starts. The first is the three terms of the wait for the next food.
    static final int TAIL = 3;
    static final int LAYOUT = TAIL + TAIL_DELAYS.length;
    static final int PATTERNS = LAYOUT + BodyLayout.FEATURES;
    static final int FEATURES = PATTERNS + BodyPatterns.FEATURES;

    private final Timeline timeline;
    private final ValueWeights stages;
    private final int area;
    private final int side;
    /** The layout of the body is measured about the middle of the board, which one that wraps lacks. */
    private final boolean hasMiddle;

    private final MeanWait wait;
    private final WaitTally fromHead;
    private final WaitTally fromTail;
    private final BodyPatterns patterns;
    private final BodyLayout layout;
    private final int interval;
    private final float[] oldBodyPrices;
    /** The features up to the patterns, as last measured. */
    private final float[] measured = new float[PATTERNS];

    private float[] weights = new float[FEATURES];
    private int weighedLength;
    private int bodySize;

    ValueFunction(Streets streets, Timeline timeline, ValueWeights stages) {
        this.stages = stages;
        area = streets.board.area();
        hasMiddle = !streets.board.wraps();
        this.timeline = timeline;
        side = streets.side;
        wait = streets.isLattice()
                ? new BitboardWait(streets.cycle.blocks(), timeline)
                : new QueueWait(streets, timeline);
        fromHead = new WaitTally(side);
        fromTail = new WaitTally(side);
        patterns = new BodyPatterns(streets, timeline);
        layout = new BodyLayout(streets, timeline);
        interval = 1 + area / INTERVALS_PER_BOARD;
        oldBodyPrices = new float[area / interval + 3];
    }

    /** Call when the timeline holds a new body, with the length at which it will be judged. */
    void prepare(int length, boolean mayStray) {
        if (weighedLength == 0 || Math.abs(length - weighedLength) * WEIGHINGS_PER_GAME > area) {
            weighedLength = length;
            weights = stages.at((float) length / area);
            fromHead.setPrices(weights[0], weights[1], weights[2]);
            patterns.setWeights(weights, PATTERNS);
        }
        bodySize = timeline.size();
        patterns.prepare(length, mayStray);
        layout.update(0);
        wait.prepare();
        Arrays.fill(oldBodyPrices, Float.NaN);
    }

    /** What the next food will take, or anything over the bound if it is over the bound. */
    float headPrice(float bound) {
        wait.measure(timeline.size() - 1, timeline.tail(), fromHead.restart(bound));
        return fromHead.price();
    }

    float bodyPrice() {
        // The pairs of the old head depend on where it goes.
        float route = patterns.price(timeline.tail(), bodySize - 1, timeline.size());
        return route + oldBody(timeline.tail()) + (hasMiddle ? layoutPrice() : 0);
    }

    /** What the tail's place will cost, or anything over the bound if it is over the bound. */
    float tailPrice(float bound) {
        float total = 0;
        for (int wave = 0; wave < TAIL_DELAYS.length && total <= bound; wave++) {
            float weight = weights[TAIL + wave];
            total += weight > 0 ? tailWave(wave, weight, bound - total) : 0;
        }
        return total;
    }

    /** The features up to the patterns. Call after finding the three prices, each within its bound. */
    float[] outline() {
        measured[0] = fromHead.early();
        measured[1] = fromHead.late();
        measured[2] = fromHead.root();
        for (int wave = 0; wave < TAIL_DELAYS.length; wave++) {
            if (weights[TAIL + wave] <= 0) {
                tailWave(wave, 0, Float.POSITIVE_INFINITY);
            }
        }
        return measured;
    }

    /** Every feature of the body that the timeline holds. */
    float[] features() {
        prepare(timeline.length(), true);
        headPrice(Float.POSITIVE_INFINITY);
        layoutPrice();
        tailPrice(Float.POSITIVE_INFINITY);
        float[] features = Arrays.copyOf(outline(), FEATURES);
        patterns.measure(features, PATTERNS);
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

    private float layoutPrice() {
        layout.update(bodySize);
        layout.measure(measured, LAYOUT);
        float total = 0;
        for (int feature = LAYOUT; feature < PATTERNS; feature++) {
            total += weights[feature] * measured[feature];
        }
        return total;
    }

    private float tailWave(int wave, float weight, float bound) {
        int tail = Math.min(timeline.tail() + (int) (TAIL_DELAYS[wave] * side), timeline.size() - 1);
        fromTail.setPrices(0, 0, weight);
        wait.measure(tail, tail, fromTail.restart(bound));
        measured[TAIL + wave] = fromTail.root();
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
            oldBodyPrices[intervals] = patterns.price(intervals * interval, 0, bodySize - 1);
        }
        return oldBodyPrices[intervals];
    }
}
