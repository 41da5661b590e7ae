package dev.gridsolve.task.solve;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.task.Walk;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Runs searches for one problem, and keeps what they find and prove. */
public final class Attempts {
    /** The weights of a hasty estimate, in halves. */
    private static final int[] WEIGHTS = {10, 4, 3};

    private static final long WEIGHTED_STATES = 50_000;
    private static final long FIRST_ROUND_STATES = 200_000;
    private static final int ROUND_GROWTH = 8;

    private final Incumbent<String> best;
    private final Function<Walk, String> writer;
    private final Budget budget;
    private Stop stop = Stop.GAVE_UP;

    /**
     * Starts with what is known.
     *
     * @param writer writes a walk as the game's moves
     */
    public Attempts(Incumbent<String> best, Function<Walk, String> writer, Budget budget) {
        this.best = best;
        this.writer = writer;
        this.budget = budget;
    }

    public Incumbent<String> best() {
        return best;
    }

    /** Whether there is nothing left to prove, or no room left to prove it in. */
    public boolean areOver() {
        return best.isClosed() || stop == Stop.MEMORY || budget.exhausted();
    }

    /** Why there is no proof. */
    public Stop stop() {
        return budget.exhausted() ? budget.stop() : stop;
    }

    public void offer(Walk walk, long cost) {
        if (cost < best.cost()) {
            best.offer(writer.apply(walk), cost);
        }
    }

    /** A* for at most so many states, unless all is proven already. Returns the bound that it reached by itself. */
    public long exact(Supplier<WalkSpace> space, long states) {
        long bound = areOver() ? best.bound() : inexact(space.get(), states);
        best.raiseBound(bound);
        return bound;
    }

    /** Searches a space that may lack the cheapest win, or all of them. Returns the bound that it proves for that space. */
    public long inexact(WalkSpace space, long states) {
        Outcome<PackedPath> outcome = Search.A_STAR.run(space, budget.share(states));
        if (outcome instanceof Outcome.Found<PackedPath> found) {
            if (found.cost() < best.cost()) {
                offer(space.walk(found.path()), found.cost());
            }
            return found.cost();
        }
        if (outcome instanceof Outcome.Stopped<PackedPath> stopped) {
            stop = stopped.reason();
            return stopped.lowerBound();
        }
        return Incumbent.INFINITE;
    }

    /** Looks for good wins by weighted A* (Pohl 1970). */
    public void hurry(Function<ToLongFunction<long[]>, WalkSpace> space, ToLongFunction<long[]> estimate) {
        for (int i = 0; i < WEIGHTS.length && !areOver(); i++) {
            int halves = WEIGHTS[i];
            WalkSpace hasty = space.apply(state -> {
                long least = estimate.applyAsLong(state);
                return least == PackedSpace.HOPELESS ? least : least * halves / 2;
            });
            if (inexact(hasty, WEIGHTED_STATES) == Incumbent.INFINITE) {
                best.close();
            }
        }
    }

    /** Runs A* in ever longer rounds, until it has a proof or a round has proven no more than the one before. */
    public void prove(Supplier<WalkSpace> space) {
        prove(states -> exact(space, states));
    }

    /** The same for any method that is given so many states, and returns the bound that it reached. */
    void prove(LongUnaryOperator round) {
        long states = FIRST_ROUND_STATES;
        for (long earlier = -1; !areOver(); states *= ROUND_GROWTH) {
            long bound = round.applyAsLong(states);
            if (bound <= earlier && best.solution().isPresent()) {
                return;
            }
            earlier = bound;
        }
    }
}
