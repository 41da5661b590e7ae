package dev.gridsolve.order.local;

import dev.gridsolve.order.model.Instance;

/** The first tour of all. */
public final class NearestNeighbour {
    private NearestNeighbour() {}

    /** Always goes on to the nearest of the most urgent nodes, even by a forbidden arc. */
    public static int[] tour(Instance problem, int[] urgency) {
        int[] tour = new int[problem.members.length];
        boolean[] visited = new boolean[tour.length];
        for (int i = 1; i < tour.length; i++) {
            int[] costs = problem.costs[tour[i - 1]];
            long least = Long.MAX_VALUE;
            for (int node = 1; node < costs.length; node++) {
                long key = costs[node] == Instance.FORBIDDEN
                        ? Instance.FORBIDDEN
                        : costs[node] - ((long) urgency[node] << Integer.SIZE);
                if (key < least && !visited[problem.groupOf[node]]) {
                    least = key;
                    tour[i] = node;
                }
            }
            visited[problem.groupOf[tour[i]]] = true;
        }
        return tour;
    }
}
