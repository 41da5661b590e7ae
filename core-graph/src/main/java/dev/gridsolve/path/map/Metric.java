package dev.gridsolve.path.map;

/**
 * Distances across open ground, and the one way that paths cross it: a <em>leg</em> goes diagonally (with
 * four moves, vertically) as far as it must, then straight.
 *
 * <p>Costs are integers, so that sums are exact in any order. {@code DIAGONAL / STRAIGHT} is a convergent of √2 with
 * a denominator above the number of cells, which orders all unweighted paths as the real numbers do. Both are even,
 * so that a step can be split between the weights of two cells.
 */
public record Metric(boolean hasDiagonals, long diagonal) {
    public static final long STRAIGHT = 2 * 93_222_358L;
    public static final long DIAGONAL = 2 * 131_836_323L;

    /** More than any path costs, and safe to add to itself. */
    public static final long UNREACHED = Long.MAX_VALUE / 2;

    public static final Metric MANHATTAN = new Metric(false, 2 * STRAIGHT);
    public static final Metric OCTILE = new Metric(true, DIAGONAL);

    public int directions() {
        return hasDiagonals ? 8 : 4;
    }

    /** Whether two points are one step apart. */
    public boolean areNeighbours(int from, int to) {
        return from != to && from + firstStep(from, to) == to;
    }

    /** The lesser cost. Java 17 compiles {@code Math.min} of longs to a branch, but this to vector instructions. */
    public static long min(long cost, long other) {
        long difference = other - cost;
        return cost + (difference & difference >> 63);
    }

    /** The cost from one point to another if nothing is in the way and every weight is 1. */
    public long distance(int from, int to) {
        int across = Math.abs(Points.x(from) - Points.x(to));
        int down = Math.abs(Points.y(from) - Points.y(to));
        return Math.max(across, down) * STRAIGHT + Math.min(across, down) * (diagonal - STRAIGHT);
    }

    /** The offset of the first step on the leg between two points. */
    public int firstStep(int from, int to) {
        int dy = Integer.signum(Points.y(to) - Points.y(from));
        int dx = Integer.signum(Points.x(to) - Points.x(from));
        return Points.offset(hasDiagonals() || dy == 0 ? dx : 0, dy);
    }

    /** Where the first stretch of a leg ends; at one of its ends if the leg does not bend. */
    public int bend(int from, int to) {
        int across = Math.abs(Points.x(from) - Points.x(to));
        int down = Math.abs(Points.y(from) - Points.y(to));
        return from + firstStep(from, to) * (hasDiagonals() ? Math.min(across, down) : down);
    }
}
