package dev.gridsolve.search;

import java.time.Duration;

/** One run of one algorithm: what all of them share about limits, statistics and outcomes. */
abstract class SearchRun {
    private static final int MEMORY_CHECK_INTERVAL = 256;

    final PackedSpace space;
    /** No path costs less; raised as the search goes. */
    long lowerBound;

    private final Budget budget;
    private final long startNanos = System.nanoTime();
    private long expanded;
    private boolean outOfMemory;

    SearchRun(PackedSpace space, Budget budget) {
        this.space = space;
        this.budget = budget;
    }

    abstract Outcome<PackedPath> search();

    abstract long stored();

    abstract long bytes();

    final Outcome<PackedPath> run() {
        try {
            return search();
        } catch (OutOfMemoryError tableCouldNotGrow) {
            outOfMemory = true;
            return stopped();
        }
    }

    /** Pays for one expansion, if the limits allow it. */
    final boolean mayExpand() {
        outOfMemory = expanded % MEMORY_CHECK_INTERVAL == 0 && !budget.fits(bytes() + space.bytes());
        if (outOfMemory || !budget.spend()) {
            return false;
        }
        expanded++;
        return true;
    }

    final long expanded() {
        return expanded;
    }

    final Outcome<PackedPath> found(long[] states, long cost) {
        return new Outcome.Found<>(new PackedPath(space, states), cost, statistics());
    }

    final Outcome<PackedPath> exhausted() {
        return new Outcome.Exhausted<>(statistics());
    }

    final Outcome<PackedPath> stopped() {
        return new Outcome.Stopped<>(outOfMemory ? Stop.MEMORY : budget.stop(), lowerBound, statistics());
    }

    /** The cost of a path with one more edge. Overflow is an error, never a short cut. */
    static long extend(long pathCost, long edgeCost) {
        return Math.addExact(pathCost, requireCost(edgeCost));
    }

    static long requireCost(long edgeCost) {
        if (edgeCost < 0) {
            throw new IllegalArgumentException("an edge has the negative cost " + edgeCost);
        }
        return edgeCost;
    }

    private Statistics statistics() {
        return new Statistics(expanded, stored(), Duration.ofNanos(System.nanoTime() - startNanos));
    }
}
