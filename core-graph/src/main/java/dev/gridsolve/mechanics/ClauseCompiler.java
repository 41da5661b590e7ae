package dev.gridsolve.mechanics;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.TaskBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Turns items into a task's counters, and clauses into the parts of its rules. */
public final class ClauseCompiler {
    private final TaskBuilder builder;
    private final Inventory held;
    private final Map<String, Integer> counters = new HashMap<>();

    /** By text, so that equal conditions are one requirement. */
    private final Map<String, Requirement> requirements = new HashMap<>();

    /** For a task that begins with these items in hand. */
    public ClauseCompiler(TaskBuilder builder, Inventory held) {
        this.builder = builder;
        this.held = held;
    }

    public int counter(String item) {
        return counters.computeIfAbsent(item, unseen -> builder.counter(held.count(item)));
    }

    /** The counter of an item that some compiled clause names, or {@link Digraph#NONE}. */
    public int find(String item) {
        return counters.getOrDefault(item, NONE);
    }

    public Requirement requirement(Condition.Term term) {
        return term.count() == 0
                ? Requirement.exactly(counter(term.item()), 0)
                : Requirement.atLeast(counter(term.item()), term.count());
    }

    public Requirement requirement(Condition condition) {
        return requirements.computeIfAbsent(condition.toString(), unseen -> requirement(condition, this::requirement));
    }

    /** With a meaning of the caller's own for each term, such as one that counts plates. */
    public static Requirement requirement(Condition condition, Function<Condition.Term, Requirement> meaning) {
        List<Requirement> terms = new ArrayList<>(1);
        for (Condition.Term term : condition.terms()) {
            terms.add(meaning.apply(term));
        }
        return Requirement.anyOf(terms);
    }

    /** A new thing, whose first entry spends and gives what the behaviour says. */
    public int thing(Behaviour behaviour) {
        Map<Integer, Integer> prices = new TreeMap<>();
        List<Effect> effects = new ArrayList<>(1);
        for (Clause clause : behaviour.clauses()) {
            if (clause instanceof Clause.Spends spends) {
                prices.merge(counter(spends.item()), spends.count(), Integer::sum);
            } else if (clause instanceof Clause.Gives gives) {
                effects.add(Effect.add(counter(gives.item()), gives.count()));
            }
        }
        prices.forEach((counter, price) -> effects.add(0, Effect.add(counter, -price)));
        return builder.thing(effects);
    }

    /** What keeps the thing from refusing a step, apart from its price. The list is the caller's to add to. */
    public static List<Requirement> admission(
            Behaviour behaviour, int thing, Function<Condition, Requirement> meaning) {
        List<Requirement> requirements = new ArrayList<>(0);
        for (Clause clause : behaviour.clauses()) {
            if (clause instanceof Clause.Needs needs) {
                requirements.add(meaning.apply(needs.condition()));
            } else if (clause instanceof Clause.Once) {
                requirements.add(Requirement.exactly(thing, 0));
            }
        }
        return requirements;
    }

    /** An entry that is admitted and survived, with all that it does. */
    public Rule rule(Behaviour behaviour, int thing, Function<Condition, Requirement> meaning) {
        List<Requirement> needs = admission(behaviour, thing, meaning);
        behaviour.all(Clause.Kills.class).forEach(kills -> needs.add(meaning.apply(kills.unless())));
        List<Effect> effects = behaviour.switches() ? switches(behaviour) : List.of();
        return thing == NONE && needs.isEmpty() && effects.isEmpty() ? Rule.FREE : new Rule(needs, thing, effects);
    }

    /** What every entry sets, clears and toggles. */
    public List<Effect> switches(Behaviour behaviour) {
        List<Effect> effects = new ArrayList<>();
        behaviour.all(Clause.Sets.class).forEach(sets -> effects.add(Effect.set(counter(sets.item()), 1)));
        behaviour.all(Clause.Clears.class).forEach(clears -> effects.add(Effect.set(counter(clears.item()), 0)));
        behaviour.all(Clause.Toggles.class).forEach(toggles -> effects.add(Effect.toggle(counter(toggles.item()))));
        return effects;
    }
}
