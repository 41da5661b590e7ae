package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Monotonicity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which arcs of a task have to do with which counters. */
final class Footprints {
    /** By counter: the arcs that are tied to it, and those that change it. */
    final BitSet[] readers;

    final BitSet[] writers;

    private final Task task;
    private final Monotonicity monotonicity;
    private final BitSet inGoal = new BitSet();
    private final IdentityHashMap<Rule, int[]> ties = new IdentityHashMap<>();

    Footprints(Task task) {
        this.task = task;
        monotonicity = new Monotonicity(task);
        readers = Stream.generate(BitSet::new).limit(task.counters().size()).toArray(BitSet[]::new);
        writers = Stream.generate(BitSet::new).limit(readers.length).toArray(BitSet[]::new);
        task.goal().forEach(wanted -> wanted.ranges().forEach(range -> inGoal.set(range.counter())));
        for (int arc = 0; arc < task.arcs(); arc++) {
            for (int counter : ties(arc)) {
                readers[counter].set(arc);
            }
            for (int counter : written(task.rule(arc))) {
                writers[counter].set(arc);
            }
        }
    }

    /** The counters that the arc reads, or changes in any way but a gain. */
    int[] ties(int arc) {
        return ties.computeIfAbsent(
                task.rule(arc),
                rule -> IntStream.concat(
                                rule.ranges().stream().mapToInt(Requirement.Range::counter),
                                Arrays.stream(written(rule))
                                        .filter(counter -> monotonicity.isVolatile(counter) || isSpent(rule, counter)))
                        .distinct()
                        .toArray());
    }

    /**
     * Whether a part made of these arcs can play the arc with no knowledge of the rest, and no effect on it but a gain:
     * only the part changes what the arc reads, and only the part reads what it spends or switches.
     */
    boolean isLocal(int arc, BitSet arcs) {
        Rule rule = task.rule(arc);
        for (int counter : ties(arc)) {
            boolean lost = !writers[counter].isEmpty() && (monotonicity.isVolatile(counter) || isSpent(rule, counter));
            if (!isWithin(writers[counter], arcs) || (lost && isShared(counter, arcs))) {
                return false;
            }
        }
        return rule.thing() == NONE || isWithin(writers[rule.thing()], arcs);
    }

    /** What a thing of the part gives to the rest, which may be nothing. Empty if not even its entry is noticed there. */
    Optional<List<Effect>> gifts(int thing, BitSet arcs) {
        List<Effect> gifts = task.counters().firstEntry(thing).stream()
                .filter(effect -> isShared(effect.counter(), arcs))
                .toList();
        return gifts.isEmpty() && !isShared(thing, arcs) ? Optional.empty() : Optional.of(gifts);
    }

    private boolean isShared(int counter, BitSet arcs) {
        return inGoal.get(counter) || !isWithin(readers[counter], arcs);
    }

    private boolean isSpent(Rule rule, int counter) {
        return rule.thing() != NONE
                && task.counters().firstEntry(rule.thing()).stream()
                        .anyMatch(effect -> effect.counter() == counter && effect.isPrice());
    }

    private int[] written(Rule rule) {
        IntStream every = rule.effects().stream().mapToInt(Effect::counter);
        if (rule.thing() == NONE) {
            return every.toArray();
        }
        IntStream first = task.counters().firstEntry(rule.thing()).stream().mapToInt(Effect::counter);
        return IntStream.concat(IntStream.of(rule.thing()), IntStream.concat(first, every))
                .toArray();
    }

    private static boolean isWithin(BitSet some, BitSet all) {
        for (int member = some.nextSetBit(0); member >= 0; member = some.nextSetBit(member + 1)) {
            if (!all.get(member)) {
                return false;
            }
        }
        return true;
    }
}
