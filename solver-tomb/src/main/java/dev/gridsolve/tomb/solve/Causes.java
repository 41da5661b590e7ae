package dev.gridsolve.tomb.solve;

import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.check.Obstacles;
import dev.gridsolve.tomb.check.TombChecker;
import dev.gridsolve.tomb.model.Maze;

/** Says why a maze that is proven to have no win has none. */
final class Causes {
    private static final long CHECK_STATES = 20_000;

    private Causes() {}

    static String of(Maze maze, Budget budget) {
        return Obstacles.cause(maze).orElseGet(() -> byChecking(maze, budget));
    }

    /** Each part of the goal is in reach, so the cause is a lock, a one-way passage or a guard. */
    private static String byChecking(Maze maze, Budget budget) {
        Verdict verdict = new TombChecker(Solvers.ALL.get(0)).check(maze.withoutGuards(), budget.share(CHECK_STATES));
        if (verdict instanceof Verdict.Unsolvable unsolvable) {
            return unsolvable.reason();
        }
        return verdict instanceof Verdict.Unknown
                ? "no one route reaches all of the goal"
                : "every route runs into a guard";
    }
}
