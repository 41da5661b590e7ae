package dev.gridsolve.path.search;

import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;

/**
 * Searches as if every cell had the least weight. If that path meets no heavier cell, none can be cheaper; if it does,
 * an exact search takes over. So a little mud costs only the queries that would cross it.
 */
public final class OptimisticSearch extends Searcher {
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
    protected void setOut() {
        refuted = false;
        unweighted.begin(start, goal);
    }

    @Override
    public boolean advance() {
        if ((refuted ? exact : unweighted).advance()) {
            return true;
        }
        if (refuted) {
            best = exact.cost();
        } else if (unweighted.cost() != Metric.UNREACHED) {
            guess = unweighted.legEnds();
            best = unweighted.cost() * map.lightest;
            refuted = meetsHeavyCell();
            if (refuted) {
                exact.begin(start, goal);
            }
            return refuted;
        }
        return false;
    }

    @Override
    public int[] legEnds() {
        return refuted ? exact.legEnds() : guess;
    }

    private boolean meetsHeavyCell() {
        int at = start;
        for (int end : guess) {
            while (at != end && map.weightAt(at) == map.lightest) {
                at += map.metric.firstStep(at, end);
            }
        }
        return map.weightAt(at) != map.lightest;
    }
}
