package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.MinHeap;
import java.util.Arrays;

/**
 * A priority queue with the order of a {@link MinHeap}, made for best-first search, where most keys are a little above
 * the last one taken. Those are appended to a bucket for their key, which is sorted once, when its turn comes. Only the
 * rest pay for the heap.
 */
final class OpenList {
    /** One for each bit of {@link #filled}. A key's bucket is its low bits. */
    private static final int BUCKETS = Long.SIZE;

    private static final long[] UNUSED = {};

    private final MinHeap heap = new MinHeap();
    private final long[][] buckets = new long[BUCKETS][];
    private final int[] sizes = new int[BUCKETS];
    private long filled;
    private long bucketBytes;

    // The bucket that is being taken from. The others hold the keys up to 63 above it.
    private long layerKey;
    private long[] layer = UNUSED;
    private int layerNext;
    private int layerEnd;

    private boolean firstIsInHeap;

    OpenList() {
        Arrays.fill(buckets, UNUSED);
    }

    void push(long key, long value) {
        long ahead = key - layerKey;
        if (ahead <= 0 || ahead >= BUCKETS) {
            heap.push(key, value);
            return;
        }
        int bucket = (int) key & (BUCKETS - 1);
        int size = sizes[bucket]++;
        if (size == buckets[bucket].length) {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], Math.max(8, Capacity.doubled(size)));
            bucketBytes += (long) Long.BYTES * size;
        }
        buckets[bucket][size] = value;
        filled |= 1L << bucket;
    }

    /** Brings the first entry to the front, for the methods below. Returns false if there is none. */
    boolean advance() {
        if (layerNext == layerEnd) {
            openNextLayer();
        }
        firstIsInHeap = layerNext == layerEnd || (!heap.isEmpty() && heapPrecedesLayer());
        return !firstIsInHeap || !heap.isEmpty();
    }

    long firstKey() {
        return firstIsInHeap ? heap.minKey() : layerKey;
    }

    long firstValue() {
        return firstIsInHeap ? heap.minValue() : layer[layerNext];
    }

    long pop() {
        return firstIsInHeap ? heap.pop() : layer[layerNext++];
    }

    long bytes() {
        return heap.bytes() + bucketBytes;
    }

    private boolean heapPrecedesLayer() {
        return heap.minKey() < layerKey || (heap.minKey() == layerKey && heap.minValue() < layer[layerNext]);
    }

    private void openNextLayer() {
        long heapKey = heap.isEmpty() ? Long.MAX_VALUE : heap.minKey();
        long bucketKey = filled == 0
                ? Long.MAX_VALUE
                : layerKey + Long.numberOfTrailingZeros(Long.rotateRight(filled, (int) layerKey));
        if (filled == 0 || heapKey < bucketKey) {
            // The window follows the search, even while the heap alone feeds it.
            layerKey = heap.isEmpty() ? layerKey : Math.max(layerKey, heapKey);
            return;
        }
        int bucket = (int) bucketKey & (BUCKETS - 1);
        long[] spare = layer;
        layer = buckets[bucket];
        // The spent layer's array is warm and already large, so it takes the layer after this one if that has none yet.
        int following = (bucket + 1) & (BUCKETS - 1);
        buckets[bucket] = sizes[following] == 0 ? buckets[following] : spare;
        buckets[following] = sizes[following] == 0 ? spare : buckets[following];
        layerKey = bucketKey;
        layerNext = 0;
        layerEnd = sizes[bucket];
        sizes[bucket] = 0;
        filled &= ~(1L << bucket);
        Arrays.sort(layer, 0, layerEnd);
    }
}
