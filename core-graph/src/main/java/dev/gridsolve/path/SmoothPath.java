package dev.gridsolve.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.map.SightLines;
import java.util.ArrayList;
import java.util.List;

/**
 * A path of straight lines at any angle between the centres of cells. It costs no more than the {@link GridPath} that
 * it was made from, but it is <em>not proven shortest</em> among such paths.
 *
 * @param waypoints each is in sight of the next, or linked to it
 * @param cost the length, with each part weighted by the cell that it lies in, plus the cost of the links
 */
public record SmoothPath(List<Cell> waypoints, double cost) {
    private static final double ROUNDING = 1 + 1e-12;

    public SmoothPath {
        waypoints = List.copyOf(waypoints);
    }

    /** Pulls the path taut: each line goes on for as long as it is clear and no dearer than turning would be. */
    static SmoothPath of(GridPath path, CostMap map) {
        List<Cell> cells = path.cells();
        List<Cell> waypoints = new ArrayList<>(List.of(cells.get(0)));
        int anchor = Points.of(cells.get(0), map.cells);
        int at = anchor;
        double settled = 0;
        double line = 0;
        for (Cell cell : cells.subList(1, cells.size())) {
            int next = Points.of(cell, map.cells);
            long move = map.isOpen(at) && map.isOpen(next) ? map.moveCost(at, next) : Metric.UNREACHED;
            if (move == Metric.UNREACHED) {
                throw new IllegalArgumentException(
                        "the path cannot go from " + Points.cell(at) + " to " + cell + " on this grid as it is now");
            }
            double turning = (double) move / Metric.STRAIGHT;
            double straight = at == anchor ? turning : SightLines.cost(map, anchor, next);
            if (straight <= (line + turning) * ROUNDING) {
                line = straight;
            } else {
                waypoints.add(Points.cell(at));
                settled += line;
                anchor = at;
                line = turning;
            }
            at = next;
        }
        if (at != anchor) {
            waypoints.add(Points.cell(at));
        }
        return new SmoothPath(waypoints, settled + line);
    }

    @Override
    public String toString() {
        return "cost " + cost + ", not proven shortest, by " + waypoints;
    }
}
