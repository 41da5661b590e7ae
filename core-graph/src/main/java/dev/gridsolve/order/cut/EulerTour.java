package dev.gridsolve.order.cut;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.order.model.Instance;

/** Turns flows into tours. */
final class EulerTour {
    private static final double NEGLIGIBLE = 1e-6;

    private EulerTour() {}

    /**
     * A tour that follows flows which connect every group to the start. Whole flows give their Euler circuit, less all
     * but the last visit to each group, which costs no more than they do. Fractional flows give a guess.
     */
    static int[] follow(Instance problem, ArcSet network, double[] flows) {
        double[] left = flows.clone();
        int[] tour = new int[problem.members.length];
        boolean[] placed = new boolean[tour.length];
        int unplaced = tour.length - 1;
        placed[0] = true;
        IntList stack = new IntList();
        stack.add(0);
        // Hierholzer's algorithm, which leaves the nodes in reverse order.
        while (!stack.isEmpty()) {
            int node = stack.last();
            int arc = fullestArc(network, left, node);
            if (arc >= 0) {
                left[arc]--;
                stack.add(network.heads[arc]);
            } else {
                stack.removeLast();
                if (!placed[problem.groupOf[node]]) {
                    placed[problem.groupOf[node]] = true;
                    tour[unplaced--] = node;
                }
            }
        }
        for (int group = 1; unplaced > 0; group++) {
            if (!placed[group]) {
                tour[unplaced--] = problem.members[group][0];
            }
        }
        return tour;
    }

    private static int fullestArc(ArcSet network, double[] left, int node) {
        int fullest = -1;
        double most = NEGLIGIBLE;
        for (int i = 0; i < network.outgoing.degree(node); i++) {
            int arc = network.outgoing.successor(node, i);
            if (left[arc] > most) {
                most = left[arc];
                fullest = arc;
            }
        }
        return fullest;
    }
}
