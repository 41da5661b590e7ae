package dev.gridsolve.tomb.compile;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Flood;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.BitSet;
import java.util.Set;

/** Where a maze's blocks can ever be, by its walls and tiles alone. */
final class BlockCells {
    private static final Set<String> HARMLESS = Set.of("needs", "holds", "cost", "joined", "kills", "gives", "spends");

    private BlockCells() {}

    static BitSet of(Maze maze) {
        int[] blocks = maze.cellsOf(TombNotation::isBlock);
        if (blocks.length == 0) {
            return new BitSet();
        }
        Flood flood = new Flood(maze.size()).startAt(blocks);
        for (int cell = flood.next(); cell != NONE; cell = flood.next()) {
            for (int move = 0; move < MoveCodes.WAIT; move++) {
                if (maze.stepBack(cell, move) != Maze.NOWHERE && pushedTo(maze, cell, move) != Maze.NOWHERE) {
                    flood.reach(pushedTo(maze, cell, move), cell);
                }
            }
        }
        return flood.nodes();
    }

    /** Where a push can take a block, if that cell is open at the time; else {@link Maze#NOWHERE}. */
    static int pushedTo(Maze maze, int cell, int move) {
        int next = maze.step(cell, move);
        boolean takesBlock = next != Maze.NOWHERE
                && maze.behaviour(next).clauses().stream().allMatch(clause -> HARMLESS.contains(clause.keyword()));
        return takesBlock ? next : Maze.NOWHERE;
    }
}
