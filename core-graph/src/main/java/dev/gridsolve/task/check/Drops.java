package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Landmarks;
import dev.gridsolve.task.relax.Monotonicity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Sorts arcs into harmless ones, after which any player can walk back without a decision, and <em>drops</em>. To call a
 * harmless arc a drop only makes the searches larger.
 */
final class Drops {
    /** Past this many places flooded, the arcs still in doubt count as drops. */
    private static final long MAX_WORK = 50_000_000;

    private final Task task;
    private final Monotonicity monotonicity;
    private final BitSet barriers;
    private final BitSet drops = new BitSet();
    private final BitSet oneWay = new BitSet();
    private final int[] undoing;
    private long work;
    boolean mindsExits;

    /** With no arc a drop. */
    Drops(Task task, Monotonicity monotonicity, BitSet barriers) {
        this.task = task;
        this.monotonicity = monotonicity;
        this.barriers = barriers;
        undoing = new int[task.arcs()];
        Arrays.fill(undoing, NONE);
    }

    /** Also makes a drop of each step onto or off an exit, since standing there can end the game. */
    Drops mindingExits() {
        mindsExits = true;
        return this;
    }

    /** Sorts the arcs. One into a place where the game is always won needs no way back. */
    Drops find(Landmarks landmarks, BitSet winning, Budget budget) {
        pairArcs();
        oneWay.stream().filter(arc -> winning.get(task.head(arc))).forEach(oneWay::clear);
        if (oneWay.isEmpty()) {
            return this;
        }
        StrongComponents anyhow = new StrongComponents(task, task.places(), budget);
        StrongComponents freely = new StrongComponents(new Ungated(), task.places(), budget);
        BitSet inDoubt = new BitSet();
        oneWay.stream().filter(arc -> !onCycle(arc, freely)).forEach(arc -> {
            boolean mayReturn = onCycle(arc, anyhow) && landmarks.isPossible(task.tail(arc));
            (mayReturn ? inDoubt : drops).set(arc);
        });
        GatedFlood flood = new GatedFlood(task);
        // A way back may use no drop, so each new drop casts doubt on the arcs that passed before.
        for (int known = -1; known != drops.cardinality(); inDoubt.andNot(drops)) {
            known = drops.cardinality();
            for (int arc = inDoubt.nextSetBit(0); arc >= 0; arc = inDoubt.nextSetBit(arc + 1)) {
                budget.charge();
                drops.set(arc, work > MAX_WORK || !hasWayBack(arc, leastAfter(arc, landmarks), flood));
            }
        }
        return this;
    }

    boolean contains(int arc) {
        return drops.get(arc);
    }

    boolean isEmpty() {
        return drops.isEmpty();
    }

    IntStream stream() {
        return drops.stream();
    }

    /** For a drop, the opposite arc if there are states in which that undoes it; else {@link Digraph#NONE}. */
    int undoing(int arc) {
        return undoing[arc];
    }

    private void pairArcs() {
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
                    boolean better = best == NONE || task.rule(back).effects().isEmpty();
                    best = better && isKnownOpen(back, arc, entering) ? back : best;
                }
                classify(arc, best);
            }
        }
    }

    /** What one player shuts can leave another on either side, so only a lone player can rely on a gate. */
    private void classify(int arc, int back) {
        boolean alone = task.players() == 1;
        boolean fixed = isFixed(task.tail(arc)) || isFixed(task.head(arc));
        boolean calm = !fixed && !monotonicity.stirs(arc) && (alone || !monotonicity.canShut(arc));
        if (calm && back == NONE) {
            oneWay.set(arc);
        } else if (!calm || monotonicity.stirs(back) || monotonicity.canShut(back)) {
            drops.set(arc);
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
        return test.test(task.rule(arc))
                || (IntStream.range(0, entering.degree(tail))
                                .allMatch(way -> test.test(task.rule(entering.successor(tail, way))))
                        && Arrays.stream(task.places(task.start())).noneMatch(start -> start == tail));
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
    private long[] leastAfter(int arc, Landmarks landmarks) {
        long[] least = task.start();
        IntPredicate monotone = thing -> !monotonicity.isVolatile(thing);
        landmarks.assume(task.tail(arc), least, monotone);
        landmarks.assume(task.head(arc), least, monotone);
        for (Requirement requirement : task.rule(arc).requirements()) {
            if (requirement instanceof Requirement.Range range && monotone.test(range.counter())) {
                landmarks.assume(landmarks.entered(range.counter()), least, monotone);
            }
        }
        task.counters().take(least, task.rule(arc).thing());
        return least;
    }

    private boolean hasWayBack(int arc, long[] least, GatedFlood flood) {
        int[] landing = {task.head(arc)};
        for (int steps = 0;
                steps < task.places() && landing[0] != task.tail(arc) && task.degree(landing[0]) == 1;
                steps++) {
            int onward = task.firstArc(landing[0]);
            if (!oneWay.get(onward) || !pick(onward, least)) {
                break;
            }
            landing[0] = task.head(onward);
        }
        // A key counts only if fetching it does not risk another one-way step.
        if (flood.run(landing, next -> !oneWay.get(next) && pick(next, least)).reached(task.tail(arc))) {
            return true;
        }
        Flood back = flood.run(landing, next -> isOpen(next, least));
        work += back.size();
        return back.reached(task.tail(arc));
    }

    private boolean pick(int arc, long[] least) {
        boolean open = isOpen(arc, least);
        if (open) {
            task.counters().take(least, task.rule(arc).thing());
        }
        return open;
    }

    private boolean isOpen(int arc, long[] least) {
        Rule rule = task.rule(arc);
        return !drops.get(arc)
                && (rule.isFree()
                        || (!(task.counters().isFresh(least, rule.thing()) && barriers.get(rule.thing()))
                                && task.counters().admits(least, rule)
                                && !monotonicity.canShut(arc)));
    }

    /** The arcs that anyone can take at any time. */
    private final class Ungated implements Digraph {
        @Override
        public int degree(int place) {
            return task.degree(place);
        }

        @Override
        public int successor(int place, int way) {
            int arc = task.firstArc(place) + way;
            Rule rule = task.rule(arc);
            boolean gated = !rule.requirements().isEmpty() || (rule.thing() != NONE && barriers.get(rule.thing()));
            return gated || drops.get(arc) ? NONE : task.head(arc);
        }
    }
}
