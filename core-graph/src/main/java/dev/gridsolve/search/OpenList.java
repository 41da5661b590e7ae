package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.MinHeap;
import java.util.Arrays;

/**
 * A priority queue with the order of a {@link MinHeap}, made for best-first search, where most keys are a little above
 * the last one taken. Those are appended to a bucket for their key, which is sorted once, when its turn comes. An entry
 * that precedes all in that bucket goes on top of it. Only the rest pay for the heap.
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

    // The bucket that is being taken from, as a stack. The others hold the keys up to 63 above it.
    private long layerKey;
    private long[] layer = UNUSED;
    private int layerSize;

    private boolean firstIsInHeap;

    OpenList() {
        Arrays.fill(buckets, UNUSED);
    }

    void push(long key, long value) {
        long ahead = key - layerKey;
        if (ahead == 0 && (layerSize == 0 || value <= layer[layerSize - 1])) {
            if (layerSize == layer.length) {
                layer = grown(layer);
            }
            layer[layerSize++] = value;
            return;
        }
        if (ahead <= 0 || ahead >= BUCKETS) {
            heap.push(key, value);
            return;
        }
        int bucket = (int) key & (BUCKETS - 1);
        int size = sizes[bucket]++;
        if (size == buckets[bucket].length) {
            buckets[bucket] = grown(buckets[bucket]);
        }
        buckets[bucket][size] = value;
        filled |= 1L << bucket;
    }

    /** Brings the first entry to the front, for the methods below. Returns false if there is none. */
    boolean advance() {
        if (layerSize == 0) {
            openNextLayer();
        }
        firstIsInHeap = layerSize == 0 || (!heap.isEmpty() && heapPrecedesLayer());
        return !firstIsInHeap || !heap.isEmpty();
    }

    long firstKey() {
        return firstIsInHeap ? heap.minKey() : layerKey;
    }

    long firstValue() {
        return firstIsInHeap ? heap.minValue() : layer[layerSize - 1];
    }

    long pop() {
        return firstIsInHeap ? heap.pop() : layer[--layerSize];
    }

    long bytes() {
        return heap.bytes() + bucketBytes;
    }

    private boolean heapPrecedesLayer() {
        return heap.minKey() < layerKey || (heap.minKey() == layerKey && heap.minValue() < layer[layerSize - 1]);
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
        layerKey = bucketKey;
        layerSize = sizes[bucket];
        sortIntoLayer(buckets[bucket]);
        sizes[bucket] = 0;
        filled &= ~(1L << bucket);
        // The spent bucket's array is warm and already large, so it moves on to the next key that has none yet.
        int idle = (bucket + 1 + Long.numberOfTrailingZeros(~Long.rotateRight(filled, bucket + 1))) & (BUCKETS - 1);
        long[] spent = buckets[bucket];
        buckets[bucket] = buckets[idle];
        buckets[idle] = spent;
    }

    /**
     * A search's values are a small estimate above a node, and the nodes come nearly in order. So a counting sort of the
     * upper halves leaves the general sort next to nothing to do.
     */
    private void sortIntoLayer(long[] values) {
        while (layer.length < layerSize) {
            layer = grown(layer);
        }
        long upperBits = 0;
        for (int i = 0; i < layerSize; i++) {
            upperBits |= values[i] >>> 32;
        }
        if (upperBits > 0 && upperBits < layerSize) {
            countUpperHalves(values, (int) upperBits);
        } else {
            System.arraycopy(values, 0, layer, 0, layerSize);
        }
        Arrays.sort(layer, 0, layerSize);
        for (int low = 0, high = layerSize - 1; low < high; low++, high--) {
            long value = layer[low];
            layer[low] = layer[high];
            layer[high] = value;
        }
    }

    private void countUpperHalves(long[] values, int highest) {
        int[] starts = new int[highest + 2];
        for (int i = 0; i < layerSize; i++) {
            starts[(int) (values[i] >>> 32) + 1]++;
        }
        for (int upper = 0; upper < highest; upper++) {
            starts[upper + 1] += starts[upper];
        }
        for (int i = 0; i < layerSize; i++) {
            layer[starts[(int) (values[i] >>> 32)]++] = values[i];
        }
    }

    private long[] grown(long[] values) {
        bucketBytes += (long) Long.BYTES * values.length;
        return Arrays.copyOf(values, Math.max(8, Capacity.doubled(values.length)));
    }
}
