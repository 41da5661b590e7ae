package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Monotonicity;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Sorts arcs into harmless ones, after which any player can walk back without a decision, and <em>drops</em>. To call a
 * harmless arc a drop only makes the searches larger.
 */
final class Drops {
    /** Past this many places flooded, the arcs still in doubt count as drops. */
    private static final long MAX_WORK = 50_000_000;

    final BitSet arcs = new BitSet();
    final boolean mindsExits;

    private final Analysis analysis;
    private final Task task;
    private final Monotonicity monotonicity;
    private final BitSet barriers;
    private final BitSet oneWay = new BitSet();
    private final BitSet starts = new BitSet();
    private final int[] undoing;
    private long work;

    /**
     * With no arc a drop, until they are {@linkplain #find found}.
     *
     * @param mindsExits whether each step onto or off an exit is to be one, since standing there can end the game
     */
    Drops(Analysis analysis, BitSet barriers, boolean mindsExits) {
        this.analysis = analysis;
        this.barriers = barriers;
        this.mindsExits = mindsExits;
        task = analysis.task;
        monotonicity = analysis.monotonicity;
        undoing = new int[task.arcs()];
        Arrays.fill(undoing, NONE);
        for (int start : task.places(task.start())) {
            starts.set(start);
        }
    }

    /** Sorts the arcs. One into a place where the game is always won needs no way back. */
    Drops find(BitSet winning, Budget budget) {
        pairArcs(winning);
        if (oneWay.isEmpty()) {
            return this;
        }
        StrongComponents anyhow = new StrongComponents(task.only(arc -> true), task.places(), budget);
        StrongComponents freely = new StrongComponents(task.only(this::isUngated), task.places(), budget);
        BitSet inDoubt = new BitSet();
        oneWay.stream().filter(arc -> !onCycle(arc, freely)).forEach(arc -> {
            boolean mayReturn = onCycle(arc, anyhow) && analysis.landmarks.isPossible(task.tail(arc));
            (mayReturn ? inDoubt : arcs).set(arc);
        });

        // A way back may use no drop, so each new drop casts doubt on the arcs that passed before.
        for (int known = -1; known != arcs.cardinality(); inDoubt.andNot(arcs)) {
            known = arcs.cardinality();
            for (int arc = inDoubt.nextSetBit(0); arc >= 0; arc = inDoubt.nextSetBit(arc + 1)) {
                budget.charge();
                arcs.set(arc, work > MAX_WORK || !hasWayBack(arc, leastAfter(arc)));
            }
        }
        return this;
    }

    /** For a drop, the opposite arc if there are states in which that undoes it; else {@link Digraph#NONE}. */
    int undoing(int arc) {
        return undoing[arc];
    }

    private void pairArcs(BitSet winning) {
        Digraph entering = task.entering();
        int[] leavingFor = new int[task.places()];
        int[] parallel = new int[task.arcs()];
        Arrays.fill(leavingFor, NONE);
        for (int place = 0; place < task.places(); place++) {
            for (int back = task.firstArc(place); back < task.firstArc(place + 1); back++) {
                parallel[back] = leavingFor[task.head(back)];
                leavingFor[task.head(back)] = back;
            }
            for (int way = 0; way < entering.degree(place); way++) {
                int arc = entering.successor(place, way);
                int best = NONE;
                for (int back = leavingFor[task.tail(arc)]; back >= task.firstArc(place); back = parallel[back]) {
                    boolean better = best == NONE || !task.rule(back).hasEffects();
                    best = better && (task.rule(back).isFree() || isKnownOpen(back, arc, entering)) ? back : best;
                }
                classify(arc, best, winning);
            }
        }
    }

    /** What one player shuts can leave another on either side, so only a lone player can rely on a gate. */
    private void classify(int arc, int back, BitSet winning) {
        boolean alone = task.players() == 1;
        boolean fixed = isFixed(task.tail(arc)) || isFixed(task.head(arc));
        boolean calm = !fixed && !monotonicity.stirs(arc) && (alone || !monotonicity.canShut(arc));
        if (calm && back == NONE) {
            oneWay.set(arc, !winning.get(task.head(arc)));
        } else if (!calm || monotonicity.stirs(back) || monotonicity.canShut(back)) {
            arcs.set(arc);
            if (alone && !fixed && back != NONE) {
                undoing[arc] = back;
            }
        }
    }

    private boolean isFixed(int place) {
        return task.isForced(place) || (mindsExits && task.isExit(place));
    }

    /** Whether whoever took the arc has all the monotone things that the way back asks for. */
    private boolean isKnownOpen(int back, int arc, Digraph entering) {
        Rule rule = task.rule(back);
        for (Requirement requirement : rule.requirements()) {
            if (!monotonicity.isVolatile(requirement) && !wasMet(arc, entering, other -> asks(other, requirement))) {
                return false;
            }
        }
        int thing = rule.thing();
        return thing == NONE
                || !barriers.get(thing)
                || monotonicity.isVolatile(thing)
                || wasMet(arc, entering, other -> other.thing() == thing);
    }

    /** Whether the arc passes the test, or every way to its tail does. */
    private boolean wasMet(int arc, Digraph entering, Predicate<Rule> test) {
        int tail = task.tail(arc);
        boolean always = !starts.get(tail);
        for (int way = 0; always && way < entering.degree(tail); way++) {
            always = test.test(task.rule(entering.successor(tail, way)));
        }
        return always || test.test(task.rule(arc));
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean asks(Rule rule, Requirement requirement) {
        for (Requirement own : rule.requirements()) {
            if (own == requirement) {
                return true;
            }
        }
        return false;
    }

    private boolean onCycle(int arc, StrongComponents components) {
        return components.of(task.tail(arc)) == components.of(task.head(arc));
    }

    /** What every player has who has just taken the arc. */
    private long[] leastAfter(int arc) {
        long[] least = task.start();
        analysis.assume(task.tail(arc), least);
        analysis.assume(task.head(arc), least);
        for (Requirement requirement : task.rule(arc).requirements()) {
            if (requirement instanceof Requirement.Range range && !monotonicity.isVolatile(range.counter())) {
                analysis.assume(analysis.landmarks.entered(range.counter()), least);
            }
        }
        task.counters().take(least, task.thing(arc));
        IntStream.range(0, task.players()).forEach(player -> task.counters().setPlace(least, player, task.head(arc)));
        return least;
    }

    /** A key counts only if fetching it does not risk another one-way step. */
    private boolean hasWayBack(int arc, long[] least) {
        RelaxedReach near = analysis.relaxed.run(least, next -> !oneWay.get(next) && isHarmless(next, least));
        if (near.places().reached(task.tail(arc))) {
            return true;
        }
        analysis.things.stream()
                .filter(thing -> near.entry(thing) != NONE)
                .forEach(thing -> task.counters().take(least, thing));
        Flood back = analysis.relaxed
                .run(least, next -> isHarmless(next, least) && task.admits(least, next))
                .places();
        work += back.size();
        return back.reached(task.tail(arc));
    }

    private boolean isHarmless(int arc, long[] least) {
        int thing = task.thing(arc);
        return !arcs.get(arc)
                && !(task.counters().isFresh(least, thing) && barriers.get(thing))
                && !monotonicity.canShut(arc);
    }

    /** Whether anyone can take the arc at any time. */
    private boolean isUngated(int arc) {
        Rule rule = task.rule(arc);
        return !arcs.get(arc) && rule.requirements().isEmpty() && (rule.thing() == NONE || !barriers.get(rule.thing()));
    }
}
