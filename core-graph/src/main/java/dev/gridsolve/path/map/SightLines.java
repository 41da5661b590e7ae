package dev.gridsolve.path.map;

/** Straight lines between the centres of cells, walked through every cell that they enter (Amanatides and Woo 1987). */
public final class SightLines {
    private SightLines() {}

    /**
     * The length of a line, with each part weighted by the cell that it lies in. It is infinite if the line enters a
     * blocked cell, or goes exactly through a corner that a diagonal step could not pass.
     */
    public static double cost(CostMap map, int from, int to) {
        int dx = Points.x(to) - Points.x(from);
        int dy = Points.y(to) - Points.y(from);
        // Time runs in whole ticks from 0 to the end, so that a corner is met exactly.
        long ticksPerColumn = 2L * Math.max(Math.abs(dy), 1);
        long ticksPerRow = 2L * Math.max(Math.abs(dx), 1);
        long end = ticksPerColumn * ticksPerRow / 2;
        long nextColumn = dx == 0 ? end : ticksPerColumn / 2;
        long nextRow = dy == 0 ? end : ticksPerRow / 2;
        long now = 0;
        long weighted = 0;
        int at = from;
        boolean clear = map.isOpen(from);
        while (clear && at != to) {
            long leaving = Math.min(nextColumn, nextRow);
            weighted += (leaving - now) * map.weightAt(at);
            now = leaving;
            int next = at;
            if (nextColumn == now) {
                next += Points.offset(Integer.signum(dx), 0);
                nextColumn += ticksPerColumn;
            }
            if (nextRow == now) {
                next += Points.offset(0, Integer.signum(dy));
                nextRow += ticksPerRow;
            }
            clear = map.canStep(at, next);
            at = next;
        }
        weighted += (end - now) * map.weightAt(to);
        return clear ? Math.sqrt(dx * dx + dy * dy) * weighted / end : Double.POSITIVE_INFINITY;
    }
}
