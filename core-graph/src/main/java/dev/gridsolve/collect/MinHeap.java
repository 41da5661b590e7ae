package dev.gridsolve.collect;

import java.util.Arrays;

/** A priority queue of {@code long} values under {@code long} keys. Equal keys give the smaller value first. */
public final class MinHeap {
    private static final int ARITY = 4;

    private long[] keys = new long[32];
    private long[] values = new long[32];
    private int size;

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    public long minKey() {
        return keys[0];
    }

    public long minValue() {
        return values[0];
    }

    public void push(long key, long value) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, Capacity.doubled(size));
            values = Arrays.copyOf(values, keys.length);
        }
        siftUp(size++, key, value);
    }

    /** Removes the first entry and returns its value. */
    public long pop() {
        long first = values[0];
        size--;
        // The last entry nearly always belongs at the bottom, so sink the hole there without comparing to it.
        int hole = 0;
        for (int child = 1; child < size; child = ARITY * hole + 1) {
            int least = child;
            for (int other = child + 1, end = Math.min(child + ARITY, size); other < end; other++) {
                if (precedes(keys[other], values[other], least)) {
                    least = other;
                }
            }
            place(hole, keys[least], values[least]);
            hole = least;
        }
        siftUp(hole, keys[size], values[size]);
        return first;
    }

    public long bytes() {
        return 2L * Long.BYTES * keys.length;
    }

    private void siftUp(int hole, long key, long value) {
        while (hole > 0) {
            int parent = (hole - 1) / ARITY;
            if (!precedes(key, value, parent)) {
                break;
            }
            place(hole, keys[parent], values[parent]);
            hole = parent;
        }
        place(hole, key, value);
    }

    private boolean precedes(long key, long value, int index) {
        return key < keys[index] || (key == keys[index] && value < values[index]);
    }

    private void place(int index, long key, long value) {
        keys[index] = key;
        values[index] = value;
    }
}
