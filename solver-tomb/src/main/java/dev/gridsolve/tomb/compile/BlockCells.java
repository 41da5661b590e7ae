package dev.gridsolve.tomb.compile;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Flood;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Where a maze's blocks can ever be, by its walls and tiles alone. */
final class BlockCells {
    private static final Set<String> HARMLESS = Set.of("needs", "holds", "cost", "joined", "kills", "gives", "spends");

    private BlockCells() {}

    static BitSet of(Maze maze) {
        int[] blocks = maze.cellsOf(TombNotation::isBlock);
        Flood flood = new Flood(blocks.length == 0 ? 0 : maze.size()).startAt(blocks);
        for (int cell = flood.next(); cell != NONE; cell = flood.next()) {
            pushes(maze, cell).forEach(next -> flood.reach(next, NONE));
        }
        return flood.nodes();
    }

    /** Where a block on the cell can be pushed to, by someone who stands beside it. */
    static IntStream pushes(Maze maze, int cell) {
        return IntStream.range(0, MoveCodes.WAIT)
                .filter(move -> maze.stepBack(cell, move) != Maze.NOWHERE)
                .map(move -> pushedTo(maze, cell, move))
                .filter(next -> next != Maze.NOWHERE);
    }

    /** Where a push can take a block, if that cell is open at the time; else {@link Maze#NOWHERE}. */
    static int pushedTo(Maze maze, int cell, int move) {
        int next = maze.step(cell, move);
        boolean takesBlock = next != Maze.NOWHERE
                && maze.behaviour(next).clauses().stream().allMatch(clause -> HARMLESS.contains(clause.keyword()));
        return takesBlock ? next : Maze.NOWHERE;
    }
}
