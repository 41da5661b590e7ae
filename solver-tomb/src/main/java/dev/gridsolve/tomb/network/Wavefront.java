package dev.gridsolve.tomb.network;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.MinHeap;
import java.util.Arrays;

/**
 * The costs and the queue of a flood over numbered places, cheapest first. Steps of cost 1 arrive in order by
 * themselves and skip the heap, so that plain floor floods at the speed of a breadth-first search.
 */
final class Wavefront {
    static final long UNREACHED = Long.MAX_VALUE;
    static final int NONE = -1;

    final long[] costs;

    private final MinHeap heap = new MinHeap();
    private IntList current = new IntList();
    private IntList following = new IntList();
    private int taken;
    private long front = -2;

    Wavefront(int places) {
        costs = new long[places];
        Arrays.fill(costs, UNREACHED);
    }

    /** Returns whether the cost is the place's best so far. */
    boolean offer(int place, long cost) {
        if (cost >= costs[place]) {
            return false;
        }
        costs[place] = cost;
        if (cost == front + 1) {
            following.add(place);
        } else {
            heap.push(cost, place);
        }
        return true;
    }

    /** The cheapest place not yet taken, or {@link #NONE}. All later offers must cost more. */
    int take() {
        while (taken == current.size()) {
            if (following.isEmpty() && heap.isEmpty()) {
                return NONE;
            }
            advance();
        }
        return current.get(taken++);
    }

    /** Empties the queue. The costs stay. */
    void abandon() {
        heap.clear();
        current.clear();
        following.clear();
        taken = 0;
        front = -2;
    }

    private void advance() {
        front = following.isEmpty() ? heap.minKey() : front + 1;
        IntList spent = current;
        current = following;
        following = spent;
        following.clear();
        taken = 0;
        while (!heap.isEmpty() && heap.minKey() == front) {
            int place = (int) heap.pop();
            if (costs[place] == front) {
                current.add(place);
            }
        }
    }
}
