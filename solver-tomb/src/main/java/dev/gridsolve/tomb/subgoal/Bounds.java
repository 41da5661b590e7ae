package dev.gridsolve.tomb.subgoal;

import dev.gridsolve.tomb.network.Bridges;
import dev.gridsolve.tomb.network.Network;
import java.util.Arrays;

/** Chooses the bounds that are worth their time on a network. */
final class Bounds {
    /** Loops that are less than one part in so many of a network leave the count of crossings nearly exact. */
    private static final int NEGLIGIBLE_LOOPS = 32;

    /** A bound is far behind another by one part in so many. */
    private static final int FAR_BEHIND = 10;

    private Bounds() {}

    static Bound choose(SubgoalBits bits, ParetoLabels labels) {
        if (bits.problem.network().isShared()) {
            return new ForestBound(bits, labels);
        }
        boolean treeLike = isTreeLike(bits.problem.network(), bits.problem.bridges());
        Bound[] parts = new Bound[bits.explorers];
        for (int explorer = 0; explorer < parts.length; explorer++) {
            Bound crossings = new CrossingBound(bits, explorer);
            parts[explorer] =
                    treeLike ? crossings : withLoops(bits, crossings, new HeldKarpBound(bits, labels, explorer));
        }
        return parts.length == 1 ? parts[0] : new Sum(bits, parts);
    }

    private static boolean isTreeLike(Network network, Bridges bridges) {
        long all = 0;
        long onLoops = 0;
        for (int rank = 0; rank < bridges.size() && bridges.loops() > 0; rank++) {
            int node = bridges.node(rank);
            long cost = bridges.entrance(node) == Network.NONE ? 0 : network.cost(bridges.entrance(node));
            all += cost;
            onLoops += bridges.isBehindBridge(node) ? 0 : cost;
        }
        return onLoops * NEGLIGIBLE_LOOPS <= all;
    }

    /** Counting crossings is dropped if it starts far behind: it would seldom be the greater. */
    private static Bound withLoops(SubgoalBits bits, Bound crossings, Bound span) {
        long fixedCost = bits.problem.fixedCost();
        long spanAtStart = span.of(bits.startSites, 0);
        if (spanAtStart - crossings.of(bits.startSites, 0) > (spanAtStart + fixedCost) / FAR_BEHIND) {
            return span;
        }
        return (sites, done) -> Math.max(crossings.of(sites, done), span.of(sites, done));
    }

    /** The explorers' own bounds together. A move changes only the mover's, so each keeps its last value. */
    private static final class Sum implements Bound {
        private final Bound[] parts;
        private final long[] duties;
        private final int[] lastSites;
        private final long[] lastLeft;
        private final long[] lastValues;

        Sum(SubgoalBits bits, Bound[] parts) {
            this.parts = parts;
            duties = bits.duties;
            lastSites = new int[parts.length];
            Arrays.fill(lastSites, Network.NONE);
            lastLeft = new long[parts.length];
            lastValues = new long[parts.length];
        }

        @Override
        public long of(int[] sites, long done) {
            long total = 0;
            for (int explorer = 0; explorer < parts.length; explorer++) {
                long left = duties[explorer] & ~done;
                if (sites[explorer] != lastSites[explorer] || left != lastLeft[explorer]) {
                    lastSites[explorer] = sites[explorer];
                    lastLeft[explorer] = left;
                    lastValues[explorer] = Math.min(parts[explorer].of(sites, done), FAR);
                }
                total += lastValues[explorer];
            }
            return total;
        }
    }
}
