package dev.gridsolve.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A shortest path. It is immutable, and holds only the ends of its legs until asked for its cells. */
public final class GridPath implements PathOutcome {
    private final Metric metric;
    private final int[] legEnds;
    private final long cost;

    /** Whether every leg is a single move, which may then be a link. */
    private final boolean byMoves;

    GridPath(CostMap map, int[] legEnds, long cost) {
        this.metric = map.metric;
        this.byMoves = !map.links.isEmpty();
        this.legEnds = legEnds;
        this.cost = cost;
    }

    /** The sum over its steps of their length, 1 or √2, times the mean weight of the two cells, and over its links. */
    public double cost() {
        return (double) cost / Metric.STRAIGHT;
    }

    /** The last cell. */
    public Cell goal() {
        return Points.cell(legEnds[legEnds.length - 1]);
    }

    /** Every cell from the start to the goal, both included, in a list made for this call. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        int at = legEnds[0];
        cells.add(Points.cell(at));
        for (int end : legEnds) {
            while (at != end) {
                at = byMoves ? end : at + metric.firstStep(at, end);
                cells.add(Points.cell(at));
            }
        }
        return Collections.unmodifiableList(cells);
    }

    /** The start, each turn, both ends of each link, and the goal: the points for a character to steer by. */
    public List<Cell> waypoints() {
        List<Cell> waypoints = new ArrayList<>();
        int at = legEnds[0];
        int heading = 0;
        for (int end : legEnds) {
            while (at != end) {
                boolean link = byMoves && !metric.areNeighbours(at, end);
                int step = link ? 0 : metric.firstStep(at, end);
                if (link || step != heading) {
                    waypoints.add(Points.cell(at));
                    heading = step;
                }
                int bend = metric.bend(at, end);
                at = link || bend == at ? end : bend;
            }
        }
        waypoints.add(Points.cell(at));
        return Collections.unmodifiableList(waypoints);
    }

    /** Paths are equal if they pass the same cells at the same cost. */
    @Override
    public boolean equals(Object other) {
        return other instanceof GridPath path
                && cost == path.cost
                && waypoints().equals(path.waypoints());
    }

    @Override
    public int hashCode() {
        return waypoints().hashCode();
    }

    @Override
    public String toString() {
        return "cost " + cost() + " by " + waypoints();
    }
}
