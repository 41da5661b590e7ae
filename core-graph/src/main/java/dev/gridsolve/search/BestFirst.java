package dev.gridsolve.search;

/** A* (Hart, Nilsson and Raphael 1968), and Dijkstra's algorithm when it is not guided by the estimate. */
final class BestFirst extends SearchRun {
    /**
     * Nodes of equal bound are expanded in batches, which blunts the dive at the last bound. So batches grow only with
     * the work at earlier bounds, next to which that waste is small.
     */
    private static final int EXPANDED_PER_BATCHED_EDGE = 64;

    private final Frontier frontier;

    BestFirst(PackedSpace space, Budget budget, boolean guided) {
        super(space, budget);
        frontier = new Frontier(space, guided, node -> {});
    }

    @Override
    Outcome<PackedPath> search() {
        frontier.openStart();
        int batchSize = 0;
        for (long bound = frontier.bound(); bound != PackedSpace.HOPELESS; bound = frontier.bound()) {
            if (bound > lowerBound) {
                lowerBound = bound;
                batchSize = (int) Math.min(expanded() / EXPANDED_PER_BATCHED_EDGE, EdgeBatch.FULL);
            }
            do {
                int node = frontier.best();
                if (space.isGoal(frontier.tree.state(node))) {
                    return found(frontier.tree.statesTo(node), frontier.cost(node));
                }
                if (!mayExpand()) {
                    return stopped();
                }
                frontier.expandBest();
            } while (frontier.edgesWaiting() < batchSize && frontier.bound() == bound);
            frontier.followEdges();
        }
        return exhausted();
    }

    @Override
    long stored() {
        return frontier.tree.size();
    }

    @Override
    long bytes() {
        return frontier.bytes();
    }
}
