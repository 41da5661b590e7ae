package dev.gridsolve.testkit;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.spi.Move;

/** The least of games: walk to the exit. */
public class Corridor extends RuleBasedGame<Blueprint> {
    private static final Tile FLOOR = Tile.of("floor", ".", Shape.FLOOR);
    private static final Notation NOTATION = Notation.builder(FLOOR)
            .tiles(
                    Tile.of("wall", "#", Shape.WALL),
                    Tile.of("start", "@", Shape.PLAYER).on(FLOOR),
                    Tile.of("exit", "*", Shape.EXIT))
            .build();

    @Override
    public String id() {
        return "corridor";
    }

    @Override
    public String summary() {
        return "walk to the exit";
    }

    @Override
    public Notation notation() {
        return NOTATION;
    }

    @Override
    public Blueprint level(Blueprint blueprint) {
        return blueprint;
    }

    @Override
    public Rules<Cell> rules(Blueprint level) {
        return new Walking(level);
    }

    static class Walking implements Rules<Cell> {
        private final Blueprint level;

        Walking(Blueprint level) {
            this.level = level;
        }

        @Override
        public Cell start() {
            return level.starts().get(0);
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
    }
}
