package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.StateTable;
import java.util.Arrays;

/**
 * IDA* (Korf 1985), on an explicit stack. A transposition table (Reinefeld and Marsland 1994) keeps the many equal
 * routes of a grid from taking exponential time. Once it has grown, only a state below which there was real work enters
 * it: so it stays small enough to be quick, and a state that it lacks is cheap to search again.
 */
final class IterativeDeepening extends SearchRun implements PackedSpace.Edges {
    private static final int MAX_REMEMBERED = 1 << 20;
    private static final int BYTES_PER_REMEMBERED = 64;
    private static final int ALWAYS_REMEMBERED = 1 << 14;
    /** The expansions below any later state that earn it a place in the table. */
    private static final int WORTH_REMEMBERING = 16;

    private final int capacity;
    private final StateTable remembered = new StateTable();
    private long[] cheapestVisit = new long[32];
    private long[] boundOfVisit = new long[32];

    // States within the bound that wait for a visit, the last first.
    private long[] waitingStates = new long[32];
    private long[] waitingCosts = new long[32];
    private int[] waitingDepths = new int[32];
    private int waiting;

    // The path to the state being expanded, by depth.
    private long[] path = new long[32];
    private long[] pathCosts = new long[32];
    private long[] expandedOnEntry = new long[32];
    private int depth;
    /** The path's states above this depth have been offered to the table. */
    private int rememberedDepth;

    private long cameFrom;
    private long nextBound;

    IterativeDeepening(PackedSpace space, Budget budget) {
        super(space, budget);
        int room = MAX_REMEMBERED;
        while (room > 0 && !budget.fits(2L * BYTES_PER_REMEMBERED * room)) {
            room /= 2;
        }
        capacity = room;
    }

    @Override
    Outcome<PackedPath> search() {
        long start = space.start();
        for (lowerBound = Math.max(0, space.estimate(start));
                lowerBound != PackedSpace.HOPELESS;
                lowerBound = nextBound) {
            nextBound = PackedSpace.HOPELESS;
            push(start, 0, 0);
            while (waiting > 0) {
                if (!enterNext()) {
                    continue;
                }
                if (space.isGoal(path[depth])) {
                    return found(Arrays.copyOf(path, depth + 1), pathCosts[depth]);
                }
                if (!mayExpand()) {
                    return stopped();
                }
                expand();
            }
        }
        return exhausted();
    }

    @Override
    public void add(long next, long edgeCost, int move) {
        long cost = extend(pathCosts[depth], edgeCost);
        if (next == cameFrom || (edgeCost == 0 && isOnPath(next, rememberedDepth, depth + 1))) {
            return;
        }
        long estimate = Math.max(0, space.estimate(next));
        if (estimate <= lowerBound - cost) {
            push(next, cost, depth + 1);
        } else if (estimate < nextBound - cost && isWorthVisiting(next, cost, depth + 1)) {
            nextBound = cost + estimate;
        }
    }

    /** Makes the last waiting state the end of the path, unless it has had as good a visit. */
    private boolean enterNext() {
        long state = waitingStates[--waiting];
        long cost = waitingCosts[waiting];
        depth = waitingDepths[waiting];
        rememberedDepth = Math.min(rememberedDepth, depth);
        if (!isWorthVisiting(state, cost, depth)) {
            return false;
        }
        if (depth == path.length) {
            path = Arrays.copyOf(path, Capacity.doubled(depth));
            pathCosts = Arrays.copyOf(pathCosts, path.length);
            expandedOnEntry = Arrays.copyOf(expandedOnEntry, path.length);
        }
        path[depth] = state;
        pathCosts[depth] = cost;
        expandedOnEntry[depth] = expanded();
        return true;
    }

    private void expand() {
        int worth = remembered.size() < ALWAYS_REMEMBERED ? 0 : WORTH_REMEMBERING;
        while (rememberedDepth <= depth && expanded() - expandedOnEntry[rememberedDepth] > worth) {
            remember(path[rememberedDepth], pathCosts[rememberedDepth]);
            rememberedDepth++;
        }
        cameFrom = path[Math.max(depth - 1, 0)];
        space.expand(path[depth], this);
    }

    /** While there is room the table ends a walk in circles, and after that a look at the path does. */
    private boolean isWorthVisiting(long state, long cost, int atDepth) {
        int entry = remembered.find(state);
        if (entry >= 0) {
            return cost < cheapestVisit[entry] || (cost == cheapestVisit[entry] && boundOfVisit[entry] != lowerBound);
        }
        return !isTableFull() || !isOnPath(state, 0, atDepth);
    }

    private boolean isOnPath(long state, int fromDepth, int toDepth) {
        for (int i = toDepth - 1; i >= fromDepth; i--) {
            if (path[i] == state) {
                return true;
            }
        }
        return false;
    }

    private void remember(long state, long cost) {
        int fresh = remembered.size();
        int entry = isTableFull() ? remembered.find(state) : remembered.intern(state);
        if (entry == cheapestVisit.length) {
            cheapestVisit = Arrays.copyOf(cheapestVisit, Capacity.doubled(entry));
            boundOfVisit = Arrays.copyOf(boundOfVisit, cheapestVisit.length);
        }
        if (entry == fresh || (entry >= 0 && cost <= cheapestVisit[entry])) {
            cheapestVisit[entry] = cost;
            boundOfVisit[entry] = lowerBound;
        }
    }

    private boolean isTableFull() {
        return remembered.size() == capacity;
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

    @Override
    long stored() {
        return remembered.size();
    }

    @Override
    long bytes() {
        return remembered.bytes()
                + Long.BYTES * (2L * cheapestVisit.length + 3L * (waitingStates.length + path.length));
    }
}
