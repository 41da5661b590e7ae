package dev.gridsolve.search;

import java.util.Arrays;

/**
 * Numbers distinct {@code long} keys from 0, in order of arrival, so that anything known about them can sit in plain
 * arrays. While the keys are small enough they index the table themselves, and nothing is hashed.
 */
public final class StateTable {
    /** How many slots a key may cost before hashing is the smaller table. */
    private static final int MAX_DIRECT_SLOTS_PER_KEY = 16;

    private long[] states = new long[32];
    /** A key's number plus one; zero is an empty slot, because zero is a valid key. */
    private int[] slots = new int[64];

    private boolean direct;
    private long bitsSeen;
    private int size;

    /** The key's number; a new key gets {@link #size()}. */
    public int intern(long state) {
        if (direct && Long.compareUnsigned(state, slots.length) >= 0) {
            bitsSeen |= state;
            rebuild();
        }
        int at = slotOf(state);
        return slots[at] != 0 ? slots[at] - 1 : append(state, at);
    }

    /** The key's number, or -1. */
    public int find(long state) {
        return direct && Long.compareUnsigned(state, slots.length) >= 0 ? -1 : slots[slotOf(state)] - 1;
    }

    public long state(int number) {
        return states[number];
    }

    public int size() {
        return size;
    }

    public long bytes() {
        return (long) Long.BYTES * states.length + (long) Integer.BYTES * slots.length;
    }

    private int slotOf(long state) {
        if (direct) {
            return (int) state;
        }
        int mask = slots.length - 1;
        int at = (int) SplitMix.mix(state) & mask;
        while (slots[at] != 0 && states[slots[at] - 1] != state) {
            at = (at + 1) & mask;
        }
        return at;
    }

    private int append(long state, int slot) {
        bitsSeen |= state;
        states[size] = state;
        slots[slot] = ++size;
        if (size == states.length) {
            states = Arrays.copyOf(states, Capacity.doubled(size));
            if (!direct) {
                rebuild();
            }
        }
        return size - 1;
    }

    private void rebuild() {
        int keyBits = Long.SIZE - Long.numberOfLeadingZeros(bitsSeen);
        direct = keyBits <= 30 && 1L << keyBits <= (long) MAX_DIRECT_SLOTS_PER_KEY * states.length;
        slots = new int[direct ? 1 << keyBits : Capacity.doubled(states.length)];
        for (int number = 0; number < size; number++) {
            slots[slotOf(states[number])] = number + 1;
        }
    }
}
