package dev.gridsolve.graph;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The best solution so far and the best lower bound, which all methods that work on one problem share.
 *
 * @param <T> a solution
 */
public final class Incumbent<T> {
    /** The cost of no solution, and the bound that proves there is none. */
    public static final long INFINITE = Long.MAX_VALUE;

    private @Nullable T solution;
    private long cost = INFINITE;
    private long bound;

    /** Keeps the candidate if it is the cheapest yet, and says whether it is. */
    public boolean offer(T candidate, long candidateCost) {
        if (candidateCost >= cost) {
            return false;
        }
        solution = candidate;
        cost = candidateCost;
        return true;
    }

    /** Records a proof that no solution is cheaper than both this and the best one. */
    public void raiseBound(long proven) {
        bound = Math.max(bound, Math.min(proven, cost));
    }

    /** Records a proof that no solution is cheaper than the best one, or that there is none at all. */
    public void close() {
        bound = cost;
    }

    public boolean isClosed() {
        return bound >= cost;
    }

    public Optional<T> solution() {
        return Optional.ofNullable(solution);
    }

    public long cost() {
        return cost;
    }

    public long bound() {
        return bound;
    }
}
