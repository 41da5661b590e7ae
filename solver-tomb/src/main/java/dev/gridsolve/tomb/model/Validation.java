package dev.gridsolve.tomb.model;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;

/** Refuses levels that are ambiguous, have no goal, or are past a limit. */
final class Validation {
    private Validation() {}

    static void require(Maze maze, Blueprint blueprint) {
        requirePlainStart(maze, blueprint);
        requireOpenStarts(maze, blueprint);
        requireGoal(maze, blueprint);
        if (maze.collect().includesTreasures()) {
            int treasures = maze.wantedCells().cardinality();
            if (treasures > Blueprint.MAX_TARGETS) {
                throw new LevelException("the level has " + treasures + " treasures; the limit is "
                        + Blueprint.MAX_TARGETS + " targets");
            }
        }
    }

    /** An S may be a door on a map whose start was forgotten, and so may the X or E that was meant as its exit. */
    private static void requirePlainStart(Maze maze, Blueprint blueprint) {
        Cell first = maze.cell(maze.start(0));
        Tile drawn = blueprint.tile(first);
        if (!drawn.isStart() || !drawn.glyphs().equals(TombNotation.LETTER_START.glyphs())) {
            return;
        }
        if (maze.explorers() > 1) {
            throw blueprint.error(
                    maze.cell(maze.start(1)),
                    "there is no @ and more than one S, so the start is ambiguous; draw each start as @");
        }
        if (maze.exits().length == 0
                && !maze.has(Code.TREASURE)
                && blueprint.options().find(TombNotation.COLLECT).isEmpty()) {
            throw blueprint.error(
                    first,
                    "the map starts at S but has no exit (X and E are doors if their keys are drawn); draw the exit"
                            + " as * or give --exit ROW,COLUMN, or draw the start as @ to collect every key");
        }
    }

    private static void requireOpenStarts(Maze maze, Blueprint blueprint) {
        for (int explorer = 0; explorer < maze.explorers(); explorer++) {
            int start = maze.start(explorer);
            if (maze.keyNeededAt(start) != 0 || maze.isLocked(start)) {
                String barrier = maze.isLocked(start) ? "a lock" : Code.name(maze.code(start));
                throw blueprint
                        .options()
                        .error(Notation.START, explorer, "start " + maze.cell(start) + " is inside " + barrier);
            }
        }
    }

    private static void requireGoal(Maze maze, Blueprint blueprint) {
        if (maze.finish() == Finish.EXIT) {
            if (maze.exits().length == 0) {
                throw blueprint
                        .options()
                        .error(
                                TombNotation.FINISH,
                                0,
                                "there is no exit to finish at; draw * or give --exit ROW,COLUMN");
            }
        } else if (maze.collect() != Collect.CELLS
                && maze.wantedKeys() == 0
                && !(maze.collect().includesTreasures() && maze.has(Code.TREASURE))) {
            throw new LevelException("there is nothing to reach or collect; draw an exit (*), a treasure ($) or a key,"
                    + " or see the options collect and finish");
        }
    }
}
