package dev.gridsolve.collect;

import java.util.Arrays;

/**
 * Numbers distinct {@code long} keys from 0, in order of arrival, so that anything known about them can sit in plain
 * arrays. While the keys are small enough they index the table themselves, and nothing is hashed, which makes a
 * search over dense states up to a third faster.
 */
public final class StateTable {
    /** How many slots a key may cost before hashing is the smaller table. */
    private static final int MAX_DIRECT_SLOTS_PER_KEY = 16;

    private static final int MAX_SLOTS = 1 << 30;
    private static final int ROOMY_UP_TO_KEYS = 1 << 20;

    private long[] states;
    /**
     * A key's number plus one; zero is an empty slot, because zero is a valid key. The bits that numbers leave free hold
     * part of the key's hash, so that a mismatch rarely has to fetch the key.
     */
    private int[] slots;

    private boolean direct;
    private long bitsSeen;
    private int size;

    public StateTable() {
        this(32);
    }

    /** A table with room for so many keys, a power of two, before it first grows. */
    public StateTable(int capacity) {
        states = new long[capacity];
        slots = new int[2 * capacity];
    }

    /** The key's number; a new key gets {@link #size()}. */
    public int intern(long state) {
        makeRoom(1, state);
        long hash = hash(state);
        int at = direct ? (int) state : probe(state, hash);
        if (slots[at] == 0) {
            states[size] = state;
            slots[at] = (direct ? 0 : tag(hash)) | ++size;
        }
        return direct ? slots[at] - 1 : numberIn(at);
    }

    /**
     * Interns so many keys, in order, and tells their numbers. That is faster than one at a time: the waits
     * for memory overlap, and no branch depends on whether a key is new.
     */
    public void internAll(long[] keys, int count, int[] numbers) {
        long bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= keys[i];
        }
        makeRoom(count, bits);
        // Java has no prefetch, but a load that nothing waits for is one.
        for (int i = 0; i < count; i++) {
            numbers[i] = slots[direct ? (int) keys[i] : home(hash(keys[i]))];
        }
        if (direct) {
            indexAll(keys, count, numbers);
        } else {
            hashAll(keys, count, numbers);
        }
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

    private void indexAll(long[] keys, int count, int[] numbers) {
        int size = this.size;
        for (int i = 0; i < count; i++) {
            int at = (int) keys[i];
            int empty = emptyMask(slots[at]);
            states[size] = at;
            size -= empty;
            slots[at] |= empty & size;
            numbers[i] = slots[at] - 1;
        }
        this.size = size;
    }

    private void hashAll(long[] keys, int count, int[] numbers) {
        int mask = slots.length - 1;
        int size = this.size;
        for (int i = 0; i < count; i++) {
            long key = keys[i];
            long hash = hash(key);
            int tag = tag(hash);
            // An empty slot is read as if it held the key already, under the next number.
            states[size] = key;
            for (int at = home(hash); ; at = (at + 1) & mask) {
                int empty = emptyMask(slots[at]);
                int slot = slots[at] | (empty & (tag | (size + 1)));
                if ((slot & ~mask) == tag && states[(slot & mask) - 1] == key) {
                    slots[at] = slot;
                    numbers[i] = (slot & mask) - 1;
                    size -= empty;
                    break;
                }
            }
        }
        this.size = size;
    }

    /** All ones for an empty slot, else zero. */
    private static int emptyMask(int slot) {
        return ((slot - 1) & ~slot) >> 31;
    }

    /** Gets ready for so many more keys, which have no bits but these. */
    private void makeRoom(int more, long bits) {
        bitsSeen |= bits;
        if (size + more > states.length || (direct && !fitsDirectly(bits))) {
            grow(more);
        }
    }

    private void grow(int more) {
        while (size + more > states.length) {
            states = Arrays.copyOf(states, Capacity.doubled(states.length));
        }
        if (direct ? !fitsDirectly(bitsSeen) : slots.length < 2L * states.length || isDense()) {
            rebuild();
        }
    }

    private boolean isDense() {
        return bitsSeen >= 0 && bitsSeen < Math.min(MAX_SLOTS, (long) MAX_DIRECT_SLOTS_PER_KEY * states.length);
    }

    private void rebuild() {
        direct = isDense();
        slots = new int[direct ? 1 << (Long.SIZE - Long.numberOfLeadingZeros(bitsSeen)) : hashedCapacity()];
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
