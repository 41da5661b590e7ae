package dev.gridsolve.tomb.cells;

import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.spi.Move;
import dev.gridsolve.tomb.model.Guard;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.Moves;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A maze move by move. States are each explorer's cell, the items held, and how far the guards have come. */
final class CellSpace implements PackedSpace {
    private static final int MOVES = Moves.WAIT + 1;

    /** A state, unpacked. */
    private final class Moment {
        final int[] at = maze.starts();
        final long[] held = items.emptySet();
        long tick;
    }

    private final Maze maze;
    private final Items items;
    private final Guide guide;
    private final Guard[] guards;
    private final long period;
    private final int cellBits;
    private final int tickBits;
    private final @Nullable WideStates wide;
    private final long[] words;

    private final Moment expanded;
    private final Moment asked;
    private final long[] heldAfter;
    private final int[] guardsNow;
    private final int[] guardsNext;

    CellSpace(Maze maze, Items items, Guide guide) {
        this.maze = maze;
        this.items = items;
        this.guide = guide;
        guards = maze.guards().toArray(new Guard[0]);
        period = maze.period();
        cellBits = BitLayout.width(maze.size());
        tickBits = BitLayout.width(period);
        expanded = new Moment();
        asked = new Moment();
        heldAfter = items.emptySet();
        guardsNow = new int[guards.length];
        guardsNext = new int[guards.length];
        words = new long[heldAfter.length + maze.explorers() + 1];
        boolean fits = items.count() + maze.explorers() * cellBits + tickBits < Long.SIZE;
        wide = fits ? null : new WideStates(words.length);
    }

    @Override
    public long start() {
        long[] held = items.emptySet();
        for (int start : maze.starts()) {
            items.enter(held, start);
        }
        return pack(maze.starts(), held, 0);
    }

    @Override
    public boolean isGoal(long state) {
        unpack(state, asked);
        for (int explorer = 0; explorer < asked.at.length; explorer++) {
            if (!maze.mayFinish(explorer, asked.at[explorer])) {
                return false;
            }
        }
        return items.missing(asked.held) == 0;
    }

    @Override
    public void expand(long state, Edges edges) {
        unpack(state, expanded);
        long nextTick = expanded.tick + 1 == period ? 0 : expanded.tick + 1;
        for (int i = 0; i < guards.length; i++) {
            guardsNow[i] = guards[i].at(expanded.tick);
            guardsNext[i] = guards[i].at(nextTick);
        }
        int[] at = expanded.at;
        for (int explorer = 0; explorer < at.length; explorer++) {
            int here = at[explorer];
            for (int move = 0; move < (guards.length == 0 ? Moves.WAIT : MOVES); move++) {
                int there = maze.step(here, move);
                at[explorer] = there;
                if (there != Maze.NOWHERE && items.canEnter(expanded.held, there) && evadesGuards(at, here, there)) {
                    System.arraycopy(expanded.held, 0, heldAfter, 0, heldAfter.length);
                    items.enter(heldAfter, there);
                    edges.add(pack(at, heldAfter, nextTick), maze.cost(there), explorer * MOVES + move);
                }
            }
            at[explorer] = here;
        }
    }

    @Override
    public long estimate(long state) {
        unpack(state, asked);
        return guide.estimate(asked.at, asked.held);
    }

    @Override
    public long bytes() {
        return guide.bytes() + (wide == null ? 0 : wide.bytes());
    }

    String moves(PackedPath path) {
        return Move.format(IntStream.range(0, path.length())
                .mapToObj(i -> Move.of(path.move(i) / MOVES, Moves.symbol(path.move(i) % MOVES)))
                .toList());
    }

    private boolean evadesGuards(int[] at, int here, int there) {
        for (int i = 0; i < guards.length; i++) {
            if (guardsNow[i] == there && guardsNext[i] == here) {
                return false;
            }
            for (int cell : at) {
                if (cell == guardsNext[i]) {
                    return false;
                }
            }
        }
        return true;
    }

    private long pack(int[] at, long[] held, long tick) {
        if (wide == null) {
            long state = held[0] << tickBits | tick;
            for (int cell : at) {
                state = state << cellBits | cell;
            }
            return state;
        }
        System.arraycopy(held, 0, words, 0, held.length);
        for (int explorer = 0; explorer < at.length; explorer++) {
            words[held.length + explorer] = at[explorer];
        }
        words[words.length - 1] = tick;
        return wide.intern(words);
    }

    private void unpack(long state, Moment into) {
        if (wide == null) {
            for (int explorer = into.at.length - 1; explorer >= 0; explorer--, state >>>= cellBits) {
                into.at[explorer] = (int) state & (1 << cellBits) - 1;
            }
            into.tick = state & (1L << tickBits) - 1;
            into.held[0] = state >>> tickBits;
            return;
        }
        wide.read(state, words);
        System.arraycopy(words, 0, into.held, 0, into.held.length);
        Arrays.setAll(into.at, explorer -> (int) words[into.held.length + explorer]);
        into.tick = words[words.length - 1];
    }
}
