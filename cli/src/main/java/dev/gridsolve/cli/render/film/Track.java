package dev.gridsolve.cli.render.film;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.spi.Event;
import java.util.List;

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

    /** Whether the cells touch, at a corner too. */
    public static boolean isStep(Cell from, Cell to) {
        return from.floor() == to.floor()
                && Math.max(Math.abs(from.row() - to.row()), Math.abs(from.column() - to.column())) == 1;
    }

    /** Whether a move's trails are the way of the player who made it, and not that of something thrown. */
    static boolean isRidden(List<Event> events, Cell from, Cell to) {
        for (Event event : events) {
            List<Cell> trail = event.trail();
            boolean arrives = !trail.isEmpty() && trail.get(trail.size() - 1).equals(to);
            if (from.equals(to)
                    ? arrives && event.at().equals(to)
                    : arrives || (!trail.isEmpty() && !isStep(from, to))) {
                return true;
            }
        }
        return false;
    }

    /** Follows a move's trails if they are this player's own, and tells whether they were. */
    boolean ride(List<Event> events, Cell to, int tick) {
        boolean ridden = !cells.isEmpty() && isRidden(events, cell(length() - 1), to);
        if (ridden) {
            events.forEach(event -> event.trail().forEach(cell -> visit(cell, tick)));
        }
        return ridden;
    }

    /** Staying put, or leaving the grid, adds nothing. */
    void visit(Cell cell, int tick) {
        if (grid.contains(cell) && (cells.isEmpty() || cells.last() != grid.index(cell))) {
            cells.add(grid.index(cell));
            ticks.add(tick);
        }
    }
}
