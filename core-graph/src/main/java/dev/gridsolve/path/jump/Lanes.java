package dev.gridsolve.path.jump;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.BitLines;
import dev.gridsolve.path.map.CostMap;

/**
 * Straight travel along rows or columns in one heading. A <em>jump point</em> is an open cell just past the end of a
 * wall on either side; they are found a word at a time.
 */
final class Lanes {
    private final BitLines open;
    private final int heading;
    private final int direction;

    /** The cells from which a jump point may be reached: at first, simply all that are open. */
    private BitLines promising;

    private int scansUntilSifting;

    Lanes(CostMap map, int heading) {
        this.open = Headings.isAlongRow(heading) ? map.rows : map.columns;
        this.heading = heading;
        this.direction = Headings.direction(heading);
        promising = open;
        scansUntilSifting = open.count() * open.words(0).length;
    }

    /** Adds the arrival at the next jump point, unless a wall comes first. */
    void jump(int line, int from, IntList found) {
        if (promising.get(line, from)) {
            scan(line, from, found);
        }
    }

    void jump(int point, IntList found) {
        jump(open.lineOf(point), open.positionOf(point), found);
    }

    /** Whether a wall in the next line on one side, 1 or -1, ends just behind a point. */
    boolean passesWallEnd(int point, int side) {
        int line = open.lineOf(point) + side;
        return open.get(line, open.positionOf(point)) && !open.get(line, open.positionOf(point) - direction);
    }

    private void scan(int line, int from, IntList found) {
        if (scansUntilSifting > 0 && --scansUntilSifting == 0) {
            promising = sift();
        }
        long[] here = open.words(line);
        int word = from >> 6;
        long stops = (~here[word] | wallEnds(line, word)) & (direction > 0 ? -2L << from : ~(-1L << from));
        while (stops == 0) {
            word += direction;
            stops = ~here[word] | wallEnds(line, word);
        }
        int bit = direction > 0 ? Long.numberOfTrailingZeros(stops) : 63 - Long.numberOfLeadingZeros(stops);
        if ((here[word] >>> bit & 1) != 0) {
            found.add(Headings.arrival(open.point(line, word * Long.SIZE + bit), heading));
        }
    }

    private long wallEnds(int line, int word) {
        long[] left = open.words(line - 1);
        long[] right = open.words(line + 1);
        return direction > 0
                ? (left[word] & ~BitLines.before(left, word)) | (right[word] & ~BitLines.before(right, word))
                : (left[word] & ~BitLines.after(left, word)) | (right[word] & ~BitLines.after(right, word));
    }

    /**
     * Spreads every jump point back along its lane. On open maps most scans end at a wall, and from now on each of
     * those is one bit test. This waits until scanning has cost about as much as it does.
     */
    private BitLines sift() {
        BitLines sifted = new BitLines(open.count(), open.length());
        for (int line = 1; line < open.count() - 1; line++) {
            long[] here = open.words(line);
            long[] leading = sifted.words(line);
            long carry = 0;
            for (int i = 0; i < here.length; i++) {
                int word = direction > 0 ? here.length - 1 - i : i;
                leading[word] = spreadBack((wallEnds(line, word) | carry) & here[word], here[word]);
                carry = direction > 0 ? leading[word] << 63 : leading[word] >>> 63;
            }
        }
        return sifted;
    }

    /** Doubles the distance covered at each step. */
    private long spreadBack(long seeds, long lane) {
        long spread = seeds;
        long passable = lane;
        for (int distance = 1; distance < Long.SIZE; distance *= 2) {
            spread |= passable & (direction > 0 ? spread >>> distance : spread << distance);
            passable &= direction > 0 ? passable >>> distance : passable << distance;
        }
        return spread;
    }
}
