package org.example.sokoban;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;

/** Sokoban in the standard XSB notation, in the fewest steps. */
public final class Sokoban extends RuleBasedGame<Warehouse> {
    static final Tile FLOOR = Tile.of("floor", " -_", Shape.FLOOR);
    static final Tile GOAL = Tile.of("goal", ".", Shape.TARGET);
    static final Tile BOX = Tile.of("box", "$", Shape.BOX).on(FLOOR);
    static final Tile BOX_ON_GOAL = Tile.of("box-on-goal", "*", Shape.BOX).on(GOAL);

    private static final Notation XSB = Notation.builder(FLOOR)
            .tiles(Tile.of("wall", "#", Shape.WALL), GOAL, BOX, BOX_ON_GOAL)
            .tiles(Tile.of("start", "@", Shape.PLAYER).on(FLOOR))
            .tiles(Tile.of("start-on-goal", "+", Shape.PLAYER).on(GOAL))
            .splitter(Xsb::boards)
            .build();

    @Override
    public String id() {
        return "sokoban";
    }

    @Override
    public String summary() {
        return "Pushes every box onto a goal, in the fewest steps.";
    }

    @Override
    public Notation notation() {
        return XSB;
    }

    @Override
    public Warehouse level(Blueprint blueprint) {
        return new Warehouse(blueprint);
    }

    @Override
    public Rules<?> rules(Warehouse warehouse) {
        return new Pushing(warehouse);
    }

    @Override
    public String goal(Warehouse warehouse) {
        return "push every box onto a goal";
    }
}
