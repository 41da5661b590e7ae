package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.TaskBuilder;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.relax.Monotonicity;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A lone player's task with its volatile counters made part of the places: a place for each place and each setting of
 * the levers. What is left is monotone. It is larger, but wherever the levers can be set back it shrinks to a few
 * {@link Regions}, and its keys and locks need not be searched together with them.
 */
public final class Unfolding {
    private static final int MAX_PLACES = 500_000;

    private final Task whole;
    private final Monotonicity monotonicity;

    private Unfolding(Task whole, Monotonicity monotonicity) {
        this.whole = whole;
        this.monotonicity = monotonicity;
    }

    /** State number n of the volatile counters' own task is place n + 1, after limbo. */
    private Reduction unfold(Budget budget) {
        Task levers = volatileSide();
        TaskBuilder builder = counters(false);
        builder.start(1);
        if (whole.finishesAnywhere()) {
            builder.finishAnywhere();
        }
        WideStates states = new WideStates(levers.counters().words());
        states.intern(levers.start());
        MoveGraph graph = new MoveGraph(levers, states, budget, (state, node) -> {
            if (whole.mayFinish(0, levers.counters().place(state, 0))) {
                builder.finish(0, builder.place());
            } else {
                builder.passingPlace();
            }
        });
        IdentityHashMap<Rule, Rule> kept = new IdentityHashMap<>();
        for (int node = 0; node < graph.size(); node++) {
            for (int way = 0; way < graph.degree(node); way++) {
                int arc = levers.label(graph.arc(node, way));
                builder.arc(
                        node + 1,
                        graph.successor(node, way) + 1,
                        1,
                        kept.computeIfAbsent(whole.rule(arc), rule -> side(rule, false)),
                        arc);
            }
        }
        Task task = builder.build();
        return new Reduction(task, walk -> {
            Walk lifted = new Walk();
            IntStream.range(0, walk.length()).forEach(i -> lifted.add(0, task.label(walk.arc(i))));
            return lifted;
        });
    }

    /** Empty if there would be too many places, or if a ride or the goal depends on a volatile counter. */
    public static Optional<Reduction> of(Task whole, Budget budget) {
        Monotonicity monotonicity = new Monotonicity(whole);
        boolean suits = whole.players() == 1
                && !monotonicity.isMonotone()
                && whole.goal().stream().noneMatch(monotonicity::isVolatile)
                && IntStream.range(0, whole.arcs()).map(whole::head).noneMatch(whole::isForced);
        return suits ? budget.attempt(MAX_PLACES, new Unfolding(whole, monotonicity)::unfold) : Optional.empty();
    }

    private Task volatileSide() {
        TaskBuilder builder = counters(true);
        builder.copyPlaces(whole);
        for (int arc = 0; arc < whole.arcs(); arc++) {
            builder.arc(whole.tail(arc), whole.head(arc), 1, side(whole.rule(arc), true), arc);
        }
        return builder.build();
    }

    /** With first entries that change only the volatile counters, or only the others. */
    private TaskBuilder counters(boolean volatiles) {
        TaskBuilder builder = new TaskBuilder();
        builder.copyCounters(whole);
        monotonicity.things.stream()
                .forEach(thing -> builder.redefine(
                        thing,
                        whole.counters().firstEntry(thing).stream()
                                .filter(effect -> monotonicity.isVolatile(effect.counter()) == volatiles)
                                .toList()));
        return builder;
    }

    /** What of the rule is about the volatile counters, or about the others. A volatile thing is entered on both sides. */
    private Rule side(Rule rule, boolean volatiles) {
        List<Requirement> asked = rule.requirements().stream()
                .filter(needed -> monotonicity.isVolatile(needed) == volatiles)
                .toList();
        return volatiles
                ? new Rule(asked, monotonicity.isVolatile(rule.thing()) ? rule.thing() : NONE, rule.effects())
                : new Rule(asked, rule.thing(), List.of());
    }
}
