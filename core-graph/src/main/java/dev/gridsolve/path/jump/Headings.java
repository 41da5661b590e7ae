package dev.gridsolve.path.jump;

/**
 * The four ways of travelling straight. An <em>arrival</em> is a point, or the number of one, with the heading in which
 * it was reached in its low bits.
 */
final class Headings {
    static final int BITS = 2;
    static final int COUNT = 1 << BITS;

    private static final int BACKWARDS = 1;
    private static final int ALONG_COLUMN = 2;

    private Headings() {}

    static int alongRow(int dx) {
        return dx > 0 ? 0 : BACKWARDS;
    }

    static int alongColumn(int dy) {
        return ALONG_COLUMN | alongRow(dy);
    }

    static boolean isAlongRow(int heading) {
        return (heading & ALONG_COLUMN) == 0;
    }

    /** 1 or -1 along the heading's axis. */
    static int direction(int heading) {
        return (heading & BACKWARDS) == 0 ? 1 : -1;
    }

    static int arrival(int where, int heading) {
        return where << BITS | heading;
    }

    static int where(int arrival) {
        return arrival >> BITS;
    }

    static int of(int arrival) {
        return arrival & (COUNT - 1);
    }
}
