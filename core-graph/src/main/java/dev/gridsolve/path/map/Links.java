package dev.gridsolve.path.map;

import java.util.Arrays;

/**
 * Two-way links between cells, each listed from both ends and in order of that end. Immutable.
 *
 * @param ends the near end above the far one
 */
@SuppressWarnings("ArrayRecordComponent") // Links are never compared.
public record Links(long[] ends, long[] costs) {
    public static final Links NONE = new Links(new long[0], new long[0]);

    /** A copy in which the link between two points has a cost; {@link Metric#UNREACHED} takes it away. */
    Links with(int one, int other, long cost) {
        return withOneWay(pair(one, other), cost).withOneWay(pair(other, one), cost);
    }

    private Links withOneWay(long pair, long cost) {
        int found = Arrays.binarySearch(ends, pair);
        int before = found < 0 ? ~found : found;
        int after = found < 0 ? before : before + 1;
        long[] none = {};
        boolean kept = cost != Metric.UNREACHED;
        return new Links(
                splice(ends, before, kept ? new long[] {pair} : none, after),
                splice(costs, before, kept ? new long[] {cost} : none, after));
    }

    private static long[] splice(long[] values, int before, long[] inserted, int after) {
        long[] spliced = Arrays.copyOf(values, before + inserted.length + values.length - after);
        System.arraycopy(inserted, 0, spliced, before, inserted.length);
        System.arraycopy(values, after, spliced, before + inserted.length, values.length - after);
        return spliced;
    }

    public boolean isEmpty() {
        return ends.length == 0;
    }

    /** Twice the number of links. */
    public int size() {
        return ends.length;
    }

    /** The first link from a point, if it has any. The others follow. */
    public int first(int point) {
        return ~Arrays.binarySearch(ends, pair(point, 0));
    }

    public boolean hasEnd(int point) {
        return !isEmpty() && leaves(first(point), point);
    }

    public boolean leaves(int link, int point) {
        return link < ends.length && from(link) == point;
    }

    public int from(int link) {
        return (int) (ends[link] >> Integer.SIZE);
    }

    public int to(int link) {
        return (int) ends[link];
    }

    public long cost(int link) {
        return costs[link];
    }

    /** {@link Metric#UNREACHED} if the two are not linked. */
    public long costBetween(int one, int other) {
        int link = Arrays.binarySearch(ends, pair(one, other));
        return link < 0 ? Metric.UNREACHED : costs[link];
    }

    private static long pair(int from, int to) {
        return (long) from << Integer.SIZE | to;
    }
}
