package dev.gridsolve.order.local;

import dev.gridsolve.order.model.Instance;
import dev.gridsolve.order.model.NearestGroups;
import dev.gridsolve.search.Budget;

/**
 * Improves a tour until no simple move helps. Only moves that join near groups are tried, and only around groups whose
 * arcs have changed.
 */
abstract sealed class Descent permits LengthDescent, LatencyDescent {
    private static final int NEIGHBOURS = 10;

    /** Steps between looks at the budget. Most descents, and the first of a small problem, end sooner. */
    private static final int PATIENCE = 512;

    final Instance problem;
    final TourArray tour;
    private final int[][] nearest;
    private final int[] pending;
    private final boolean[] isPending;
    private int pendingCount;
    private long steps;

    Descent(Instance problem, TourArray tour) {
        this.problem = problem;
        this.tour = tour;
        nearest = NearestGroups.of(problem, NEIGHBOURS);
        pending = new int[tour.length];
        isPending = new boolean[tour.length];
    }

    /** Makes one improving move that involves a position, if there is any. */
    abstract boolean improveAt(int position);

    /** Whether it pays to reverse the nodes after position {@code cut} up to {@code end}. */
    abstract boolean gainsByReversing(int cut, int end);

    /** Takes note that the tour has changed, and returns its cost. */
    abstract long measure();

    /** How long {@link #improveAt} takes, in the units of {@link #work}. */
    abstract int workPerStep();

    /** Descends, and returns the cost reached. */
    final long run(Budget budget) {
        long cost = measure();
        for (int step = 1; pendingCount > 0 && (step % PATIENCE != 0 || !budget.exhausted()); step++) {
            int group = pending[--pendingCount];
            isPending[group] = false;
            steps++;
            if (improveAt(tour.positionOf(group))) {
                mark(group);
                cost = measure();
            }
        }
        return cost;
    }

    /** A count of the arithmetic done, for sharing out effort without a clock. */
    final long work() {
        return steps * workPerStep();
    }

    /** Marks both ends of the arc that leaves a position as worth a look. */
    final void touch(int position) {
        mark(problem.groupOf[tour.nodes[position]]);
        mark(problem.groupOf[tour.nodes[position + 1]]);
    }

    final int[] nearestTo(int position) {
        return nearest[problem.groupOf[tour.nodes[position]]];
    }

    /** The nodes of the group at a position. */
    final int[] choicesAt(int position) {
        return problem.members[problem.groupOf[tour.nodes[position]]];
    }

    /** Swaps the two stretches that lie between the arcs after three positions, which may come in any order. */
    final void swap(int first, int second, int third) {
        touch(first);
        touch(second);
        touch(third);
        int cut = Math.min(first, Math.min(second, third));
        int end = Math.max(first, Math.max(second, third));
        tour.swap(cut, first + second + third - cut - end, end);
    }

    /** Makes a reversal that puts two positions side by side, if that pays. */
    final boolean tryReversals(int one, int other) {
        return tryReversal(one, other) || tryReversal(tour.before(one), tour.before(other));
    }

    private boolean tryReversal(int one, int other) {
        boolean gains = gainsByReversing(Math.min(one, other), Math.max(one, other));
        if (gains) {
            reverse(Math.min(one, other), Math.max(one, other));
        }
        return gains;
    }

    final void reverse(int cut, int end) {
        touch(cut);
        touch(end);
        tour.reverse(cut, end);
    }

    /** Moves the group at a position into the arc after {@code cut}, and visits it at the given node. */
    final void move(int position, int node, int cut) {
        tour.replace(position, node);
        swap(position - 1, position, cut);
    }

    private void mark(int group) {
        if (!isPending[group]) {
            isPending[group] = true;
            pending[pendingCount++] = group;
        }
    }
}
