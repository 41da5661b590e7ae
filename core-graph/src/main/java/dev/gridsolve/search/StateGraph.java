package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * The states that a space can reach, with all their edges, to ask from which of them a goal can still be reached. Nodes
 * are numbered breadth first from the start, which is 0. Goals and hopeless states are not expanded.
 */
public final class StateGraph {
    private final PackedSpace space;
    private final SearchTree tree = new SearchTree();
    private final BitSet goals = new BitSet();
    private final PackedSpace.Edges recorder = (next, cost, move) -> record(next);
    /** The edges of a node end here and begin where those of the node before end. */
    private int[] edgeEnds = new int[32];

    private int[] targets = new int[32];
    private int edges;
    private int expanded;

    public StateGraph(PackedSpace space) {
        this.space = space;
        tree.reach(space.start(), SearchTree.NO_PARENT);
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
            if (expanded == edgeEnds.length) {
                edgeEnds = Arrays.copyOf(edgeEnds, Capacity.doubled(expanded));
            }
            edgeEnds[expanded] = edges;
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
        int[] sourceEnds = new int[size()];
        int[] sources = sourcesByTarget(sourceEnds);
        BitSet doomed = new BitSet();
        doomed.set(0, expanded);
        doomed.andNot(goals);
        int[] saved = new int[size()];
        int count = 0;
        for (int node = doomed.nextClearBit(0); node < size(); node = doomed.nextClearBit(node + 1)) {
            saved[count++] = node;
        }
        for (int i = 0; i < count; i++) {
            int node = saved[i];
            for (int edge = node == 0 ? 0 : sourceEnds[node - 1]; edge < sourceEnds[node]; edge++) {
                if (doomed.get(sources[edge])) {
                    doomed.clear(sources[edge]);
                    saved[count++] = sources[edge];
                }
            }
        }
        return doomed;
    }

    /** Turns every edge round, by a counting sort that leaves each node's end in {@code ends}. */
    private int[] sourcesByTarget(int[] ends) {
        for (int edge = 0; edge < edges; edge++) {
            ends[targets[edge]]++;
        }
        for (int node = 0, begin = 0; node < ends.length; node++) {
            int count = ends[node];
            ends[node] = begin;
            begin += count;
        }
        int[] sources = new int[edges];
        for (int node = 0, edge = 0; node < expanded; node++) {
            for (; edge < edgeEnds[node]; edge++) {
                sources[ends[targets[edge]]++] = node;
            }
        }
        return sources;
    }

    private void record(long next) {
        if (edges == targets.length) {
            targets = Arrays.copyOf(targets, Capacity.doubled(edges));
        }
        targets[edges++] = tree.reach(next, expanded);
    }

    /** Includes the room that {@link #doomed()} will need. */
    private long bytes() {
        return tree.bytes() + space.bytes() + Integer.BYTES * (3L * edgeEnds.length + 2L * targets.length);
    }
}
