package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A row that stops early is most likely a slip, so it passes only if walls make its missing cells irrelevant. */
final class ShortRows {
    private final Blueprint blueprint;
    private final BitSet outside = new BitSet();
    private final BitSet placed = new BitSet();

    private ShortRows(Blueprint blueprint) {
        this.blueprint = blueprint;
        for (Option<Cell> option : List.of(Notation.START, Notation.EXIT)) {
            for (Cell cell : blueprint.options().all(option)) {
                if (blueprint.contains(cell)) {
                    placed.set(blueprint.index(cell));
                }
            }
        }
    }

    /** The blueprint has wall in the missing cells, or ground if the game has no walls. */
    static void requireSealed(Drawing drawing, Blueprint blueprint) {
        ShortRows check = new ShortRows(blueprint);
        for (int floor = 0; floor < drawing.floors().size(); floor++) {
            List<Row> rows = drawing.floors().get(floor);
            int width = Drawing.widthOf(rows);
            for (int row = 0; row < rows.size(); row++) {
                for (int column = rows.get(row).width(); column < width; column++) {
                    if (!check.isSealed(new Cell(floor, row, column))) {
                        throw unequal(rows, rows.get(row));
                    }
                }
            }
        }
    }

    /** Whether play can reach the top row, so that it matters what is above it. */
    static boolean isOpenAbove(Blueprint blueprint) {
        ShortRows check = new ShortRows(blueprint);
        for (int column = 0; column < blueprint.width(); column++) {
            if (!check.isSealed(new Cell(-1, column))) {
                return true;
            }
        }
        return false;
    }

    /** Whether nothing but bare ground can be reached from the gap. */
    private boolean isSealed(Cell gap) {
        Deque<Cell> open = new ArrayDeque<>(List.of(gap));
        while (!open.isEmpty()) {
            Cell from = open.remove();
            for (Direction direction : Direction.ALL) {
                Cell cell = from.step(direction);
                if (!blueprint.contains(cell) || blueprint.tile(cell).isWall() || outside.get(blueprint.index(cell))) {
                    continue;
                }
                if (!blueprint.tile(cell).equals(blueprint.notation().ground()) || placed.get(blueprint.index(cell))) {
                    return false;
                }
                outside.set(blueprint.index(cell));
                open.add(cell);
            }
        }
        return true;
    }

    /** Blames the row that differs from most, which may be a long one. */
    private static LevelException unequal(List<Row> rows, Row shortRow) {
        Map<Integer, Integer> counts = new HashMap<>();
        rows.forEach(row -> counts.merge(row.width(), 1, Integer::sum));
        int widest = Drawing.widthOf(rows);
        boolean blameLong = counts.getOrDefault(shortRow.width(), 0) > counts.getOrDefault(widest, 0);
        Row odd = blameLong
                ? rows.stream().filter(row -> row.width() == widest).findFirst().orElseThrow()
                : shortRow;
        return new LevelException(
                "this row has " + odd.width() + (odd.width() == 1 ? " cell" : " cells") + " where others have "
                        + (blameLong ? shortRow.width() : widest) + ", and walls do not seal off the gap",
                odd.locate(shortRow.width()));
    }
}
