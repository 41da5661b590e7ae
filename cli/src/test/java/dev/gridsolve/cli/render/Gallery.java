package dev.gridsolve.cli.render;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.spi.Move;

/** A plugin with nothing but tiles and a walk to the exit. Beside its own few, it has a letter for every shape. */
public final class Gallery extends RuleBasedGame<Blueprint> {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** A level that shows every shape. */
    public static String everything() {
        String shapes = LETTERS.substring(0, Shape.values().length);
        return "@" + ".".repeat(shapes.length() - 2) + "*\n" + shapes + "\n";
    }

    @Override
    public String id() {
        return "gallery";
    }

    @Override
    public String summary() {
        return "Walks past every shape.";
    }

    @Override
    public Notation notation() {
        Tile floor = Tile.of("floor", ".", Shape.FLOOR);
        Notation.Builder notation = Notation.builder(floor)
                .tiles(
                        Tile.of("wall", "#", Shape.WALL),
                        Tile.of("start", "@", Shape.PLAYER).on(floor),
                        Tile.of("exit", "*", Shape.EXIT),
                        Tile.of("sign", "!", Look.of(Shape.TOKEN).coloured(99).labelled("<&>")));
        for (Shape shape : Shape.values()) {
            String letter = LETTERS.substring(shape.ordinal(), shape.ordinal() + 1);
            notation.tiles(Tile.of("shape-" + shape.ordinal(), letter, shape));
        }
        return notation.build();
    }

    @Override
    public Blueprint level(Blueprint blueprint) {
        return blueprint;
    }

    @Override
    public Rules<Cell> rules(Blueprint level) {
        Cell start = level.starts().get(0);
        return new Rules<>() {
            @Override
            public Cell start() {
                return start;
            }

            @Override
            public Step<Cell> step(Cell at, Move move) {
                Cell next = at.step(Direction.of(move.symbol()));
                return level.contains(next) && !level.tile(next).isWall() ? Step.to(next, 1) : Step.illegal("a wall");
            }

            @Override
            public boolean won(Cell at) {
                return level.tile(at).isExit();
            }

            @Override
            public Cell position(Cell at, int player) {
                return at;
            }
        };
    }
}
