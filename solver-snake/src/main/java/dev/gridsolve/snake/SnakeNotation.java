package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Values;
import java.util.Arrays;
import java.util.List;

/** The tiles and options of Snake's levels. */
public final class SnakeNotation {
    public static final Option<Size> SIZE =
            Option.size("size", "the board, if none is drawn").orElse(new Size(10, 10));
    public static final Option<Effort> EFFORT =
            Option.choice("effort", "trades time for fewer moves", Effort.class).orElse(Effort.NORMAL);
    public static final Option<Wrap> WRAP = Option.choice("wrap", "which edges lead to the opposite ones", Wrap.class)
            .orElse(Wrap.NONE);
    public static final Option<List<Cell>> BODY =
            Option.of("body", "R,C R,C ...", "the snake at the start, head first", SnakeNotation::cells);
    public static final Option<Cell> FOOD = Option.cell("food", "the first food");

    private static final Tile EMPTY = Tile.of("empty", ".", Shape.FLOOR);

    public static final Notation NOTATION = Notation.builder(EMPTY)
            .tiles(
                    Tile.of("wall", "#", Shape.WALL),
                    Tile.of("start", "@", Shape.HEAD).on(EMPTY))
            .options(SIZE, WRAP, BODY, FOOD, EFFORT)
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

    private static List<Cell> cells(String text) {
        try {
            return Arrays.stream(text.strip().replaceAll("\\s*,\\s*", ",").split("\\s+"))
                    .map(Values::cell)
                    .toList();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("cells as ROW,COLUMN, head first, with spaces between them", e);
        }
    }
}
