package dev.gridsolve.path;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.path.map.Box;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.search.Wavefront;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The cost between each cell and the nearest of some sources, and the way there: one search for any number of units. It
 * is immutable, and describes the grid as it was when the field was made.
 */
public final class DistanceField {
    private final CostMap map;
    private final long limit;

    /** Holds every cell within the limit, inside a rim. */
    private final Box box;

    private final long[] costs;
    private final byte[] steps;
    private final int[] linkHome;

    DistanceField(CostMap map, IntList sources, double maxCost, Wavefront wavefront) {
        this.map = map;
        limit = Math.min(Math.round(maxCost * Metric.STRAIGHT), Metric.UNREACHED - 1);
        int reach = map.links.isEmpty() ? (int) Math.min(maxCost / map.lightest + 1, Size.MAX_SIDE) : Size.MAX_SIDE;
        box = sources.isEmpty()
                ? new Box(0, 0, 0, 0)
                : Box.around(sources).grown(reach).within(map.cells).grown(1);
        costs = new long[box.area()];
        steps = new byte[box.area()];
        linkHome = new int[map.links.size()];
        wavefront.cover(map, box);
        wavefront.shutWalls(map, costs);
        wavefront.begin(costs, steps);
        for (int i = 0; i < sources.size(); i++) {
            wavefront.addSource(sources.get(i));
        }
        wavefront.spread(limit, map.links, linkHome);
    }

    /** The cost to the nearest source; infinite if the field does not reach the cell. */
    public double cost(Cell cell) {
        int point = Points.of(cell, map.cells);
        return reaches(point) ? (double) costs[box.indexOf(point)] / Metric.STRAIGHT : Double.POSITIVE_INFINITY;
    }

    /** The next cell on a shortest path to a source; empty at a source, and where the field does not reach. */
    public Optional<Cell> next(Cell cell) {
        int point = Points.of(cell, map.cells);
        int step = reaches(point) ? steps[box.indexOf(point)] : Wavefront.STAY;
        if (step == Wavefront.STAY) {
            return Optional.empty();
        }
        return Optional.of(Points.cell(
                step == Wavefront.BY_LINK ? linkHome[map.links.first(point)] : Points.step(point, step - 1)));
    }

    /** Every cell that the field reaches, in reading order: with a limit, a unit's range of movement. */
    public List<Cell> cells() {
        return IntStream.range(0, costs.length)
                .filter(index -> Wavefront.isWithin(costs[index], limit))
                .mapToObj(index -> Points.cell(box.pointAt(index)))
                .toList();
    }

    private boolean reaches(int point) {
        return box.contains(point) && Wavefront.isWithin(costs[box.indexOf(point)], limit);
    }
}
