package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Landmarks;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Bounds how many keys a player can lose, in a monotone task without drops.
 *
 * <p>Each lock has keys that are sure to be in reach once it is open: those before it and those just behind it. Match
 * locks to such keys, one to one. Then any set of open locks has turned up a key for each of its matched locks, and a
 * player who holds more keys than there are unmatched locks never runs out.
 */
final class KeySupply {
    private final Zones zones;
    private final Task task;
    private final Counters counters;
    private final Landmarks landmarks;
    private final BitSet havens;

    /** By thing: a place that whoever enters it comes to, or {@link Digraph#NONE}. */
    private final int[] sites;

    /** What is sure to be had once the lock is open. */
    private static final class Gain {
        final int lock;
        final long[] state;
        boolean finishes;

        Gain(int lock, long[] state) {
            this.lock = lock;
            this.state = state;
        }
    }

    KeySupply(Zones zones, Landmarks landmarks, BitSet havens) {
        this.zones = zones;
        this.landmarks = landmarks;
        this.havens = havens;
        task = zones.task;
        counters = task.counters();
        sites = sites(task);
    }

    /** By thing: the place that all its arcs begin or end on, or {@link Digraph#NONE}. */
    static int[] sites(Task task) {
        int[] sites = new int[task.counters().size()];
        for (int arc = 0; arc < task.arcs(); arc++) {
            int thing = task.rule(arc).thing();
            if (thing != NONE && sites[thing] != task.tail(arc)) {
                sites[thing] = sites[thing] == Task.LIMBO || sites[thing] == task.head(arc) ? task.head(arc) : NONE;
            }
        }
        return sites;
    }

    /** Some of the given locks that may use up the currency before a win; empty if it is proven that none do. */
    BitSet starving(long[] state, Currency currency, BitSet locks, Budget budget) {
        if (!currency.isSingle()) {
            return locks;
        }
        List<Gain> gains = new ArrayList<>();
        for (int lock = locks.nextSetBit(0); lock >= 0; lock = locks.nextSetBit(lock + 1)) {
            budget.charge();
            gain(state, lock).ifPresent(gains::add);
        }
        List<BitSet> keys = keys(state, currency, gains);
        int spare = counters.get(state, currency.counter());
        BitSet starving = new BitSet();
        if (new KeyMatching(keys, select(gains, gain -> true)).unmatched() >= spare) {
            for (BitSet harmless : waysToMissTheGoal(state, gains)) {
                budget.charge();
                KeyMatching matching = new KeyMatching(keys, harmless);
                if (matching.unmatched() >= spare) {
                    matching.contested().stream().forEach(index -> starving.set(gains.get(index).lock));
                    break;
                }
            }
        }
        return starving;
    }

    /** Empty if the lock is sure to open the way to a haven. */
    private Optional<Gain> gain(long[] state, int lock) {
        Gain gain = new Gain(lock, state.clone());
        landmarks.assume(landmarks.entered(lock), gain.state, thing -> true);
        IntList visited = new IntList();
        Arrays.stream(task.places(state)).forEach(visited::add);
        BitSet entered = landmarks.of(landmarks.entered(lock));
        for (int thing = entered.nextSetBit(0); thing >= 0; thing = entered.nextSetBit(thing + 1)) {
            if (counters.isFresh(state, thing) && sites[thing] != NONE) {
                visited.add(sites[thing]);
            }
        }
        Flood reached = zones.roam(gain.state, visited.toArray());
        gain.finishes = task.players() == 1 && RelaxedReach.hasFinish(task, reached, 0);
        return havens.stream().anyMatch(reached::reached) ? Optional.empty() : Optional.of(gain);
    }

    /** For each lock, the keys that come with it. A thing that gives several stands for as many. */
    private List<BitSet> keys(long[] state, Currency currency, List<Gain> gains) {
        List<BitSet> keys = gains.stream().map(gain -> new BitSet()).toList();
        int first = 0;
        for (int thing : currency.keys().stream()
                .filter(key -> counters.isFresh(state, key))
                .toArray()) {
            int end = first + Math.min(currency.givenBy(thing, counters), gains.size());
            for (int i = 0; i < gains.size(); i++) {
                if (!counters.isFresh(gains.get(i).state, thing)) {
                    keys.get(i).set(first, end);
                }
            }
            first = end;
        }
        return keys;
    }

    /** A stranded player lacks some part of the goal. For each part, the locks that can be opened without getting it. */
    private Set<BitSet> waysToMissTheGoal(long[] state, List<Gain> gains) {
        Set<BitSet> ways = new LinkedHashSet<>();
        for (Requirement wanted : task.goal()) {
            if (!counters.holds(state, wanted)) {
                ways.add(select(gains, gain -> !counters.holds(gain.state, wanted)));
            }
        }
        if (!zones.canFinish(state)) {
            ways.add(select(gains, gain -> !gain.finishes));
        }
        return ways;
    }

    private static BitSet select(List<Gain> gains, Predicate<Gain> test) {
        BitSet selected = new BitSet();
        for (int i = 0; i < gains.size(); i++) {
            selected.set(i, test.test(gains.get(i)));
        }
        return selected;
    }
}
