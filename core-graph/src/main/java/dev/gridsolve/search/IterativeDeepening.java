package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.StateTable;
import java.util.Arrays;

/**
 * IDA*, on an explicit stack. A table of bounded size remembers the cheapest visit to the first states met: without it
 * the many equal routes of a grid take exponential time. Other states are only kept from repeating on the path.
 */
final class IterativeDeepening extends SearchRun implements PackedSpace.Edges {
    private static final int MAX_REMEMBERED = 1 << 20;
    private static final int BYTES_PER_REMEMBERED = 64;

    private final Budget budget;
    private final StateTable remembered = new StateTable();
    private long[] cheapestVisit = new long[32];
    private long[] boundOfVisit = new long[32];

    // States that wait for a visit, the last first.
    private long[] waitingStates = new long[32];
    private long[] waitingCosts = new long[32];
    private int[] waitingDepths = new int[32];
    private int waiting;

    private long[] path = new long[32];
    private int depth;
    private long cost;

    IterativeDeepening(PackedSpace space, Budget budget) {
        super(space, budget);
        this.budget = budget;
    }

    @Override
    Outcome<PackedPath> search() {
        while (lowerBound != PackedSpace.HOPELESS) {
            long nextBound = PackedSpace.HOPELESS;
            push(space.start(), 0, 0);
            while (waiting > 0) {
                long state = pop();
                if (!worthVisiting(state)) {
                    continue;
                }
                long estimate = Math.max(0, space.estimate(state));
                long total = estimate == PackedSpace.HOPELESS ? estimate : extend(cost, estimate);
                if (total > lowerBound) {
                    nextBound = Math.min(nextBound, total);
                } else if (space.isGoal(state)) {
                    return found(Arrays.copyOf(path, depth + 1), cost);
                } else if (mayExpand()) {
                    space.expand(state, this);
                } else {
                    return stopped();
                }
            }
            lowerBound = nextBound;
        }
        return exhausted();
    }

    @Override
    public void add(long next, long edgeCost, int move) {
        push(next, extend(cost, edgeCost), depth + 1);
    }

    private boolean worthVisiting(long state) {
        int entry = remembered.find(state);
        if (entry < 0) {
            if (remembered.size() == MAX_REMEMBERED || !budget.fits(2L * BYTES_PER_REMEMBERED * remembered.size())) {
                return !onPath(state);
            }
            entry = remember(state);
        } else if (cost > cheapestVisit[entry] || (cost == cheapestVisit[entry] && boundOfVisit[entry] == lowerBound)) {
            return false;
        }
        cheapestVisit[entry] = cost;
        boundOfVisit[entry] = lowerBound;
        return true;
    }

    private int remember(long state) {
        int entry = remembered.intern(state);
        if (entry == cheapestVisit.length) {
            cheapestVisit = Arrays.copyOf(cheapestVisit, Capacity.doubled(entry));
            boundOfVisit = Arrays.copyOf(boundOfVisit, cheapestVisit.length);
        }
        return entry;
    }

    private boolean onPath(long state) {
        for (int i = depth - 1; i >= 0; i--) {
            if (path[i] == state) {
                return true;
            }
        }
        return false;
    }

    private void push(long state, long pathCost, int pathDepth) {
        if (waiting == waitingStates.length) {
            waitingStates = Arrays.copyOf(waitingStates, Capacity.doubled(waiting));
            waitingCosts = Arrays.copyOf(waitingCosts, waitingStates.length);
            waitingDepths = Arrays.copyOf(waitingDepths, waitingStates.length);
        }
        waitingStates[waiting] = state;
        waitingCosts[waiting] = pathCost;
        waitingDepths[waiting++] = pathDepth;
    }

    /** Makes the last waiting state the end of the path. */
    private long pop() {
        cost = waitingCosts[--waiting];
        depth = waitingDepths[waiting];
        if (depth == path.length) {
            path = Arrays.copyOf(path, Capacity.doubled(depth));
        }
        path[depth] = waitingStates[waiting];
        return path[depth];
    }

    @Override
    long stored() {
        return remembered.size();
    }

    @Override
    long bytes() {
        return remembered.bytes() + Long.BYTES * (2L * cheapestVisit.length + 3L * waitingStates.length + path.length);
    }
}
