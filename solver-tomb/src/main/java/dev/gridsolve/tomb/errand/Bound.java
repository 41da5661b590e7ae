package dev.gridsolve.tomb.errand;

/** A cost of what is still to do, the ending included, that is never too high. */
interface Bound {
    /** Stands for a leg that does not exist. Sums of them do not overflow, and stay above every true cost. */
    long FAR = 1L << 54;

    /**
     * Bounds one state.
     *
     * @param sites where each explorer is
     * @param done the errands that are done
     */
    long of(int[] sites, long done);

    /** {@link Math#min} without a branch, for loops where the processor could not guess it. */
    static long lesser(long one, long other) {
        long difference = other - one;
        return one + (difference & difference >> (Long.SIZE - 1));
    }
}
