package dev.gridsolve.path.map;

import dev.gridsolve.collect.IntList;

/**
 * The map as a square unit sees it, placed by its top left cell: blocked where any cell under it is blocked or it would
 * stick out, and otherwise as heavy as the heaviest.
 */
public final class UnitMaps {
    /** Heavier than any weight, so that a maximum finds walls too. */
    private static final int WALL = CostMap.MAX_WEIGHT + 1;

    private UnitMaps() {}

    public static CostMap of(CostMap map, int side) {
        int width = map.cells.width();
        short[] heaviest = heaviest(map, map.cells, side);
        return CostMap.of(width, map.cells.height(), map.metric, (row, column) -> heaviest[row * width + column] % WALL)
                .withRules(map.cornersCut, map.links);
    }

    /** Brings a unit's map up to date after one cell has changed, and lists the points at which that shows. */
    public static CostMap updated(CostMap footprints, CostMap map, int side, int changed, IntList points) {
        int x = Points.x(changed);
        int y = Points.y(changed);
        Box box = new Box(x, y, x, y).grown(side - 1).within(map.cells);
        short[] heaviest = heaviest(map, box, side);
        CostMap updated = footprints;
        for (int top = box.top(); top <= y; top++) {
            for (int point = Points.at(box.left(), top); point <= Points.at(x, top); point++) {
                int weight = heaviest[box.indexOf(point)] % WALL;
                if (weight != updated.weightAt(point)) {
                    updated = updated.with(point, weight);
                    points.add(point);
                }
            }
        }
        return updated;
    }

    /** Each pass joins four overlapping squares into one of up to twice the side. */
    private static short[] heaviest(CostMap map, Box box, int side) {
        int width = box.width();
        short[] squares = new short[box.area()];
        for (int index = 0; index < squares.length; index++) {
            int weight = map.weightAt(box.pointAt(index));
            squares[index] = (short) (weight == CostMap.BLOCKED ? WALL : weight);
        }
        for (int covered = 1; covered < side; covered *= 2) {
            int shift = Math.min(covered, side - covered);
            for (int index = 0; index < squares.length; index++) {
                int far = index + shift * width + shift;
                boolean inside = far < squares.length && index % width + shift < width;
                squares[index] = (short)
                        (inside
                                ? Math.max(
                                        Math.max(squares[index], squares[index + shift]),
                                        Math.max(squares[far - shift], squares[far]))
                                : WALL);
            }
        }
        return squares;
    }
}
