package dev.gridsolve.graph;

/** Minimum spanning trees of a complete graph (Prim 1957), one after another in the same arrays. */
public final class SpanningTree {
    /** The weight of each edge, the same both ways. It may be negative; times the capacity, it must fit 61 bits. */
    @FunctionalInterface
    public interface Weights {
        long between(int one, int other);
    }

    /** Weights are shifted left to carry a node in their low bits, so that a minimum also says whose it is. */
    private final int tagBits;

    private final int root;
    private final int[] waiting;
    private final long[] nearest;
    private final int[] parents;
    private int count;

    /** For nodes below the capacity. The root of each tree goes by the number {@code capacity}. */
    public SpanningTree(int capacity) {
        root = capacity;
        tagBits = Integer.SIZE - Integer.numberOfLeadingZeros(capacity);
        waiting = new int[capacity];
        nearest = new long[capacity];
        parents = new int[capacity];
    }

    /** Adds a node to the next tree, with the weight of its edge to the root. */
    public void add(int node, long toRoot) {
        waiting[count] = node;
        nearest[count++] = toRoot << tagBits | root;
    }

    /** Joins the nodes that were added, and returns the weight of the tree. */
    public long grow(Weights weights) {
        long tag = (1L << tagBits) - 1;
        long total = 0;
        for (int newest = root; count > 0; ) {
            long least = Long.MAX_VALUE / 2;
            for (int i = 0; i < count; i++) {
                if (newest != root) {
                    nearest[i] = lesser(nearest[i], weights.between(newest, waiting[i]) << tagBits | newest);
                }
                least = lesser(least, (nearest[i] & ~tag) | i);
            }
            int chosen = (int) (least & tag);
            total += least >> tagBits;
            newest = waiting[chosen];
            parents[newest] = (int) (nearest[chosen] & tag);
            waiting[chosen] = waiting[--count];
            nearest[chosen] = nearest[count];
        }
        return total;
    }

    /** The node's neighbour towards the root, in the last tree. */
    public int parent(int node) {
        return parents[node];
    }

    /** {@link Math#min} without a branch, which the processor could not guess. */
    public static long lesser(long one, long other) {
        long difference = other - one;
        return one + (difference & difference >> (Long.SIZE - 1));
    }
}
