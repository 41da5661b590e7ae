package dev.gridsolve.graph;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.MinHeap;
import java.util.Arrays;

/**
 * The books of a cheapest-first search (Dijkstra 1959), whose loop the caller keeps as for a {@link Flood}. Steps of
 * cost 1 arrive in order by themselves and skip the heap, so plain floor is searched at the speed of a flood.
 */
public final class Dijkstra {
    public static final long UNREACHED = Long.MAX_VALUE;

    private final long[] costs;
    private final int[] entries;
    private final IntList reached = new IntList();
    private final MinHeap heap = new MinHeap();
    private IntList current = new IntList();
    private IntList following = new IntList();
    private int taken;

    /** The cost of the nodes in {@link #current}. */
    private long front = Long.MIN_VALUE;

    public Dijkstra(int nodes) {
        costs = new long[nodes];
        entries = new int[nodes];
        Arrays.fill(costs, UNREACHED);
    }

    /** Forgets the last search, and begins one from any number of sources. More can be {@linkplain #reach reached}. */
    public Dijkstra startAt(int... sources) {
        while (!reached.isEmpty()) {
            costs[reached.removeLast()] = UNREACHED;
        }
        heap.clear();
        current.clear();
        following.clear();
        taken = 0;
        front = Long.MIN_VALUE;
        for (int source : sources) {
            reach(source, 0, NONE);
        }
        return this;
    }

    /**
     * Offers a way to a node, for no less than the last node taken cost. Returns whether it is the best so far.
     *
     * @param entry what to remember of the way there: a parent, an arc or a move
     */
    public boolean reach(int node, long cost, int entry) {
        if (cost >= costs[node]) {
            return false;
        }
        if (costs[node] == UNREACHED) {
            reached.add(node);
        }
        costs[node] = cost;
        entries[node] = entry;
        if (cost == front + 1) {
            following.add(node);
        } else if (cost == front) {
            current.add(node);
        } else {
            heap.push(cost, node);
        }
        return true;
    }

    /** The cheapest node not yet taken, or {@link Digraph#NONE}. */
    public int next() {
        while (true) {
            while (taken < current.size()) {
                int node = current.get(taken++);
                if (costs[node] == front) {
                    return node;
                }
            }
            if (following.isEmpty() && heap.isEmpty()) {
                return NONE;
            }
            advance();
        }
    }

    /** The cheapest way so far, which is final once the node has been taken; or {@link #UNREACHED}. */
    public long cost(int node) {
        return costs[node];
    }

    /** As it was given with that way; {@link Digraph#NONE} for a source. */
    public int entry(int node) {
        return entries[node];
    }

    private void advance() {
        front = following.isEmpty() ? heap.minKey() : front + 1;
        IntList spent = current;
        current = following;
        following = spent;
        following.clear();
        taken = 0;
        while (!heap.isEmpty() && heap.minKey() == front) {
            current.add((int) heap.pop());
        }
    }
}
