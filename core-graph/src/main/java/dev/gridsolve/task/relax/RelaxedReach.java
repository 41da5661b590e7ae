package dev.gridsolve.task.relax;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * What can be reached if nothing is ever lost: the delete relaxation (Bonet and Geffner 2001). A counter keeps every
 * value that it has had, so one small key opens every lock, and a lever is both up and down. What this does not reach,
 * no play does. Each run takes about linear time and replaces the last one's result.
 */
public final class RelaxedReach {

    private static final int HIGHEST_BIT = Long.SIZE - 1;

    private final Task task;
    private final Counters counters;
    private final Flood flood;

    /** The arcs to try, oldest first. One that is refused waits in a linked list for each counter that it lacks. */
    private final IntList queue = new IntList();

    private final BitSet queued = new BitSet();
    private final int[] firstWaiting;
    private final IntList waitingArcs = new IntList();
    private final IntList nextWaiting = new IntList();

    /** By counter: a bit for each low value that it has been given, the highest such value, and all that was added. */
    private final long[] values;

    private final int[] highest;
    private final int[] added;

    /** By thing: the arc of its first entry in this run. */
    private final int[] entries;

    private IntPredicate usable = arc -> true;
    private int[] sources = {};

    public RelaxedReach(Task task) {
        this.task = task;
        counters = task.counters();
        flood = new Flood(task.places());
        firstWaiting = new int[counters.size()];
        values = new long[counters.size()];
        highest = new int[counters.size()];
        added = new int[counters.size()];
        entries = new int[counters.size()];
    }

    public RelaxedReach run(long[] state) {
        return run(state, arc -> true);
    }

    public RelaxedReach run(long[] state, IntPredicate usableArc) {
        for (int counter = 0; counter < values.length; counter++) {
            highest[counter] = counters.get(state, counter);
            values[counter] = bit(highest[counter]);
        }
        Arrays.fill(added, 0);
        Arrays.fill(entries, NONE);
        usable = usableArc;
        sources = task.places(state);
        spread(sources);
        return this;
    }

    /** The places reached, each with the arc that first entered it. */
    public Flood places() {
        return flood;
    }

    /** The arc by which the run first entered a thing, or {@link Digraph#NONE}. */
    public int entry(int thing) {
        return entries[thing];
    }

    /** The most that the counter can come to. */
    public int most(int counter) {
        return highest[counter] + added[counter];
    }

    public boolean mayHold(Requirement requirement) {
        if (requirement instanceof Requirement.Range range) {
            long between = -bit(range.min()) & (2 * bit(range.max()) - 1);
            boolean mayRiseInto = range.min() > 0 && added[range.counter()] > 0;
            return most(range.counter()) >= range.min()
                    && (!range.isCapped() || mayRiseInto || (values[range.counter()] & between) != 0);
        }
        Requirement.Quorum quorum = (Requirement.Quorum) requirement;
        int missing = quorum.needed();
        for (int i = 0; i < quorum.parts().size() && missing > 0; i++) {
            missing -= mayHold(quorum.parts().get(i)) ? 1 : 0;
        }
        return missing <= 0;
    }

    /** False proves that the task cannot be won. If there are several players, {@link #places()} is spoilt. */
    public boolean mayWin() {
        return mayHold(new Requirement.Quorum(task.goal().size(), task.goal())) && strandedPlayer() == NONE;
    }

    /** A player who reaches no finish, or {@link Digraph#NONE}. Afterwards {@link #places()} are theirs alone. */
    public int strandedPlayer() {
        for (int player = 0; player < sources.length; player++) {
            if (sources.length > 1) {
                spread(sources[player]);
            }
            if (!flood.reachedAny(task.finishes(player))) {
                return player;
            }
        }
        return NONE;
    }

    private void spread(int... from) {
        flood.startAt(from);
        Arrays.fill(firstWaiting, NONE);
        waitingArcs.clear();
        nextWaiting.clear();
        queue.clear();
        for (int tried = 0; ; tried++) {
            for (int place = flood.next(); place != NONE; place = flood.next()) {
                for (int arc = task.firstArc(place), end = task.firstArc(place + 1); arc < end; arc++) {
                    offer(arc);
                }
            }
            if (tried == queue.size()) {
                return;
            }
            queued.clear(queue.get(tried));
            offer(queue.get(tried));
        }
    }

    private void offer(int arc) {
        Rule rule = task.rule(arc);
        if (usable.test(arc) && (rule.isFree() || (isOpen(arc, rule) && pass(arc, rule)))) {
            flood.reach(task.head(arc), arc);
        }
    }

    private boolean isOpen(int arc, Rule rule) {
        for (Requirement requirement : rule.requirements()) {
            if (!mayHold(requirement)) {
                requirement.ranges().forEach(range -> await(range.counter(), arc));
                return false;
            }
        }
        return true;
    }

    private boolean pass(int arc, Rule rule) {
        if (rule.thing() != NONE && highest[rule.thing()] == 0 && !enter(rule.thing(), arc)) {
            return false;
        }
        for (Effect effect : rule.effects()) {
            if (effect.kind() == Effect.Kind.SET) {
                give(effect.counter(), effect.value());
            } else {
                give(effect.counter(), 0);
                give(effect.counter(), effect.kind() == Effect.Kind.TOGGLE ? 1 : task.players());
            }
        }
        return true;
    }

    private boolean enter(int thing, int arc) {
        List<Effect> effects = counters.firstEntry(thing);
        for (Effect effect : effects) {
            if (effect.isPrice() && most(effect.counter()) + effect.value() < 0) {
                await(effect.counter(), arc);

                return false;
            }
        }
        entries[thing] = arc;
        give(thing, 1);
        for (Effect effect : effects) {
            values[effect.counter()] |= effect.isPrice() ? bit(0) : 0;
            added[effect.counter()] += Math.max(effect.value(), 0);
            changed(effect.counter());
        }
        return true;
    }

    private void give(int counter, int value) {
        if ((values[counter] & bit(value)) == 0 || value > highest[counter]) {
            values[counter] |= bit(value);
            highest[counter] = Math.max(highest[counter], value);
            changed(counter);
        }
    }

    private void await(int counter, int arc) {
        waitingArcs.add(arc);
        nextWaiting.add(firstWaiting[counter]);
        firstWaiting[counter] = waitingArcs.size() - 1;
    }

    private void changed(int counter) {
        for (int entry = firstWaiting[counter]; entry != NONE; entry = nextWaiting.get(entry)) {
            if (!queued.get(waitingArcs.get(entry))) {
                queued.set(waitingArcs.get(entry));
                queue.add(waitingArcs.get(entry));
            }
        }
        firstWaiting[counter] = NONE;
    }

    private static long bit(int value) {
        return 1L << Math.max(0, Math.min(value, HIGHEST_BIT));
    }
}
