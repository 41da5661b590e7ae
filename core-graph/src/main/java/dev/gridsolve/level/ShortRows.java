package dev.gridsolve.level;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.rows.RawRow;
import dev.gridsolve.level.rows.RawRows;
import dev.gridsolve.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A row that stops early is most likely a slip, so it passes only if walls make its missing cells irrelevant. */
final class ShortRows {
    private final Blueprint blueprint;
    private final Flood outside;
    private final Set<Cell> placed = new HashSet<>();

    private ShortRows(Blueprint blueprint) {
        this.blueprint = blueprint;
        outside = new Flood(blueprint.cellCount());
        placed.addAll(blueprint.options().all(Notation.START));
        placed.addAll(blueprint.options().has(Notation.EXIT) ? blueprint.exits() : List.of());
    }

    /** The blueprint has wall in the missing cells, or ground if the game has no walls. */
    static void requireSealed(RawRows drawn, Blueprint blueprint, Excerpt source) {
        ShortRows check = new ShortRows(blueprint);
        for (int floor = 0; floor < drawn.floors().size(); floor++) {
            List<RawRow> rows = drawn.floors().get(floor);
            int width = RawRows.widthOf(rows);
            for (int row = 0; row < rows.size(); row++) {
                for (int column = rows.get(row).width(); column < width; column++) {
                    if (!check.isSealed(new Cell(floor, row, column))) {
                        throw unequal(rows, rows.get(row), source);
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
        spreadFrom(gap);
        for (int index = outside.next(); index != Digraph.NONE; index = outside.next()) {
            Cell cell = blueprint.cell(index);
            if (!blueprint.tile(index).equals(blueprint.notation().ground()) || placed.contains(cell)) {
                return false;
            }
            spreadFrom(cell);
        }
        return true;
    }

    private void spreadFrom(Cell from) {
        for (Direction direction : Direction.ALL) {
            Cell cell = from.step(direction);
            if (blueprint.contains(cell) && !blueprint.tile(cell).isWall()) {
                outside.reach(blueprint.index(cell), Digraph.NONE);
            }
        }
    }

    /** Blames the row that differs from most, which may be a long one. */
    private static LevelException unequal(List<RawRow> rows, RawRow shortRow, Excerpt source) {
        Map<Integer, Integer> counts = new HashMap<>();
        rows.forEach(row -> counts.merge(row.width(), 1, Integer::sum));
        int widest = RawRows.widthOf(rows);
        boolean blameLong = counts.getOrDefault(shortRow.width(), 0) > counts.getOrDefault(widest, 0);
        RawRow odd = blameLong
                ? rows.stream().filter(row -> row.width() == widest).findFirst().orElseThrow()
                : shortRow;
        return source.error(
                "this row has " + Words.count(odd.width(), "cell") + " where others have "
                        + (blameLong ? shortRow.width() : widest) + ", and walls do not seal off the gap",
                odd.offset(shortRow.width()));
    }
}
