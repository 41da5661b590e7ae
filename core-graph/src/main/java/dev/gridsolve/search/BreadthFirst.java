package dev.gridsolve.search;

/** Breadth-first search. Nodes are numbered in order of discovery, so the tree is its own queue. */
final class BreadthFirst extends SearchRun {
    private final SearchTree tree = new SearchTree();
    private final EdgeBatch batch;
    private long edgeCost;
    private boolean edgeSeen;

    BreadthFirst(PackedSpace space, Budget budget) {
        super(space, budget);
        batch = new EdgeBatch(space, tree);
    }

    @Override
    Outcome<PackedPath> search() {
        tree.reach(space.start(), SearchTree.NO_PARENT);
        for (int node = 0, layerEnd = 1; node < layerEnd; node++) {
            // Tested here and not on discovery: by now every edge of a shorter path has had its cost checked.
            if (space.isGoal(tree.state(node))) {
                return found(tree.statesTo(node), lowerBound);
            }
            if (!mayExpand()) {
                return stopped();
            }
            batch.expand(node);
            if (node + 1 == layerEnd) {
                followBatch();
                lowerBound = extend(lowerBound, edgeCost);
                layerEnd = tree.size();
            } else if (batch.size >= EdgeBatch.FULL) {
                followBatch();
            }
        }
        return exhausted();
    }

    private void followBatch() {
        int fresh = tree.size();
        tree.reachAll(batch);
        for (int i = 0; i < batch.size; i++) {
            if (batch.costs[i] != edgeCost && edgeSeen) {
                throw new UnequalCostsException(edgeCost, batch.costs[i]);
            }
            edgeCost = batch.costs[i];
            edgeSeen = true;
            tree.reparent(fresh, batch.sources[i]);
            fresh = Math.max(fresh, batch.nodes[i] + 1);
        }
        batch.size = 0;
    }

    @Override
    long stored() {
        return tree.size();
    }

    @Override
    long bytes() {
        return tree.bytes();
    }
}
