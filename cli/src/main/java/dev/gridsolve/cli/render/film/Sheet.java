package dev.gridsolve.cli.render.film;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import org.jspecify.annotations.Nullable;

/**
 * A level's floors laid out on one grid, with a column between them and a row above each for its name.
 *
 * @param across floors side by side
 */
public record Sheet(Blueprint grid, int across) {
    /** Screens are wider than high, and floors compare best side by side. */
    private static final double PREFERRED_ASPECT = 2.5;

    public static Sheet of(Blueprint grid) {
        long across = Math.round(Math.sqrt(PREFERRED_ASPECT * grid.floors() * grid.height() / grid.width()));
        return atMost(grid, (int) across);
    }

    public static Sheet atMost(Blueprint grid, int across) {
        return new Sheet(grid, Math.max(1, Math.min(across, grid.floors())));
    }

    public int columns() {
        return across * (grid.width() + 1) - 1;
    }

    public int rows() {
        return (grid.floors() + across - 1) / across * (grid.height() + heading());
    }

    public int left(int floor) {
        return floor % across * (grid.width() + 1);
    }

    public int top(int floor) {
        return floor / across * (grid.height() + heading()) + heading();
    }

    public int column(Cell cell) {
        return left(cell.floor()) + cell.column();
    }

    public int row(Cell cell) {
        return top(cell.floor()) + cell.row();
    }

    /** The cell shown here, or null between floors. */
    public @Nullable Cell cellAt(int row, int column) {
        Cell cell = nearby(row, column);
        return grid.contains(cell) ? cell : null;
    }

    /** The name of the floor that begins just below this place, or empty. */
    public String headingAt(int row, int column) {
        Cell cell = nearby(row, column);
        return cell.row() < 0 && cell.column() == 0 && cell.floor() < grid.floors() ? name(cell.floor()) : "";
    }

    public static String name(int floor) {
        return "floor " + floor;
    }

    private Cell nearby(int row, int column) {
        int height = grid.height() + heading();
        int width = grid.width() + 1;
        return new Cell(row / height * across + column / width, row % height - heading(), column % width);
    }

    private int heading() {
        return grid.floors() > 1 ? 1 : 0;
    }
}
