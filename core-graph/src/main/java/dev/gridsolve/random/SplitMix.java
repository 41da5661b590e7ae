package dev.gridsolve.random;

/**
 * The SplitMix64 generator. Its stream is fixed by the seed on every JDK, and neighbouring seeds give unrelated
 * streams, which {@link java.util.Random} does not offer.
 */
public final class SplitMix {
    private long state;

    public SplitMix(long seed) {
        state = seed;
    }

    /** Spreads every bit of the input over the whole result, one to one. */
    public static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    public long nextLong() {
        state += 0x9e3779b97f4a7c15L;
        return mix(state);
    }

    /** A number from 0 up to, but not including, a positive bound. */
    public int nextInt(int bound) {
        return (int) (((nextLong() >>> 32) * bound) >>> 32);
    }

    /** A number from 0 up to, but not including, 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    public void shuffle(int[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            int j = nextInt(i + 1);
            int moved = values[i];
            values[i] = values[j];
            values[j] = moved;
        }
    }
}
