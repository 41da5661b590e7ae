package dev.gridsolve.path.map;

/**
 * One bit for each cell, line by line. The lines are a grid's rows or, {@linkplain #transposed() transposed}, its
 * columns, so that a scan in any of four directions reads 64 cells at a time. Immutable once filled.
 */
@SuppressWarnings("ArrayRecordComponent") // Lines are never compared.
public record BitLines(long[][] lines, int length, boolean columns) {
    /** Clear rows of the given length. */
    public BitLines(int rows, int length) {
        this(new long[rows][(length + Long.SIZE - 1) / Long.SIZE], length, false);
    }

    public int count() {
        return lines.length;
    }

    /** The words of one line, lowest positions first. Only the code that fills these lines may write to them. */
    public long[] words(int line) {
        return lines[line];
    }

    public int lineOf(int point) {
        return columns ? Points.x(point) : Points.y(point);
    }

    public int positionOf(int point) {
        return columns ? Points.y(point) : Points.x(point);
    }

    public int point(int line, int position) {
        return columns ? Points.at(line, position) : Points.at(position, line);
    }

    public boolean get(int line, int position) {
        return (lines[line][position >> 6] >>> position & 1) != 0;
    }

    /** A copy with one bit flipped, which shares every other line. */
    public BitLines flipped(int point) {
        int line = lineOf(point);
        int position = positionOf(point);
        long[][] copy = lines.clone();
        copy[line] = lines[line].clone();
        copy[line][position >> 6] ^= 1L << position;
        return new BitLines(copy, length, columns);
    }

    /** The set bits in a row from a position on, in a direction of 1 or -1. A clear bit must end them. */
    public int run(int line, int position, int direction) {
        long[] words = lines[line];
        int word = position >> 6;
        if (direction > 0) {
            long clear = ~words[word] & (-1L << position);
            while (clear == 0) {
                clear = ~words[++word];
            }
            return (word << 6) + Long.numberOfTrailingZeros(clear) - position;
        }
        long clear = ~words[word] & (-1L >>> ~position);
        while (clear == 0) {
            clear = ~words[--word];
        }
        return position - (word << 6) - 63 + Long.numberOfLeadingZeros(clear);
    }

    /** A word of a line in which each bit has the value of the position before it. */
    public static long before(long[] words, int word) {
        return words[word] << 1 | (word > 0 ? words[word - 1] >>> 63 : 0);
    }

    /** A word of a line in which each bit has the value of the position after it. */
    public static long after(long[] words, int word) {
        return words[word] >>> 1 | (word + 1 < words.length ? words[word + 1] << 63 : 0);
    }

    public BitLines transposed() {
        long[][] turned = new long[length][(lines.length + Long.SIZE - 1) / Long.SIZE];
        long[] block = new long[Long.SIZE];
        for (int line = 0; line < lines.length; line += Long.SIZE) {
            for (int position = 0; position < length; position += Long.SIZE) {
                for (int i = 0; i < Long.SIZE; i++) {
                    block[i] = line + i < lines.length ? lines[line + i][position >> 6] : 0;
                }
                transpose(block);
                for (int i = 0; i < Math.min(Long.SIZE, length - position); i++) {
                    turned[position + i][line >> 6] = block[i];
                }
            }
        }
        return new BitLines(turned, lines.length, !columns);
    }

    /** Swaps the off-diagonal quarters of a 64×64 block, then those of each quarter, and so on. */
    private static void transpose(long[] block) {
        long lowHalves = 0xffffffffL;
        for (int side = 32; side > 0; side >>= 1, lowHalves ^= lowHalves << side) {
            for (int line = 0; line < Long.SIZE; line = (line + side + 1) & ~side) {
                long differing = ((block[line] >>> side) ^ block[line + side]) & lowHalves;
                block[line] ^= differing << side;
                block[line + side] ^= differing;
            }
        }
    }
}
