package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Landmarks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Bounds how many keys a player can lose, in a monotone task without drops.
 *
 * <p>Each lock has keys that are sure to be in reach once it is open: those before it and those just behind it. Match
 * locks to such keys, one to one. Then any set of open locks has turned up a key for each of its matched locks, and a
 * player who holds more keys than there are unmatched locks never runs out. If only the keys before each lock are
 * matched, a lock that is still shut has turned up its own too, and it is enough to hold as many.
 */
final class KeySupply {
    private final Zones zones;
    private final Task task;
    private final Counters counters;
    private final Landmarks landmarks;
    private final BitSet havens;

    /** What is sure to be had at a lock. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Gain(long[] state, boolean finishes) {}

    KeySupply(Zones zones, Landmarks landmarks, BitSet havens) {
        this.zones = zones;
        this.landmarks = landmarks;
        this.havens = havens;
        task = zones.task;
        counters = task.counters();
    }

    /** True if it is proven that whoever comes to one of these locks, which are all that lie ahead, has a key for it. */
    boolean alwaysOpens(long[] state, Currency currency, BitSet locks, Budget budget) {
        return currency.isSingle()
                && KeyMatching.unmatched(keys(state, currency, gains(state, locks, false, budget)))
                        <= counters.get(state, currency.counter());
    }

    /** False if it is proven that the given locks do not use up the currency before a win. */
    boolean mayRunOut(long[] state, Currency currency, BitSet locks, Budget budget) {
        if (!currency.isSingle()) {
            return true;
        }
        List<Gain> gains = gains(state, locks, true, budget);
        List<BitSet> keys = keys(state, currency, gains);
        int spare = counters.get(state, currency.counter());
        return KeyMatching.unmatched(keys) >= spare
                && waysToMissTheGoal(state)
                        .map(misses -> IntStream.range(0, gains.size())
                                .filter(i -> misses.test(gains.get(i)))
                                .mapToObj(keys::get)
                                .toList())
                        .distinct()
                        .anyMatch(harmless -> {
                            budget.charge();
                            return KeyMatching.unmatched(harmless) >= spare;
                        });
    }

    /** A stranded player lacks some part of the goal. For each part, a test of the locks that can be opened without it. */
    private Stream<Predicate<Gain>> waysToMissTheGoal(long[] state) {
        Stream<Predicate<Gain>> finish = zones.canFinish(state) ? Stream.empty() : Stream.of(gain -> !gain.finishes);
        return Stream.concat(
                task.goal().stream()
                        .filter(wanted -> !counters.holds(state, wanted))
                        .map(wanted -> gain -> !counters.holds(gain.state, wanted)),
                finish);
    }

    /** Before each lock, or once it is open; but for those that are then sure to lead to a haven. */
    private List<Gain> gains(long[] state, BitSet locks, boolean open, Budget budget) {
        List<Gain> gains = new ArrayList<>();
        for (int lock = locks.nextSetBit(0); lock >= 0; lock = locks.nextSetBit(lock + 1)) {
            budget.charge();
            long[] sure = state.clone();
            IntList visited = new IntList();
            BitSet entered = landmarks.of(landmarks.entered(lock));
            for (int thing = entered.nextSetBit(0); thing >= 0; thing = entered.nextSetBit(thing + 1)) {
                if ((open || thing != lock) && counters.take(sure, thing) && zones.analysis.sites[thing] != NONE) {
                    visited.add(zones.analysis.sites[thing]);
                }
            }
            Flood reached = zones.extend(state, sure, visited.toArray());
            if (!reached.reachedAny(havens)) {
                gains.add(new Gain(sure, task.players() == 1 && reached.reachedAny(task.finishes(0))));
            }
        }
        return gains;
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
}
