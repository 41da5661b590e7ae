package dev.gridsolve.path.overlay;

/**
 * Finds where to cut a region: along the seam that crosses the fewest open cells, which runs through walls and doors
 * where it can (Avidan and Shamir 2007). A seam has no diagonal gaps, so no step leads from one side to the other.
 */
final class SeamFinder {
    private static final int CELL = 16;
    private static final int OPEN_CELL = 64 * CELL;

    private final int[] regions;
    private final byte[] open;
    private int[] totals = {};

    /** A cut that takes a run of positions out of each line. Lines are rows or, for a level seam, columns. */
    @SuppressWarnings("ArrayRecordComponent") // Seams are never compared.
    record Seam(Lines lines, int[] firsts, int[] lasts, int cost) {}

    /** A box as parallel lines of cells in the flat arrays. */
    record Lines(int origin, int count, int lineStride, int length, int stride) {
        int index(int line, int position) {
            return origin + line * lineStride + position * stride;
        }
    }

    /** The arrays hold each cell's region, and 1 if it is open. */
    SeamFinder(int[] regions, byte[] open) {
        this.regions = regions;
        this.open = open;
    }

    /** The best seam that stays between two positions, the nearer the middle the better. */
    Seam find(int region, Lines lines, int low, int high) {
        int band = high - low + 1;
        if (totals.length < (lines.count + 1) * band) {
            totals = new int[(lines.count + 1) * band];
        }
        for (int at = 0; at < band; at++) {
            totals[at] = Math.abs(2 * at + 1 - band) * CELL / band;
        }
        int[] costs = new int[band];
        for (int line = 0; line < lines.count; line++) {
            int row = (line + 1) * band;
            int total = Integer.MAX_VALUE;
            for (int at = 0; at < band; at++) {
                costs[at] = cost(region, lines.index(line, low + at));
                total = Math.min(total, totals[row - band + at]) + costs[at];
                totals[row + at] = total;
            }
            for (int at = band - 2; at >= 0; at--) {
                total = Math.min(total + costs[at], totals[row + at]);
                totals[row + at] = total;
            }
        }
        return trace(region, lines, low, band);
    }

    private Seam trace(int region, Lines lines, int low, int band) {
        int at = 0;
        for (int other = 1; other < band; other++) {
            at = totals[lines.count * band + other] < totals[lines.count * band + at] ? other : at;
        }
        Seam seam = new Seam(lines, new int[lines.count], new int[lines.count], totals[lines.count * band + at]);
        for (int line = lines.count - 1; line >= 0; line--) {
            int row = (line + 1) * band;
            int exit = at;
            while (true) {
                int before = totals[row + at] - cost(region, lines.index(line, low + at));
                if (totals[row - band + at] == before) {
                    break;
                }
                at += at > 0 && totals[row + at - 1] == before ? -1 : 1;
            }
            seam.firsts[line] = low + Math.min(at, exit);
            seam.lasts[line] = low + Math.max(at, exit);
        }
        return seam;
    }

    private int cost(int region, int index) {
        return regions[index] == region ? CELL + open[index] * OPEN_CELL : CELL;
    }
}
