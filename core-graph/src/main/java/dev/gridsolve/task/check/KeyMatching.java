package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Flood;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A largest matching of locks to keys, by augmenting paths (Kuhn 1955) that are found breadth first. */
final class KeyMatching {
    private final List<BitSet> keysOfLocks;
    private final int[] lockByKey;
    private final int[] keyByLock;

    /** For each key met in a search, the lock that asked for it. */
    private final int[] askers;

    private final BitSet contested = new BitSet();
    private int unmatched;

    /** Matches the chosen locks, each to one of its own keys. */
    KeyMatching(List<BitSet> keysOfLocks, BitSet chosen) {
        this.keysOfLocks = keysOfLocks;
        lockByKey = new int[keysOfLocks.stream().mapToInt(BitSet::length).max().orElse(0)];
        keyByLock = new int[keysOfLocks.size()];
        askers = new int[lockByKey.length];
        Arrays.fill(lockByKey, NONE);
        Arrays.fill(keyByLock, NONE);
        Flood locks = new Flood(keyByLock.length);
        chosen.stream().forEach(lock -> place(locks.startAt(lock)));
    }

    int unmatched() {
        return unmatched;
    }

    /** The unmatched locks, and those that they compete with for keys. */
    BitSet contested() {
        return contested;
    }

    private void place(Flood locks) {
        BitSet met = new BitSet();
        for (int lock = locks.next(); lock != NONE; lock = locks.next()) {
            BitSet keys = (BitSet) keysOfLocks.get(lock).clone();
            keys.andNot(met);
            met.or(keys);
            for (int key = keys.nextSetBit(0); key >= 0; key = keys.nextSetBit(key + 1)) {
                askers[key] = lock;
                if (lockByKey[key] == NONE) {
                    handOn(key);
                    return;
                }
                locks.reach(lockByKey[key], NONE);
            }
        }
        unmatched++;
        contested.or(locks.nodes());
    }

    private void handOn(int free) {
        for (int key = free; key != NONE; ) {
            int lock = askers[key];
            int released = keyByLock[lock];
            lockByKey[key] = lock;
            keyByLock[lock] = key;
            key = released;
        }
    }
}
