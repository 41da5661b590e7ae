package dev.gridsolve.order.cut;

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
        for (int arc = 0; arc < prices.length; arc++) {
            prices[arc] = problem.costs[all.tails[arc]][all.heads[arc]];
        }
        int[] outgoing = new int[all.arcs()];
        Arrays.setAll(outgoing, arc -> arc);
        for (int node = 0; node < all.nodes; node++) {
            for (int round = 0; round < FIRST_ARCS_PER_NODE; round++) {
                chooseCheapest(outgoing, all.firstOut[node], all.firstOut[node + 1], prices);
                chooseCheapest(all.incoming, all.firstIn[node], all.firstIn[node + 1], prices);
            }
        }
        return current();
    }

    /** Adds arcs that could make the solution cheaper, and tells whether there were any. */
    boolean extend(Certificate certificate) {
        boolean extended = false;
        for (int node = 0; node < all.nodes; node++) {
            for (int round = 0; round < NEW_ARCS_PER_NODE; round++) {
                int cheapest = -1;
                double least = WORTHWHILE;
                for (int arc = all.firstOut[node]; arc < all.firstOut[node + 1]; arc++) {
                    if (chosen[arc] == 0 && certificate.reducedCost(arc) < least) {
                        least = certificate.reducedCost(arc);
                        cheapest = arc;
                    }
                }
                if (cheapest < 0) {
                    break;
                }
                chosen[cheapest] = all.limits[cheapest];
                extended = true;
            }
        }
        return extended;
    }

    ArcSet current() {
        return all.limitedTo(chosen);
    }

    private void chooseCheapest(int[] arcs, int from, int to, double[] prices) {
        int cheapest = -1;
        for (int i = from; i < to; i++) {
            int arc = arcs[i];
            if (chosen[arc] == 0 && (cheapest < 0 || prices[arc] < prices[cheapest])) {
                cheapest = arc;
            }
        }
        if (cheapest >= 0) {
            chosen[cheapest] = all.limits[cheapest];
        }
    }
}
