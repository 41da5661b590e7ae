package dev.gridsolve.task.relax;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sorts a task's counters. A <em>monotone</em> one changes only at first entries, and more of it never hurts: a key, a
 * treasure, a small key that only locks take. Any other is <em>volatile</em>: a lever, a block's cell, a floor that has
 * crumbled. Whatever is tested together with a volatile counter, or changes one, is volatile too.
 */
public final class Monotonicity {
    private final Task task;
    private final BitSet volatiles = new BitSet();
    private final BitSet things = new BitSet();
    private final BitSet locks = new BitSet();
    private boolean hasForcedPlaces;

    public Monotonicity(Task task) {
        this.task = task;
        List<Requirement> requirements = new ArrayList<>(task.goal());
        for (int arc = 0; arc < task.arcs(); arc++) {
            Rule rule = task.rule(arc);
            hasForcedPlaces |= task.isForced(task.head(arc));
            if (!rule.isFree()) {
                requirements.addAll(rule.requirements());
                note(rule, task.isForced(task.tail(arc)));
            }
        }
        BitSet spent = new BitSet();
        locks.stream().forEach(lock -> prices(lock).forEach(price -> spent.set(price.counter())));
        for (Requirement requirement : requirements) {
            for (Requirement.Range range : requirement.ranges()) {
                if (range.isCapped() || spent.get(range.counter())) {
                    volatiles.set(range.counter());
                }
            }
        }
        for (int known = 0; known != volatiles.cardinality(); ) {
            known = volatiles.cardinality();
            requirements.stream().filter(this::isVolatile).forEach(requirement -> mark(requirement.ranges()));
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
        return !rule.effects().isEmpty() || isVolatile(rule.thing()) || task.isForced(task.head(arc));
    }

    /** Whether the arc can be open at one time and shut at a later one. */
    public boolean canShut(int arc) {
        return !volatiles.isEmpty() && task.rule(arc).requirements().stream().anyMatch(this::isVolatile);
    }

    /** The things on the task's arcs. */
    public BitSet things() {
        return (BitSet) things.clone();
    }

    /** The things that have a price. */
    public BitSet locks() {
        return (BitSet) locks.clone();
    }

    public BitSet volatiles() {
        return (BitSet) volatiles.clone();
    }

    private void note(Rule rule, boolean inRide) {
        rule.effects().forEach(effect -> volatiles.set(effect.counter()));
        // Where a ride goes on or stops by a counter, to have more is not always better.
        if (inRide) {
            mark(rule.ranges());
        }
        if (rule.thing() != NONE) {
            things.set(rule.thing());
            if (task.counters().hasPrice(rule.thing())) {
                locks.set(rule.thing());
                prices(rule.thing()).filter(price -> inRide).forEach(price -> volatiles.set(price.counter()));
            }
        }
    }

    private Stream<Effect> prices(int thing) {
        return task.counters().firstEntry(thing).stream().filter(Effect::isPrice);
    }

    private boolean changesVolatile(int thing) {
        return task.counters().firstEntry(thing).stream().anyMatch(effect -> volatiles.get(effect.counter()));
    }

    private void mark(List<Requirement.Range> ranges) {
        ranges.forEach(range -> volatiles.set(range.counter()));
    }
}
