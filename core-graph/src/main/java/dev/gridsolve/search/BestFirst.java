package dev.gridsolve.search;

/** A*, and Dijkstra's algorithm when it is not guided by the estimate. */
final class BestFirst extends SearchRun {
    private final Frontier frontier;

    BestFirst(PackedSpace space, Budget budget, boolean guided) {
        super(space, budget);
        frontier = new Frontier(space, guided, node -> {});
    }

    @Override
    Outcome<PackedPath> search() {
        frontier.openStart();
        for (long bound = frontier.bound(); bound != PackedSpace.HOPELESS; bound = frontier.bound()) {
            lowerBound = Math.max(lowerBound, bound);
            int node = frontier.best();
            if (space.isGoal(frontier.tree.state(node))) {
                return found(frontier.tree.statesTo(node), frontier.cost(node));
            }
            if (!mayExpand()) {
                return stopped();
            }
            frontier.expandBest();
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
