package dev.gridsolve.task.solve;

import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.check.TaskChecker;
import dev.gridsolve.task.reduce.Decoupling;
import dev.gridsolve.task.reduce.Reduction;
import dev.gridsolve.task.reduce.Shortcuts;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Finds the cheapest win of any task. It tries each method briefly: A* as the task is, and then A* and
 * {@link Sublimation} on its {@link Decoupling}. Then it decides whether the task can be won, which gives a route, and
 * only then improves that. Each stage gets a share that is counted in states, so the answer is the same on every
 * machine. Every method may throw {@link Budget.Spent}.
 */
public final class TaskSolver {
    private static final long FIRST_TRY_STATES = 2_000;
    private static final long FIRST_WIDTH = 4_000;
    private static final long DECIDING_STATES = 2_000_000;

    /** With more things to collect, a quick proof is unlikely, so a route comes first. */
    private static final int MANY_THINGS = 24;

    private final Task task;
    private final Attempts attempts;
    private final Budget budget;

    public TaskSolver(Task task, Attempts attempts, Budget budget) {
        this.task = task;
        this.attempts = attempts;
        this.budget = budget;
    }

    public void solve() {
        TourBound direct = new TourBound(task, budget);
        attempts.exact(() -> new WalkSpace(new Shortcuts(task, budget).reduction, direct::of), FIRST_TRY_STATES);
        if (direct.things.length > MANY_THINGS) {
            decide();
        }
        if (attempts.best().isClosed()) {
            return;
        }
        Reduction moves = Decoupling.of(task, budget);
        ToLongFunction<long[]> tour = TourBound.decoupled(moves, task, budget);
        Supplier<WalkSpace> space = () -> new WalkSpace(moves, tour);
        attempts.exact(space, 5 * FIRST_TRY_STATES);
        if (attempts.best().isClosed()) {
            return;
        }
        Sublimation sublimation = new Sublimation(moves, attempts, budget);
        sublimation.run(FIRST_WIDTH);
        sublimation.run(4 * FIRST_WIDTH);
        decide();
        if (direct.things.length <= MANY_THINGS) {
            sublimation.run(16 * FIRST_WIDTH);
        }
        attempts.hurry(hasty -> new WalkSpace(moves, hasty), tour);
        attempts.prove(states -> Math.max(sublimation.run(states), attempts.exact(space, states)));
    }

    /** Finds some win, or proves that there is none; unless that is known, or takes as long as finding the best. */
    public void decide() {
        if (attempts.best().isClosed() || attempts.best().solution().isPresent()) {
            return;
        }
        budget.attempt(
                        DECIDING_STATES,
                        share -> new TaskChecker(task, share).win().map(Supplier::get))
                .ifPresent(win ->
                        win.ifPresentOrElse(walk -> attempts.offer(walk, walk.cost(task)), attempts.best()::close));
    }
}
