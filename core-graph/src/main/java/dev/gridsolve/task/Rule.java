package dev.gridsolve.task;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import java.util.List;

/**
 * What it takes to follow an arc, and what that does. Arcs that mean the same should share one instance, and so should
 * requirements: the reductions compare them by identity.
 *
 * @param requirements all must hold beforehand
 * @param thing the counter that notes the first entry to something, or {@link Digraph#NONE}. That entry has {@linkplain
 *     Counters#firstEntry effects of its own}, which come first
 * @param effects of every entry, in order
 */
public record Rule(List<Requirement> requirements, int thing, List<Effect> effects) {
    /** Plain floor. */
    public static final Rule FREE = new Rule(List.of(), NONE, List.of());

    /** A way that is drawn but can never be taken. It is there for explanations. */
    public static final Rule BARRED = new Rule(List.of(Requirement.never()), NONE, List.of());

    public boolean isFree() {
        return thing == NONE && requirements.isEmpty() && effects.isEmpty();
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isBarred() {
        return this == BARRED;
    }

    /** Every range that its requirements are made of. */
    public List<Requirement.Range> ranges() {
        return requirements.size() == 1
                ? requirements.get(0).ranges()
                : new Requirement.Quorum(0, requirements).ranges();
    }
}
