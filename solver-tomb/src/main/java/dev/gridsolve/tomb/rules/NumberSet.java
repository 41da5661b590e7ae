package dev.gridsolve.tomb.rules;

import dev.gridsolve.random.SplitMix;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable set of numbers. Adding one copies a single path of a trie, so a long replay stays linear. */
final class NumberSet {
    private static final int WORD_BITS = 6;
    private static final int BRANCH_BITS = 3;
    private static final int BRANCHES = 1 << BRANCH_BITS;

    /** Arrays of arrays down to a {@code long[]}; null where a whole branch is empty. */
    private final @Nullable Object root;
    /** How far a number is shifted to choose the root's branch. */
    private final int rootShift;

    private final int size;
    private final int hash;

    private NumberSet(@Nullable Object root, int rootShift, int size, int hash) {
        this.root = root;
        this.rootShift = rootShift;
        this.size = size;
        this.hash = hash;
    }

    /** An empty set for numbers below the limit. */
    static NumberSet empty(int limit) {
        int shift = WORD_BITS;
        while (limit >>> shift >= BRANCHES) {
            shift += BRANCH_BITS;
        }
        return new NumberSet(null, shift, 0, 0);
    }

    boolean contains(int number) {
        Object node = root;
        for (int shift = rootShift; node instanceof Object[] branches; shift -= BRANCH_BITS) {
            node = branches[branch(number, shift)];
        }
        return node instanceof long[] words && (words[branch(number, WORD_BITS)] >>> number & 1) != 0;
    }

    /** This set and a number. */
    NumberSet with(int number) {
        return contains(number)
                ? this
                : new NumberSet(add(root, rootShift, number), rootShift, size + 1, hash + (int) SplitMix.mix(number));
    }

    int size() {
        return size;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NumberSet set
                && hash == set.hash
                && Arrays.deepEquals(new Object[] {root}, new Object[] {set.root});
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static Object add(@Nullable Object node, int shift, int number) {
        int branch = branch(number, shift);
        if (shift == WORD_BITS) {
            long[] words = node == null ? new long[BRANCHES] : ((long[]) node).clone();
            words[branch] |= 1L << number;
            return words;
        }
        Object[] branches = node == null ? new Object[BRANCHES] : ((Object[]) node).clone();
        branches[branch] = add(branches[branch], shift - BRANCH_BITS, number);
        return branches;
    }

    private static int branch(int number, int shift) {
        return number >>> shift & (BRANCHES - 1);
    }
}
