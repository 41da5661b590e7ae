package dev.gridsolve.tomb.cells;

import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Numbers what can change for good in a maze: first the letters that matter, then the cells that are wanted, hold a
 * small key, or are locked. A set of items is an array of words.
 */
final class Items {
    static final int NONE = -1;

    final int letters;
    /** The cell of each item after the letters, in reading order. */
    final int[] cells;

    final long[] wanted;

    private final Maze maze;
    private final int keys;
    private final BitSet hasItem;
    private final long[] smallKeys;
    private final long[] locks;

    Items(Maze maze) {
        this.maze = maze;
        int doorKeys = 0;
        for (int letter = 0; letter < Code.LETTERS && !maze.ignoresDoors(); letter++) {
            doorKeys |= maze.has(Code.DOOR + letter) ? 1 << letter : 0;
        }
        keys = doorKeys | maze.wantedKeys();
        letters = Integer.bitCount(keys);
        BitSet wantedCells = maze.wantedCells();
        hasItem = (BitSet) wantedCells.clone();
        if (maze.has(Code.LOCK) && !maze.ignoresDoors()) {
            Arrays.stream(maze.find(code -> code == Code.LOCK || code == Code.SMALL_KEY))
                    .forEach(hasItem::set);
        }
        cells = hasItem.stream().toArray();
        wanted = emptySet();
        smallKeys = emptySet();
        locks = emptySet();
        for (int rest = maze.wantedKeys(); rest != 0; rest &= rest - 1) {
            add(wanted, ofKey(Integer.lowestOneBit(rest)));
        }
        for (int i = 0; i < cells.length; i++) {
            add(wanted, wantedCells.get(cells[i]) ? letters + i : NONE);
            add(smallKeys, maze.code(cells[i]) == Code.SMALL_KEY ? letters + i : NONE);
            add(locks, maze.isLocked(cells[i]) ? letters + i : NONE);
        }
    }

    static boolean contains(long[] set, int item) {
        return (set[item / Long.SIZE] >>> item & 1) != 0;
    }

    int count() {
        return letters + cells.length;
    }

    long[] emptySet() {
        return new long[count() / Long.SIZE + 1];
    }

    /** The cells on which an item is had. Scans the grid for a letter. */
    int[] cellsOf(int item) {
        return item >= letters
                ? new int[] {cells[item - letters]}
                : maze.find(code -> Code.isKey(code) && ofKey(1 << Code.letter(code)) == item);
    }

    /** The item of the key on the cell, or {@link #NONE}. */
    int keyAt(int cell) {
        return ofKey(maze.keyAt(cell));
    }

    /** The item that the cell itself is, or {@link #NONE}. */
    int at(int cell) {
        return hasItem.get(cell) ? letters + Arrays.binarySearch(cells, cell) : NONE;
    }

    /** Adds what a step onto the cell takes or opens. */
    void enter(long[] set, int cell) {
        add(set, keyAt(cell));
        add(set, at(cell));
    }

    /** Whether the cell can be entered without spending a small key. */
    boolean isOpen(long[] set, int cell) {
        int key = maze.keyNeededAt(cell);
        return key != 0 ? contains(set, ofKey(key)) : !maze.isLocked(cell) || contains(set, at(cell));
    }

    boolean canEnter(long[] set, int cell) {
        return isOpen(set, cell) || (maze.isLocked(cell) && common(set, smallKeys) > common(set, locks));
    }

    /** How many of the wanted items are not in the set. */
    int missing(long[] set) {
        return common(wanted, wanted) - common(set, wanted);
    }

    private int ofKey(int key) {
        return (keys & key) == 0 ? NONE : Integer.bitCount(keys & (key - 1));
    }

    private static void add(long[] set, int item) {
        if (item != NONE) {
            set[item / Long.SIZE] |= 1L << item;
        }
    }

    private static int common(long[] one, long[] other) {
        int count = 0;
        for (int i = 0; i < one.length; i++) {
            count += Long.bitCount(one[i] & other[i]);
        }
        return count;
    }
}
