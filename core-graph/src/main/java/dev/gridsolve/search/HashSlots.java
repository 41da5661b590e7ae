package dev.gridsolve.search;

/** Open-addressed slots that each hold a 32-bit hash above a positive payload. */
final class HashSlots {
    private HashSlots() {}

    static long slot(int hash, int payload) {
        return ((long) hash << 32) | payload;
    }

    static void insert(long[] slots, long slot) {
        int mask = slots.length - 1;
        int at = (int) (slot >>> 32) & mask;
        while (slots[at] != 0) {
            at = (at + 1) & mask;
        }
        slots[at] = slot;
    }

    static long[] doubled(long[] slots) {
        long[] larger = new long[Capacity.doubled(slots.length)];
        for (long slot : slots) {
            if (slot != 0) {
                insert(larger, slot);
            }
        }
        return larger;
    }
}
