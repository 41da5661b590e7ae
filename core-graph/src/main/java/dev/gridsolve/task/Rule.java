package dev.gridsolve.task;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What it takes to follow an arc, and what that does. Arcs that mean the same should share one instance, and so should
 * requirements: the reductions compare them by identity. Immutable.
 */
public final class Rule {
    private static final Requirement.Range[] NO_RANGES = {};

    /** Plain floor. */
    public static final Rule FREE = new Rule(List.of(), NONE, List.of());

    /** A way that is drawn but can never be taken. It is there for explanations. */
    public static final Rule BARRED = new Rule(List.of(Requirement.never()), NONE, List.of());

    // Arrays, since a loop over lists of several classes takes a third of a check.
    final Requirement[] requirements;
    final Effect[] effects;

    final Requirement.Range[] ranges;
    private final int thing;
    private final boolean free;

    /**
     * Makes a rule.
     *
     * @param requirements all must hold beforehand
     * @param thing the counter that notes the first entry to something, or {@link Digraph#NONE}. That entry has
     *     {@linkplain Counters#firstEntry effects of its own}, which come first
     * @param effects of every entry, in order
     */
    public Rule(List<Requirement> requirements, int thing, List<Effect> effects) {
        this.requirements = requirements.toArray(new Requirement[0]);
        this.effects = effects.toArray(new Effect[0]);
        this.thing = thing;
        ranges = requirements.isEmpty()
                ? NO_RANGES
                : Requirement.anyOf(requirements).ranges().toArray(NO_RANGES);
        free = thing == NONE && requirements.isEmpty() && effects.isEmpty();
    }

    /** Nothing but the entry to a thing. */
    public static Rule entering(int thing) {
        return new Rule(List.of(), thing, List.of());
    }

    public static Rule asking(Requirement requirement) {
        return new Rule(List.of(requirement), NONE, List.of());
    }

    public static Rule doing(Effect effect) {
        return new Rule(List.of(), NONE, List.of(effect));
    }

    /** Both at once: all that either asks, and then all that they do. Only one may have a thing. */
    public Rule and(Rule other) {
        if (free || other.free) {
            return free ? other : this;
        }
        return new Rule(
                Stream.concat(Arrays.stream(requirements), Arrays.stream(other.requirements))
                        .toList(),
                Math.max(thing, other.thing),
                Stream.concat(Arrays.stream(effects), Arrays.stream(other.effects))
                        .toList());
    }

    public List<Requirement> requirements() {
        return Arrays.asList(requirements);
    }

    public int thing() {
        return thing;
    }

    public List<Effect> effects() {
        return Arrays.asList(effects);
    }

    public boolean isFree() {
        return free;
    }

    /** Whether every entry does something. */
    public boolean hasEffects() {
        return effects.length > 0;
    }

    public boolean isBarred() {
        return this == BARRED;
    }

    /** Every range that its requirements are made of. */
    public List<Requirement.Range> ranges() {
        return Arrays.asList(ranges);
    }
}
