package dev.gridsolve.path.map;

import dev.gridsolve.graph.UnionFind;

/**
 * The connected parts of a grid, found by joining the runs of open cells in neighbouring rows. They are the same for
 * four moves and eight, since a diagonal cuts no corner.
 */
public final class ConnectedAreas {
    private final Numbering runs;
    private final int[] areaOfRun;
    private final int count;

    public ConnectedAreas(BitLines open) {
        runs = new Numbering(open, (y, word) -> open.words(y)[word] & ~BitLines.before(open.words(y), word));
        UnionFind joined = new UnionFind(runs.size());
        for (int y = 2; y < open.count() - 1; y++) {
            joinToRowAbove(open, y, joined);
        }
        areaOfRun = new int[runs.size()];
        int areas = 0;
        for (int run = 0; run < areaOfRun.length; run++) {
            int first = joined.find(run);
            areaOfRun[run] = first == run ? areas++ : areaOfRun[first];
        }
        count = areas;
    }

    public int count() {
        return count;
    }

    /** The area of an open point. */
    public int of(int point) {
        return areaOfRun[runs.numberAt(point)];
    }

    private void joinToRowAbove(BitLines open, int y, UnionFind joined) {
        long[] row = open.words(y);
        long[] above = open.words(y - 1);
        for (int word = 0; word < row.length; word++) {
            long touching = row[word] & above[word];
            for (long firsts = touching & ~(touching << 1); firsts != 0; firsts &= firsts - 1) {
                int x = word * Long.SIZE + Long.numberOfTrailingZeros(firsts);
                joined.union(runs.numberAt(Points.at(x, y)), runs.numberAt(Points.at(x, y - 1)));
            }
        }
    }
}
