package dev.gridsolve.tomb.subgoal;

/** Which subgoals must wait for which, in tables that answer for a whole set in a few look-ups. */
final class Precedence {
    private static final int CHUNK_BITS = 6;
    private static final int CHUNK = 1 << CHUNK_BITS;

    /** For each chunk of a set of subgoals, by its bits: all that must wait for one of them. */
    private final long[] waiting;

    /**
     * Makes the tables.
     *
     * @param before by subgoal: all that every play does before it
     */
    Precedence(long[] before) {
        waiting = new long[(before.length + CHUNK_BITS - 1) / CHUNK_BITS * CHUNK];
        for (int later = 0; later < before.length; later++) {
            for (long rest = before[later]; rest != 0; rest &= rest - 1) {
                int subgoal = Long.numberOfTrailingZeros(rest);
                waiting[subgoal / CHUNK_BITS * CHUNK + (1 << (subgoal % CHUNK_BITS))] |= 1L << later;
            }
        }
        for (int base = 0; base < waiting.length; base += CHUNK) {
            for (int set = 1; set < CHUNK; set++) {
                waiting[base + set] = waiting[base + (set & -set)] | waiting[base + (set & (set - 1))];
            }
        }
    }

    /** The subgoals that come after one of these. */
    long after(long subgoals) {
        long all = 0;
        for (int base = 0; subgoals != 0; base += CHUNK, subgoals >>>= CHUNK_BITS) {
            all |= waiting[base + (int) (subgoals & (CHUNK - 1))];
        }
        return all;
    }
}
