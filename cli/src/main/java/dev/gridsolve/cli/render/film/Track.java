package dev.gridsolve.cli.render.film;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;

/** The cells that one player enters, from the start, each with its tick. */
public final class Track {
    private final Blueprint grid;
    private final IntList cells = new IntList();
    private final IntList ticks = new IntList();

    Track(Blueprint grid) {
        this.grid = grid;
    }

    public int length() {
        return cells.size();
    }

    public Cell cell(int step) {
        return grid.cell(cells.get(step));
    }

    public int tick(int step) {
        return ticks.get(step);
    }

    /** Staying put, or leaving the grid, adds nothing. */
    void visit(Cell cell, int tick) {
        if (grid.contains(cell) && (cells.isEmpty() || cells.last() != grid.index(cell))) {
            cells.add(grid.index(cell));
            ticks.add(tick);
        }
    }
}
