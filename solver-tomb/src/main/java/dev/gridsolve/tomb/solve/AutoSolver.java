package dev.gridsolve.tomb.solve;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.solve.Attempts;
import dev.gridsolve.task.solve.TaskSolver;
import dev.gridsolve.tomb.compile.Detail;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.explain.Defeat;
import dev.gridsolve.tomb.guard.GuardSearch;
import dev.gridsolve.tomb.guard.Outset;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.subgoal.FastPath;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
        return new AutoSolver(dungeon, budget).run(solver -> solver.fromStart(true));
    }

    /** Solves it from where some legal moves lead. */
    public static Answer solveAfter(Dungeon dungeon, List<Move> played, Budget budget) {
        return new AutoSolver(dungeon, budget).run(solver -> solver.after(played));
    }

    /** Stops at the first win that it finds among guards. */
    static Answer anyWin(Maze maze, Budget budget) {
        return new AutoSolver(maze, budget).run(solver -> solver.fromStart(false));
    }

    private Answer run(Consumer<AutoSolver> methods) {
        try {
            methods.accept(this);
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

    private void fromStart(boolean improving) {
        if (dungeon instanceof Maze maze && !maze.guards().isEmpty()) {
            solveGuarded(maze, improving);
        } else if (!(dungeon instanceof Maze maze && maze.isPlain() && solvePlain(maze))) {
            TombTask tomb = TombTask.of(dungeon, Detail.COSTS, budget);
            solveTask(tomb, tomb.task());
        }
    }

    private void after(List<Move> played) {
        TombTask tomb = TombTask.exactly(dungeon, Detail.MOVES, budget);
        Task task = tomb.task().from(tomb.after(played));
        if (tomb instanceof MazeTask maze && !maze.dungeon().guards().isEmpty()) {
            Answer unguarded =
                    new AutoSolver(dungeon, budget.share(UNGUARDED_STATES)).run(solver -> solver.solveRest(tomb, task));
            dodge(
                    maze,
                    new GuardSearch(
                            maze,
                            new Outset(task, played.size() % maze.dungeon().period()),
                            budget),
                    unguarded,
                    true);
        } else {
            solveRest(tomb, task);
        }
    }

    private void solveRest(TombTask tomb, Task task) {
        cause = () -> TombChecker.told(() -> new Defeat(tomb, task.start(), budget).reason());
        solveTask(tomb, task);
    }

    /** Returns false if the fast path has done all that it can, and more is to be had. */
    private boolean solvePlain(Maze maze) {
        FastPath fast = new FastPath(maze, best);
        fast.tryExact(budget);
        if (best.isClosed()) {
            return true;
        }
        if (maze.has(Code.LOCK) || !maze.isFlatAndTwoWay()) {
            decide(TombTask.of(maze, Detail.SHAPE, budget));
        }
        fast.findRoutes(budget);
        fast.prove(budget);
        stop = fast.stop();
        return best.isClosed() || fast.canProve() || budget.exhausted();
    }

    private void decide(TombTask tomb) {
        new TaskSolver(tomb.task(), new Attempts(best, tomb::moves, budget), budget).decide();
    }

    private void solveTask(TombTask tomb, Task task) {
        if (!tomb.hasTrueCosts()) {
            decide(tomb);
            stop = Stop.MEMORY;
            return;
        }
        Attempts attempts = new Attempts(best, tomb::moves, budget);
        new TaskSolver(task, attempts, budget).solve();
        stop = attempts.stop();
    }

    private void solveGuarded(Maze maze, boolean improving) {
        MazeTask tomb = MazeTask.of(maze, Detail.COSTS, budget);
        GuardSearch search = new GuardSearch(tomb, budget);
        Optional<String> impassable = search.impassable();
        if (impassable.isPresent()) {
            refute(impassable.get());
            return;
        }
        Budget share = budget.share(UNGUARDED_STATES, budget.remaining().dividedBy(4));
        dodge(tomb, search, solve(maze.withoutGuards(), share), improving);
    }

    /** The answer without guards is a proof, or a bound and a plan to follow. */
    private void dodge(MazeTask tomb, GuardSearch search, Answer unguarded, boolean improving) {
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
