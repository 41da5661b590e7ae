package dev.gridsolve.tomb.solve;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.tomb.cells.CellSearch;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.subgoal.FastPath;
import dev.gridsolve.tomb.subgoal.Route;

/**
 * Shrinks a maze to its errands and tries the methods that suit them, the quickest first, until one has a proof. Each
 * gets a share that is counted in states, so the answer is the same on every machine.
 */
public final class AutoSolver {
    private final Maze maze;
    private final Budget budget;
    private final Findings findings = new Findings();

    private AutoSolver(Maze maze, Budget budget) {
        this.maze = maze;
        this.budget = budget;
    }

    public static Answer solve(Maze maze, Budget budget) {
        AutoSolver solver = new AutoSolver(maze.withoutGuards(), budget);
        if (maze.guards().isEmpty()) {
            return solver.answer();
        }
        return new GuardSolver(maze, budget).solve(share -> new AutoSolver(solver.maze, share).answer());
    }

    private Answer answer() {
        Incumbent<String> best = new Incumbent<>();
        FastPath fast = new FastPath(maze, best);
        try {
            fast.tryExact(budget);
            fast.findRoutes(budget);
            fast.prove(budget);
            findings.stopped(fast.stop());
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            findings.stopped(Stop.MEMORY);
        }
        best.solution().ifPresent(moves -> findings.offer(new Route(best.cost(), moves)));
        findings.atLeast(best.bound());
        if (best.isClosed() && !findings.hasWin()) {
            findings.unsolvable();
        } else if (goesOn() && !findings.hasWin() && !fast.canProve()) {
            searchCells();
        }
        return findings.answer(() -> Causes.of(maze, budget));
    }

    private void searchCells() {
        if (goesOn()) {
            findings.exact(CellSearch.guided(maze, budget).run(Search.A_STAR, budget));
        }
    }

    private boolean goesOn() {
        return findings.goesOn(budget);
    }
}
