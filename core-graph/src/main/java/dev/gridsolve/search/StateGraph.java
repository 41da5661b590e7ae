package dev.gridsolve.search;

import dev.gridsolve.collect.IntList;
import java.util.BitSet;
import java.util.Optional;

/**
 * The states that a space can reach, with all their edges, to ask from which of them a goal can still be reached. Nodes
 * are numbered breadth first from the start, which is 0. Goals and hopeless states are not expanded.
 */
public final class StateGraph {
    private static final int NO_EDGE = -1;

    private final PackedSpace space;
    private final SearchTree tree = new SearchTree();
    private final BitSet goals = new BitSet();
    private final PackedSpace.Edges recorder = (next, cost, move) -> record(next);
    // The edges into each node, as a linked list.
    private final IntList newestEdges = new IntList();
    private final IntList olderEdges = new IntList();
    private final IntList sources = new IntList();

    private int expanded;

    public StateGraph(PackedSpace space) {
        this.space = space;
        tree.reach(space.start(), SearchTree.NO_PARENT);
        newestEdges.add(NO_EDGE);
    }

    /**
     * Explores further, and can be called again with a new budget.
     *
     * @return what stopped it; empty once the graph is complete
     */
    public Optional<Stop> explore(Budget budget) {
        for (; expanded < tree.size(); expanded++) {
            if (expanded % 256 == 0 && !budget.fits(bytes())) {
                return Optional.of(Stop.MEMORY);
            }
            if (!budget.spend()) {
                return Optional.of(budget.stop());
            }
            long state = tree.state(expanded);
            if (space.isGoal(state)) {
                goals.set(expanded);
            } else if (space.estimate(state) != PackedSpace.HOPELESS) {
                space.expand(state, recorder);
            }
        }
        return Optional.empty();
    }

    public int size() {
        return tree.size();
    }

    public long state(int node) {
        return tree.state(node);
    }

    public boolean hasGoal() {
        return !goals.isEmpty();
    }

    /** A path of the fewest moves from the start. */
    public PackedPath pathTo(int node) {
        return new PackedPath(space, tree.statesTo(node));
    }

    /**
     * The nodes from which no goal can be reached. This is a proof for a graph that is not complete too: whatever leads
     * to a state that is still unexplored is left out.
     */
    public BitSet doomed() {

        BitSet doomed = new BitSet();
        doomed.set(0, expanded);
        doomed.andNot(goals);
        IntList saved = new IntList();
        for (int node = doomed.nextClearBit(0); node < size(); node = doomed.nextClearBit(node + 1)) {
            saved.add(node);
        }
        while (!saved.isEmpty()) {
            for (int edge = newestEdges.get(saved.removeLast()); edge != NO_EDGE; edge = olderEdges.get(edge)) {
                if (doomed.get(sources.get(edge))) {
                    doomed.clear(sources.get(edge));
                    saved.add(sources.get(edge));
                }
            }
        }
        return doomed;
    }

    private void record(long next) {
        int node = tree.reach(next, expanded);
        if (node == newestEdges.size()) {
            newestEdges.add(NO_EDGE);
        }
        olderEdges.add(newestEdges.get(node));
        newestEdges.set(node, sources.size());
        sources.add(expanded);
    }

    /** A list may have twice the room that it uses, and {@link #doomed()} needs one more for the nodes. */
    private long bytes() {
        return tree.bytes() + space.bytes() + 4L * Integer.BYTES * ((long) size() + sources.size());
    }
}
