package dev.gridsolve.tomb.check;

import dev.gridsolve.search.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Bounds how many small keys a player can lose in a level without drops.
 *
 * <p>Each lock has keys that are sure to be in reach once it is open: those before it and those just behind it. Match
 * locks to such keys, one to one. Then any set of open locks has turned up a key for each of its matched locks, and a
 * player who holds more keys than there are unmatched locks never runs out.
 */
final class KeySupply {
    private static final int UNMATCHED = -1;

    private final RegionGraph graph;
    private final Roaming roaming;
    private final Landmarks landmarks;
    private final BitSet havens;
    private final Flood flood;

    /** What is sure to be in reach once the lock is open. */
    private record Gain(int lock, BitSet nodes, BitSet smallKeys, int keys, boolean finish) {}

    KeySupply(Roaming roaming, Landmarks landmarks, BitSet havens) {
        this.havens = havens;
        this.graph = roaming.graph;
        this.roaming = roaming;
        this.landmarks = landmarks;
        this.flood = new Flood(graph);
    }

    /** Some of the given locks that may use up every key before a win; empty if it is proven that none do. */
    BitSet starving(Situation situation, BitSet locks, Budget budget) {
        List<Gain> gains = new ArrayList<>();
        for (int lock = locks.nextSetBit(0); lock >= 0; lock = locks.nextSetBit(lock + 1)) {
            OutOfBudget.charge(budget);
            Gain gain = gain(situation, lock);
            if (!gain.nodes().intersects(havens)) {
                gains.add(gain);
            }
        }
        if (new Matching(gains, select(gains, gain -> true)).unmatched < situation.spare) {
            return new BitSet();
        }
        for (BitSet harmless : waysToMissTheGoal(situation, gains)) {
            OutOfBudget.charge(budget);
            Matching matching = new Matching(gains, harmless);
            if (matching.unmatched >= situation.spare) {
                return matching.contested;
            }
        }
        return new BitSet();
    }

    private Gain gain(Situation situation, int lock) {
        Situation opened = situation.copy();
        landmarks.assumeReached(lock, opened);
        int[] visited = IntStream.concat(Arrays.stream(opened.anchors), situation.untaken(opened.taken).stream())
                .toArray();
        flood.run(visited, opened.keys, opened.taken, roaming.free(opened));
        BitSet nodes = flood.nodes();
        BitSet smallKeys = situation.untaken(graph.smallKeys);
        smallKeys.and(nodes);
        return new Gain(lock, nodes, smallKeys, flood.keys(), graph.maze.explorers() == 1 && flood.reachedFinish(0));
    }

    /** A stranded player lacks some part of the goal. For each part, the locks that can be opened without getting it. */
    private Set<BitSet> waysToMissTheGoal(Situation situation, List<Gain> gains) {
        Set<BitSet> ways = new LinkedHashSet<>();
        situation.untaken(graph.wanted).stream()
                .forEach(node -> ways.add(select(gains, gain -> !gain.nodes().get(node))));
        for (int keys = graph.wantedKeys & ~situation.keys; keys != 0; keys &= keys - 1) {
            int key = Integer.lowestOneBit(keys);
            ways.add(select(gains, gain -> (gain.keys() & key) == 0));
        }
        if (!roaming.canFinish(situation)) {
            ways.add(select(gains, gain -> !gain.finish()));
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

    /** A largest matching of some locks to their keys, by augmenting paths that are found breadth first. */
    private final class Matching {
        private final List<Gain> gains;
        private final int[] lockByKey = new int[graph.smallKeys.length()];
        private final int[] keyByLock;
        /** For each key met in a search, the lock that asked for it. */
        private final int[] askers = new int[lockByKey.length];

        private final int[] queue;
        /** The unmatched locks, and those that they compete with for keys, as nodes. */
        final BitSet contested = new BitSet();

        int unmatched;

        Matching(List<Gain> gains, BitSet locks) {
            this.gains = gains;
            keyByLock = new int[gains.size()];
            queue = new int[gains.size()];
            Arrays.fill(lockByKey, UNMATCHED);
            Arrays.fill(keyByLock, UNMATCHED);
            locks.stream().forEach(this::place);
        }

        private void place(int first) {
            BitSet met = new BitSet();
            int size = 0;
            queue[size++] = first;
            for (int i = 0; i < size; i++) {
                BitSet keys = (BitSet) gains.get(queue[i]).smallKeys().clone();
                keys.andNot(met);
                met.or(keys);
                for (int key = keys.nextSetBit(0); key >= 0; key = keys.nextSetBit(key + 1)) {
                    askers[key] = queue[i];
                    if (lockByKey[key] == UNMATCHED) {
                        handOn(key);
                        return;
                    }
                    queue[size++] = lockByKey[key];
                }
            }
            unmatched++;
            Arrays.stream(queue, 0, size)
                    .forEach(lock -> contested.set(gains.get(lock).lock()));
        }

        private void handOn(int free) {
            int key = free;
            while (key != UNMATCHED) {
                int lock = askers[key];
                int released = keyByLock[lock];
                lockByKey[key] = lock;
                keyByLock[lock] = key;
                key = released;
            }
        }
    }
}
