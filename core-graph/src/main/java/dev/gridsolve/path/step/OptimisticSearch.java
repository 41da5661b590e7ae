package dev.gridsolve.path.step;

import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Searcher;

/**
 * Searches as if every cell had the least weight. If that path meets no heavier cell, none can be cheaper; if it does,
 * an exact search takes over. So a little mud costs only the queries that would cross it.
 */
public final class OptimisticSearch implements Searcher {
    private final CostMap map;
    private final Searcher unweighted;
    private final Searcher exact;
    private int[] guess = {};
    private boolean refuted;

    public OptimisticSearch(CostMap map, Searcher unweighted, Searcher exact) {
        this.map = map;
        this.unweighted = unweighted;
        this.exact = exact;
    }

    @Override
    public void begin(int start, int goal) {
        refuted = false;
        unweighted.begin(start, goal);
    }

    @Override
    public boolean advance() {
        if (refuted) {
            return exact.advance();
        }
        if (unweighted.advance()) {
            return true;
        }
        if (unweighted.cost() != Metric.UNREACHED) {
            guess = unweighted.legEnds();
            refuted = meetsHeavyCell();
        }
        if (refuted) {
            exact.begin(guess[0], guess[guess.length - 1]);
        }
        return refuted;
    }

    @Override
    public long cost() {
        if (refuted) {
            return exact.cost();
        }
        return unweighted.cost() == Metric.UNREACHED ? Metric.UNREACHED : unweighted.cost() * map.lightest;
    }

    @Override
    public int[] legEnds() {
        return refuted ? exact.legEnds() : guess;
    }

    private boolean meetsHeavyCell() {
        int at = guess[0];
        for (int end : guess) {
            while (at != end && map.weightAt(at) == map.lightest) {
                at += map.metric.firstStep(at, end);
            }
        }
        return map.weightAt(at) != map.lightest;
    }
}
