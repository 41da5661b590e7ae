package dev.gridsolve.collect;

import java.util.Arrays;

/**
 * Numbers distinct {@code long} keys from 0, in order of arrival, so that anything known about them can sit in plain
 * arrays. While the keys are small enough they index the table themselves, and nothing is hashed.
 */
public final class StateTable {
    /** How many slots a key may cost before hashing is the smaller table. */
    private static final int MAX_DIRECT_SLOTS_PER_KEY = 16;

    private static final int MAX_SLOT_BITS = 30;
    private static final int ROOMY_UP_TO_KEYS = 1 << 20;

    private long[] states = new long[32];
    /**
     * A key's number plus one; zero is an empty slot, because zero is a valid key. The bits that numbers leave free hold
     * part of the key's hash, so that a mismatch rarely has to fetch the key.
     */
    private int[] slots = new int[64];

    private boolean direct;
    private long bitsSeen;
    private int size;

    /** The key's number; a new key gets {@link #size()}. */
    public int intern(long state) {
        if (direct && !fitsDirectly(state)) {
            bitsSeen |= state;
            rebuild();
        }
        if (direct) {
            int known = slots[(int) state];
            return known != 0 ? known - 1 : append(state, (int) state, 0);
        }
        long hash = hash(state);
        int at = probe(state, hash);
        return slots[at] != 0 ? numberIn(at) : append(state, at, tag(hash));
    }

    /** The key's number, or -1. */
    public int find(long state) {
        if (direct) {
            return fitsDirectly(state) ? slots[(int) state] - 1 : -1;
        }
        return numberIn(probe(state, hash(state)));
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

    private boolean fitsDirectly(long state) {
        return state >= 0 && state < slots.length;
    }

    /** Packed fields differ in few bits, high or low. The fold and the product carry all of them into the top half. */
    private static long hash(long state) {
        return (state ^ (state >>> 29)) * 0x9e3779b97f4a7c15L;
    }

    private int home(long hash) {
        return (int) (hash >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }

    private int tag(long hash) {
        return (int) (hash >>> 8) & -slots.length;
    }

    private int numberIn(int slot) {
        return (slots[slot] & (slots.length - 1)) - 1;
    }

    /** The slot that holds the key, or the empty one where it belongs. */
    private int probe(long state, long hash) {
        int mask = slots.length - 1;
        int tag = tag(hash);
        int at = home(hash);
        while (slots[at] != 0 && ((slots[at] & ~mask) != tag || states[numberIn(at)] != state)) {
            at = (at + 1) & mask;
        }
        return at;
    }

    private int append(long state, int slot, int tag) {
        bitsSeen |= state;
        states[size] = state;
        slots[slot] = tag | ++size;
        if (size == states.length) {
            states = Arrays.copyOf(states, Capacity.doubled(size));
            if (!direct && 2 * size >= slots.length) {
                rebuild();
            }
        }
        return size - 1;
    }

    private void rebuild() {
        int keyBits = Long.SIZE - Long.numberOfLeadingZeros(bitsSeen);
        direct = keyBits <= MAX_SLOT_BITS && 1L << keyBits <= (long) MAX_DIRECT_SLOTS_PER_KEY * states.length;
        slots = new int[direct ? 1 << keyBits : hashedCapacity()];
        for (int number = 0; number < size; number++) {
            long state = states[number];
            if (direct) {
                slots[(int) state] = number + 1;
            } else {
                long hash = hash(state);
                slots[probe(state, hash)] = tag(hash) | (number + 1);
            }
        }
    }

    /** While memory is no concern, growing fourfold saves every other rebuild. */
    private int hashedCapacity() {
        return states.length <= ROOMY_UP_TO_KEYS ? 4 * states.length : Capacity.doubled(states.length);
    }
}
