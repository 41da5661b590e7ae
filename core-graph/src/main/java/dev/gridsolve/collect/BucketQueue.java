package dev.gridsolve.collect;

import java.util.Arrays;

/**
 * A priority queue for keys that never fall below the last one taken, with no comparisons: keys go into
 * buckets (Dial 1969), and each bucket gives up its newest entry first. That dives along ties, but the order within a
 * bucket is not exact, so a search must expand a node again if its cost improves, and go on until {@link #pop} finds
 * no key below its best path.
 */
public final class BucketQueue {
    public static final int NONE = -1;

    /** Keys that differ by this much come out in order. */
    public static final long BUCKET_WIDTH = 1L << 26;

    private static final int BUCKET_SHIFT = Long.numberOfTrailingZeros(BUCKET_WIDTH);
    private static final int BUCKETS = Long.SIZE * Long.SIZE;

    // A window of buckets, each a linked list of entries, under two levels of bits that tell which are in use.
    private final int[] heads = new int[BUCKETS];
    private final long[] usedBuckets = new long[Long.SIZE];
    private long usedWords;
    private long firstBucket;
    private int beyondWindow;

    private long[] keys = new long[128];
    private int[] items = new int[128];
    private int[] next = new int[128];
    private int entries;
    private int freeEntry;
    private long poppedKey;

    public BucketQueue() {
        clear();
    }

    /** Empties the queue and allows any key that is not negative. */
    public void clear() {
        for (; usedWords != 0; usedWords &= usedWords - 1) {
            usedBuckets[Long.numberOfTrailingZeros(usedWords)] = 0;
        }
        firstBucket = -BUCKETS;
        beyondWindow = NONE;
        freeEntry = NONE;
        entries = 0;
    }

    public void push(long key, int item) {
        int entry = freeEntry;
        if (entry == NONE) {
            entry = newEntry();
        } else {
            freeEntry = next[entry];
        }
        keys[entry] = key;
        items[entry] = item;
        file(entry, key);
    }

    /** An item from the lowest bucket, or {@link #NONE} if no key is below the limit. Drops keys that are not. */
    public int pop(long limit) {
        while (usedWords != 0 || moveWindow()) {
            int word = Long.numberOfTrailingZeros(usedWords);
            long used = usedBuckets[word];
            int bucket = word * Long.SIZE + Long.numberOfTrailingZeros(used);
            int entry = heads[bucket];
            int following = next[entry];
            heads[bucket] = following;
            // Whether a bucket or a word empties is unpredictable, so both bits are cleared without a branch.
            used &= used - (following >>> 31);
            usedBuckets[word] = used;
            usedWords &= usedWords - (Long.numberOfTrailingZeros(used) >>> 6);
            next[entry] = freeEntry;
            freeEntry = entry;
            poppedKey = keys[entry];
            if (poppedKey < limit) {
                return items[entry];
            }
            if ((poppedKey & -BUCKET_WIDTH) >= limit) {
                break;
            }
        }
        return NONE;
    }

    /** The key that the last item popped was pushed with. */
    public long poppedKey() {
        return poppedKey;
    }

    private int newEntry() {
        if (entries == keys.length) {
            keys = Arrays.copyOf(keys, 2 * entries);
            items = Arrays.copyOf(items, 2 * entries);
            next = Arrays.copyOf(next, 2 * entries);
        }
        return entries++;
    }

    private void file(int entry, long key) {
        long offset = (key >>> BUCKET_SHIFT) - firstBucket;
        if (offset >= BUCKETS) {
            next[entry] = beyondWindow;
            beyondWindow = entry;
            return;
        }
        int bucket = (int) offset;
        long used = usedBuckets[bucket >> 6];
        int noneIfUnused = (int) (used >>> bucket & 1) - 1;
        next[entry] = heads[bucket] | noneIfUnused;
        heads[bucket] = entry;
        usedBuckets[bucket >> 6] = used | 1L << bucket;
        usedWords |= 1L << (bucket >> 6);
    }

    /** Starts the window at the least key left, if there is one. */
    private boolean moveWindow() {
        long least = Long.MAX_VALUE;
        for (int entry = beyondWindow; entry != NONE; entry = next[entry]) {
            least = Math.min(least, keys[entry]);
        }
        int entry = beyondWindow;
        beyondWindow = NONE;
        firstBucket = least >>> BUCKET_SHIFT;
        while (entry != NONE) {
            int following = next[entry];
            file(entry, keys[entry]);
            entry = following;
        }
        return usedWords != 0;
    }
}
