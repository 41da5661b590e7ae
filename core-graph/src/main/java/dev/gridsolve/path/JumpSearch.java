package dev.gridsolve.path;

/**
 * Jump point search. Of all equal paths it follows only those that take their diagonal steps (with four moves, their
 * vertical ones) as early as they can. Such a path leaves a straight line only where a wall beside it ends, so those
 * cells are the only ones queued, and the bit lines find them a word at a time.
 */
final class JumpSearch extends CellSearch {
    private final BitLines rows;
    private final BitLines columns;

    JumpSearch(Terrain terrain, int goal, Workspace workspace) {
        super(terrain, goal, workspace);
        rows = terrain.rows;
        columns = terrain.columns;
    }

    @Override
    void expand(int point, int parent, long cost) {
        int x = Points.x(point);
        int y = Points.y(point);
        int dx = x - Points.x(parent);
        int dy = y - Points.y(parent);
        if (point == parent) {
            expandStart(x, y);
        } else if (!terrain.metric.hasDiagonals() || Math.abs(dx) > Math.abs(dy)) {
            expandAlongRow(x, y, Integer.signum(dx), cost);
        } else {
            expandAlongColumn(x, y, Integer.signum(dy), cost);
        }
    }

    private void expandStart(int x, int y) {
        for (int sign = -1; sign <= 1; sign += 2) {
            jump(rows, y, x, sign, 0);
            if (terrain.metric.hasDiagonals()) {
                jump(columns, x, y, sign, 0);
                sweepDiagonal(x, y, -1, sign, 0);
                sweepDiagonal(x, y, 1, sign, 0);
            } else {
                sweepColumn(x, y, sign, 0);
            }
        }
    }

    private void expandAlongRow(int x, int y, int dx, long cost) {
        jump(rows, y, x, dx, cost);
        for (int dy = -1; dy <= 1; dy += 2) {
            if (!rows.get(y + dy, x) || rows.get(y + dy, x - dx)) {
                continue;
            }
            if (terrain.metric.hasDiagonals()) {
                jump(columns, x, y, dy, cost);
                sweepDiagonal(x, y, dx, dy, cost);
            } else {
                sweepColumn(x, y, dy, cost);
            }
        }
    }

    private void expandAlongColumn(int x, int y, int dy, long cost) {
        jump(columns, x, y, dy, cost);
        for (int dx = -1; dx <= 1; dx += 2) {
            if (rows.get(y, x + dx) && !rows.get(y - dy, x + dx)) {
                jump(rows, y, x, dx, cost);
                sweepDiagonal(x, y, dx, dy, cost);
            }
        }
    }

    private void sweepDiagonal(int fromX, int fromY, int dx, int dy, long fromCost) {
        int x = fromX;
        int y = fromY;
        long cost = fromCost;
        while (terrain.canStepDiagonally(x, y, dx, dy)) {
            x += dx;
            y += dy;
            cost += Metric.DIAGONAL;
            jump(rows, y, x, dx, cost);
            jump(columns, x, y, dy, cost);
        }
    }

    private void sweepColumn(int x, int fromY, int dy, long fromCost) {
        long cost = fromCost;
        for (int y = fromY + dy; rows.get(y, x); y += dy) {
            cost += Metric.STRAIGHT;
            jump(rows, y, x, -1, cost);
            jump(rows, y, x, 1, cost);
        }
    }

    /** Goes straight to the goal or the next jump point, if either comes before a wall. */
    private void jump(BitLines lines, int line, int from, int direction, long cost) {
        int stop = direction > 0 ? nextStop(lines, line, from) : previousStop(lines, line, from);
        int length = (stop - from) * direction;
        if (line == lines.lineOf(goal)) {
            int toGoal = (lines.positionOf(goal) - from) * direction;
            if (toGoal >= 0 && toGoal <= length) {
                reach(goal, cost + toGoal * Metric.STRAIGHT);
                return;
            }
        }
        if (lines.get(line, stop)) {
            reach(lines.point(line, stop), cost + length * Metric.STRAIGHT);
        }
    }

    /** The first later position that is blocked, or just past the end of a wall on either side. */
    private static int nextStop(BitLines lines, int line, int from) {
        long[] here = lines.words(line);
        long[] left = lines.words(line - 1);
        long[] right = lines.words(line + 1);
        int word = from >> 6;
        long stops =
                (~here[word] | (left[word] & ~(left[word] << 1)) | (right[word] & ~(right[word] << 1))) & (-2L << from);
        while (stops == 0) {
            word++;
            stops = ~here[word]
                    | (left[word] & ~BitLines.before(left, word))
                    | (right[word] & ~BitLines.before(right, word));
        }
        return (word << 6) + Long.numberOfTrailingZeros(stops);
    }

    /** The mirror image of {@link #nextStop}. */
    private static int previousStop(BitLines lines, int line, int from) {
        long[] here = lines.words(line);
        long[] left = lines.words(line - 1);
        long[] right = lines.words(line + 1);
        int word = from >> 6;
        long stops = (~here[word] | (left[word] & ~(left[word] >>> 1)) | (right[word] & ~(right[word] >>> 1)))
                & ~(-1L << from);
        while (stops == 0) {
            word--;
            stops = ~here[word]
                    | (left[word] & ~BitLines.after(left, word))
                    | (right[word] & ~BitLines.after(right, word));
        }
        return (word << 6) + 63 - Long.numberOfLeadingZeros(stops);
    }
}
