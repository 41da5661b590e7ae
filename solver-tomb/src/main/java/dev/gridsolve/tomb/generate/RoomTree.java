package dev.gridsolve.tomb.generate;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A maze without loops, as a tree of rooms that grows from the start. The <em>spine</em> is the way to the exit, which
 * is the farthest room of the last floor.
 *
 * <p>Rooms are numbered depth first, with the spine's branch last. So the rooms under any room, and the rooms that hang
 * off any stretch of the spine, are each one range of numbers.
 */
final class RoomTree {
    private final Lattice lattice;
    private final int[] cells;
    private final int[] parents;
    private final int[] sizes;
    private final BitSet spine = new BitSet();

    RoomTree(Lattice lattice, int start) {
        this.lattice = lattice;
        int count = lattice.floors * lattice.rows * lattice.columns;
        cells = new int[count];
        parents = new int[count];
        sizes = new int[count];
        int[] queue = new int[count];
        int[] queueParents = new int[count];
        walk(start, queue, queueParents);
        renumber(queue, queueParents);
    }

    int size() {
        return cells.length;
    }

    int cell(int room) {
        return cells[room];
    }

    /** The start is its own parent. */
    int parent(int room) {
        return parents[room];
    }

    /** The room and all under it. */
    int size(int room) {
        return sizes[room];
    }

    boolean isOnSpine(int room) {
        return spine.get(room);
    }

    /** The next room of the spine with a higher number; -1 past the exit. */
    int nextOnSpine(int room) {
        return spine.nextSetBit(room + 1);
    }

    /** The exit is a dead end, and comes last. */
    int exit() {
        return size() - 1;
    }

    /** False for the start and for a room that is entered by stairs. */
    boolean hasPassage(int room) {
        return room != 0 && Math.abs(cells[room] - cells[parents[room]]) != lattice.floorSize();
    }

    /** The cell between the room and its parent. */
    int passage(int room) {
        return (cells[room] + cells[parents[room]]) / 2;
    }

    private void walk(int start, int[] queue, int[] queueParents) {
        queue[0] = start;
        for (int i = 0, count = 1; i < count; i++) {
            int cell = queue[i];
            for (int step : lattice.steps) {
                if (lattice.isBare(cell + step) && cell + 2 * step != queue[queueParents[i]]) {
                    queue[count] = cell + 2 * step;
                    queueParents[count++] = i;
                }
            }
            if (lattice.get(cell) == Lattice.STAIRS_DOWN) {
                queue[count] = cell + lattice.floorSize();
                queueParents[count++] = i;
            }
        }
    }

    private void renumber(int[] queue, int[] queueParents) {
        int[] queueSizes = new int[size()];
        Arrays.fill(queueSizes, 1);
        for (int i = size() - 1; i > 0; i--) {
            queueSizes[queueParents[i]] += queueSizes[i];
        }
        BitSet toExit = wayToExit(queue, queueParents);
        int[] numbers = new int[size()];
        int nextNumber = 0;
        for (int i = 0; i < size(); i++) {
            int parent = numbers[queueParents[i]];
            // Siblings stand side by side in the queue.
            if (i <= 1 || queueParents[i] != queueParents[i - 1]) {
                nextNumber = parent + 1;
            }
            int room = toExit.get(i) ? size() - queueSizes[i] : nextNumber;
            nextNumber += toExit.get(i) ? 0 : queueSizes[i];
            numbers[i] = room;
            cells[room] = queue[i];
            parents[room] = parent;
            sizes[room] = queueSizes[i];
            spine.set(room, toExit.get(i));
        }
    }

    private BitSet wayToExit(int[] queue, int[] queueParents) {
        int exit = size() - 1;
        while (queue[exit] / lattice.floorSize() != lattice.floors - 1) {
            exit--;
        }
        BitSet way = new BitSet();
        for (int i = exit; !way.get(i); i = queueParents[i]) {
            way.set(i);
        }
        return way;
    }
}
