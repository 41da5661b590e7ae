package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.HashSlots;
import dev.gridsolve.random.SplitMix;
import java.util.Arrays;

/** Numbers states of several 64-bit words from 0, so that they can stand in a {@link PackedSpace} without objects. */
public final class WideStates {
    private final int words;
    private long[] pool;
    private long[] slots = new long[64];
    private int size;

    /**
     * Starts an empty table.
     *
     * @param words the length of every state
     */
    public WideStates(int words) {
        this.words = words;
        this.pool = new long[16 * words];
    }

    /** The state's number; a new state gets {@link #size()}. The array is copied and can be reused. */
    public int intern(long[] state) {
        long mixed = 0;
        for (int i = 0; i < words; i++) {
            mixed = SplitMix.mix(mixed + state[i]) + i;
        }
        int hash = (int) mixed;
        int mask = slots.length - 1;
        int at = hash & mask;
        for (long slot = slots[at]; slot != 0; slot = slots[at]) {
            if ((int) (slot >>> 32) == hash && holds((int) slot - 1, state)) {
                return (int) slot - 1;
            }
            at = (at + 1) & mask;
        }
        if (size * words == pool.length) {
            pool = Arrays.copyOf(pool, Capacity.doubled(pool.length));
        }
        System.arraycopy(state, 0, pool, size * words, words);
        slots[at] = HashSlots.slot(hash, ++size);
        if (2 * size > slots.length) {
            slots = HashSlots.doubled(slots);
        }
        return size - 1;
    }

    /** Copies a numbered state into the array. */
    public void read(long number, long[] into) {
        System.arraycopy(pool, (int) number * words, into, 0, words);
    }

    public long word(long number, int index) {
        return pool[(int) number * words + index];
    }

    public int size() {
        return size;
    }

    public long bytes() {
        return Long.BYTES * ((long) pool.length + slots.length);
    }

    private boolean holds(int number, long[] state) {
        return Arrays.equals(pool, number * words, (number + 1) * words, state, 0, words);
    }
}
