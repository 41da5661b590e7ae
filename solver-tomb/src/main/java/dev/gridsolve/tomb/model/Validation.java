package dev.gridsolve.tomb.model;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.text.Words;
import java.util.HashSet;
import java.util.Set;

/** Refuses levels that are ambiguous, contradict themselves, or are past a limit. */
final class Validation {
    private Validation() {}

    static void require(Maze maze, Blueprint blueprint) {
        requireOpenStarts(maze, blueprint);
        if (!maze.isPlain()) {
            requireSolePlates(maze, blueprint);
        }
        if (maze.collect().includesTreasures()) {
            int treasures = maze.wantedCells().cardinality();
            if (treasures > Blueprint.MAX_TARGETS) {
                throw new LevelException("the level has " + treasures + " treasures; the limit is "
                        + Blueprint.MAX_TARGETS + " targets");
            }
        }
    }

    /** An S may be a door on a map whose start was forgotten, and so may the X or E that was meant as its exit. */
    static void requirePlainStart(Blueprint blueprint, Layout layout, int[] starts, boolean hasExitOrTreasure) {
        Cell first = layout.cell(starts[0]);
        Tile drawn = blueprint.tile(first);
        if (!drawn.isStart() || !drawn.glyphs().equals(TombNotation.LETTER_START.glyphs())) {
            return;
        }
        if (starts.length > 1) {
            throw blueprint.error(
                    layout.cell(starts[1]),
                    "there is no @ and more than one S, so the start is ambiguous; draw each start as @");
        }
        if (!hasExitOrTreasure
                && !blueprint.options().has(Mechanics.WIN)
                && !blueprint.options().has(TombNotation.COLLECT)) {
            throw blueprint.error(
                    first,
                    "the map starts at S but has no exit (X and E are doors if their keys are drawn); draw the exit"
                            + " as * or give --exit ROW,COLUMN, or draw the start as @ to collect every key");
        }
    }

    private static void requireOpenStarts(Maze maze, Blueprint blueprint) {
        for (int explorer = 0; explorer < maze.explorers(); explorer++) {
            int start = maze.start(explorer);
            Behaviour under = maze.behaviour(start);
            if (under.has(Clause.Needs.class) || under.has(Clause.Spends.class) || maze.isBlock(start)) {
                String noun = TombNotation.noun(maze.tile(start).name());
                String problem = "start " + blueprint.place(maze.cell(start)) + " is inside "
                        + (noun.startsWith("door ") ? "" : "the ") + noun;
                throw blueprint.options().has(Notation.START)
                        ? blueprint.options().error(Notation.START, explorer, problem)
                        : blueprint.error(maze.cell(start), problem);
            }
        }
    }

    private static void requireSolePlates(Maze maze, Blueprint blueprint) {
        Set<String> changed = new HashSet<>();
        maze.mechanics().held().forEach(amount -> changed.add(amount.item()));
        maze.behaviours().stream()
                .flatMap(behaviour -> behaviour.all(Clause.OfItem.class).stream())
                .filter(clause -> !(clause instanceof Clause.Holds))
                .forEach(clause -> changed.add(clause.item()));
        for (Tile tile : blueprint.tiles()) {
            for (Clause.Holds plate : maze.behaviour(tile).all(Clause.Holds.class)) {
                if (changed.contains(plate.item())) {
                    throw blueprint.error(
                            blueprint.find(tile::equals).get(0),
                            "the item " + Words.quote(plate.item())
                                    + " counts its plates, so nothing else may change it");
                }
            }
        }
    }
}
