package dev.gridsolve.path.jump;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Points;

/**
 * Finds jump points. Of all equal paths, jump point search follows only those that take their diagonal steps (with four
 * moves, their vertical ones) as early as they can. Such a path leaves a straight line only where a wall beside it
 * ends; from there it <em>sweeps</em> diagonally (or vertically), and may go straight from any cell of the sweep.
 */
final class JumpScanner {
    private final CostMap map;
    private final Lanes[] lanes = new Lanes[Headings.COUNT];

    JumpScanner(CostMap map) {
        this.map = map;
        for (int heading = 0; heading < Headings.COUNT; heading++) {
            lanes[heading] = new Lanes(map, heading);
        }
    }

    /** Adds the arrivals that are one leg from a start. */
    void scanFromStart(int point, IntList found) {
        boolean diagonals = map.metric.hasDiagonals();
        for (int heading = 0; heading < Headings.COUNT; heading++) {
            int direction = Headings.direction(heading);
            if (diagonals) {
                sweepDiagonal(point, Headings.isAlongRow(heading) ? 1 : -1, direction, found);
            }
            if (diagonals || Headings.isAlongRow(heading)) {
                lanes[heading].jump(point, found);
            } else {
                sweepColumn(point, direction, found);
            }
        }
    }

    /** Adds the arrivals that are one leg on from a jump point: straight ahead, and round each wall that ends there. */
    void scanOnFrom(int point, int heading, IntList found) {
        lanes[heading].jump(point, found);
        boolean alongRow = Headings.isAlongRow(heading);
        int ahead = Headings.direction(heading);
        for (int side = -1; side <= 1; side += 2) {
            if (!lanes[heading].passesWallEnd(point, side)) {
                continue;
            }
            if (map.metric.hasDiagonals()) {
                lanes[alongRow ? Headings.alongColumn(side) : Headings.alongRow(side)].jump(point, found);
                sweepDiagonal(point, alongRow ? ahead : side, alongRow ? side : ahead, found);
            } else {
                sweepColumn(point, side, found);
            }
        }
    }

    private void sweepDiagonal(int from, int dx, int dy, IntList found) {
        Lanes alongRows = lanes[Headings.alongRow(dx)];
        Lanes alongColumns = lanes[Headings.alongColumn(dy)];
        for (int x = Points.x(from), y = Points.y(from); map.canStepDiagonally(x, y, dx, dy); x += dx, y += dy) {
            alongRows.jump(y + dy, x + dx, found);
            alongColumns.jump(x + dx, y + dy, found);
        }
    }

    private void sweepColumn(int from, int dy, IntList found) {
        int step = Points.offset(0, dy);
        for (int point = from + step; map.isOpen(point); point += step) {
            lanes[Headings.alongRow(-1)].jump(point, found);
            lanes[Headings.alongRow(1)].jump(point, found);
        }
    }
}
