package dev.gridsolve.path;

/**
 * The connected parts of a grid, found by joining the runs of open cells in neighbouring rows. They are the same for
 * four moves and eight, since a diagonal cuts no corner.
 */
final class Regions {
    private final Numbering runs;
    private final int[] regionOfRun;
    private final int count;

    Regions(BitLines open) {
        runs = new Numbering(open, (y, word) -> open.words(y)[word] & ~BitLines.before(open.words(y), word));
        regionOfRun = new int[runs.size()];
        for (int run = 0; run < regionOfRun.length; run++) {
            regionOfRun[run] = run;
        }
        for (int y = 2; y < open.count() - 1; y++) {
            joinToRowAbove(open, y);
        }
        // Each run points to an earlier one, whose region is known by then.
        int regions = 0;
        for (int run = 0; run < regionOfRun.length; run++) {
            regionOfRun[run] = regionOfRun[run] == run ? regions++ : regionOfRun[regionOfRun[run]];
        }
        count = regions;
    }

    int count() {
        return count;
    }

    /** The region of an open point. */
    int of(int point) {
        return regionOfRun[runs.numberAt(point)];
    }

    private void joinToRowAbove(BitLines open, int y) {
        long[] row = open.words(y);
        long[] above = open.words(y - 1);
        for (int word = 0; word < row.length; word++) {
            long touching = row[word] & above[word];
            for (long firsts = touching & ~(touching << 1); firsts != 0; firsts &= firsts - 1) {
                int x = word * Long.SIZE + Long.numberOfTrailingZeros(firsts);
                int one = root(runs.numberAt(Points.at(x, y)));
                int other = root(runs.numberAt(Points.at(x, y - 1)));
                regionOfRun[Math.max(one, other)] = Math.min(one, other);
            }
        }
    }

    private int root(int run) {
        int at = run;
        while (regionOfRun[at] != at) {
            regionOfRun[at] = regionOfRun[regionOfRun[at]];
            at = regionOfRun[at];
        }
        return at;
    }
}
