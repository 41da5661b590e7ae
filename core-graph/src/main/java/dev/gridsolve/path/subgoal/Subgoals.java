package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.BitLines;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Numbering;
import dev.gridsolve.path.map.Points;

/**
 * The cells at which a shortest path may have to turn, numbered in reading order: those just outside a wall's corner.
 * Two points are <em>linked</em> if none of the shortest ways between them
 * across open ground meets a wall or another subgoal. Some shortest path between any two cells is a chain of links.
 */
public final class Subgoals {
    private final CostMap map;
    public final Numbering numbering;

    /** The open cells that are not subgoals. */
    private final BitLines plainRows;

    /** The same cells by row and by column. */
    private final BitLines[] plainLines;

    public Subgoals(CostMap map) {
        this.map = map;
        BitLines open = map.rows;
        numbering = new Numbering(open, (y, word) -> corners(open, y, word));
        plainRows = new BitLines(open.count(), open.length());
        for (int y = 0; y < open.count(); y++) {
            long[] plain = plainRows.words(y);
            for (int word = 0; word < plain.length; word++) {
                plain[word] = open.words(y)[word] & ~numbering.word(y, word);
            }
        }
        plainLines = new BitLines[] {plainRows, plainRows.transposed()};
    }

    /** The open cells with a blocked diagonal neighbour that they can pass on both sides. */
    private static long corners(BitLines open, int y, int word) {
        long[] row = open.words(y);
        long corners = 0;
        for (int dy = -1; dy <= 1; dy += 2) {
            long[] beside = open.words(y + dy);
            long behind = BitLines.before(row, word) & ~BitLines.before(beside, word);
            long ahead = BitLines.after(row, word) & ~BitLines.after(beside, word);
            corners |= beside[word] & (behind | ahead);
        }
        return row[word] & corners;
    }

    public int numberOf(int subgoal) {
        return numbering.numberAt(subgoal);
    }

    /** Lists the subgoals by which a path can leave an open point: itself if it is one, else those linked to it. */
    public void findEntrances(int point, IntList found) {
        found.clear();
        if (plainRows.get(Points.y(point), Points.x(point))) {
            for (int sign = -1; sign <= 1; sign += 2) {
                addLinks(point, sign, found);
            }
        } else {
            found.add(point);
        }
    }

    /** Adds the subgoals linked to a point in half of all directions. The other sign gives the opposite half. */
    void addLinks(int point, int sign, IntList found) {
        boolean diagonals = map.metric.hasDiagonals();
        for (BitLines plain : plainLines) {
            int reach = scanStraight(plain, point, sign, found);
            // With four moves, the sweeps along rows cover whole quadrants.
            if (diagonals || !plain.columns()) {
                for (int side = -1; side <= 1; side += 2) {
                    sweep(plain, point, sign, side, reach, found);
                }
            }
        }
        for (int side = -1; diagonals && side <= 1; side += 2) {
            scanDiagonal(point, sign, side, found);
        }
    }

    /** Returns the number of plain cells passed. */
    private int scanStraight(BitLines plain, int point, int sign, IntList found) {
        int line = plain.lineOf(point);
        int first = plain.positionOf(point) + sign;
        int run = plain.run(line, first, sign);
        addIfOpen(plain.point(line, first + run * sign), found);
        return run;
    }

    private void scanDiagonal(int point, int dx, int dy, IntList found) {
        for (int x = Points.x(point), y = Points.y(point); map.canStepDiagonally(x, y, dx, dy); x += dx, y += dy) {
            if (!plainRows.get(y + dy, x + dx)) {
                found.add(Points.at(x + dx, y + dy));
                return;
            }
        }
    }

    /**
     * Scans line after line on one side of a point, from its diagonal or, with four moves, its column. Each line counts
     * only as far as all before it were plain, so the whole area between the point and a subgoal found is plain.
     */
    private void sweep(BitLines plain, int point, int sign, int side, int firstReach, IntList found) {
        int slant = map.metric.hasDiagonals() ? sign : 0;
        int line = plain.lineOf(point);
        int position = plain.positionOf(point);
        int reach = firstReach;
        while (reach > 0) {
            line += side;
            position += slant;
            int run = plain.run(line, position, sign);
            if (run <= reach) {
                if (run > 0) {
                    addIfOpen(plain.point(line, position + run * sign), found);
                }
                reach = run - 1;
            }
        }
    }

    /** A run of plain cells ends at a wall or a subgoal. */
    private void addIfOpen(int end, IntList found) {
        if (map.isOpen(end)) {
            found.add(end);
        }
    }
}
