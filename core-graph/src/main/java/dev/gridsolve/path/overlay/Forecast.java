package dev.gridsolve.path.overlay;

import dev.gridsolve.path.map.Box;

/**
 * What an {@link Overlay} will cost, added up region by region. It is worked out from counts, never measured.
 *
 * @param queryNanos for a query between two open cells drawn at random
 * @param repairNanos for a change to an open cell drawn at random
 */
public record Forecast(double buildingNanos, double queryNanos, double repairNanos, long bytes, int openOnSeams) {
    // Rough times in nanoseconds, of which only the proportions matter.
    private static final double PER_VISIT = 15;
    private static final double PER_SUM = 0.3;
    private static final double PER_ENTRY = 2;
    private static final double PER_FRONT_CELL = 100;

    /** The headers of a region's arrays, and its maps to its halves, in longs. */
    private static final long PER_PLACE = 6;

    private static final long PER_REGION = 48;

    /** The share is of all open cells. */
    Forecast plusLeaf(Box box, int openCells, int border, double share) {
        double visits = (openCells + border) * (border + 1.0);
        return plus(
                PER_VISIT * visits,
                PER_FRONT_CELL * border,
                0,
                border,
                (long) border * box.grown(2).area(),
                share);
    }

    Forecast plusSeam(int seam, int border, double share) {
        double front = seam + border;
        double sums = (front * front * front - (double) border * border * border) / 6;
        return plus(PER_SUM * sums, PER_SUM * seam * (front + border) / 2, seam, seam + border, 0, share);
    }

    private Forecast plus(double solving, double climbing, int seam, int front, long steps, double share) {
        long entries = (long) front * front / 2;
        double nanos = solving + PER_ENTRY * entries + PER_FRONT_CELL * front;
        return new Forecast(
                buildingNanos + nanos,
                queryNanos + 2 * share * climbing,
                repairNanos + share * nanos,
                bytes + steps + Long.BYTES * (entries + PER_PLACE * front + PER_REGION),
                openOnSeams + seam);
    }
}
