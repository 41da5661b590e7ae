package dev.gridsolve.order.local;

import dev.gridsolve.order.model.Instance;

/**
 * The descent for weighted tours, after Silva, Subramanian, Vidal and Ochi (2012): reversing a stretch, moving a
 * short one either way round, and swapping long ones. A move delays all that follows it, so it is priced by
 * joining up the stretches that it leaves whole, each in constant time.
 */
final class LatencyDescent extends Descent {
    private static final int LONGEST_MOVED = 3;

    // Running sums up to each position: of weights, of weights times arrival, and the same for the way back.
    private final long[] weights;
    private final long[] waiting;
    private final long[] waitingBackward;

    // The tour that is being joined up.
    private int last;
    private long time;
    private long cost;

    LatencyDescent(Instance problem, TourArray tour) {
        super(problem, tour);
        weights = new long[tour.length + 1];
        waiting = new long[tour.length + 1];
        waitingBackward = new long[tour.length + 1];
    }

    @Override
    long measure() {
        for (int position = 1; position <= tour.length; position++) {
            // The length counts as the wait of a finish that weighs 1.
            long weight = position == tour.length ? 1 : problem.weights[tour.nodes[position]];
            weights[position] = weights[position - 1] + weight;
            waiting[position] = waiting[position - 1] + weight * tour.forward[position];
            waitingBackward[position] = waitingBackward[position - 1] + weight * tour.backward[position];
        }
        return waiting[tour.length];
    }

    @Override
    int workPerStep() {
        return 2000;
    }

    @Override
    boolean improveAt(int position) {
        for (int group : nearestTo(position)) {
            int near = tour.positionOf(group);
            if (tryReversals(position, near)
                    || tryShortMoves(position, near)
                    || tryLongSwaps(position, tour.before(near))
                    || tryOtherNodes(position, tour.before(near))) {
                return true;
            }
        }
        return tryOtherNodes(position, position - 1);
    }

    @Override
    boolean gainsByReversing(int cut, int end) {
        keepUpTo(cut);
        join(cut, end, true);
        return improvesWithRestAfter(end);
    }

    /** Brings a short stretch that has the position at one end to just before or just after a near one. */
    private boolean tryShortMoves(int position, int near) {
        int beforeNear = tour.before(near);
        for (int count = 1; count <= LONGEST_MOVED; count++) {
            if (tryMove(position - count, position, beforeNear, false)
                    || tryMove(position - 1, position - 1 + count, near, false)
                    || (count > 1 && tryMove(position - count, position, near, true))
                    || (count > 1 && tryMove(position - 1, position - 1 + count, beforeNear, true))) {
                return true;
            }
        }
        return false;
    }

    private boolean tryLongSwaps(int first, int second) {
        if (tour.cost(tour.nodes[first], tour.nodes[second + 1]) >= tour.costAfter(first)) {
            return false;
        }
        for (int group : nearestTo(second)) {
            int third = tour.before(tour.positionOf(group));
            if (tryMove(Math.min(first, second), Math.max(first, second), third, false)) {
                return true;
            }
        }
        return false;
    }

    /** Moves the stretch after position {@code cut} up to {@code end} into the arc after {@code target}. */
    private boolean tryMove(int cut, int end, int target, boolean reversed) {
        if (cut < 0 || end >= tour.length || (cut <= target && target <= end)) {
            return false;
        }
        keepUpTo(Math.min(cut, target));
        join(end, target, false);
        join(cut, end, reversed);
        join(target, cut, false);
        if (!improvesWithRestAfter(Math.max(end, target))) {
            return false;
        }
        if (reversed) {
            reverse(cut, end);
        }
        swap(cut, end, target);
        return true;
    }

    private boolean tryOtherNodes(int position, int target) {
        int[] choices = choicesAt(position);
        for (int i = 0; i < choices.length && choices.length > 1; i++) {
            keepUpTo(Math.min(position - 1, target));
            join(position, target, false);
            time += tour.cost(last, choices[i]);
            cost += problem.weights[choices[i]] * time;
            last = choices[i];
            join(target, position - 1, false);
            if (improvesWithRestAfter(Math.max(position, target))) {
                move(position, choices[i], target);
                return true;
            }
        }
        return false;
    }

    private void keepUpTo(int position) {
        last = tour.nodes[position];
        time = tour.forward[position];
        cost = waiting[position];
    }

    /** Appends the nodes after position {@code cut} up to {@code end}, if there are any. */
    private void join(int cut, int end, boolean reversed) {
        if (end <= cut) {
            return;
        }
        long weight = weights[end] - weights[cut];
        time += tour.cost(last, tour.nodes[reversed ? end : cut + 1]);
        if (reversed) {
            cost += (time + tour.backward[end]) * weight - (waitingBackward[end] - waitingBackward[cut]);
            time += tour.backward[end] - tour.backward[cut + 1];
        } else {
            cost += (time - tour.forward[cut + 1]) * weight + (waiting[end] - waiting[cut]);
            time += tour.forward[end] - tour.forward[cut + 1];
        }
        last = tour.nodes[reversed ? cut + 1 : end];
    }

    private boolean improvesWithRestAfter(int position) {
        join(position, tour.length, false);
        return cost < waiting[tour.length];
    }
}
