package dev.gridsolve.order;

import java.util.Arrays;

/** Turns flows into tours. */
final class Walks {
    private static final double NEGLIGIBLE = 1e-6;

    private Walks() {}

    /**
     * A tour that follows flows which connect every group to the start. Whole flows give their Euler circuit, less all
     * but the last visit to each group, which costs no more than they do. Fractional flows give a guess.
     */
    static int[] follow(OrderProblem problem, Network network, double[] flows) {
        double[] left = flows.clone();
        int[] tour = new int[problem.members.length];
        boolean[] placed = new boolean[tour.length];
        int unplaced = tour.length - 1;
        placed[0] = true;
        int[] stack = new int[tour.length];
        int depth = 1;
        // Hierholzer's algorithm, which leaves the nodes in reverse order.
        while (depth > 0) {
            int node = stack[depth - 1];
            int arc = fullestArc(network, left, node);
            if (arc >= 0) {
                left[arc]--;
                stack = depth == stack.length ? Arrays.copyOf(stack, 2 * depth) : stack;
                stack[depth++] = network.heads[arc];
            } else {
                depth--;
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

    private static int fullestArc(Network network, double[] left, int node) {
        int fullest = -1;
        double most = NEGLIGIBLE;
        for (int arc = network.firstOut[node]; arc < network.firstOut[node + 1]; arc++) {
            if (left[arc] > most) {
                most = left[arc];
                fullest = arc;
            }
        }
        return fullest;
    }
}
