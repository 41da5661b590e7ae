package dev.gridsolve.search;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;

/** A walk through a {@link PackedSpace}: one more state than it has moves. */
public final class PackedPath {
    private final long[] states;
    private final int[] moves;

    /** Searches store no labels. They are found again here, for the few edges of the path. */
    PackedPath(PackedSpace space, long[] states) {
        this.states = states;
        this.moves = new int[states.length - 1];
        Arrays.setAll(moves, i -> space.labelBetween(states[i], states[i + 1]));
    }

    /** The number of moves. */
    public int length() {
        return moves.length;
    }

    /** The state after the given number of moves, from 0 to {@link #length()}. */
    public long state(int movesMade) {
        return states[movesMade];
    }

    /** The label of the edge that leaves {@code state(index)}. */
    public int move(int index) {
        return moves[index];
    }

    public <S> List<S> decode(LongFunction<S> decoder) {
        return Arrays.stream(states).mapToObj(decoder).toList();
    }

    static final class CheapestEdge implements PackedSpace.Edges {
        private long target;
        private long lowestCost;
        private int label;

        int between(PackedSpace space, long from, long to) {
            target = to;
            lowestCost = -1;
            space.expand(from, this);
            if (lowestCost < 0) {
                throw new IllegalStateException("the space gave different edges when asked again");
            }
            return label;
        }

        @Override
        public void add(long next, long cost, int move) {
            if (next == target && (lowestCost < 0 || cost < lowestCost)) {
                lowestCost = cost;
                label = move;
            }
        }
    }
}
