package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import java.util.Arrays;

/**
 * The costs of the cheapest ways through a region between the open cells that border it. These, in reading order, begin
 * its <em>front</em>. Immutable.
 */
abstract sealed class RegionCosts permits LeafCosts, SeamCosts {
    /** Points. */
    final int[] front;

    /** How many of them border the region. */
    final int border;

    /** For each place in the front, the cost to each place before it. */
    final long[][] rows;

    RegionCosts(int[] front, int border, long[][] rows) {
        this.front = front;
        this.border = border;
        this.rows = rows;
    }

    /** Between two different places. */
    final long cost(int one, int other) {
        return rows[Math.max(one, other)][Math.min(one, other)];
    }

    /** Whether nothing outside the region could tell the two apart. */
    final boolean looksLike(RegionCosts other) {
        if (rows == other.rows) {
            return true;
        }
        boolean same = Arrays.equals(front, 0, border, other.front, 0, other.border);
        for (int place = 0; same && place < border; place++) {
            same = Arrays.equals(rows[place], other.rows[place]);
        }
        return same;
    }

    /** Appends the points after one place on the way to another that has the listed cost. */
    abstract void unpack(int from, int to, IntList points);
}
