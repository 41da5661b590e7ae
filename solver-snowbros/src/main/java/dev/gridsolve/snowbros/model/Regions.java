package dev.gridsolve.snowbros.model;

import dev.gridsolve.collect.IntList;

/**
 * The strongly connected parts of one world: within a region a player can go anywhere and come back. They are found as
 * they are asked for, by the path-based algorithm, and numbered so that a region leads only to lower ones.
 */
public final class Regions {
    /** The region of a pose that nothing asked about so far leads to. */
    public static final int UNSEEN = -1;

    private static final int POLL_INTERVAL = 1 << 14;

    private final World world;
    private final Watchdog watchdog;
    /** By pose: 0 if unseen, its depth from 1 in the stack of open poses, or its region's complement. */
    private final int[] labels;

    private final IntList representatives = new IntList();

    Regions(World world, int poseLimit, Watchdog watchdog) {
        this.world = world;
        this.watchdog = watchdog;
        watchdog.require(2L * Integer.BYTES * poseLimit);
        labels = new int[poseLimit];
    }

    /** The pose's region. Afterwards everything that it leads to has a region too. */
    public int of(int pose) {
        if (labels[pose] == 0) {
            explore(pose);
        }
        return ~labels[pose];
    }

    /** The pose's region, or {@link #UNSEEN}. */
    public int known(int pose) {
        return ~labels[pose];
    }

    /** The one pose that stands for all in the given pose's region. */
    public int representative(int pose) {
        return representatives.get(of(pose));
    }

    private void explore(int root) {
        Terrain terrain = world.terrain();
        IntList open = new IntList();
        IntList regionStarts = new IntList();
        IntList path = new IntList();
        IntList nextMoves = new IntList();
        int pose = root;
        int move = 0;
        enter(root, open, regionStarts);
        for (int entered = 0; ; ) {
            if (move == Terrain.MOVES.length()) {
                leave(pose, open, regionStarts);
                if (path.size() == 0) {
                    return;
                }
                pose = path.removeLast();
                move = nextMoves.removeLast();
                continue;
            }
            int next = terrain.next(pose, move++);
            int label = next == Terrain.NONE ? -1 : labels[next];
            if (label == 0) {
                if (++entered % POLL_INTERVAL == 0) {
                    watchdog.check();
                }
                path.add(pose);
                nextMoves.add(move);
                enter(next, open, regionStarts);
                pose = next;
                move = 0;
            } else if (label > 0) {
                while (regionStarts.last() > label) {
                    regionStarts.removeLast();
                }
            }
        }
    }

    private void enter(int pose, IntList open, IntList regionStarts) {
        open.add(pose);
        labels[pose] = open.size();
        regionStarts.add(open.size());
    }

    private void leave(int pose, IntList open, IntList regionStarts) {
        if (regionStarts.last() == labels[pose]) {
            for (int start = regionStarts.removeLast(); open.size() >= start; ) {
                labels[open.removeLast()] = ~representatives.size();
            }
            representatives.add(pose);
        }
    }
}
