package dev.gridsolve.task;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Takes out of a task what cannot matter: effects on counters that nothing reads, and which of several keys was taken,
 * where one is as good as many. Such an item becomes the thing of all its keys.
 */
final class Relevance {
    private final List<Effect[]> firstEntries;
    private final BitSet things = new BitSet();
    private final BitSet read = new BitSet();

    /** The counters that are more than a fact which, once gained, stays. */
    private final BitSet counted = new BitSet();

    /** So that arcs which shared a rule still do. */
    private final IdentityHashMap<Rule, Rule> replacements = new IdentityHashMap<>(4);

    private Relevance(List<Effect[]> firstEntries) {
        this.firstEntries = firstEntries;
    }

    /** Changes the rules and the first entries in place. */
    static void simplify(List<Rule> rules, List<Requirement> goal, List<Effect[]> firstEntries, IntList initial) {
        Relevance relevance = new Relevance(firstEntries);
        for (Rule rule : rules) {
            relevance.noteReads(rule);
        }
        relevance.noteReads(new Rule(goal, NONE, List.of()));
        for (int counter = 0; counter < initial.size(); counter++) {
            firstEntries.set(counter, relevance.relevant(firstEntries.get(counter)));
            if (initial.get(counter) != 0) {
                relevance.counted.set(counter);
            }
        }
        for (int arc = 0; arc < rules.size(); arc++) {
            rules.set(arc, relevance.withRelevantEffects(rules.get(arc)));
            relevance.noteWrites(rules.get(arc));
        }
        for (int arc = 0; arc < rules.size(); arc++) {
            rules.set(arc, relevance.withFactAsThing(rules.get(arc)));
        }
    }

    private void noteReads(Rule rule) {
        for (Requirement.Range range : rule.ranges) {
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

    /** The same array, if all of it is. */
    private Effect[] relevant(Effect[] effects) {
        Effect[] kept = new Effect[effects.length];
        int size = 0;
        for (Effect effect : effects) {
            if (read.get(effect.counter())) {
                kept[size++] = effect;
            }
        }
        return size == effects.length ? effects : Arrays.copyOf(kept, size);
    }

    private Rule withRelevantEffects(Rule rule) {
        int thing = rule.thing();
        boolean idle = thing != NONE && !read.get(thing) && firstEntries.get(thing).length == 0;
        return idle || (rule.hasEffects() && relevant(rule.effects).length < rule.effects.length)
                ? replacements.computeIfAbsent(
                        rule, old -> new Rule(old.requirements(), idle ? NONE : thing, List.of(relevant(old.effects))))
                : rule;
    }

    private void noteWrites(Rule rule) {
        if (!rule.isFree() && soleFact(rule) == NONE) {
            for (Effect effect : rule.effects) {
                counted.set(effect.counter());
            }
            if (rule.thing() != NONE) {
                for (Effect effect : firstEntries.get(rule.thing())) {
                    counted.set(effect.counter());
                }
            }
        }
    }

    /** The counter that the rule raises from zero, if it does nothing else that can be noticed. */
    private int soleFact(Rule rule) {
        Effect[] effects = rule.thing() == NONE ? rule.effects : firstEntries.get(rule.thing());
        boolean alone =
                effects.length == 1 && (rule.thing() == NONE || (!rule.hasEffects() && !read.get(rule.thing())));
        Effect.Kind raising = rule.thing() == NONE ? Effect.Kind.SET : Effect.Kind.ADD;
        return alone && effects[0].kind() == raising && effects[0].value() > 0 ? effects[0].counter() : NONE;
    }

    private Rule withFactAsThing(Rule rule) {
        int fact = rule.isFree() ? NONE : soleFact(rule);
        return fact == NONE || counted.get(fact) || things.get(fact)
                ? rule
                : replacements.computeIfAbsent(rule, old -> new Rule(old.requirements(), fact, List.of()));
    }
}
