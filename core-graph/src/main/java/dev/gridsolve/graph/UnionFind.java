package dev.gridsolve.graph;

/** Disjoint sets of numbers, with path halving (Tarjan and van Leeuwen 1984). A set goes by its lowest member. */
public final class UnionFind {
    private final int[] parents;

    /** Each number below the size starts in a set of its own. */
    public UnionFind(int size) {
        parents = new int[size];
        for (int member = 0; member < size; member++) {
            parents[member] = member;
        }
    }

    public int find(int member) {
        while (parents[member] != member) {
            parents[member] = parents[parents[member]];
            member = parents[member];
        }
        return member;
    }

    /** Returns whether the two were apart. */
    public boolean union(int one, int other) {
        int first = find(one);
        int second = find(other);
        parents[Math.max(first, second)] = Math.min(first, second);
        return first != second;
    }
}
