package dev.gridsolve.order;

import java.util.BitSet;
import java.util.List;

/** Which nodes can come after which, by way of any others. */
final class Reachability {
    private final OrderProblem problem;

    /** The nodes that can follow each node. A way never passes through the start, which stands for finishing. */
    private final BitSet[] later;

    Reachability(OrderProblem problem) {
        this.problem = problem;
        int size = problem.size();
        later = new BitSet[size];
        for (int from = 0; from < size; from++) {
            later[from] = new BitSet(size);
            for (int to = 0; to < size; to++) {
                later[from].set(to, problem.allows(from, to));
            }
        }
        for (int via = 1; via < size; via++) {
            for (BitSet row : later) {
                if (row.get(via)) {
                    row.or(later[via]);
                }
            }
        }
    }

    /** One group or two that make the problem impossible, each named by its first node; or none. */
    List<Integer> conflict() {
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

    /** How many nodes can follow this one. A node never has more followers than one that can precede it. */
    int followers(int node) {
        return later[node].cardinality() + (later[node].get(node) ? 0 : 1);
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
