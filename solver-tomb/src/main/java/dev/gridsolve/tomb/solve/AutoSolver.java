package dev.gridsolve.tomb.solve;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.task.solve.Attempts;
import dev.gridsolve.task.solve.TaskSolver;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.compile.RoomTask;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.guard.GuardSearch;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.RoomGraph;
import dev.gridsolve.tomb.subgoal.FastPath;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Tries the methods that suit a tomb, the quickest first, until one has a proof. It first decides whether the tomb can
 * be won, then gets any route, and only then improves that.
 */
public final class AutoSolver {
    private static final long UNGUARDED_STATES = 200_000;

    private final Dungeon dungeon;
    private final Budget budget;
    private final Incumbent<String> best = new Incumbent<>();
    private Stop stop = Stop.GAVE_UP;
    private Supplier<String> cause;

    private AutoSolver(Dungeon dungeon, Budget budget) {
        this.dungeon = dungeon;
        this.budget = budget;
        cause = () -> TombChecker.cause(dungeon, budget);
    }

    public static Answer solve(Dungeon dungeon, Budget budget) {
        return new AutoSolver(dungeon, budget).run(true);
    }

    /** Stops at the first win that it finds among guards. */
    static Answer anyWin(Maze maze, Budget budget) {
        return new AutoSolver(maze, budget).run(false);
    }

    private Answer run(boolean improving) {
        try {
            if (!(dungeon instanceof Maze maze)) {
                solveTask(new RoomTask((RoomGraph) dungeon));
            } else if (!maze.guards().isEmpty()) {
                solveGuarded(maze, improving);
            } else if (!maze.isPlain() || !solvePlain(maze)) {
                solveTask(MazeTask.of(maze, MazeTask.Detail.COSTS, budget));
            }
        } catch (Budget.Spent spent) {
            stop = spent.reason();
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            stop = Stop.MEMORY;
        }
        if (best.solution().isPresent()) {
            return Answer.bounded(best.cost(), best.solution().get(), best.bound());
        }
        return best.isClosed()
                ? new Answer.Unsolvable(cause.get())
                : new Answer.Unknown(budget.exhausted() ? budget.stop() : stop);
    }

    /** Returns false if the fast path has done all that it can, and more is to be had. */
    private boolean solvePlain(Maze maze) {
        FastPath fast = new FastPath(maze, best);
        fast.tryExact(budget);
        if (best.isClosed()) {
            return true;
        }
        if (maze.has(Code.LOCK) || !maze.isFlatAndTwoWay()) {
            decide(TombTask.shapeOf(maze, budget));
        }
        fast.findRoutes(budget);
        fast.prove(budget);
        stop = fast.stop();
        return best.isClosed() || fast.canProve() || budget.exhausted();
    }

    private void decide(TombTask tomb) {
        new TaskSolver(tomb.task(), new Attempts(best, tomb::moves, budget), budget).decide();
    }

    private void solveTask(TombTask tomb) {
        if (tomb instanceof MazeTask maze && !maze.hasTrueCosts()) {
            decide(tomb);
            stop = Stop.MEMORY;
            return;
        }
        Attempts attempts = new Attempts(best, tomb::moves, budget);
        new TaskSolver(tomb.task(), attempts, budget).solve();
        stop = attempts.stop();
    }

    private void solveGuarded(Maze maze, boolean improving) {
        MazeTask tomb = MazeTask.of(maze, MazeTask.Detail.COSTS, budget);
        GuardSearch search = new GuardSearch(tomb, budget);
        Optional<String> impassable = search.impassable();
        if (impassable.isPresent()) {
            refute(impassable.get());
            return;
        }
        Answer unguarded = solve(
                maze.withoutGuards(),
                budget.share(UNGUARDED_STATES, budget.remaining().dividedBy(4)));
        if (unguarded instanceof Answer.Unsolvable lost) {
            refute(lost.reason());
            return;
        }
        cause = () -> "every route runs into a guard";
        Attempts attempts = new Attempts(best, tomb::moves, budget);
        if (unguarded instanceof Answer.Win plan) {
            best.raiseBound(plan.lowerBound().orElse(0));
            search.follow(plan.moves(), attempts);
        }
        if (tomb.hasTrueCosts() && (improving || best.solution().isEmpty())) {
            search.improve(attempts, improving);
        }
        stop = attempts.stop();
    }

    private void refute(String reason) {
        best.close();
        cause = () -> reason;
    }
}
