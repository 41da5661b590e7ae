package dev.gridsolve.order.cut;

import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.order.model.Instance;
import java.util.Arrays;

/** Picks the few arcs of a dense network that the linear program works with. */
final class Pricing {
    private static final int FIRST_ARCS_PER_NODE = 5;
    private static final int NEW_ARCS_PER_NODE = 3;
    private static final double WORTHWHILE = -1e-4;

    private final ArcSet all;

    /** The limit of each chosen arc, and 0 for the others. */
    private final int[] chosen;

    Pricing(ArcSet all) {
        this.all = all;
        chosen = new int[all.arcs()];
    }

    /** The cheapest arcs out of and into each node; all of them if the network is sparse. */
    ArcSet first(Instance problem) {
        if (all.arcs() <= 3 * FIRST_ARCS_PER_NODE * all.nodes) {
            return all;
        }
        double[] prices = new double[all.arcs()];
        Arrays.setAll(prices, arc -> problem.costs[all.tails[arc]][all.heads[arc]]);
        for (int node = 0; node < all.nodes; node++) {
            choose(FIRST_ARCS_PER_NODE, all.outgoing, node, prices, Double.POSITIVE_INFINITY);
            choose(FIRST_ARCS_PER_NODE, all.incoming, node, prices, Double.POSITIVE_INFINITY);
        }
        return all.limitedTo(chosen);
    }

    /** The arcs so far, and some that could make the solution cheaper if there are any. */
    ArcSet extended(Certificate certificate) {
        double[] prices = new double[all.arcs()];
        Arrays.setAll(prices, certificate::reducedCost);
        for (int node = 0; node < all.nodes; node++) {
            choose(NEW_ARCS_PER_NODE, all.outgoing, node, prices, WORTHWHILE);
        }
        return all.limitedTo(chosen);
    }

    /** Adds up to so many of a node's arcs, the cheapest first. */
    private void choose(int count, Adjacency arcs, int node, double[] prices, double below) {
        for (int round = 0; round < count; round++) {
            int cheapest = -1;
            for (int i = 0; i < arcs.degree(node); i++) {
                int arc = arcs.successor(node, i);
                if (chosen[arc] == 0 && prices[arc] < (cheapest < 0 ? below : prices[cheapest])) {
                    cheapest = arc;
                }
            }
            if (cheapest < 0) {
                return;
            }
            chosen[cheapest] = all.limits[cheapest];
        }
    }
}
