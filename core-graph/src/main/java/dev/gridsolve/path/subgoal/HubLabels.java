package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.MinHeap;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.Optional;

/**
 * For every open cell, a short list of subgoals, its <em>hubs</em>, such that two cells either see each other or share
 * a hub on a shortest path between them (Cohen, Halperin, Kaplan and Zwick 2003). A cell lists each hub by the key of
 * the entry at which it joins that hub's tree of shortest paths, which gives both the cost and the way. Immutable once
 * made.
 */
public final class HubLabels {

    private static final int MAX_TREE_ENTRIES = 1 << 22;
    private static final int MAX_CELL_ENTRIES = 1 << 26;

    /** What an entry takes while the labels are made, with the room that the lists keep for growing. */
    private static final long BYTES_PER_TREE_ENTRY = 64;

    private static final long BYTES_PER_CELL_ENTRY = 4;

    /** Rows are labelled in this many passes, so that the first shows what the others will take. */
    private static final int PASSES = 32;

    /** The first entry of each hub's tree. */
    final int[] roots;

    /** Two longs an entry: its parent above its point, then its cost from the hub. */
    private final long[] entries;

    /** For each row of cells, where each one's label starts, and after those the labels. */
    final int[][] rows;

    private HubLabels(CostMap map, Subgoals subgoals, SubgoalGraph graph, long allowance, Budget budget) {
        PrunedTrees trees = label(graph, budget);
        roots = trees.roots.toArray();
        entries = new long[2 * trees.nodes.size()];
        for (long[] label : trees.labels) {
            for (int i = 0; i < label.length; i += 2) {
                entries[2 * entryOf((int) label[i]) + 1] = label[i + 1];
            }
        }
        for (int entry = 0; entry < trees.nodes.size(); entry++) {
            int point = graph.point(trees.nodes.get(entry));
            entries[2 * entry] = (long) straightened(trees.parents.get(entry), point, map) << Integer.SIZE | point;
        }
        rows = new int[map.rows.count()][];
        CellLabeller labeller = new CellLabeller(map, subgoals, trees);
        long before = budget.expanded();
        long cellEntries = 0;
        for (int pass = 1; pass <= PASSES; pass++) {
            for (int y = pass; y <= map.cells.bottom(); y += PASSES) {
                rows[y] = labeller.labelRow(y);
                cellEntries += rows[y].length;
            }
            reserve(trees, cellEntries * PASSES / pass, budget);
            if (before + (budget.expanded() - before) * PASSES / pass > allowance) {
                throw new Budget.Spent(Stop.STATES);
            }
        }
    }

    /** A point's parent or, if one leg does for two both ways, the entry above that. Queries then have less to climb. */
    private int straightened(int parent, int point, CostMap map) {
        int above = parent == PrunedTrees.NONE ? parent : parent(parent);
        return above != PrunedTrees.NONE && map.isLegOpen(point, point(above)) && map.isLegOpen(point(above), point)
                ? above
                : parent;
    }

    /** Empty if the labels would take more than so many expansions, or too much memory. */
    public static Optional<HubLabels> tryToMake(
            CostMap map, Subgoals subgoals, SubgoalGraph graph, long allowance, Budget budget) {
        return graph.size() > PrunedTrees.MAX_NODES
                ? Optional.empty()
                : budget.attempt(allowance, share -> new HubLabels(map, subgoals, graph, allowance, share));
    }

    int entryOf(int key) {
        return roots[PrunedTrees.hubOf(key)] + PrunedTrees.placeOf(key);
    }

    int point(int entry) {
        return (int) entries[2 * entry];
    }

    int parent(int entry) {
        return (int) (entries[2 * entry] >> Integer.SIZE);
    }

    long cost(int entry) {
        return entries[2 * entry + 1];
    }

    /** Where the last tree points to no next hub, the node with most edges is taken. */
    private static PrunedTrees label(SubgoalGraph graph, Budget budget) {
        PrunedTrees trees = new PrunedTrees(graph, budget);
        MinHeap byDegree = new MinHeap();
        for (int node = 0; node < graph.size(); node++) {
            byDegree.push(-graph.degree(node), node);
        }
        while (!byDegree.isEmpty()) {
            for (int node = (int) byDegree.pop();
                    node != PrunedTrees.NONE && !trees.isHub(node);
                    node = trees.busiestNode()) {
                trees.addHub(node);
                reserve(trees, 0, budget);
            }
        }
        return trees;
    }

    private static void reserve(PrunedTrees trees, long cellEntries, Budget budget) {
        if (trees.nodes.size() > MAX_TREE_ENTRIES || cellEntries > MAX_CELL_ENTRIES) {
            throw new Budget.Spent(Stop.MEMORY);
        }
        budget.reserve(trees.nodes.size() * BYTES_PER_TREE_ENTRY + cellEntries * BYTES_PER_CELL_ENTRY);
    }
}
