package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * For every open cell, a short list of subgoals, its <em>hubs</em>, such that two cells either see each other or share
 * a hub on a shortest path between them (Cohen, Halperin, Kaplan and Zwick 2003). A cell lists each hub by the key of
 * the entry at which it joins that hub's tree of shortest paths, which gives both the cost and the way. Immutable once
 * made.
 */
public final class HubLabels {
    // The size of a sample of paths, in entries for each subgoal. It repays more, the more cells there are to an edge.
    private static final int MIN_SAMPLE = 8;
    private static final int MAX_SAMPLE = 48;
    private static final int SAMPLE_PER_CELL_TO_AN_EDGE = 4;

    private static final int MAX_TREE_ENTRIES = 1 << 22;
    private static final int MAX_CELL_ENTRIES = 1 << 26;

    /** What an entry takes while the labels are made, with the room that its lists keep for growing. */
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
        PrunedTrees trees = label(graph, map.openCells, budget);
        roots = trees.roots.toArray();
        entries = new long[2 * trees.nodes.size()];
        for (int node = 0; node < graph.size(); node++) {
            long[] label = trees.label(node);
            for (int i = 0; i < trees.labelEnd(node); i += 2) {
                int entry = entryOf((int) label[i]);
                entries[2 * entry] = (long) trees.parents.get(entry) << Integer.SIZE | graph.point(node);
                entries[2 * entry + 1] = label[i + 1];
            }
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

    private static PrunedTrees label(SubgoalGraph graph, int cells, Budget budget) {
        long sample = (long) graph.size()
                * Math.max(
                        MIN_SAMPLE, Math.min(SAMPLE_PER_CELL_TO_AN_EDGE * cells / (graph.capacity() + 1), MAX_SAMPLE));
        PrunedTrees trees = new PrunedTrees(graph, budget);
        int[] roots = IntStream.range(0, graph.size()).toArray();
        new SplitMix(0).shuffle(roots);
        for (int next = 0; trees.hubs() < roots.length; ) {
            int first = trees.nodes.size();
            for (int tried = 0; tried < roots.length && trees.nodes.size() - first < sample; tried++) {
                trees.grow(roots[next]);
                next = (next + 1) % roots.length;
            }
            IntList picked = new HubPicker(trees, first, roots.length).pick();
            trees.dropFrom(first);
            for (int i = 0; i < picked.size(); i++) {
                trees.addHub(picked.get(i));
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
