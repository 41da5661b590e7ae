package dev.gridsolve.order.model;

import dev.gridsolve.search.Budget;
import java.util.BitSet;
import java.util.List;

/** Which nodes can come after which, by way of any others (Warshall 1962). */
public final class TransitiveClosure {
    /** Up to this many nodes the work is too brief to be worth cutting short, and a first tour depends on it. */
    private static final int ALWAYS_CLOSED = 1024;

    private final Instance problem;
    private final boolean complete;

    /** The nodes that can follow each node. A way never passes through the start, which stands for finishing. */
    private final BitSet[] later;

    public TransitiveClosure(Instance problem, Budget budget) {
        this.problem = problem;
        int size = problem.size();
        later = new BitSet[size];
        for (int from = 0; from < size; from++) {
            later[from] = new BitSet(size);
            for (int to = 0; to < size; to++) {
                later[from].set(to, problem.allows(from, to));
            }
        }
        int via = 1;
        for (; via < size && (size <= ALWAYS_CLOSED || !budget.exhausted()); via++) {
            for (BitSet row : later) {
                if (row.get(via)) {
                    row.or(later[via]);
                }
            }
        }
        complete = via == size;
    }

    /** One group or two that make the problem impossible, each named by its first node; or none. */
    public List<Integer> conflict() {
        if (!complete) {
            return List.of();
        }
        int[][] members = problem.members;
        for (int group = 1; group < members.length; group++) {
            if (!canPrecede(0, group) || !canPrecede(group, 0)) {
                return List.of(members[group][0]);
            }
        }
        for (int first = 1; first < members.length; first++) {
            for (int second = first + 1; second < members.length; second++) {
                if (!canPrecede(first, second) && !canPrecede(second, first)) {
                    return List.of(members[first][0], members[second][0]);
                }
            }
        }
        return List.of();
    }

    /** For each node, how many can follow it, itself included. An earlier node never has fewer. */
    public int[] followers() {
        int[] followers = new int[later.length];
        for (int node = 0; node < later.length; node++) {
            followers[node] = isOnARoute(node) ? later[node].cardinality() + (later[node].get(node) ? 0 : 1) : 0;
        }
        return followers;
    }

    private boolean canPrecede(int firstGroup, int secondGroup) {
        for (int from : problem.members[firstGroup]) {
            for (int to : problem.members[secondGroup]) {
                if (later[from].get(to) && isOnARoute(from) && isOnARoute(to)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isOnARoute(int node) {
        return node == 0 || (later[0].get(node) && later[node].get(0));
    }
}
