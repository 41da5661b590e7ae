package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.cycle.Blocks;
import dev.gridsolve.snake.model.Arena;
import java.util.Arrays;

/**
 * The wait on streets that are plain rows and columns, on bitboards.
 *
 * <p>Each cell leads diagonally from one of its corners to the opposite one, and cells that share their exits end at
 * the same corner. Those corners fall into four <em>phases</em>, which every walk passes in turn, so a move involves
 * only one corner in eight. They are numbered so that, of the two cells that leave a corner, one keeps its number and
 * the other adds a constant. Consecutive numbers lie in consecutive words, which makes that addition a rotation of
 * whole words, with no carry, at any board width.
 */
final class BitboardWait implements MeanWait {
    private static final int PHASES = 4;

    /** Where the corners of each phase start, as x and y. They repeat at (2, 2) and (2, -2). */
    private static final int[][] ORIGINS = {{0, 1}, {1, 0}, {2, 1}, {1, 2}};

    private final Timeline timeline;
    /** Words in a phase. */
    private final int words;
    /** Twice the numbers that one row of corners takes; odd, since rows are staggered. */
    private final int pitch;
    /** A wait of more moves than this is bad however long it is, so it is followed in ever coarser steps. */
    private final int patience;
    /** For each cell, its bit in the sets of cells. These hold two words, kept and shifted, for each of corners. */
    private final int[] cellBits;
    /** For each cell, the bit of the corner at which it ends. */
    private final int[] endBits;
    /** For each word of corners, the word that is shifted into the next phase's word at its place. */
    private final int[] sources;

    private final int[] rotations;
    private final long[] stops;
    private final long[] freeAtStart;
    private final long[] free;
    private final long[] open;
    /** The corners reached. A fifth phase at the end collects what goes round to the first. */
    private final long[] reached;

    private int bodySize;

    BitboardWait(Blocks blocks, Timeline timeline) {
        this.timeline = timeline;
        Arena board = blocks.board();
        int width = board.size().width() + blocks.columns().offset();
        int height = board.size().height() + blocks.rows().offset();
        patience = 3 * (width + height);
        pitch = (width / 2 + 1) | 1;
        words = number(width, height, 1) / Long.SIZE + 1;
        cellBits = new int[board.limit()];
        endBits = new int[board.limit()];
        sources = new int[PHASES * words];
        rotations = new int[PHASES * words];
        stops = new long[2 * PHASES * words];
        freeAtStart = new long[stops.length];
        free = new long[stops.length];
        open = new long[stops.length];
        reached = new long[(PHASES + 1) * words];
        int[] shifts = new int[PHASES];
        board.cells().forEach(cell -> place(blocks, cell, shifts));
        for (int word = 0; word < sources.length; word++) {
            int shifted = word % words + shifts[word / words];
            int target = word - word % words + Math.floorMod(shifted, words);
            sources[target] = word;
            rotations[target] = Math.floorDiv(shifted, words);
        }
    }

    @Override
    public void prepare() {
        bodySize = timeline.size();
        System.arraycopy(stops, 0, freeAtStart, 0, stops.length);
        flip(freeAtStart, 0, bodySize);
    }

    @Override
    public void measure(int source, int tail, WaitTally tally) {
        System.arraycopy(freeAtStart, 0, free, 0, free.length);
        flip(free, 0, tail);
        flip(free, bodySize, timeline.size());
        System.arraycopy(free, 0, open, 0, free.length);
        Arrays.fill(reached, -1L);
        int samples = countReached();
        float shareOfOne = 1f / samples;
        Arrays.fill(reached, 0);
        int start = endBits[timeline.stops[source]];
        int startPhase = start / (words * Long.SIZE);
        reached[start / Long.SIZE] = 1L << start;
        tally.add(PHASES - startPhase, 1);

        // Along the streets the tail leaves one cell of each phase in a round, so those can open together.
        int tailPhase = cellBits[timeline.stops[tail]] / (2 * words * Long.SIZE);
        int opening = tail - tailPhase - (tailPhase < startPhase ? PHASES : 0);
        for (int moves = 0, left = samples; left > 0; ) {
            int roundMoves = moves < patience ? PHASES : PHASES * (1 + moves / patience);
            flip(open, Math.max(opening + moves, tail), Math.min(opening + moves + roundMoves, timeline.size()));
            spread();
            left = samples - countReached();
            moves += roundMoves;
            if (!tally.add(roundMoves, left * shareOfOne)) {
                return;
            }
        }
    }

    @Override
    public float work(float moves) {
        return moves * words / 16;
    }

    /** One round: a move in each phase. */
    private void spread() {
        for (int word = 0; word < sources.length; word++) {
            int source = sources[word];
            reached[word + words] |= (reached[word] & open[2 * word])
                    | Long.rotateLeft(reached[source] & open[2 * source + 1], rotations[word]);
        }
        for (int word = 0; word < words; word++) {
            reached[word] |= reached[PHASES * words + word];
        }
    }

    /** Any free region has as many cells in one phase as in another, so the last phase is a fair sample. */
    private int countReached() {
        int count = 0;
        for (int word = (PHASES - 1) * words; word < PHASES * words; word++) {
            count += Long.bitCount(reached[word] & free[2 * word]) + Long.bitCount(reached[word] & free[2 * word + 1]);
        }
        return count;
    }

    private void flip(long[] cells, int fromIndex, int toIndex) {
        for (int index = fromIndex; index < toIndex; index++) {
            int bit = cellBits[timeline.stops[index]];
            cells[bit >>> 6] ^= 1L << bit;
        }
    }

    private void place(Blocks blocks, int cell, int[] shifts) {
        int right = blocks.alongRow(cell) == Direction.RIGHT ? 1 : 0;
        int down = blocks.alongColumn(cell) == Direction.DOWN ? 1 : 0;
        int x = blocks.board().column(cell) + blocks.columns().offset();
        int y = blocks.board().row(cell) + blocks.rows().offset();
        int phase = phase(x + 1 - right, y + 1 - down);
        int nextPhase = (phase + 1) % PHASES;
        int from = number(x + 1 - right, y + 1 - down, phase);
        int to = number(x + right, y + down, nextPhase);
        if (to != from) {
            shifts[phase] = to - from;
        }
        int word = 2 * (phase * words + from % words) + (to == from ? 0 : 1);
        cellBits[cell] = word * Long.SIZE + from / words;
        endBits[cell] = (nextPhase * words + to % words) * Long.SIZE + to / words;
        stops[word] |= 1L << cellBits[cell];
    }

    private static int phase(int x, int y) {
        return (x & 1) + ((x + y) & 2);
    }

    private int number(int x, int y, int phase) {
        return (x - ORIGINS[phase][0] + pitch * (y - ORIGINS[phase][1])) / 4 + pitch / 2 + 1;
    }
}
