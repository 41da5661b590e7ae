package dev.gridsolve.task.check;

import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.Quotient;
import dev.gridsolve.task.reduce.Reduction;
import dev.gridsolve.task.reduce.Regions;
import dev.gridsolve.task.reduce.Unfolding;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Proves that a task can be won and cannot strand a player, or shows how it does. Play ends at the first win. Every
 * method may throw {@link Budget.Spent}.
 */
public final class TaskChecker {
    /** What a task with volatile counters may take before it is worth reducing it further. */
    private static final int DIRECT_STATES = 2_000;

    private final Task task;
    private final Budget budget;
    private final Regions regions;
    private final ZoneChecker direct;

    /** From the task down to the one that {@link #smallest} is about. */
    private Reduction reduction;

    private ZoneChecker smallest;

    /** What is left to try on a task that proves hard. */
    private final Deque<Runnable> remedies = new ArrayDeque<>(List.of(this::factor, this::unfoldAmongLocks));

    public TaskChecker(Task task, Budget budget) {
        this.task = task;
        this.budget = budget;
        regions = new Regions(task, budget);
        direct = new ZoneChecker(regions.reduction.task(), budget);
        reduction = regions.reduction;
        smallest = direct;
    }

    /** Empty if it is proven that nothing wins. Otherwise it makes a winning walk when asked, of no special cost. */
    public Optional<Supplier<Walk>> win() {
        Optional<Trail> win = decide(ZoneChecker::win);
        ZoneChecker decider = smallest;
        Reduction way = reduction;
        return win.map(trail -> () -> untilWon(way.lift(decider.walkToWin(trail))));
    }

    /** For a task that can be won: legal moves after which it cannot. Empty if it is proven that there are none. */
    public Optional<Walk> softLock() {
        return decide(ZoneChecker::softLock).map(walk -> untilHopeless(reduction.lift(walk)));
    }

    /** The places that a play may come to. One that is left out is proven out of reach, and most such prizes are. */
    public BitSet mayReach(BitSet prizes) {
        BitSet prizeRegions = new BitSet();
        for (int place = prizes.nextSetBit(0); place >= 0; place = prizes.nextSetBit(place + 1)) {
            prizeRegions.set(regions.of(place));
        }
        return placesIn(direct.mayReach(prizeRegions, budget));
    }

    /** The places where a lone player has always won. */
    public BitSet winning() {
        return placesIn(direct.winning);
    }

    private BitSet placesIn(BitSet someRegions) {
        BitSet places = new BitSet();
        for (int place = 0; place < task.places(); place++) {
            if (someRegions.get(regions.of(place))) {
                places.set(place);
            }
        }
        return places;
    }

    private <T> T decide(BiFunction<ZoneChecker, Budget, T> question) {
        while (!smallest.analysis.monotonicity.isMonotone() && !remedies.isEmpty()) {
            Optional<T> quick = budget.attempt(DIRECT_STATES, share -> question.apply(smallest, share));
            if (quick.isPresent()) {
                return quick.get();
            }
            remedies.remove().run();
        }
        return question.apply(smallest, budget);
    }

    /** Summarises the task's parts now, and not only once it proves hard. Returns whether there were any. */
    public boolean factor() {
        return reduceBy(Quotient.of(reduction.task(), budget));
    }

    /** Makes the levers part of the places now, and not only once the task proves hard. Returns whether it could. */
    public boolean unfold() {
        return reduceBy(Unfolding.of(reduction.task(), budget));
    }

    private void unfoldAmongLocks() {
        if (smallest.analysis.monotonicity.locks.cardinality() > 2) {
            unfold();
        }
    }

    private boolean reduceBy(Optional<Reduction> further) {
        further.ifPresent(smaller -> {
            reduction = reduction.then(smaller).then(new Regions(smaller.task(), budget).reduction);
            smallest = new ZoneChecker(reduction.task(), budget);
        });
        return further.isPresent();
    }

    private Walk untilWon(Walk walk) {
        long[] state = task.start();
        int length = 0;
        for (; length < walk.length() && !task.isWon(state); length++) {
            task.move(state, walk.player(length), walk.arc(length));
        }
        walk.truncate(length);
        return walk;
    }

    /** A walk through a summarised part goes on to its door. It is better told if it ends at the mistake. */
    private Walk untilHopeless(Walk walk) {
        RelaxedReach relaxed = new RelaxedReach(task);
        int hopeful = 0;
        int hopeless = walk.length();
        while (smallest != direct && hopeless - hopeful > 1) {
            int middle = (hopeful + hopeless) >>> 1;
            if (relaxed.run(walk.play(task, middle)).mayWin()) {
                hopeful = middle;
            } else {
                hopeless = middle;
            }
        }
        walk.truncate(hopeless);
        return walk;
    }
}
