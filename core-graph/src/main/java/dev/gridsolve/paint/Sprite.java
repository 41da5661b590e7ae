package dev.gridsolve.paint;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.List;

/**
 * A thing on the board at one moment, drawn over the terrain.
 *
 * @param at its top left cell
 * @param footprint the cells that it covers from there
 * @param id the same for as long as this is the same thing, so that it is seen to travel however far it moves. Empty
 *     for things that are interchangeable, such as boxes
 */
public record Sprite(Look look, Cell at, Size footprint, String id) {
    public static final Size ONE_CELL = new Size(1, 1);

    public Sprite {
        if (footprint.width() < 1 || footprint.height() < 1) {
            throw new IllegalArgumentException("a sprite covers at least one cell, not " + footprint);
        }
    }

    public Sprite(Look look, Cell at) {
        this(look, at, ONE_CELL, "");
    }

    public Sprite(Shape shape, Cell at) {
        this(Look.of(shape), at);
    }

    public Sprite withId(String id) {
        return new Sprite(look, at, footprint, id);
    }

    public Sprite withFootprint(Size footprint) {
        return new Sprite(look, at, footprint, id);
    }

    public boolean isOneCell() {
        return footprint.width() == 1 && footprint.height() == 1;
    }

    /** The cells that it covers, in reading order. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < footprint.height(); row++) {
            for (int column = 0; column < footprint.width(); column++) {
                cells.add(new Cell(at.floor(), at.row() + row, at.column() + column));
            }
        }
        return cells;
    }
}
