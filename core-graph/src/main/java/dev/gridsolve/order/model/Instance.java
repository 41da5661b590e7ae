package dev.gridsolve.order.model;

import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.graph.Incumbent;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A problem as the methods read it. It is always a closed tour: the arc from a node back to the start stands for
 * finishing there. A tour is an array of nodes that begins with 0. Nobody modifies the arrays.
 */
public final class Instance {
    public static final int FORBIDDEN = Integer.MAX_VALUE;

    public final int[][] costs;
    public final int[] groupOf;
    public final int[][] members;
    public final int[] weights;
    public final long totalWeight;

    /** Groups are numbered from 0 with no gap. */
    public Instance(int[][] costs, int[] groupOf, int[] weights) {
        this.costs = costs;
        this.groupOf = groupOf;
        this.weights = weights;
        Adjacency byGroup = Adjacency.byKey(groupOf, groupOf.length);
        members = new int[Arrays.stream(groupOf).max().orElseThrow() + 1][];
        Arrays.setAll(members, group -> byGroup.of(group).toArray());
        totalWeight =
                IntStream.range(0, members.length).mapToLong(this::groupWeight).sum();
    }

    public int size() {
        return costs.length;
    }

    public int targets() {
        return members.length - 1;
    }

    /** The cost of a tour, or {@link Incumbent#INFINITE} if it takes a forbidden arc. */
    public long tourCost(int[] tour) {
        long length = 0;
        long waiting = 0;
        for (int i = 0; i < tour.length; i++) {
            int to = i + 1 < tour.length ? tour[i + 1] : 0;
            int cost = costs[tour[i]][to];
            if (cost == FORBIDDEN) {
                return Incumbent.INFINITE;
            }
            length += cost;
            waiting += to == 0 ? 0 : weights[to] * length;
        }
        return length + waiting;
    }

    public boolean allows(int from, int to) {
        return costs[from][to] != FORBIDDEN && groupOf[from] != groupOf[to];
    }

    /** The cheapest arc from each group to each other. */
    public int[][] groupCosts() {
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

    public boolean isWeighted() {
        return totalWeight > 0;
    }

    public int groupWeight(int group) {
        return group == 0 ? 0 : weights[members[group][0]];
    }

    /** What one unit of length costs while some groups wait, given as bit {@code group - 1} for each. */
    public long rate(long waiting) {
        long rate = 1;
        for (long rest = waiting; rest != 0; rest &= rest - 1) {
            rate += groupWeight(Long.numberOfTrailingZeros(rest) + 1);
        }
        return rate;
    }

    /** No tour is longer than this. */
    public long longestTour() {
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
}
