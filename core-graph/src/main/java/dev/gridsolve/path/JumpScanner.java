package dev.gridsolve.path;

/**
 * Finds jump points. Of all equal paths, jump point search follows only those that take their diagonal steps (with four
 * moves, their vertical ones) as early as they can. Such a path leaves a straight line only where a wall beside it
 * ends; from there it <em>sweeps</em> diagonally (or vertically), and may go straight from any cell of the sweep.
 */
final class JumpScanner {
    private final Terrain terrain;
    private final BitLines rows;
    private final Lanes[] lanes = new Lanes[Headings.COUNT];

    JumpScanner(Terrain terrain) {
        this.terrain = terrain;
        rows = terrain.rows;
        for (int heading = 0; heading < Headings.COUNT; heading++) {
            lanes[heading] = new Lanes(terrain, heading);
        }
    }

    /** Adds the arrivals that are one leg from a start. */
    void scanFromStart(int point, Ints found) {
        int x = Points.x(point);
        int y = Points.y(point);
        for (int sign = -1; sign <= 1; sign += 2) {
            jumpAlongRow(x, y, sign, found);
            if (terrain.metric.hasDiagonals()) {
                jumpAlongColumn(x, y, sign, found);
                sweepDiagonal(x, y, -1, sign, found);
                sweepDiagonal(x, y, 1, sign, found);
            } else {
                sweepColumn(x, y, sign, found);
            }
        }
    }

    /** Adds the arrivals that are one leg on from a jump point. */
    void scanOnFrom(int point, int heading, Ints found) {
        int direction = Headings.direction(heading);
        if (Headings.isAlongRow(heading)) {
            continueAlongRow(Points.x(point), Points.y(point), direction, found);
        } else {
            continueAlongColumn(Points.x(point), Points.y(point), direction, found);
        }
    }

    private void continueAlongRow(int x, int y, int dx, Ints found) {
        jumpAlongRow(x, y, dx, found);
        for (int dy = -1; dy <= 1; dy += 2) {
            if (!rows.get(y + dy, x) || rows.get(y + dy, x - dx)) {
                continue;
            }
            if (terrain.metric.hasDiagonals()) {
                jumpAlongColumn(x, y, dy, found);
                sweepDiagonal(x, y, dx, dy, found);
            } else {
                sweepColumn(x, y, dy, found);
            }
        }
    }

    private void continueAlongColumn(int x, int y, int dy, Ints found) {
        jumpAlongColumn(x, y, dy, found);
        for (int dx = -1; dx <= 1; dx += 2) {
            if (rows.get(y, x + dx) && !rows.get(y - dy, x + dx)) {
                jumpAlongRow(x, y, dx, found);
                sweepDiagonal(x, y, dx, dy, found);
            }
        }
    }

    private void sweepDiagonal(int fromX, int fromY, int dx, int dy, Ints found) {
        Lanes alongRows = lanes[Headings.alongRow(dx)];
        Lanes alongColumns = lanes[Headings.alongColumn(dy)];
        for (int x = fromX, y = fromY; terrain.canStepDiagonally(x, y, dx, dy); x += dx, y += dy) {
            alongRows.jump(y + dy, x + dx, found);
            alongColumns.jump(x + dx, y + dy, found);
        }
    }

    private void sweepColumn(int x, int fromY, int dy, Ints found) {
        for (int y = fromY + dy; rows.get(y, x); y += dy) {
            jumpAlongRow(x, y, -1, found);
            jumpAlongRow(x, y, 1, found);
        }
    }

    private void jumpAlongRow(int x, int y, int dx, Ints found) {
        lanes[Headings.alongRow(dx)].jump(y, x, found);
    }

    private void jumpAlongColumn(int x, int y, int dy, Ints found) {
        lanes[Headings.alongColumn(dy)].jump(x, y, found);
    }
}
