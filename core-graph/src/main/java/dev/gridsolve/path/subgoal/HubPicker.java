package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.MinHeap;
import java.util.Arrays;

/**
 * Picks hubs from a sample of the shortest paths that no hub covers yet: each time, the node that lies on most of them
 * (Delling, Goldberg, Pajor and Werneck 2014). The better the order, the shorter the labels.
 */
final class HubPicker {
    private static final int NONE = PrunedTrees.NONE;

    /** A sample is used until only one part in so many of it is left. */
    private static final int USED_UP = 3;

    private final int[] nodes;
    private final int[] parents;
    private final int[] firstChild;
    private final int[] nextSibling;

    /** For each entry, the paths through it that are still uncovered. */
    private final int[] paths;

    // For each node, the list of its entries and the sum of their paths.
    private final int[] firstEntry;
    private final int[] nextEntry;
    private final long[] scores;

    private final IntList stack = new IntList();
    private int uncovered;

    /** Reads the trees that begin at an entry. */
    HubPicker(PrunedTrees trees, int first, int nodeCount) {
        uncovered = trees.nodes.size() - first;
        nodes = new int[uncovered];
        parents = new int[uncovered];
        firstChild = new int[uncovered];
        nextSibling = new int[uncovered];
        paths = new int[uncovered];
        nextEntry = new int[uncovered];
        firstEntry = new int[nodeCount];
        scores = new long[nodeCount];
        Arrays.fill(firstChild, NONE);
        Arrays.fill(firstEntry, NONE);
        for (int entry = uncovered - 1; entry >= 0; entry--) {
            int node = trees.nodes.get(first + entry);
            int parent = Math.max(trees.parents.get(first + entry) - first, NONE);
            nodes[entry] = node;
            parents[entry] = parent;
            nextEntry[entry] = firstEntry[node];
            firstEntry[node] = entry;
            paths[entry]++;
            scores[node] += paths[entry];
            if (parent != NONE) {
                paths[parent] += paths[entry];
                nextSibling[entry] = firstChild[parent];
                firstChild[parent] = entry;
            }
        }
    }

    /** The next hubs, best first. */
    IntList pick() {
        MinHeap best = new MinHeap();
        for (int node = 0; node < scores.length; node++) {
            if (scores[node] > 0) {
                best.push(-scores[node], node);
            }
        }
        IntList hubs = new IntList();
        for (int enough = uncovered / USED_UP; uncovered > enough; ) {
            long listed = -best.minKey();
            int node = (int) best.pop();
            if (scores[node] == listed) {
                hubs.add(node);
                for (int entry = firstEntry[node]; entry != NONE; entry = nextEntry[entry]) {
                    cover(entry);
                }
            } else {
                best.push(-scores[node], node);
            }
        }
        return hubs;
    }

    private void cover(int top) {
        int covered = paths[top];
        uncovered -= covered;
        for (int entry = parents[top]; entry != NONE && covered > 0; entry = parents[entry]) {
            paths[entry] -= covered;
            scores[nodes[entry]] -= covered;
        }
        stack.add(top);
        while (!stack.isEmpty()) {
            int entry = stack.removeLast();
            for (int child = firstChild[entry]; child != NONE && paths[entry] > 0; child = nextSibling[child]) {
                stack.add(child);
            }
            scores[nodes[entry]] -= paths[entry];
            paths[entry] = 0;
        }
    }
}
