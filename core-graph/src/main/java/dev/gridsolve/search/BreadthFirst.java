package dev.gridsolve.search;

/** Breadth-first search. Nodes are numbered in order of discovery, so the tree is its own queue. */
final class BreadthFirst extends SearchRun implements PackedSpace.Edges {
    private final SearchTree tree = new SearchTree();
    private long edgeCost;
    private boolean edgeSeen;
    private int current;

    BreadthFirst(PackedSpace space, Budget budget) {
        super(space, budget);
    }

    @Override
    Outcome<PackedPath> search() {
        tree.reach(space.start(), SearchTree.NO_PARENT);
        for (int layerEnd = 1; current < tree.size(); current++) {
            if (current == layerEnd) {
                lowerBound = extend(lowerBound, edgeCost);
                layerEnd = tree.size();
            }
            // Tested here and not on discovery: by now every edge of a shorter path has had its cost checked.
            long state = tree.state(current);
            if (space.isGoal(state)) {
                return found(tree.statesTo(current), lowerBound);
            }
            if (!mayExpand()) {
                return stopped();
            }
            space.expand(state, this);
        }
        return exhausted();
    }

    @Override
    public void add(long next, long cost, int move) {
        if (cost != edgeCost && edgeSeen) {
            throw new UnequalCostsException(edgeCost, cost);
        }
        edgeCost = cost;
        edgeSeen = true;
        tree.reach(next, current);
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
