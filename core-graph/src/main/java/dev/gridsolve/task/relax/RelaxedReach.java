package dev.gridsolve.task.relax;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * What can be reached if nothing is ever lost: the delete relaxation (Bonet and Geffner 2001). A counter keeps every
 * value that it has had, so one small key opens every lock, and a lever is both up and down. What this does not reach,
 * no play does. Each run takes about linear time and replaces the last one's result.
 */
public final class RelaxedReach {
    public static final IntPredicate EVERY_ARC = arc -> true;

    private static final int HIGHEST_BIT = Long.SIZE - 1;

    private final Task task;
    private final Counters counters;
    private final GatedFlood spread;

    /** By counter: a bit for each low value that it has been given, the highest such value, and all that was added. */
    private final long[] values;

    private final int[] highest;
    private final int[] added;

    /** By thing: the arc of its first entry in this run. */
    private final int[] entries;

    private Flood flood = new Flood(0);
    private IntPredicate usable = EVERY_ARC;
    private int[] sources = {};

    public RelaxedReach(Task task) {
        this.task = task;
        counters = task.counters();
        spread = new GatedFlood(task);
        values = new long[counters.size()];
        highest = new int[counters.size()];
        added = new int[counters.size()];
        entries = new int[counters.size()];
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
        flood = spread.run(sources, this::pass);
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
        return task.goal().stream().allMatch(this::mayHold) && strandedPlayer() == NONE;
    }

    /** A player who reaches no finish, or {@link Digraph#NONE}. Afterwards {@link #places()} are theirs alone. */
    public int strandedPlayer() {
        for (int player = 0; player < sources.length; player++) {
            if (sources.length > 1) {
                flood = spread.run(new int[] {sources[player]}, this::pass);
            }
            if (!hasFinish(task, flood, player)) {
                return player;
            }
        }
        return NONE;
    }

    /** Whether a flood came to a place where the player may end. */
    public static boolean hasFinish(Task task, Flood flood, int player) {
        for (int i = flood.size() - 1; i >= 0; i--) {
            if (task.mayFinish(player, flood.node(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean pass(int arc) {
        Rule rule = task.rule(arc);
        if (!usable.test(arc)) {
            return false;
        }
        for (int i = 0; i < rule.requirements().size(); i++) {
            if (!mayHold(rule.requirements().get(i))) {
                return false;
            }
        }
        if (rule.thing() != NONE && highest[rule.thing()] == 0 && !enter(rule.thing(), arc)) {
            return false;
        }
        for (int i = 0; i < rule.effects().size(); i++) {
            Effect effect = rule.effects().get(i);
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
        for (Effect effect : counters.firstEntry(thing)) {
            if (effect.isPrice() && most(effect.counter()) + effect.value() < 0) {
                return false;
            }
        }
        entries[thing] = arc;
        give(thing, 1);
        for (Effect effect : counters.firstEntry(thing)) {
            values[effect.counter()] |= effect.isPrice() ? bit(0) : 0;
            added[effect.counter()] += Math.max(effect.value(), 0);
        }
        return true;
    }

    private void give(int counter, int value) {
        values[counter] |= bit(value);
        highest[counter] = Math.max(highest[counter], value);
    }

    private static long bit(int value) {
        return 1L << Math.max(0, Math.min(value, HIGHEST_BIT));
    }
}
