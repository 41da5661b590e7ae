package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import java.util.Arrays;

/** Gives a cell the hubs of the subgoals that it is linked to, less those that it reaches as well by an earlier hub. */
final class CellLabeller {
    private final CostMap map;
    private final Subgoals subgoals;
    private final PrunedTrees trees;
    private final long[] toHub;
    private final int[] keyOfHub;
    private final IntList entrances = new IntList();
    private final IntList hubs = new IntList();
    private final IntList row = new IntList();

    CellLabeller(CostMap map, Subgoals subgoals, PrunedTrees trees) {
        this.map = map;
        this.subgoals = subgoals;
        this.trees = trees;
        toHub = new long[trees.roots.size()];
        keyOfHub = new int[trees.roots.size()];
        Arrays.fill(toHub, Metric.UNREACHED);
    }

    /** A row of {@link HubLabels#rows}. */
    int[] labelRow(int y) {
        row.clear();
        while (row.size() < map.rows.length()) {
            row.add(map.rows.length());
        }
        for (int x = 1; x <= map.cells.right(); x++) {
            if (map.rows.get(y, x)) {
                gather(Points.at(x, y));
                keepNeeded();
            }
            row.set(x + 1, row.size());
        }
        return row.toArray();
    }

    private void gather(int point) {
        subgoals.findEntrances(point, entrances);
        for (int e = 0; e < entrances.size(); e++) {
            int node = subgoals.numberOf(entrances.get(e));
            long toNode = map.metric.distance(point, entrances.get(e));
            long[] label = trees.labels[node];
            for (int i = 0; i < label.length; i += 2) {
                int hub = PrunedTrees.hubOf(label[i]);
                if (toNode + label[i + 1] < toHub[hub]) {
                    if (toHub[hub] == Metric.UNREACHED) {
                        hubs.add(hub);
                    }
                    toHub[hub] = toNode + label[i + 1];
                    keyOfHub[hub] = (int) label[i];
                }
            }
            trees.charge(label.length / 2);
        }
    }

    private void keepNeeded() {
        for (int i = 0; i < hubs.size(); i++) {
            int hub = hubs.get(i);
            int node = trees.nodeOf(hub);
            // A node is its own last hub.
            if (!trees.isServed(node, toHub, toHub[hub], trees.labels[node].length - 2)) {
                row.add(keyOfHub[hub]);
            }
        }
        while (!hubs.isEmpty()) {
            toHub[hubs.removeLast()] = Metric.UNREACHED;
        }
    }
}
