package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Landmarks;
import java.util.ArrayList;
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

    /** What is sure to be had once the lock is open. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Gain(int lock, long[] state, boolean finishes) {}

    KeySupply(Zones zones, Landmarks landmarks, BitSet havens) {
        this.zones = zones;
        this.landmarks = landmarks;
        this.havens = havens;
        task = zones.task;
        counters = task.counters();
    }

    /** False if it is proven that the given locks do not use up the currency before a win. */
    boolean mayRunOut(long[] state, Currency currency, BitSet locks, Budget budget) {
        if (!currency.isSingle()) {
            return true;
        }
        List<Gain> gains = new ArrayList<>();
        for (int lock = locks.nextSetBit(0); lock >= 0; lock = locks.nextSetBit(lock + 1)) {
            budget.charge();
            gain(state, lock).ifPresent(gains::add);
        }
        List<BitSet> keys = keys(state, currency, gains);
        int spare = counters.get(state, currency.counter());
        return KeyMatching.unmatched(keys, select(gains, gain -> true)) >= spare
                && waysToMissTheGoal(state, gains).stream().anyMatch(harmless -> {
                    budget.charge();
                    return KeyMatching.unmatched(keys, harmless) >= spare;
                });
    }

    /** Empty if the lock is sure to open the way to a haven. */
    private Optional<Gain> gain(long[] state, int lock) {
        long[] opened = state.clone();
        IntList visited = new IntList();
        BitSet entered = landmarks.of(landmarks.entered(lock));
        for (int thing = entered.nextSetBit(0); thing >= 0; thing = entered.nextSetBit(thing + 1)) {
            if (counters.take(opened, thing) && zones.analysis.sites[thing] != NONE) {
                visited.add(zones.analysis.sites[thing]);
            }
        }
        Flood reached = zones.extend(state, opened, visited.toArray());
        return reached.reachedAny(havens)
                ? Optional.empty()
                : Optional.of(new Gain(lock, opened, task.players() == 1 && reached.reachedAny(task.finishes(0))));
    }

    /** For each lock, the keys that come with it. A thing that gives several stands for as many. */
    private List<BitSet> keys(long[] state, Currency currency, List<Gain> gains) {
        List<BitSet> keys = new ArrayList<>();
        gains.forEach(gain -> keys.add(new BitSet()));
        int first = 0;
        for (int thing = currency.keys().nextSetBit(0);
                thing >= 0;
                thing = currency.keys().nextSetBit(thing + 1)) {
            int end = first
                    + (counters.isFresh(state, thing) ? Math.min(currency.givenBy(thing, counters), gains.size()) : 0);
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
