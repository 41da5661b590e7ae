package dev.gridsolve.tomb.model;

import java.util.Arrays;

/** A list of {@code int} that grows. */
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
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public int removeLast() {
        return values[--size];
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

    public void reverse() {
        for (int low = 0, high = size - 1; low < high; low++, high--) {
            int value = values[low];
            values[low] = values[high];
            values[high] = value;
        }
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
