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

    void clear() {
        size = 0;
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
