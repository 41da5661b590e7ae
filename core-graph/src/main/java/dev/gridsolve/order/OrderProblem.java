package dev.gridsolve.order;

import java.util.Arrays;
import java.util.List;

/**
 * Targets to visit once each, starting from node 0. Costs need be neither symmetric nor obey the triangle inequality.
 * A problem is immutable, and copies the arrays that it is given.
 *
 * <p>Inside, every problem is a closed tour: the arc from a node back to the start stands for finishing there.
 */
public final class OrderProblem {
    /** The cost of an arc that cannot be taken. */
    public static final int FORBIDDEN = Integer.MAX_VALUE;

    /** The most nodes that a problem may have, the start included. */
    public static final int MAX_NODES = 8192;

    /** No order may be able to cost more, which leaves room in a {@code long} for bounds and penalties. */
    private static final long MAX_TOTAL = 1L << 50;

    private static final long MAX_WEIGHT = 50_000_000;

    final int[][] costs;
    final int[] groupOf;
    final int[][] members;
    final int[] weights;
    private final long totalWeight;

    private OrderProblem(int[][] costs, int[] groupOf, int[] weights) {
        this.costs = costs;
        this.groupOf = groupOf;
        this.members = membersOf(groupOf);
        this.weights = weights;
        for (int node = 0; node < costs.length; node++) {
            require(weights[node] == weights[members[groupOf[node]][0]], "the nodes of a group must weigh the same");
        }
        long total = 0;
        for (int group = 1; group < members.length; group++) {
            total += groupWeight(group);
        }
        totalWeight = total;
        require(totalWeight <= MAX_WEIGHT, "the weights may add up to at most " + MAX_WEIGHT);
        require(!isWeighted() || longestTour() <= MAX_TOTAL / (1 + totalWeight()), "costs times weights are too large");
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
        for (int[] row : problem.costs) {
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
            copy[node] = costs[node].clone();
            copy[node][0] = finishCosts[node];
        }
        return new OrderProblem(copy, groupOf, weights);
    }

    /** The route must end at this target. */
    public OrderProblem endingAt(int node) {
        require(node > 0 && node < size(), "the end must be a target");
        int[] finishCosts = new int[size()];
        Arrays.fill(finishCosts, FORBIDDEN);
        finishCosts[node] = 0;
        return withFinishCosts(finishCosts);
    }

    /** Exactly one node of each group is visited. The start is alone in group 0; the others count from 1, with no gap. */
    public OrderProblem withGroups(int[] groupOfNode) {
        requireOnePerNode(groupOfNode, "group");
        return new OrderProblem(costs, groupOfNode.clone(), weights);
    }

    /** Each visited node adds its weight times the length travelled up to it. The start's weight has no effect. */
    public OrderProblem withWeights(int[] weightOfNode) {
        requireOnePerNode(weightOfNode, "weight");
        return new OrderProblem(costs, groupOf, weightOfNode.clone());
    }

    /** The number of nodes, the start included. */
    public int size() {
        return costs.length;
    }

    /** The number of nodes in an order: one for each group but the start's. */
    public int targets() {
        return members.length - 1;
    }

    /**
     * What it costs to visit these nodes after the start.
     *
     * @throws IllegalArgumentException unless the order has one node of each group and takes no forbidden arc
     */
    public long cost(List<Integer> order) {
        require(order.size() == targets(), "an order must have " + targets() + " nodes");
        int[] tour = new int[members.length];
        boolean[] seen = new boolean[members.length];
        for (int i = 0; i < order.size(); i++) {
            int node = order.get(i);
            require(node > 0 && node < size() && !seen[groupOf[node]], "an order must visit each target once");
            seen[groupOf[node]] = true;
            tour[i + 1] = node;
        }
        long cost = tourCost(tour);
        require(cost != Incumbent.NONE, "the order takes a forbidden arc");
        return cost;
    }

    /** The cost of a tour that begins with node 0, or {@link Incumbent#NONE} if it takes a forbidden arc. */
    long tourCost(int[] tour) {
        long length = 0;
        long waiting = 0;
        for (int i = 0; i < tour.length; i++) {
            int to = i + 1 < tour.length ? tour[i + 1] : 0;
            int cost = costs[tour[i]][to];
            if (cost == FORBIDDEN) {
                return Incumbent.NONE;
            }
            length += cost;
            waiting += to == 0 ? 0 : weights[to] * length;
        }
        return length + waiting;
    }

    boolean allows(int from, int to) {
        return costs[from][to] != FORBIDDEN && groupOf[from] != groupOf[to];
    }

    /** The cheapest arc from each group to each other. */
    int[][] groupCosts() {
        int[][] cheapest = new int[members.length][members.length];
        for (int group = 0; group < members.length; group++) {
            int[] row = cheapest[group];
            Arrays.fill(row, FORBIDDEN);
            for (int from : members[group]) {
                for (int to = 0; to < size(); to++) {
                    row[groupOf[to]] = Math.min(row[groupOf[to]], costs[from][to]);
                }
            }
            row[group] = FORBIDDEN;
        }
        return cheapest;
    }

    boolean isWeighted() {
        return totalWeight() > 0;
    }

    int groupWeight(int group) {
        return group == 0 ? 0 : weights[members[group][0]];
    }

    long totalWeight() {
        return totalWeight;
    }

    /** What one unit of length costs while some groups wait, given as bit {@code group - 1} for each. */
    long rate(long waiting) {
        long rate = 1;
        for (long rest = waiting; rest != 0; rest &= rest - 1) {
            rate += groupWeight(Long.numberOfTrailingZeros(rest) + 1);
        }
        return rate;
    }

    /** No tour is longer than this. */
    long longestTour() {
        long total = 0;
        for (int[] group : members) {
            int dearest = 0;
            for (int node : group) {
                for (int cost : costs[node]) {
                    dearest = cost == FORBIDDEN ? dearest : Math.max(dearest, cost);
                }
            }
            total += dearest;
        }
        return total;
    }

    private static int[][] membersOf(int[] groupOf) {
        int[] counts = new int[groupOf.length];
        int groups = 0;
        for (int group : groupOf) {
            require(group < counts.length, "groups must be numbered with no gap");
            counts[group]++;
            groups = Math.max(groups, group + 1);
        }
        require(groupOf[0] == 0 && counts[0] == 1, "the start must be alone in group 0");
        int[][] members = new int[groups][];
        for (int group = 0; group < groups; group++) {
            require(counts[group] > 0, "groups must be numbered with no gap");
            members[group] = new int[counts[group]];
        }
        for (int node = groupOf.length - 1; node >= 0; node--) {
            members[groupOf[node]][--counts[groupOf[node]]] = node;
        }
        return members;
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
