package dev.gridsolve.path.map;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.UnionFind;

/**
 * The connected parts of a grid, found by joining the runs of open cells in neighbouring rows. A diagonal joins no more
 * than straight steps do, unless it may squeeze between two walls.
 */
public final class ConnectedAreas {
    private final BitLines open;
    private final Numbering runs;
    private final int[] areaOfRun;
    private final int count;

    ConnectedAreas(CostMap map) {
        open = map.rows;
        Links links = map.links;
        runs = new Numbering(open, (y, word) -> open.words(y)[word] & ~BitLines.before(open.words(y), word));
        UnionFind joined = new UnionFind(runs.size());
        for (int y = 2; y < open.count() - 1; y++) {
            joinToRowAbove(y, 0, joined);
            if (map.cornersCut == 2) {
                joinToRowAbove(y, -1, joined);
                joinToRowAbove(y, 1, joined);
            }
        }
        for (int link = 0; link < links.size(); link++) {
            if (map.isOpen(links.from(link)) && map.isOpen(links.to(link))) {
                joined.union(runs.numberAt(links.from(link)), runs.numberAt(links.to(link)));
            }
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

    /** The points of an area that are nearest to a target in a straight line, in reading order. */
    public int[] nearest(int area, int target) {
        IntList nearest = new IntList();
        long least = Long.MAX_VALUE;
        for (int rise = 0; (long) rise * rise <= least && rise < open.count(); rise = rise < 0 ? -rise : ~rise) {
            int y = Points.y(target) + rise;
            for (int word = 0; y > 0 && y < open.count() && word < open.words(y).length; word++) {
                for (long firsts = runs.word(y, word); firsts != 0; firsts &= firsts - 1) {
                    int first = word * Long.SIZE + Long.numberOfTrailingZeros(firsts);
                    int x = Math.max(first, Math.min(Points.x(target), first + open.run(y, first, 1) - 1));
                    int across = x - Points.x(target);
                    int squared = across * across + rise * rise;
                    if (squared <= least && of(Points.at(x, y)) == area) {
                        nearest.truncate(squared < least ? 0 : nearest.size());
                        nearest.add(Points.at(x, y));
                        least = squared;
                    }
                }
            }
        }
        return nearest.toSortedSet();
    }

    private void joinToRowAbove(int y, int dx, UnionFind joined) {
        long[] row = open.words(y);
        long[] above = open.words(y - 1);
        for (int word = 0; word < row.length; word++) {
            long shifted = dx == 0 ? above[word] : dx < 0 ? BitLines.before(above, word) : BitLines.after(above, word);
            long touching = row[word] & shifted;
            for (long firsts = touching & ~(touching << 1); firsts != 0; firsts &= firsts - 1) {
                int x = word * Long.SIZE + Long.numberOfTrailingZeros(firsts);
                joined.union(runs.numberAt(Points.at(x, y)), runs.numberAt(Points.at(x + dx, y - 1)));
            }
        }
    }
}
