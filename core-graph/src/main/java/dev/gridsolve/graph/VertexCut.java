package dev.gridsolve.graph;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Smallest sets of nodes that part some nodes of an undirected graph from others (Ford and Fulkerson 1956). */
public final class VertexCut {
    private static final int UNLIMITED = 1 << 20;

    private final int nodes;

    /** Each node is split into an entry, {@code 2 * node}, and an exit. Arc {@code 2 * node} joins the two. */
    private final IntList tails = new IntList();

    private final IntList capacities = new IntList();
    private @Nullable Adjacency leaving;
    private final Flood flood;

    /**
     * Starts a graph with no edges.
     *
     * @param cuttable the nodes that may be in a cut
     */
    public VertexCut(int nodes, IntPredicate cuttable) {
        this.nodes = nodes;
        flood = new Flood(2 * nodes);
        for (int node = 0; node < nodes; node++) {
            addArc(2 * node, 2 * node + 1, cuttable.test(node) ? 1 : UNLIMITED);
        }
    }

    /** All edges come before the first cut. */
    public void addEdge(int one, int other) {
        addArc(2 * one + 1, 2 * other, UNLIMITED);
        addArc(2 * other + 1, 2 * one, UNLIMITED);
    }

    /**
     * The nodes on the sources' side of the smallest cut that lies nearest to them, without the cut itself. Sources and
     * sinks can be in the cut. Empty if it has more nodes than the limit.
     */
    public Optional<BitSet> nearSide(BitSet sources, BitSet sinks, int limit) {
        int[] room = capacities.toArray();
        int[] entries = sources.stream().map(node -> 2 * node).toArray();
        for (int flow = 0; flow <= limit; flow++) {
            int end = search(entries, sinks, room);
            if (end == NONE) {
                return Optional.of(IntStream.range(0, nodes)
                        .filter(node -> flood.reached(2 * node + 1))
                        .collect(BitSet::new, BitSet::set, BitSet::or));
            }
            for (int arc = flood.entry(end); arc != NONE; arc = flood.entry(tails.get(arc))) {
                room[arc]--;
                room[arc ^ 1]++;
            }
        }
        return Optional.empty();
    }

    private int search(int[] entries, BitSet sinks, int[] room) {
        if (leaving == null) {
            leaving = Adjacency.byKey(tails.toArray(), 2 * nodes);
        }
        flood.startAt(entries);
        for (int half = flood.next(); half != NONE; half = flood.next()) {
            if (half % 2 == 1 && sinks.get(half / 2)) {
                return half;
            }
            for (int way = 0; way < leaving.degree(half); way++) {
                int arc = leaving.successor(half, way);
                if (room[arc] > 0) {
                    flood.reach(tails.get(arc ^ 1), arc);
                }
            }
        }
        return NONE;
    }

    private void addArc(int from, int to, int capacity) {
        tails.add(from);
        capacities.add(capacity);
        tails.add(to);
        capacities.add(0);
    }
}
