package dev.gridsolve.cli.render.film;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import java.util.Arrays;

/** The cells that one player enters, from the start, each with its tick. */
public final class Track {
    private final Blueprint grid;
    private int[] cells = new int[16];
    private int[] ticks = new int[16];
    private int length;

    Track(Blueprint grid) {
        this.grid = grid;
    }

    public int length() {
        return length;
    }

    public Cell cell(int step) {
        return grid.cell(cells[step]);
    }

    public int tick(int step) {
        return ticks[step];
    }

    /** Staying put, or leaving the grid, adds nothing. */
    void visit(Cell cell, int tick) {
        int index = grid.index(cell);
        if (!grid.contains(cell) || (length > 0 && cells[length - 1] == index)) {
            return;
        }
        if (length == cells.length) {
            cells = Arrays.copyOf(cells, 2 * length);
            ticks = Arrays.copyOf(ticks, 2 * length);
        }
        cells[length] = index;
        ticks[length++] = tick;
    }
}
