package dev.gridsolve.level;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A grid's cells, a byte each, and the passes over all of them. Nearly every cell of a level is one of two codes, its
 * wall and its ground, so each pass takes eight cells at once and looks closer only where there is a third.
 */
final class Codes {
    private static final long LOW_BITS = 0x0101_0101_0101_0101L;
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private final byte[] cells;
    private final int first;
    private final int second;

    /** A bit that is clear in the first common code and set in the second. */
    private final int tellingBit;

    /** Takes over the array. The two common codes affect only speed. */
    Codes(byte[] cells, int common, int alsoCommon) {
        this.cells = cells;
        int other = alsoCommon == common ? common ^ 1 : alsoCommon;
        tellingBit = Integer.numberOfTrailingZeros(common ^ other);
        first = ((common >> tellingBit & 1) == 0 ? common : other) & 0xff;
        second = (common ^ other ^ first) & 0xff;
    }

    int length() {
        return cells.length;
    }

    /** From 0 to 255. */
    int get(int index) {
        return cells[index] & 0xff;
    }

    /** Which of the 256 codes occur. */
    boolean[] used() {
        boolean[] used = new boolean[Symbols.CODES];
        ByteBuffer words = words(cells);
        long allFirst = first * LOW_BITS;
        long difference = first ^ second;
        int at = 0;
        for (; at <= cells.length - Long.BYTES; at += Long.BYTES) {
            long word = words.getLong(at);
            if (word != (allFirst ^ (word >>> tellingBit & LOW_BITS) * difference)) {
                for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                    used[(int) (word >>> shift) & 0xff] = true;
                }
            }
        }
        for (; at < cells.length; at++) {
            used[get(at)] = true;
        }
        used[first] = indexOf(first, 0) >= 0;
        used[second] = indexOf(second, 0) >= 0;
        return used;
    }

    /** The first cell from an index on that has the code, or -1. */
    int indexOf(int code, int from) {
        ByteBuffer words = words(cells);
        long pattern = code * LOW_BITS;
        int at = from;
        for (; at <= cells.length - Long.BYTES; at += Long.BYTES) {
            long differences = words.getLong(at) ^ pattern;
            if (((differences - LOW_BITS) & ~differences & HIGH_BITS) != 0) {
                break;
            }
        }
        while (at < cells.length && get(at) != code) {
            at++;
        }
        return at < cells.length ? at : -1;
    }

    /** The first cell from an index on whose code has an entry other than zero in the table, or -1. */
    int indexOfAny(byte[] table, int from) {
        for (int at = from; at < cells.length; at++) {
            if (table[get(at)] != 0) {
                return at;
            }
        }
        return -1;
    }

    /** Writes the table's entry for each cell of some rows, which in the target start a stride apart. */
    void translate(int from, int width, int rows, byte[] table, byte[] into, int to, int stride) {
        ByteBuffer source = words(cells);
        ByteBuffer target = words(into);
        int bit = tellingBit;
        long allFirst = first * LOW_BITS;
        long difference = first ^ second;
        long allFirstEntry = (table[first] & 0xff) * LOW_BITS;
        long entryDifference = (table[first] ^ table[second]) & 0xff;
        for (int row = 0; row < rows; row++) {
            int shift = to + row * stride - (from + row * width);
            int at = from + row * width;
            int end = at + width;
            for (; at <= end - Long.BYTES; at += Long.BYTES) {
                long word = source.getLong(at);
                long seconds = word >>> bit & LOW_BITS;
                boolean isCommon = word == (allFirst ^ seconds * difference);
                target.putLong(at + shift, isCommon ? allFirstEntry ^ seconds * entryDifference : lookUp(word, table));
            }
            for (; at < end; at++) {
                into[at + shift] = table[get(at)];
            }
        }
    }

    private static long lookUp(long word, byte[] table) {
        long entries = 0;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            entries |= (table[(int) (word >>> shift) & 0xff] & 0xffL) << shift;
        }
        return entries;
    }

    private static ByteBuffer words(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
