package dev.gridsolve.collect;

import dev.gridsolve.random.SplitMix;
import java.util.Arrays;

/** A list and stack of unboxed ints, for a solver's inner loops. Indexes are not checked against its size. */
public final class IntList {
    private int[] values;
    private int size;

    public IntList() {
        this(16);
    }

    /** A list with room for so many values, at least one, before it first grows. */
    public IntList(int capacity) {
        values = new int[capacity];
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Capacity.doubled(size));
        }
        values[size++] = value;
    }

    /** Appends part of a list, which may be this one. */
    public void addRange(IntList source, int first, int count, boolean backwards) {
        if (size + count > values.length) {
            values = Arrays.copyOf(values, 2 * (size + count));
        }
        int step = backwards ? -1 : 1;
        for (int i = 0, from = backwards ? first + count - 1 : first; i < count; i++, from += step) {
            values[size + i] = source.values[from];
        }
        size += count;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public int last() {
        return values[size - 1];
    }

    public int removeLast() {
        return values[--size];
    }

    /** Takes a random value out, and leaves the rest in any order. */
    public int draw(SplitMix random) {
        int index = random.nextInt(size);
        int drawn = values[index];
        values[index] = removeLast();
        return drawn;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    /** Keeps only the first so many values. */
    public void truncate(int newSize) {
        size = newSize;
    }

    public void reverse() {
        reverse(values, 0, size);
    }

    /** Reverses the part of an array from one index up to another. */
    public static void reverse(int[] values, int from, int to) {
        for (int low = from, high = to - 1; low < high; low++, high--) {
            int value = values[low];
            values[low] = values[high];
            values[high] = value;
        }
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }

    /** Each value once, in ascending order. */
    public int[] toSortedSet() {
        int[] sorted = toArray();
        Arrays.sort(sorted);
        int count = 0;
        for (int value : sorted) {
            if (count == 0 || sorted[count - 1] != value) {
                sorted[count++] = value;
            }
        }
        return count == size ? sorted : Arrays.copyOf(sorted, count);
    }
}
