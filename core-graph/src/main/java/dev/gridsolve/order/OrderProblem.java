package dev.gridsolve.order;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.model.Instance;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Targets to visit once each, starting from node 0. Costs need be neither symmetric nor obey the triangle inequality.
 * A problem is immutable, and copies the arrays that it is given.
 */
public final class OrderProblem {
    /** The cost of an arc that cannot be taken. */
    public static final int FORBIDDEN = Instance.FORBIDDEN;

    /** The most nodes that a problem may have, the start included. */
    public static final int MAX_NODES = 8192;

    /** No order may be able to cost more, which leaves room in a {@code long} for bounds and penalties. */
    private static final long MAX_TOTAL = 1L << 50;

    private static final long MAX_WEIGHT = 50_000_000;

    final Instance instance;

    private OrderProblem(int[][] costs, int[] groupOf, int[] weights) {
        instance = new Instance(costs, groupOf, weights);
        for (int node = 0; node < costs.length; node++) {
            require(
                    weights[node] == weights[instance.members[groupOf[node]][0]],
                    "the nodes of a group must weigh the same");
        }
        require(instance.totalWeight <= MAX_WEIGHT, "the weights may add up to at most " + MAX_WEIGHT);
        require(
                !instance.isWeighted() || instance.longestTour() <= MAX_TOTAL / (1 + instance.totalWeight),
                "costs times weights are too large");
    }

    /** A tour that returns to the start. {@code costs[from][to]} is 0 or more; the diagonal is ignored. */
    public static OrderProblem closed(int[][] costs) {
        int size = costs.length;
        require(size >= 1 && size <= MAX_NODES, "there must be from 1 to " + MAX_NODES + " nodes");
        int[][] copy = new int[size][];
        int[] groupOf = new int[size];
        for (int node = 0; node < size; node++) {
            require(costs[node].length == size, "the cost matrix must be square");
            copy[node] = costs[node].clone();
            copy[node][node] = size == 1 ? 0 : FORBIDDEN;
            requireNoNegative(copy[node], "costs cannot be negative");
            groupOf[node] = node;
        }
        return new OrderProblem(copy, groupOf, new int[size]);
    }

    /** A route that ends at whichever target comes last. */
    public static OrderProblem open(int[][] costs) {
        OrderProblem problem = closed(costs);
        for (int[] row : problem.instance.costs) {
            row[0] = 0;
        }
        return problem;
    }

    /**
     * Ending at a node costs this much, or is {@link #FORBIDDEN}, in place of any earlier rule for the end. The start's
     * entry counts only if there is no target.
     */
    public OrderProblem withFinishCosts(int[] finishCosts) {
        requireOnePerNode(finishCosts, "finish cost");
        int[][] copy = new int[size()][];
        for (int node = 0; node < size(); node++) {
            copy[node] = instance.costs[node].clone();
            copy[node][0] = finishCosts[node];
        }
        return new OrderProblem(copy, instance.groupOf, instance.weights);
    }

    /** The route must end at this target. */
    public OrderProblem endingAt(int node) {
        require(node > 0 && node < size(), "the end must be a target");
        int[] finishCosts = new int[size()];
        Arrays.fill(finishCosts, FORBIDDEN);
        finishCosts[node] = 0;
        return withFinishCosts(finishCosts);
    }

    /** Exactly one node of each group is visited. The start is alone in group 0; the rest count from 1, with no gap. */
    public OrderProblem withGroups(int[] groupOfNode) {
        requireOnePerNode(groupOfNode, "group");
        BitSet groups = new BitSet();
        for (int node = 0; node < size(); node++) {
            require((node == 0) == (groupOfNode[node] == 0), "the start must be alone in group 0");
            groups.set(Math.min(groupOfNode[node], size()));
        }
        require(groups.cardinality() == groups.length(), "groups must be numbered with no gap");
        return new OrderProblem(instance.costs, groupOfNode.clone(), instance.weights);
    }

    /** Each visited node adds its weight times the length travelled up to it. The start's weight has no effect. */
    public OrderProblem withWeights(int[] weightOfNode) {
        requireOnePerNode(weightOfNode, "weight");
        return new OrderProblem(instance.costs, instance.groupOf, weightOfNode.clone());
    }

    /** The number of nodes, the start included. */
    public int size() {
        return instance.size();
    }

    /** The number of nodes in an order: one for each group but the start's. */
    public int targets() {
        return instance.targets();
    }

    /**
     * What it costs to visit these nodes after the start.
     *
     * @throws IllegalArgumentException unless the order has one node of each group and takes no forbidden arc
     */
    public long cost(List<Integer> order) {
        require(order.size() == targets(), "an order must have " + targets() + " nodes");
        int[] tour = new int[targets() + 1];
        boolean[] seen = new boolean[targets() + 1];
        for (int i = 0; i < order.size(); i++) {
            int node = order.get(i);
            require(node > 0 && node < size() && !seen[instance.groupOf[node]], "an order must visit each target once");
            seen[instance.groupOf[node]] = true;
            tour[i + 1] = node;
        }
        long cost = instance.tourCost(tour);
        require(cost != Incumbent.INFINITE, "the order takes a forbidden arc");
        return cost;
    }

    private void requireOnePerNode(int[] values, String noun) {
        require(values.length == size(), "there must be one " + noun + " for each node");
        requireNoNegative(values, "a " + noun + " cannot be negative");
    }

    private static void requireNoNegative(int[] values, String message) {
        for (int value : values) {
            require(value >= 0, message);
        }
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
