package dev.gridsolve.snake.cycle;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.snake.model.Arena;
import java.util.Arrays;

/**
 * A cycle that leaves out one cell, as seen from a head that goes round it: each cell has the <em>time</em> at which the
 * head will be there. The part ahead of the head can be changed.
 */
final class Circuit {
    /** The time of what never comes. */
    static final int NEVER = Integer.MAX_VALUE / 2;

    private static final int MAX_BITES = 40;

    private final Arena board;
    private final int[] ring;
    /** For each cell on the cycle, its place in the ring. */
    private final int[] slots;

    private int headSlot;
    private int spare;

    Circuit(Cycle cycle, int head) {
        board = cycle.board();
        ring = new int[cycle.length()];
        slots = new int[board.limit()];
        spare = cycle.spare();
        for (int time = 0, cell = head; time < ring.length; time++, cell = cycle.next(cell)) {
            put(time, cell);
        }
    }

    int length() {
        return ring.length;
    }

    int spare() {
        return spare;
    }

    int at(int time) {
        return ring[slot(time)];
    }

    int time(int cell) {
        return Math.floorMod(slots[cell] - headSlot, ring.length);
    }

    /** A name for a time that stays the same as the head moves on. */
    int slot(int time) {
        return (headSlot + time) % ring.length;
    }

    /** The moves from one slot to another: a whole lap, if it is the same. */
    int gap(int from, int to) {
        return to > from ? to - from : to - from + ring.length;
    }

    /** Whether the cell at some later time could give way to the spare. */
    boolean isTwin(int time) {
        return board.distance(spare, at(time - 1)) == 1 && board.distance(spare, at(time + 1)) == 1;
    }

    /** Moves the head on, and returns its cell. */
    int advance() {
        headSlot = slot(1);
        return ring[headSlot];
    }

    /** The first time after the given one at which the cycle passes a twin of the spare. */
    int nextTwin(int after) {
        int first = NEVER;
        for (Direction direction : Direction.ALL) {
            int beside = board.step(spare, direction);
            if (board.isOpen(beside) && isTwin(time(beside) + 1)) {
                first = Math.min(first, after + gap(slot(after), slot(time(beside) + 1)));
            }
        }
        return first;
    }

    /** Swaps the spare with the twin at some time. A second hop undoes the first. */
    void hop(int time) {
        int twin = at(time);
        put(time, spare);
        spare = twin;
    }

    /** The cells from the head up to a time, and then the spare. */
    int[] save(int lastTime) {
        int[] cells = new int[lastTime + 2];
        for (int time = 0; time <= lastTime; time++) {
            cells[time] = at(time);
        }
        cells[lastTime + 1] = spare;
        return cells;
    }

    void restore(int[] saved) {
        for (int time = 0; time < saved.length - 1; time++) {
            put(time, saved[time]);
        }
        spare = saved[saved.length - 1];
    }

    /**
     * Tries to lay the cells just saved in another order, perhaps with another spare. The path's end comes loose and
     * makes backbite moves (Mansfield 1982), in which it may take the spare up or drop a new one, until it fits again.
     */
    boolean reroute(int[] saved, SplitMix random) {
        int[] path = saved.clone();
        int lastTime = path.length - 2;
        int end = lastTime;
        boolean changed = false;
        for (int bite = 0; bite < MAX_BITES; bite++) {
            if (end > lastTime && random.nextInt(3) == 0) {
                end--;
            } else {
                int bitten = indexOf(board.step(path[end], Direction.ALL.get(random.nextInt(4))), path);
                if (bitten > end) {
                    end++;
                } else if (bitten >= 0 && bitten < end - 1) {
                    IntList.reverse(path, bitten + 1, end + 1);
                    changed = true;
                }
            }
            if (changed && end == lastTime && board.distance(path[end], at(lastTime + 1)) == 1) {
                restore(path);
                return !Arrays.equals(path, saved);
            }
        }
        return false;
    }

    private void put(int time, int cell) {
        slots[cell] = slot(time);
        ring[slots[cell]] = cell;
    }

    private static int indexOf(int cell, int[] path) {
        int index = path.length - 1;
        while (index >= 0 && path[index] != cell) {
            index--;
        }
        return index;
    }
}
