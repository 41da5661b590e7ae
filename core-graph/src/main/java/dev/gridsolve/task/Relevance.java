package dev.gridsolve.task;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Takes out of a task what cannot matter: effects on counters that nothing reads, and which of several keys was taken,
 * where one is as good as many. Such an item becomes the thing of all its keys.
 */
final class Relevance {
    private final List<List<Effect>> firstEntries;
    private final BitSet things = new BitSet();
    private final BitSet read = new BitSet();

    /** The counters that are more than a fact which, once gained, stays. */
    private final BitSet counted = new BitSet();

    private Relevance(List<List<Effect>> firstEntries) {
        this.firstEntries = firstEntries;
    }

    /** Changes the rules and the first entries in place. */
    static void simplify(List<Rule> rules, List<Requirement> goal, List<List<Effect>> firstEntries, IntList initial) {
        Relevance relevance = new Relevance(firstEntries);
        IdentityHashMap<Rule, Rule> simpler = new IdentityHashMap<>();
        for (Rule rule : rules) {
            if (!rule.isFree() && simpler.put(rule, rule) == null) {
                relevance.noteReads(rule);
            }
        }
        relevance.noteReads(new Rule(goal, NONE, List.of()));
        for (int counter = 0; counter < initial.size(); counter++) {
            firstEntries.set(counter, relevance.relevant(firstEntries.get(counter)));
            if (initial.get(counter) != 0) {
                relevance.counted.set(counter);
            }
        }
        simpler.replaceAll((rule, same) -> relevance.withRelevantEffects(rule));
        simpler.values().forEach(relevance::noteWrites);
        simpler.replaceAll((rule, relevant) -> relevance.withFactAsThing(relevant));
        rules.replaceAll(rule -> rule.isFree() || rule.isBarred() ? rule : simpler.get(rule));
    }

    private void noteReads(Rule rule) {
        for (Requirement.Range range : rule.ranges()) {
            read.set(range.counter());
            if (range.min() > 1 || (range.isCapped() && range.max() > 0)) {
                counted.set(range.counter());
            }
        }
        if (rule.thing() != NONE) {
            things.set(rule.thing());
            for (Effect effect : firstEntries.get(rule.thing())) {
                if (effect.isPrice()) {
                    read.set(effect.counter());
                    counted.set(effect.counter());
                }
            }
        }
    }

    private List<Effect> relevant(List<Effect> effects) {
        List<Effect> kept = new ArrayList<>(effects);
        kept.removeIf(effect -> !read.get(effect.counter()));
        return List.copyOf(kept);
    }

    private Rule withRelevantEffects(Rule rule) {
        int thing = rule.thing();
        boolean matters =
                thing != NONE && (read.get(thing) || !firstEntries.get(thing).isEmpty());
        return new Rule(rule.requirements(), matters ? thing : NONE, relevant(rule.effects()));
    }

    private void noteWrites(Rule rule) {
        if (soleFact(rule) == NONE) {
            rule.effects().forEach(effect -> counted.set(effect.counter()));
            if (rule.thing() != NONE) {
                firstEntries.get(rule.thing()).forEach(effect -> counted.set(effect.counter()));
            }
        }
    }

    /** The counter that the rule raises from zero, if it does nothing else that can be noticed. */
    private int soleFact(Rule rule) {
        List<Effect> effects = rule.thing() == NONE ? rule.effects() : firstEntries.get(rule.thing());
        boolean alone =
                effects.size() == 1 && (rule.thing() == NONE || (rule.effects().isEmpty() && !read.get(rule.thing())));
        Effect.Kind raising = rule.thing() == NONE ? Effect.Kind.SET : Effect.Kind.ADD;
        return alone && effects.get(0).kind() == raising && effects.get(0).value() > 0
                ? effects.get(0).counter()
                : NONE;
    }

    private Rule withFactAsThing(Rule rule) {
        int fact = soleFact(rule);
        return fact == NONE || counted.get(fact) || things.get(fact)
                ? rule
                : new Rule(rule.requirements(), fact, List.of());
    }
}
