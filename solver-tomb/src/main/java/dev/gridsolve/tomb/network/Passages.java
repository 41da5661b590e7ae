package dev.gridsolve.tomb.network;

import dev.gridsolve.tomb.model.IntList;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.Moves;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * For each cell, a bit for each side that is open. A cell that is anything but plain floor is pinned: it is never filled
 * in, and a corridor ends there.
 */
final class Passages {
    private static final int SIDES = 0b1111;
    private static final int PIN_SHIFT = 4;
    private static final int PINNED = 1 << PIN_SHIFT;
    /** A bit for each value of a cell that has one open side and no pin. */
    private static final int SINGLE_SIDE = 1 << 0b0001 | 1 << 0b0010 | 1 << 0b0100 | 1 << 0b1000;

    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long SEVEN_BITS = 0x7f7f7f7f7f7f7f7fL;
    private static final byte[] SYMBOLS = {'U', 'D', 'L', 'R'};

    private final byte[] sides;
    /** The four steps as 16-bit fields: a shift is quicker than a load, and each step waits for the one before. */
    private final long offsets;

    private final IntList deadEnds = new IntList(1024);
    private int arrival;
    private int openCells;
    private int adjacentPairs;

    /** Reads the grid eight cells at a time. */
    Passages(Maze maze) {
        int stride = maze.layout().stride();
        offsets = (char) -stride | (long) stride << 16 | 0xffffL << 32 | 1L << 48;
        sides = new byte[maze.size()];
        ByteBuffer codes = maze.codes();
        ByteBuffer out = ByteBuffer.wrap(sides).order(ByteOrder.LITTLE_ENDIAN);
        for (int cell = stride, end = sides.length - stride - Long.BYTES; cell < end; cell += Long.BYTES) {
            long here = codes.getLong(cell);
            long up = nonZero(codes.getLong(cell - stride));
            long down = nonZero(codes.getLong(cell + stride));
            long left = nonZero(codes.getLong(cell - 1));
            long right = nonZero(codes.getLong(cell + 1));
            long open = nonZero(here);
            long pinned = nonZero(here & ~LOW_BITS);
            long bits = up << Moves.UP | down << Moves.DOWN | left << Moves.LEFT | right << Moves.RIGHT;
            out.putLong(cell, (bits & open * SIDES) | pinned << PIN_SHIFT);
            openCells += Long.bitCount(open);
            adjacentPairs += Long.bitCount((open & down) | (open & right) << 1);
            for (long ends = open & ~nonZero((up + down + left + right) ^ LOW_BITS); ends != 0; ends &= ends - 1) {
                deadEnds.add(cell + (Long.numberOfTrailingZeros(ends) >> 3));
            }
        }
    }

    /** The cells that had exactly one open side to begin with. */
    IntList deadEnds() {
        return deadEnds;
    }

    int openCells() {
        return openCells;
    }

    /** The number of independent loops, less that of the separate parts. */
    int loops() {
        return adjacentPairs - openCells;
    }

    void pin(int cell) {
        sides[cell] |= PINNED;
    }

    /** False for walls, and for what has been filled in. */
    boolean isOpen(int cell) {
        return sides[cell] != 0;
    }

    /** The open sides that no corridor has been {@linkplain #follow followed} through, a bit for each move. */
    int openSides(int cell) {
        return sides[cell] & SIDES;
    }

    /** Walls up every passage that leads to nothing pinned. */
    void fillDeadEnds() {
        for (int i = 0; i < deadEnds.size(); i++) {
            int cell = deadEnds.get(i);
            int open = sides[cell];
            while (leadsOneWay(open)) {
                int move = Integer.numberOfTrailingZeros(open);
                sides[cell] = 0;
                cell += offset(move);
                open = sides[cell] & ~(1 << Moves.opposite(move));
            }
            sides[cell] = (byte) open;
        }
    }

    /**
     * Walks a corridor to the next junction or pinned cell, pins that, and closes both ends so that it is walked once.
     *
     * @param trail receives the symbols of the moves, from {@code written} on
     * @return how much of the trail is written now
     */
    int follow(int cell, int firstMove, byte[] trail, int written) {
        sides[cell] &= (byte) ~(1 << firstMove);
        int open = 1 << firstMove;
        do {
            int move = Integer.numberOfTrailingZeros(open);
            trail[written++] = SYMBOLS[move & 3];
            cell += offset(move);
            open = sides[cell] & ~(1 << Moves.opposite(move));
        } while (leadsOneWay(open));
        sides[cell] = (byte) (open | PINNED);
        arrival = cell;
        return written;
    }

    /** Where the last corridor that was followed ends. */
    int arrival() {
        return arrival;
    }

    private int offset(int move) {
        return (short) (offsets >> (move << 4));
    }

    private static boolean leadsOneWay(int open) {
        return (SINGLE_SIDE >> open & 1) != 0;
    }

    /** One in each byte that is not zero. */
    private static long nonZero(long bytes) {
        return (((bytes & SEVEN_BITS) + SEVEN_BITS) | bytes) >>> 7 & LOW_BITS;
    }
}
