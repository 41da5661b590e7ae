package dev.gridsolve.path.subgoal;

import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.search.Searcher;

/** Answers from {@link HubLabels} with no search at all: the best hub that the two ends share. */
public final class HubSearch extends Searcher {
    private final CostMap map;
    private final HubLabels labels;

    /** For each hub, the last start that had it, above its key there. */
    private final long[] marks;

    /** The goal's keys for the hubs that the start has too. */
    private final int[] shared;

    private int startEntry;
    private int goalEntry;

    public HubSearch(CostMap map, HubLabels labels) {
        this.map = map;
        this.labels = labels;
        marks = new long[labels.roots.length];
        shared = new int[marks.length + 1];
    }

    @Override
    protected void setOut() {
        meet(findSharedHubs());
        long direct = map.metric.distance(start, goal);
        if (direct <= best && map.isLegOpen(start, goal)) {
            best = direct;
            startEntry = PrunedTrees.NONE;
            goalEntry = PrunedTrees.NONE;
        }
    }

    private int findSharedHubs() {

        int[] row = labels.rows[Points.y(start)];
        for (int i = row[Points.x(start)], end = row[Points.x(start) + 1]; i < end; i++) {
            marks[PrunedTrees.hubOf(row[i])] = (long) start << Integer.SIZE | Integer.toUnsignedLong(row[i]);
        }
        int count = 0;
        row = labels.rows[Points.y(goal)];
        for (int i = row[Points.x(goal)], end = row[Points.x(goal) + 1]; i < end; i++) {
            // Whether a hub is shared is unpredictable, so it is counted without a branch.
            shared[count] = row[i];
            count += (((int) (marks[PrunedTrees.hubOf(row[i])] >> Integer.SIZE) ^ start) - 1) >>> 31;
        }
        return count;
    }

    private void meet(int count) {

        for (int i = 0; i < count; i++) {
            int fromStart = labels.entryOf((int) marks[PrunedTrees.hubOf(shared[i])]);
            int fromGoal = labels.entryOf(shared[i]);
            long cost = costBy(fromStart, start) + costBy(fromGoal, goal);
            if (cost < best) {
                best = cost;
                startEntry = fromStart;
                goalEntry = fromGoal;
            }
        }
    }

    private long costBy(int entry, int point) {
        return map.metric.distance(point, labels.point(entry)) + labels.cost(entry);
    }

    @Override
    public boolean advance() {
        return false;
    }

    @Override
    public int[] legEnds() {
        points.clear();
        climb(goal, goalEntry);
        int fromGoal = points.size();
        climb(start, startEntry);
        int[] ends = new int[points.size()];
        int fromStart = ends.length - fromGoal;
        for (int i = 0; i < ends.length; i++) {
            ends[i] = points.get(i < fromStart ? fromGoal + i : ends.length - 1 - i);
        }
        return ends;
    }

    private void climb(int end, int first) {
        points.add(end);
        for (int entry = first; entry != PrunedTrees.NONE; entry = labels.parent(entry)) {
            points.add(labels.point(entry));
        }
    }
}
