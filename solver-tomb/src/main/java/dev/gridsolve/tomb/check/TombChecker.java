package dev.gridsolve.tomb.check;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.model.Maze;
import java.util.List;

/** Proves that a tomb can be won and cannot strand a player. Guards count for the first question but not the second. */
public final class TombChecker implements Checker<Maze> {
    private final Solver<Maze> solver;

    /**
     * Makes a checker, which serves many threads.
     *
     * @param solver an exact one, for levels whose guards are hard to pass
     */
    public TombChecker(Solver<Maze> solver) {
        this.solver = solver;
    }

    @Override
    public Verdict check(Maze maze, Budget budget) {
        try {
            return inquire(maze, budget);
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            // Only here, with the tables out of reach, is there room for an answer.
            return new Verdict.Unknown(Stop.MEMORY);
        }
    }

    private Verdict inquire(Maze maze, Budget budget) {
        List<Unreachable> unreachable = List.of();
        try {
            Inquest inquest = new Inquest(maze, budget);
            unreachable = inquest.unreachable();
            return inquest.verdict(solver, unreachable);
        } catch (OutOfBudget stopped) {
            return new Verdict.Unknown(stopped.reason, unreachable);
        }
    }

    @Override
    public Maze judged(Maze maze) {
        return maze.withoutGuards();
    }
}
