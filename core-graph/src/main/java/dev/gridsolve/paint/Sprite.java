package dev.gridsolve.paint;

import dev.gridsolve.grid.Cell;

/** A thing on the board at one moment, drawn over the terrain. */
public record Sprite(Look look, Cell at) {
    public Sprite(Shape shape, Cell at) {
        this(Look.of(shape), at);
    }
}
