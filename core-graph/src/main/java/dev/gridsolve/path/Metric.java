package dev.gridsolve.path;

/**
 * Distances across open ground, and the one way that this package walks them: a <em>leg</em> goes diagonally (with
 * four moves, vertically) as far as it must, then straight.
 *
 * <p>Costs are integers, so that sums are exact in any order. {@code DIAGONAL / STRAIGHT} is a convergent of √2 with
 * a denominator above the number of cells, which orders all unweighted paths as the real numbers do. Both are even,
 * so that a step can be split between the weights of two cells.
 */
record Metric(Moves moves, long diagonal) {
    static final long STRAIGHT = 2 * 93_222_358L;
    static final long DIAGONAL = 2 * 131_836_323L;

    /** More than any path costs, and safe to add to itself. */
    static final long UNREACHED = Long.MAX_VALUE / 2;

    static Metric of(Moves moves) {
        return new Metric(moves, moves == Moves.EIGHT ? DIAGONAL : 2 * STRAIGHT);
    }

    boolean hasDiagonals() {
        return moves == Moves.EIGHT;
    }

    /** The cost from one point to another if nothing is in the way and every weight is 1. */
    long distance(int from, int to) {
        int across = Math.abs(Points.x(from) - Points.x(to));
        int down = Math.abs(Points.y(from) - Points.y(to));
        return Math.max(across, down) * STRAIGHT + Math.min(across, down) * (diagonal - STRAIGHT);
    }

    /** The offset of the first step on the leg between two points. */
    int firstStep(int from, int to) {
        int dy = Integer.signum(Points.y(to) - Points.y(from));
        int dx = Integer.signum(Points.x(to) - Points.x(from));
        return Points.offset(hasDiagonals() || dy == 0 ? dx : 0, dy);
    }

    /** Where the first stretch of a leg ends; at one of its ends if the leg does not bend. */
    int bend(int from, int to) {
        int across = Math.abs(Points.x(from) - Points.x(to));
        int down = Math.abs(Points.y(from) - Points.y(to));
        return from + firstStep(from, to) * (hasDiagonals() ? Math.min(across, down) : down);
    }
}
