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

    private KeyMatching(List<BitSet> keysOfLocks) {
        this.keysOfLocks = keysOfLocks;
        BitSet keys = new BitSet();
        keysOfLocks.forEach(keys::or);
        lockByKey = new int[keys.length()];
        keyByLock = new int[keysOfLocks.size()];
        askers = new int[lockByKey.length];
        Arrays.fill(lockByKey, NONE);
        Arrays.fill(keyByLock, NONE);
    }

    /** How many locks are left over, when as many as can be get one of their own keys. */
    static int unmatched(List<BitSet> keysOfLocks) {
        KeyMatching matching = new KeyMatching(keysOfLocks);
        Flood locks = new Flood(keysOfLocks.size());
        int unmatched = 0;
        for (int lock = 0; lock < keysOfLocks.size(); lock++) {
            unmatched += matching.place(locks.startAt(lock)) ? 0 : 1;
        }
        return unmatched;
    }

    private boolean place(Flood locks) {
        BitSet met = new BitSet();
        for (int lock = locks.next(); lock != NONE; lock = locks.next()) {
            BitSet keys = (BitSet) keysOfLocks.get(lock).clone();
            keys.andNot(met);
            met.or(keys);
            for (int key = keys.nextSetBit(0); key >= 0; key = keys.nextSetBit(key + 1)) {
                askers[key] = lock;
                if (lockByKey[key] == NONE) {
                    handOn(key);
                    return true;
                }
                locks.reach(lockByKey[key], NONE);
            }
        }
        return false;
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
