package dev.gridsolve.search;

/** Open-addressed slots that each hold a 32-bit hash above a non-zero payload. */
final class HashSlots {
    private HashSlots() {}

    static long[] doubled(long[] slots) {
        long[] larger = new long[Capacity.doubled(slots.length)];
        int mask = larger.length - 1;
        for (long slot : slots) {
            if (slot != 0) {
                int at = (int) (slot >>> 32) & mask;
                while (larger[at] != 0) {
                    at = (at + 1) & mask;
                }
                larger[at] = slot;
            }
        }
        return larger;
    }
}
