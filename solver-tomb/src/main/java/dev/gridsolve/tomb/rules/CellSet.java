package dev.gridsolve.tomb.rules;

import dev.gridsolve.random.SplitMix;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable set of cells. Adding one copies a single path of a trie, so a long replay stays linear. */
final class CellSet {
    private static final int WORD_BITS = 6;
    private static final int BRANCH_BITS = 3;
    private static final int BRANCHES = 1 << BRANCH_BITS;

    /** Arrays of arrays down to a {@code long[]}; null where a whole branch is empty. */
    private final @Nullable Object root;
    /** How far a cell's number is shifted to choose the root's branch. */
    private final int rootShift;

    private final int hash;

    private CellSet(@Nullable Object root, int rootShift, int hash) {
        this.root = root;
        this.rootShift = rootShift;
        this.hash = hash;
    }

    /** An empty set for cells below the limit. */
    static CellSet empty(int limit) {
        int shift = WORD_BITS;
        while (limit >>> shift >= BRANCHES) {
            shift += BRANCH_BITS;
        }
        return new CellSet(null, shift, 0);
    }

    boolean contains(int cell) {
        Object node = root;
        for (int shift = rootShift; node instanceof Object[] branches; shift -= BRANCH_BITS) {
            node = branches[branch(cell, shift)];
        }
        return node instanceof long[] words && (words[branch(cell, WORD_BITS)] >>> cell & 1) != 0;
    }

    /** This set and a cell that is not in it. */
    CellSet with(int cell) {
        return new CellSet(add(root, rootShift, cell), rootShift, hash + (int) SplitMix.mix(cell));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CellSet set
                && hash == set.hash
                && Arrays.deepEquals(new Object[] {root}, new Object[] {set.root});
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static Object add(@Nullable Object node, int shift, int cell) {
        int branch = branch(cell, shift);
        if (shift == WORD_BITS) {
            long[] words = node == null ? new long[BRANCHES] : ((long[]) node).clone();
            words[branch] |= 1L << cell;
            return words;
        }
        Object[] branches = node == null ? new Object[BRANCHES] : ((Object[]) node).clone();
        branches[branch] = add(branches[branch], shift - BRANCH_BITS, cell);
        return branches;
    }

    private static int branch(int cell, int shift) {
        return cell >>> shift & (BRANCHES - 1);
    }
}
