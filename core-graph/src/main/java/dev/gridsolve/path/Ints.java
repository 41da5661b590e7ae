package dev.gridsolve.path;

import java.util.Arrays;

/** A growing list of ints. */
final class Ints {
    private int[] values = new int[64];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    /** Appends part of a list, which may be this one. */
    void addRange(Ints source, int first, int count, boolean backwards) {
        if (size + count > values.length) {
            values = Arrays.copyOf(values, 2 * (size + count));
        }
        int step = backwards ? -1 : 1;
        for (int i = 0, from = backwards ? first + count - 1 : first; i < count; i++, from += step) {
            values[size + i] = source.values[from];
        }
        size += count;
    }

    void clear() {
        size = 0;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    void reverse() {
        for (int low = 0, high = size - 1; low < high; low++, high--) {
            int moved = values[low];
            values[low] = values[high];
            values[high] = moved;
        }
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
