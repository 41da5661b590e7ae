package dev.gridsolve.order.local;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.order.model.Instance;
import java.util.Arrays;

/**
 * A tour under local search, with running sums that price a move in constant time. The start stands at position 0 and
 * again after the last target. A forbidden arc is allowed, at a cost above that of any true tour.
 */
final class TourArray {
    /** The number of arcs, which is also the position of the return to the start. */
    final int length;

    final int[] nodes;
    private final int[][] costs;
    private final int[] groupOf;
    private final long penalty;
    private final int[] positionOfGroup;

    /** The cost from the start to each position, and of the same stretch walked backwards. */
    final long[] forward;

    final long[] backward;
    private final int[] scratch;

    TourArray(Instance problem, long penalty) {
        this.penalty = penalty;
        costs = problem.costs;
        groupOf = problem.groupOf;
        length = problem.members.length;
        nodes = new int[length + 1];
        positionOfGroup = new int[length];
        forward = new long[length + 1];
        backward = new long[length + 1];
        scratch = new int[length];
    }

    void set(int[] order) {
        System.arraycopy(order, 0, nodes, 0, length);
        update(0, length - 1);
    }

    void copyFrom(TourArray other) {
        System.arraycopy(other.nodes, 0, nodes, 0, length);
        System.arraycopy(other.positionOfGroup, 0, positionOfGroup, 0, length);
        System.arraycopy(other.forward, 0, forward, 0, length + 1);
        System.arraycopy(other.backward, 0, backward, 0, length + 1);
    }

    int[] toArray() {
        return Arrays.copyOf(nodes, length);
    }

    long cost(int from, int to) {
        int cost = costs[from][to];
        return cost == Instance.FORBIDDEN ? penalty : cost;
    }

    /** The cost of the arc that leaves a position. */
    long costAfter(int position) {
        return forward[position + 1] - forward[position];
    }

    int positionOf(int group) {
        return positionOfGroup[group];
    }

    int before(int position) {
        return (position == 0 ? length : position) - 1;
    }

    void reverse(int cut, int end) {
        IntList.reverse(nodes, cut + 1, end + 1);
        update(cut, end);
    }

    /** Swaps the nodes after position {@code cut} up to {@code middle} with those that follow, up to {@code end}. */
    void swap(int cut, int middle, int end) {
        System.arraycopy(nodes, cut + 1, scratch, 0, middle - cut);
        System.arraycopy(nodes, middle + 1, nodes, cut + 1, end - middle);
        System.arraycopy(scratch, 0, nodes, cut + 1 + end - middle, middle - cut);
        update(cut, end);
    }

    /** Visits another node of the same group. */
    void replace(int position, int node) {
        nodes[position] = node;
        update(position - 1, position);
    }

    private void update(int cut, int end) {
        long oldForward = forward[end + 1];
        long oldBackward = backward[end + 1];
        for (int position = cut; position <= end; position++) {
            positionOfGroup[groupOf[nodes[position]]] = position;
            forward[position + 1] = forward[position] + cost(nodes[position], nodes[position + 1]);
            backward[position + 1] = backward[position] + cost(nodes[position + 1], nodes[position]);
        }
        long forwardShift = forward[end + 1] - oldForward;
        long backwardShift = backward[end + 1] - oldBackward;
        for (int position = end + 2; position <= length; position++) {
            forward[position] += forwardShift;
            backward[position] += backwardShift;
        }
    }
}
