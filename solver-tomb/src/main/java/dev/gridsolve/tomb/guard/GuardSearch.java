package dev.gridsolve.tomb.guard;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.Search;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.check.TaskChecker;
import dev.gridsolve.task.solve.Attempts;
import dev.gridsolve.task.solve.ExactCost;
import dev.gridsolve.task.solve.TourBound;
import dev.gridsolve.task.solve.WalkSpace;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.model.Guard;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Searches a maze over place and time, helped by what is known without its guards. Throws {@link Budget.Spent}. */
public final class GuardSearch {
    private static final long PLAN_STATES = 300_000;
    private static final int DODGING_STATES_PER_MOVE = 100;
    private static final long FIRST_TRY_STATES = 3_000;
    private static final long DECIDING_STATES = 200_000;

    private final MazeTask tomb;
    private final Outset outset;
    private final Task task;
    private final Budget budget;

    public GuardSearch(MazeTask tomb, Budget budget) {
        this(tomb, Outset.of(tomb), budget);
    }

    public GuardSearch(MazeTask tomb, Outset outset, Budget budget) {
        this.tomb = tomb;
        this.outset = outset;
        this.budget = budget;
        task = outset.task();
    }

    /** The moves of a walk that was made without guards, with the waits and side steps that dodge them, if any are found. */
    public Optional<String> dodging(Walk plan) {
        PlanSpace space = new PlanSpace(tomb, outset, plan);
        Outcome<PackedPath> outcome = Search.A_STAR.run(
                space, budget.share(FIRST_TRY_STATES + (long) DODGING_STATES_PER_MOVE * plan.length()));
        return outcome instanceof Outcome.Found<PackedPath> found
                ? Optional.of(tomb.moves(space.walk(found.path())))
                : Optional.empty();
    }

    /** Why there is no win, if the guards leave no time for some step that every win takes. */
    public Optional<String> impassable() {
        List<Guard> guards = tomb.dungeon().guards();
        for (Guard guard : guards) {
            if (cannotWin(Passability.blockedArcs(tomb, List.of(guard)))) {
                return Optional.of("there is no way past the guard who starts at "
                        + tomb.describe(guard.at(0)).place());
            }
        }
        return guards.size() > 1 && cannotWin(Passability.blockedArcs(tomb, guards))
                ? Optional.of("there is no way past the guards")
                : Optional.empty();
    }

    /** Offers the win that follows moves which win without the guards, if there is one. */
    public void follow(String plan, Attempts attempts) {
        read(plan).ifPresent(walk -> attempts.inexact(new PlanSpace(tomb, outset, walk), PLAN_STATES));
    }

    /** Goes on to the cheapest win, or only to the first. If the states without guards can be listed, only the delays are left to search. */
    public void improve(Attempts attempts, boolean toTheEnd) {
        if (attempts.areOver()) {
            return;
        }
        TourBound tour = new TourBound(task, budget);
        attempts.exact(() -> new PatrolSpace(tomb, outset, 0, tour::of), FIRST_TRY_STATES);
        Optional<ExactCost> exact = attempts.areOver() ? Optional.empty() : ExactCost.of(task, budget);
        ToLongFunction<long[]> estimate = exact.isPresent() ? exact.get()::of : tour::of;
        Supplier<WalkSpace> space = () -> new PatrolSpace(tomb, outset, 0, estimate);
        attempts.exact(space, 10 * FIRST_TRY_STATES);
        attempts.hurry(hasty -> new PatrolSpace(tomb, outset, 0, hasty), estimate);
        if (toTheEnd || attempts.best().solution().isEmpty()) {
            attempts.prove(space);
        }
    }

    private boolean cannotWin(BitSet blocked) {
        return !blocked.isEmpty()
                && wins(task.without(blocked)).equals(Optional.of(false))
                && wins(task).orElse(true);
    }

    /** Empty if that is not quickly decided. */
    private Optional<Boolean> wins(Task some) {
        return budget.attempt(
                DECIDING_STATES, share -> new TaskChecker(some, share).win().isPresent());
    }

    /** Empty if the moves turn round inside a corridor. */
    private Optional<Walk> read(String moves) {
        Walk walk = new Walk();
        long[] state = task.start();
        int player = 0;
        for (int at = 0; at < moves.length(); ) {
            if (Character.isDigit(moves.charAt(at))) {
                player = moves.charAt(at++) - '1';
            }
            int place = task.counters().place(state, player);
            int arc = task.firstArc(place);
            while (arc < task.firstArc(place + 1)
                    && !(moves.startsWith(tomb.moves(arc), at)
                            && task.counters().admits(state, task.rule(arc)))) {
                arc++;
            }
            if (arc == task.firstArc(place + 1)) {
                return Optional.empty();
            }
            walk.add(player, arc);
            task.move(state, player, arc);
            at += tomb.ticks(arc);
        }
        return Optional.of(walk);
    }
}
