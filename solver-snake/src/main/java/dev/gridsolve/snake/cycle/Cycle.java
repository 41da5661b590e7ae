package dev.gridsolve.snake.cycle;

import dev.gridsolve.grid.Wrap;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.model.Arena;
import java.util.Arrays;
import java.util.Optional;

/**
 * A closed tour of a board's open cells.
 *
 * <p>A cycle on a bipartite board has even length, so of an odd number of cells it leaves out one, the <em>spare</em>.
 * That cell and its <em>twin</em> on the cycle are opposite corners of a 2×2 square, and the cycle comes and goes by
 * the other two. Either will do on any lap, so agents treat the pair as one <em>stop</em>, named by the twin. Every
 * other cell is a stop of its own.
 */
public final class Cycle {
    /** No cell. Cell 0 belongs to the frame. */
    public static final int NONE = 0;

    /** The cells that a search may look at, which is about a second of work. */
    private static final long WORK = 60_000_000;

    private static final long BRIEF_PASSES = 100;

    private final Arena board;
    private final Blocks blocks;
    private final int[] next;
    private final int spare;
    private final int twin;

    Cycle(Arena board, Blocks blocks, int[] next, int spare, int twin) {
        this.board = board;
        this.blocks = blocks;
        this.next = next;
        this.spare = spare;
        this.twin = twin;
    }

    /** Looks for a cycle. It succeeds on every open board from 2×2 up; elsewhere, empty proves nothing. */
    public static Optional<Cycle> find(Arena board, Budget budget) {
        Arena simple = board.simple();
        Optional<Cycle> cycle = new CycleFinder(simple, new int[0], WORK, budget).find();
        return cycle.isPresent() || !simple.wraps()
                ? cycle
                : find(board.with(Wrap.NONE), budget).map(flat -> flat.on(simple));
    }

    /** Looks briefly for a cycle along which a snake of three cells or more, given head first, already lies. */
    public static Optional<Cycle> through(Arena board, int[] body, Budget budget) {
        return new CycleFinder(board.simple(), body, BRIEF_PASSES * board.limit(), budget).find();
    }

    /** The same, for a snake that covers at most one of this cycle's spare and twin, and with that pair again. */
    public Optional<Cycle> through(int[] body, Budget budget) {
        CycleFinder finder = new CycleFinder(board, body, BRIEF_PASSES * board.limit(), budget);
        return Arrays.stream(body).anyMatch(cell -> cell == spare)
                ? finder.find(twin, spare)
                : finder.find(spare, twin);
    }

    public Arena board() {
        return board;
    }

    /** The blocks that the cycle goes round clockwise wherever the walls allow. */
    public Blocks blocks() {
        return blocks;
    }

    /** The number of stops. */
    public int length() {
        return board.area() - (spare == NONE ? 0 : 1);
    }

    /** The stop after this one, or {@link #NONE} for a cell that is no stop. */
    public int next(int stop) {
        return next[stop];
    }

    /** The cell that is left out, or {@link #NONE}. */
    public int spare() {
        return spare;
    }

    public boolean isTwin(int cell) {
        return cell == twin;
    }

    public int stopOf(int cell) {
        return cell == spare ? twin : cell;
    }

    /** The cell by which to pass a stop without eating. */
    public int bypass(int stop, int food) {
        return stop == twin && food == twin ? spare : stop;
    }

    private Cycle on(Arena wrapped) {
        return new Cycle(wrapped, new Blocks(wrapped, blocks.rows(), blocks.columns()), next, spare, twin);
    }
}
