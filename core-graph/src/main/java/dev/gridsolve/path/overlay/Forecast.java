package dev.gridsolve.path.overlay;

import dev.gridsolve.path.map.Box;
import dev.gridsolve.path.map.CostMap;

/** What an {@link Overlay} will cost, added up region by region. It is worked out from counts, never measured. */
public final class Forecast {
    // Rough times in nanoseconds, of which only the proportions matter.
    private static final double PER_VISIT = 15;
    private static final double PER_SUM = 0.3;
    private static final double PER_ENTRY = 2;
    private static final double PER_FRONT_CELL = 100;

    /** The headers of a region's arrays, and its maps to its halves, in longs. */
    private static final long PER_PLACE = 6;

    private static final long PER_REGION = 48;

    private final int allOpenCells;
    private double building;
    private double query;
    private double repair;
    private long bytes;
    private int openOnSeams;

    Forecast(CostMap map) {
        allOpenCells = map.openCells;
        bytes = (long) Integer.BYTES * map.cells.area();
    }

    int openOnSeams() {
        return openOnSeams;
    }

    public double buildingNanos() {
        return building;
    }

    /** For a query between two open cells drawn at random. */
    public double queryNanos() {
        return query;
    }

    /** For a change to an open cell drawn at random. */
    public double repairNanos() {
        return repair;
    }

    public long bytes() {
        return bytes;
    }

    void addLeaf(Box box, int openCells, int border) {
        double visits = (openCells + border) * (border + 1.0);
        add(PER_VISIT * visits, PER_FRONT_CELL * border, border, openCells);
        bytes += (long) border * box.grown(2).area();
    }

    void addSeam(int seam, int border, int openCells) {
        double front = seam + border;
        double sums = (front * front * front - (double) border * border * border) / 6;
        add(PER_SUM * sums, PER_SUM * seam * (front + border) / 2, seam + border, openCells);
        openOnSeams += seam;
    }

    private void add(double solving, double climbing, int front, int openCells) {
        long entries = (long) front * front / 2;
        double nanos = solving + PER_ENTRY * entries + PER_FRONT_CELL * front;
        double share = openCells / (allOpenCells + 1.0);
        building += nanos;
        repair += share * nanos;
        query += 2 * share * climbing;
        bytes += Long.BYTES * (entries + PER_PLACE * front + PER_REGION);
    }
}
