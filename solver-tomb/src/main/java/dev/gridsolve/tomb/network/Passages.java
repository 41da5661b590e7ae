package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.model.Bytes.ONES;
import static dev.gridsolve.tomb.model.Bytes.nonZero;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.tomb.model.Bytes;
import dev.gridsolve.tomb.model.Layout;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * For each cell, a bit for each side that is open. A cell that is anything but plain floor is pinned: it is never
 * filled in, and a corridor ends there.
 */
final class Passages {
    private static final int UP = 1 << MoveCodes.UP;
    private static final int DOWN = 1 << MoveCodes.DOWN;
    private static final int LEFT = 1 << MoveCodes.LEFT;
    private static final int RIGHT = 1 << MoveCodes.RIGHT;
    private static final int SIDES = UP | DOWN | LEFT | RIGHT;
    private static final int PINNED = SIDES + 1;
    private static final int LAST_BYTE = Long.SIZE - Byte.SIZE;

    private final int stride;
    private final byte[] sides;
    /** A bit for each cell that is a dead end, from the first row of the grid on. */
    private final byte[] deadEnds;

    private final int openCells;
    private int openSides;
    private int arrival;

    /**
     * Marks eight cells at a time: one at a time makes solving a vault half as slow again. Do not split this up. HotSpot
     * inlines a hot method of up to 325 bytes, and would put the loop so deep in its callers that each read became a call.
     */
    Passages(Maze maze) {
        stride = maze.layout().stride();
        sides = new byte[maze.size()];
        deadEnds = new byte[sides.length / Byte.SIZE + Long.BYTES];
        int cellCount = 0;
        int sideCount = 0;
        long before = 0;
        long open = nonZero(maze.eightCodes(stride));
        long pins = nonZero(maze.eightCodes(stride) & ~ONES);
        int end = sides.length - stride - Layout.SLACK;
        for (int cell = stride; cell < end; cell += Long.BYTES) {
            long codesAfter = maze.eightCodes(cell + Long.BYTES);
            long pinsAfter = nonZero(codesAfter & ~ONES);
            long after = pinsAfter | (codesAfter & ONES);
            long up = open & nonZero(maze.eightCodes(cell - stride));
            long down = open & nonZero(maze.eightCodes(cell + stride));
            long left = open & (open << Byte.SIZE | before >>> LAST_BYTE);
            long right = open & (open >>> Byte.SIZE | after << LAST_BYTE);
            long marks = up * UP | down * DOWN | left * LEFT | right * RIGHT;
            Bytes.set(sides, cell, marks | pins * PINNED);
            // One side is an odd number of them, and no two opposite ones.
            long odd = up ^ down ^ left ^ right;
            long deadEnd = odd & ~((up & down) | (left & right));
            deadEnds[(cell - stride) >> 3] = (byte) Bytes.toBits(deadEnd);
            cellCount += Long.bitCount(open);
            sideCount += Long.bitCount(marks);
            before = open;
            open = after;
            pins = pinsAfter;
        }
        openCells = cellCount;
        openSides = sideCount;
    }

    /** The cells that had exactly one open side to begin with. */
    void forEachDeadEnd(IntConsumer action) {
        for (int at = 0; at <= deadEnds.length - Long.BYTES; at += Long.BYTES) {
            for (long rest = Bytes.get(deadEnds, at); rest != 0; rest &= rest - 1) {
                action.accept(stride + at * Byte.SIZE + Long.numberOfTrailingZeros(rest));
            }
        }
    }

    int openCells() {
        return openCells;
    }

    /** The number of independent loops, less that of the separate parts. */
    int loops() {
        return openSides / 2 - openCells;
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

    /**
     * Closes sides between unpinned cells until those form a breadth-first spanning forest.
     *
     * @param roots the trees beside these cells grow from there, so that ways from them stay short
     */
    void thin(int[] roots) {
        int[] offsets = {-stride, stride, -1, 1};
        BitSet inForest = new BitSet(sides.length);
        for (int root : roots) {
            for (int offset : offsets) {
                growTree(root + offset, offsets, inForest);
            }
        }
        for (int cell = stride; cell < sides.length; cell++) {
            growTree(cell, offsets, inForest);
            if (Integer.bitCount(sides[cell]) == 1) {
                deadEnds[(cell - stride) >> 3] |= (byte) (1 << ((cell - stride) & 7));
            }
        }
    }

    private void growTree(int root, int[] offsets, BitSet inForest) {
        if (sides[root] == 0 || (sides[root] & PINNED) != 0 || inForest.get(root)) {
            return;
        }
        inForest.set(root);
        // Each cell of a layer is followed by its side towards the root.
        IntList layer = new IntList();
        layer.add(root);
        layer.add(0);
        while (!layer.isEmpty()) {
            IntList nextLayer = new IntList(layer.size());
            for (int i = 0; i < layer.size(); i += 2) {
                int cell = layer.get(i);
                for (int rest = sides[cell] & ~layer.get(i + 1); rest != 0; rest &= rest - 1) {
                    int move = Integer.numberOfTrailingZeros(rest);
                    int next = cell + offsets[move];
                    int back = 1 << MoveCodes.opposite(move);
                    if (inForest.get(next)) {
                        sides[cell] &= (byte) ~(1 << move);
                        sides[next] &= (byte) ~back;
                        openSides -= 2;
                    } else if ((sides[next] & PINNED) == 0) {
                        inForest.set(next);
                        nextLayer.add(next);
                        nextLayer.add(back);
                    }
                }
            }
            layer = nextLayer;
        }
    }

    /** Walls up every passage that leads to nothing pinned. */
    void fillDeadEnds() {
        forEachDeadEnd(this::fillFrom);
    }

    /**
     * Walks a corridor to the next junction or pinned cell, pins that, and closes both ends so that it is walked once.
     * It branches on each step on purpose: with a table of offsets, each step would wait for two loads.
     *
     * @param trail receives the symbols of the moves, from {@code written} on
     * @return how much of the trail is written now
     */
    int follow(int cell, int firstMove, byte[] trail, int written) {
        int ahead = 1 << firstMove;
        sides[cell] &= (byte) ~ahead;
        while (true) {
            if (ahead == RIGHT) {
                trail[written++] = 'R';
                ahead = sides[++cell] & ~LEFT;
            } else if (ahead == LEFT) {
                trail[written++] = 'L';
                ahead = sides[--cell] & ~RIGHT;
            } else if (ahead == DOWN) {
                trail[written++] = 'D';
                cell += stride;
                ahead = sides[cell] & ~UP;
            } else if (ahead == UP) {
                trail[written++] = 'U';
                cell -= stride;
                ahead = sides[cell] & ~DOWN;
            } else {
                sides[cell] = (byte) (ahead | PINNED);
                arrival = cell;
                return written;
            }
        }
    }

    /** Where the last corridor that was followed ends. */
    int arrival() {
        return arrival;
    }

    private void fillFrom(int cell) {
        for (int ahead = sides[cell]; ; ) {
            sides[cell] = 0;
            if (ahead == RIGHT) {
                ahead = sides[++cell] & ~LEFT;
            } else if (ahead == LEFT) {
                ahead = sides[--cell] & ~RIGHT;
            } else if (ahead == DOWN) {
                cell += stride;
                ahead = sides[cell] & ~UP;
            } else if (ahead == UP) {
                cell -= stride;
                ahead = sides[cell] & ~DOWN;
            } else {
                sides[cell] = (byte) ahead;
                return;
            }
        }
    }
}
