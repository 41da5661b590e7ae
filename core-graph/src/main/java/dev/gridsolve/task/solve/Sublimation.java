package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.Reduction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Successive sublimation (Ibaraki and Nakamura 1994), for counters that reach all over a task. It begins with the places
 * alone, and takes in one factor after another that refuses the cheapest path, until none does. Each {@link Abstraction}
 * is the estimate for the next, which keeps only its most promising nodes. So a lever that no good route needs is never
 * followed, and the others are followed only near good routes.
 */
public final class Sublimation {
    private static final int MAX_WIDTH = 1 << 22;

    /** A trial of a factor gets this much less width than a refinement. */
    private static final int TRIAL_DIVISOR = 8;

    /** A run may expand so many times its width. A task with hundreds of factors is better left to other methods. */
    private static final int EFFORT = 32;

    private final Reduction moves;
    private final Task task;
    private final List<Factor> factors;
    private final Attempts attempts;
    private final Incumbent<String> best;
    private final Budget budget;

    /**
     * The most by which each factor has raised a bound. Two levers may matter only together, which no trial of one shows.
     * The next run then begins with the one that earned the credit.
     */
    private final Map<Factor, Long> gains = new HashMap<>();

    /** The bound that this method has reached by itself. */
    private long bound;

    public Sublimation(Reduction moves, Attempts attempts, Budget budget) {
        this.moves = moves;
        this.attempts = attempts;
        this.budget = budget;
        task = moves.task();
        best = attempts.best();
        factors = Factor.of(task);
    }

    /**
     * Finds a lone player's cheapest win, unless that takes abstractions of more than so many nodes. Returns the bound that
     * it has reached by itself.
     */
    public long run(long width) {
        if (task.players() == 1 && !attempts.areOver()) {
            int nodes = (int) Math.min(width, MAX_WIDTH);
            budget.attempt((long) EFFORT * nodes, share -> sublimate(nodes, share))
                    .flatMap(path -> path.map(this::walk))
                    .ifPresent(walk -> attempts.offer(walk, bound));
        }
        return bound;
    }

    /** A path that no factor refuses, which costs the bound. Empty if there is none within the horizon. */
    private Optional<IntList> sublimate(int width, Budget share) {
        List<Factor> unfollowed = new ArrayList<>(factors);
        for (Abstraction graph = Abstraction.ofPlaces(task); ; ) {
            bound = Math.max(bound, graph.bound());
            best.raiseBound(bound);
            if (best.isClosed() || graph.horizon() == graph.bound()) {
                return Optional.empty();
            }
            IntList path = graph.cheapestPath();
            List<Factor> refusing =
                    unfollowed.stream().filter(factor -> refuses(factor, path)).toList();
            if (refusing.isEmpty()) {
                return Optional.of(path);
            }
            Factor factor = mostTelling(refusing, graph, width / TRIAL_DIVISOR, share);
            unfollowed.remove(factor);
            Abstraction finer = graph.refine(factor, best.cost(), width, share);
            gains.merge(factor, finer.bound() - graph.bound(), Math::max);
            graph = finer;
        }
    }

    private Walk walk(IntList path) {
        Walk walk = new Walk();
        Arrays.stream(path.toArray())
                .filter(arc -> !task.isForced(task.tail(arc)))
                .forEach(arc -> walk.add(0, arc));
        return moves.lift(walk);
    }

    /** The one that gains most for each bit that it adds to a node. */
    private Factor mostTelling(List<Factor> candidates, Abstraction graph, int width, Budget share) {
        Factor chosen = candidates.get(0);
        double highest = 0;
        for (Factor factor : candidates) {
            long gain = Math.max(graph.boundWith(factor, width, share) - graph.bound(), gains.getOrDefault(factor, 0L));
            double worth = gain / StrictMath.log(Math.max(factor.values(), 2));
            if (worth > highest) {
                highest = worth;
                chosen = factor;
            }
        }
        return chosen;
    }

    private static boolean refuses(Factor factor, IntList path) {
        int value = 0;
        for (int i = 0; i < path.size() && value != NONE; i++) {
            value = factor.next(value, path.get(i));
        }
        return value == NONE || !factor.accepts(value);
    }
}
