package dev.gridsolve.tomb.solve;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.tomb.cells.CellSearch;
import dev.gridsolve.tomb.model.Guard;
import dev.gridsolve.tomb.model.Maze;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Searches over place and time, guided by what the maze would cost without its guards. */
final class GuardSolver {
    private static final long UNGUARDED_STATES = 500_000;
    private static final long FIRST_TRY_STATES = 500_000;
    private static final long HASTY_STATES = 2_000_000;

    private final Maze maze;
    private final Budget budget;
    private final Findings findings = new Findings();
    private @Nullable Guard impassable;

    GuardSolver(Maze maze, Budget budget) {
        this.maze = maze;
        this.budget = budget;
    }

    /**
     * Solves the maze.
     *
     * @param unguarded solves it without its guards
     */
    Answer solve(Function<Budget, Answer> unguarded) {
        Answer plan = unguarded.apply(budget.share(UNGUARDED_STATES));
        if (plan instanceof Answer.Unsolvable) {
            return plan;
        }
        try {
            CellSearch exact = CellSearch.farSighted(maze, budget);
            findings.exact(exact.run(Search.A_STAR, budget.share(FIRST_TRY_STATES)));
            if (plan instanceof Answer.Win win) {
                findings.atLeast(win.lowerBound().orElse(0));
                follow(win.moves());
            }
            if (findings.goesOn(budget)) {
                findings.exact(exact.run(Search.A_STAR, budget));
            }
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            findings.stopped(Stop.MEMORY);
        }
        return findings.answer(this::cause);
    }

    private String cause() {
        if (impassable != null) {
            return "there is no way past the guard who starts at " + maze.cell(impassable.at(0));
        }
        return Causes.of(maze, budget);
    }

    private void follow(String plan) {
        if (findings.goesOn(budget)) {
            findings.hasty(along(maze, plan));
        }
        // Alone, a guard repeats so soon that it is quick to try every way past them.
        for (int i = 0; i < maze.guards().size() && !findings.hasWin() && !budget.exhausted(); i++) {
            Guard guard = maze.guards().get(i);
            if (along(maze.withGuards(List.of(guard)), plan) instanceof Outcome.Exhausted) {
                findings.unsolvable();
                impassable = guard;
                return;
            }
        }
    }

    private Outcome<String> along(Maze guarded, String plan) {
        return CellSearch.along(guarded, plan).run(Search.A_STAR, budget.share(HASTY_STATES));
    }
}
