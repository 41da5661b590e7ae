package dev.gridsolve.order;

/** The first tour of all. */
final class Greedy {
    private Greedy() {}

    /** Always goes on to the nearest of the most urgent nodes, even by a forbidden arc. */
    static int[] tour(OrderProblem problem, int[] urgency) {
        int[] tour = new int[problem.members.length];
        boolean[] visited = new boolean[tour.length];
        for (int i = 1; i < tour.length; i++) {
            int[] costs = problem.costs[tour[i - 1]];
            long least = Long.MAX_VALUE;
            for (int node = 1; node < costs.length; node++) {
                long key = costs[node] == OrderProblem.FORBIDDEN
                        ? OrderProblem.FORBIDDEN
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
