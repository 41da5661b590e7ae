package dev.gridsolve.task.relax;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sorts a task's counters. A <em>monotone</em> one changes only at first entries, and more of it never hurts: a key, a
 * treasure, a small key that only locks take. Any other is <em>volatile</em>: a lever, a block's cell, a floor that has
 * crumbled. Whatever is tested together with a volatile counter, or changes one, is volatile too.
 */
public final class Monotonicity {
    // None of these sets is to be changed.
    public final BitSet volatiles = new BitSet();

    /** The things on the task's arcs, and those of them that have a price. */
    public final BitSet things = new BitSet();

    public final BitSet locks = new BitSet();

    private final Task task;
    private final BitSet asked = new BitSet();
    private final BitSet spent = new BitSet();
    private boolean hasForcedPlaces;

    public Monotonicity(Task task) {
        this.task = task;
        for (int arc = 0; arc < task.arcs(); arc++) {
            hasForcedPlaces |= task.isForced(task.head(arc));
            if (!task.rule(arc).isFree()) {
                note(task.rule(arc), task.isForced(task.tail(arc)));
            }
        }
        note(new Rule(task.goal(), NONE, List.of()), false);
        spent.and(asked);
        volatiles.or(spent);
        for (int known = 0; known != volatiles.cardinality(); ) {
            known = volatiles.cardinality();
            Stream.concat(
                            task.goal().stream(),
                            IntStream.range(0, task.arcs())
                                    .boxed()
                                    .flatMap(arc -> task.rule(arc).requirements().stream()))
                    .filter(this::isVolatile)
                    .forEach(requirement -> requirement.ranges().forEach(range -> volatiles.set(range.counter())));
            things.stream().filter(this::changesVolatile).forEach(volatiles::set);
        }
    }

    /** Whether only locks and one-way arcs can go wrong. */
    public boolean isMonotone() {
        return volatiles.isEmpty() && !hasForcedPlaces;
    }

    public boolean isVolatile(int counter) {
        return counter != NONE && volatiles.get(counter);
    }

    public boolean isVolatile(Requirement requirement) {
        return !volatiles.isEmpty() && requirement.ranges().stream().anyMatch(range -> volatiles.get(range.counter()));
    }

    /** Whether the arc can change something volatile, or begin a ride. */
    public boolean stirs(int arc) {
        Rule rule = task.rule(arc);
        return rule.hasEffects() || isVolatile(rule.thing()) || task.isForced(task.head(arc));
    }

    /** Whether the arc can be open at one time and shut at a later one. */
    public boolean canShut(int arc) {
        return !volatiles.isEmpty() && task.rule(arc).requirements().stream().anyMatch(this::isVolatile);
    }

    /** Whether all that the thing does is use up keys. */
    public boolean isMereLock(int thing) {
        return locks.get(thing)
                && !asked.get(thing)
                && task.counters().firstEntry(thing).stream().allMatch(Effect::isPrice);
    }

    /** Where a ride goes on or stops by a counter, to have more is not always better. */
    private void note(Rule rule, boolean inRide) {
        for (Effect effect : rule.effects()) {
            volatiles.set(effect.counter());
        }
        for (Requirement.Range range : rule.ranges()) {
            asked.set(range.counter());
            if (inRide || range.isCapped()) {
                volatiles.set(range.counter());
            }
        }
        if (rule.thing() != NONE) {
            things.set(rule.thing());
            for (Effect effect : task.counters().firstEntry(rule.thing())) {
                if (effect.isPrice()) {
                    locks.set(rule.thing());
                    (inRide ? volatiles : spent).set(effect.counter());
                }
            }
        }
    }

    private boolean changesVolatile(int thing) {
        return task.counters().firstEntry(thing).stream().anyMatch(effect -> volatiles.get(effect.counter()));
    }
}
