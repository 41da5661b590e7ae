package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;

/** The points that each shortcut passes between its ends. A shortcut's number is even one way and odd the other. */
final class ShortcutPool {
    /** An edge that is a single leg. */
    static final int NONE = 0;

    /** For each shortcut, how many points it passes and then those points. */
    private final IntList pool = new IntList();

    ShortcutPool() {
        pool.add(0);
    }

    static int reversed(int shortcut) {
        return shortcut ^ 1;
    }

    /** Joins two edges at a point. */
    int add(int firstHalf, int middle, int secondHalf) {
        int shortcut = pool.size() << 1;
        pool.add(pool.get(firstHalf >> 1) + 1 + pool.get(secondHalf >> 1));
        unpack(firstHalf, pool);
        pool.add(middle);
        unpack(secondHalf, pool);
        return shortcut;
    }

    /** Appends the points that a shortcut passes. */
    void unpack(int shortcut, IntList points) {
        int at = shortcut >> 1;
        points.addRange(pool, at + 1, pool.get(at), (shortcut & 1) != 0);
    }
}
