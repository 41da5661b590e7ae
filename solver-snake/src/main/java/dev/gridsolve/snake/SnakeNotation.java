package dev.gridsolve.snake;

import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;

/** The tiles and options of Snake's levels. */
public final class SnakeNotation {
    public static final Option<Size> SIZE =
            Option.size("size", "the board, if none is drawn").orElse(new Size(10, 10));
    public static final Option<Effort> EFFORT =
            Option.choice("effort", "trades time for fewer moves", Effort.class).orElse(Effort.NORMAL);

    private static final Tile EMPTY = Tile.of("empty", ".", Shape.FLOOR);

    public static final Notation NOTATION = Notation.builder(EMPTY)
            .tiles(
                    Tile.of("wall", "#", Shape.WALL),
                    Tile.of("start", "@", Shape.HEAD).on(EMPTY))
            .options(SIZE, EFFORT)
            .chance()
            .gridOptional()
            .build();

    private SnakeNotation() {}

    /** The level with an open grid of its {@link #SIZE}, if it has none drawn. */
    public static Blueprint withGrid(Blueprint blueprint) {
        return blueprint.hasGrid()
                ? blueprint
                : blueprint.withOpenGrid(blueprint.options().get(SIZE));
    }
}
