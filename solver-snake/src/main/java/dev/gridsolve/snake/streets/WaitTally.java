package dev.gridsolve.snake.streets;

/**
 * Adds up a {@link MeanWait} and prices it. The first moves of a wait are <em>early</em>: any route needs them. Over
 * two board sides they turn, by degrees, into <em>late</em> ones, which come of a body in the way. Late moves also
 * count by their square root, since one long way round serves to mend many faults.
 */
final class WaitTally {
    private final int side;
    private final float fade;
    private float earlyPrice;
    private float latePrice;
    private float rootPrice;
    private float bound;
    private int moves;
    private float early;
    private float late;

    WaitTally(int side) {
        this.side = side;
        fade = 0.5f / side;
    }

    void setPrices(float earlyPrice, float latePrice, float rootPrice) {
        this.earlyPrice = earlyPrice;
        this.latePrice = latePrice;
        this.rootPrice = rootPrice;
    }

    WaitTally restart(float bound) {
        this.bound = bound;
        moves = 0;
        early = 0;
        late = 0;
        return this;
    }

    /** Counts some moves for a share of the free cells. Returns false if the price is over the bound. */
    boolean add(int moreMoves, float share) {
        float lateness = Math.min(1, fade * (moves + 0.5f * moreMoves));
        early += moreMoves * share * (1 - lateness);
        late += moreMoves * share * lateness;
        moves += moreMoves;
        return price() <= bound;
    }

    float early() {
        return early;
    }

    float late() {
        return late;
    }

    float root() {
        return (float) Math.sqrt(late * side);
    }

    float price() {
        return earlyPrice * early + latePrice * late + rootPrice * root();
    }
}
