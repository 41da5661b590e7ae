package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;
import static java.util.Objects.requireNonNull;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.TaskBuilder;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.relax.Monotonicity;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A lone player's task with its volatile counters made part of the places: a place for each place and each setting of
 * the levers. What is left is monotone. It is larger, but wherever the levers can be set back it shrinks to a few
 * {@link Regions}, and its keys and locks need not be searched together with them.
 */
public final class Unfolding implements Reduction {
    private static final int MAX_PLACES = 500_000;

    private final Task whole;
    private final Counters counters;
    private final Monotonicity monotonicity;
    private final int[] volatiles;
    private final TaskBuilder builder = new TaskBuilder();
    private final WideStates states;

    /** By arc: what of its rule is about monotone counters, and what about volatile ones. */
    private final Rule[] kept;

    private final Rule[] played;
    private @Nullable Task task;

    private Unfolding(Task whole, Monotonicity monotonicity) {
        this.whole = whole;
        this.monotonicity = monotonicity;
        counters = whole.counters();
        volatiles = monotonicity.volatiles().stream().toArray();
        states = new WideStates(counters.words());
        kept = new Rule[whole.arcs()];
        played = new Rule[whole.arcs()];
    }

    /** Empty if there would be too many places, or if a ride or the goal depends on a volatile counter. */
    public static Optional<Unfolding> of(Task whole, Budget budget) {
        Monotonicity monotonicity = new Monotonicity(whole);
        boolean suits = whole.players() == 1
                && !monotonicity.isMonotone()
                && whole.goal().stream().noneMatch(monotonicity::isVolatile)
                && IntStream.range(0, whole.arcs()).map(whole::head).noneMatch(whole::isForced);
        return suits
                ? Optional.of(new Unfolding(whole, monotonicity)).filter(unfolding -> unfolding.unfold(budget))
                : Optional.empty();
    }

    @Override
    public Task task() {
        return requireNonNull(task);
    }

    @Override
    public Walk lift(Walk walk) {
        Walk lifted = new Walk();
        IntStream.range(0, walk.length()).forEach(i -> lifted.add(0, task().label(walk.arc(i))));
        return lifted;
    }

    /** State number n is place n + 1, after limbo. */
    private boolean unfold(Budget budget) {
        builder.copyCounters(whole);
        builder.start(1);
        splitRules();
        long[] state = whole.start();
        long[] next = whole.start();
        states.intern(state);
        for (int number = 0; number < states.size(); number++) {
            budget.charge();
            if (states.size() > MAX_PLACES || !budget.fits(2 * states.bytes())) {
                return false;
            }
            states.read(number, state);
            int place = counters.place(state, 0);
            addPlace(place);
            for (int arc = whole.firstArc(place); arc < whole.firstArc(place + 1); arc++) {
                if (counters.holds(state, played[arc].requirements()) && canPay(state, played[arc].thing())) {
                    System.arraycopy(state, 0, next, 0, next.length);
                    play(next, arc);
                    builder.arc(number + 1, states.intern(next) + 1, 1, kept[arc], arc);
                }
            }
        }
        task = builder.build();
        return true;
    }

    private void splitRules() {
        IdentityHashMap<Rule, Rule> shared = new IdentityHashMap<>();
        for (int arc = 0; arc < whole.arcs(); arc++) {
            Rule rule = whole.rule(arc);
            Map<Boolean, List<Requirement>> asked =
                    rule.requirements().stream().collect(Collectors.partitioningBy(monotonicity::isVolatile));
            kept[arc] = shared.computeIfAbsent(
                    rule, unseen -> new Rule(asked.getOrDefault(false, List.of()), rule.thing(), List.of()));
            played[arc] = new Rule(
                    asked.getOrDefault(true, List.of()),
                    monotonicity.isVolatile(rule.thing()) ? rule.thing() : NONE,
                    rule.effects());
        }
        for (int thing : volatiles) {
            builder.redefine(thing, effects(thing, false).toList());
        }
    }

    private void addPlace(int place) {
        int added = whole.mayFinish(0, place) ? builder.place() : builder.passingPlace();
        if (whole.finishesAnywhere()) {
            builder.finishAnywhere();
        } else if (whole.mayFinish(0, place)) {
            builder.finish(0, added);
        }
    }

    private boolean canPay(long[] state, int thing) {
        return !counters.isFresh(state, thing)
                || effects(thing, true)
                        .allMatch(effect ->
                                !effect.isPrice() || counters.get(state, effect.counter()) + effect.value() >= 0);
    }

    private void play(long[] state, int arc) {
        int thing = played[arc].thing();
        if (counters.isFresh(state, thing)) {
            counters.set(state, thing, 1);
            effects(thing, true).forEach(effect -> counters.apply(state, effect));
        }
        counters.apply(state, played[arc]);
        counters.setPlace(state, 0, whole.head(arc));
    }

    private Stream<Effect> effects(int thing, boolean onVolatiles) {
        return counters.firstEntry(thing).stream()
                .filter(effect -> monotonicity.isVolatile(effect.counter()) == onVolatiles);
    }
}
