package dev.gridsolve.tomb.errand;

import dev.gridsolve.tomb.network.Bridges;
import dev.gridsolve.tomb.network.Network;

/** Chooses the bounds that are worth their time on a network. */
final class Bounds {
    /** Loops that are less than one part in so many of a network leave the count of crossings nearly exact. */
    private static final int NEGLIGIBLE_LOOPS = 32;

    private Bounds() {}

    static Bound choose(Ledger ledger, Legs legs) {
        if (ledger.agenda.network().isShared()) {
            return new ForestBound(ledger, legs);
        }
        boolean treeLike = isTreeLike(ledger.agenda.network(), ledger.agenda.bridges());
        Bound[] parts = new Bound[ledger.explorers];
        for (int explorer = 0; explorer < parts.length; explorer++) {
            Bound crossings = new CrossingBound(ledger, explorer);
            parts[explorer] = treeLike ? crossings : greater(crossings, new SpanBound(ledger, legs, explorer));
        }
        return parts.length == 1 ? parts[0] : sum(parts);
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

    private static Bound greater(Bound one, Bound other) {
        return (sites, done) -> Math.max(one.of(sites, done), other.of(sites, done));
    }

    private static Bound sum(Bound[] parts) {
        return (sites, done) -> {
            long total = 0;
            for (Bound part : parts) {
                total += Math.min(part.of(sites, done), Bound.FAR);
            }
            return total;
        };
    }
}
