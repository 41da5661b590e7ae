package dev.gridsolve.snake.cycle;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.model.Arena;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Covers the board with loops and joins them into one (after Umans and Lenhart 1997). Where walls keep two loops from
 * running side by side, a random walk over covers, which seldom adds a loop, forces links between them until they do.
 */
final class CycleFinder {
    private static final int STEPS_PER_CELL = 40;
    private static final int MAX_SPARES = 64;
    private static final double CHANCE_TO_KEEP_WORSE = 0.05;

    private final Arena board;
    private final Budget budget;
    private final Blocks blocks;
    private final SplitMix random = new SplitMix(0);
    private final int[] body;
    private long workLeft;

    /**
     * A finder for one attempt.
     *
     * @param body a snake, head first, that is to lie along the cycle; empty, or of three cells or more
     * @param work the cells that the random walks may look at in all
     */
    CycleFinder(Arena board, int[] body, long work, Budget budget) {
        this.board = board;
        this.body = body;
        this.budget = budget;
        workLeft = work;
        blocks = Blocks.fitting(board);
    }

    Optional<Cycle> find() {
        if (board.cells().anyMatch(cell -> board.degree(cell) < 2)) {
            return Optional.empty();
        }
        if (!board.isBipartite()) {
            return find(Cycle.NONE, Cycle.NONE).or(() -> findWithSpare(cell -> true));
        }
        int surplus = 2 * board.cells().map(board::colour).sum() - board.area();
        return switch (surplus) {
            case 0 -> find(Cycle.NONE, Cycle.NONE);
            case 1, -1 -> findWithSpare(cell -> board.colour(cell) == Math.max(surplus, 0));
            default -> Optional.empty();
        };
    }

    /** Tries first where the blocks leave a cell over: where their seams cross, or else at the bottom right corner. */
    private Optional<Cycle> findWithSpare(IntPredicate suits) {
        BitSet covered = new BitSet();
        Arrays.stream(body).forEach(covered::set);
        int crossing = blocks.crossing();
        int tries = 0;
        for (int rank = 0; rank <= Direction.ALL.size(); rank++) {
            for (int spare = board.limit() - 1; spare > 0; spare--) {
                if (!board.isOpen(spare)
                        || covered.get(spare)
                        || !suits.test(spare)
                        || rank != (spare == crossing ? 0 : board.degree(spare))) {
                    continue;
                }
                for (int corner = 0; corner < 4; corner++) {
                    Direction vertical = corner / 2 == 0 ? Direction.UP : Direction.DOWN;
                    int beside = board.step(spare, corner % 2 == 0 ? Direction.LEFT : Direction.RIGHT);
                    int twin = board.step(beside, vertical);
                    if (board.isOpen(beside) && board.isOpen(twin) && board.isOpen(board.step(spare, vertical))) {
                        Optional<Cycle> cycle = find(spare, twin);
                        if (cycle.isPresent() || ++tries == MAX_SPARES || workLeft <= 0) {
                            return cycle;
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }

    Optional<Cycle> find(int spare, int twin) {
        workLeft -= board.limit();
        budget.check();
        CycleCover cover = new CycleCover(board, spare, twin);
        cover.require(body);
        budget.check();
        if (board.cells().anyMatch(cell -> cell != spare && !cover.includes(cell))) {
            return Optional.empty();
        }
        cover.seed(blocks);
        budget.check();
        if (!cover.complete(budget) || !joinLoops(cover)) {
            return Optional.empty();
        }
        return Optional.of(new Cycle(board, blocks, orient(cover), spare, twin));
    }

    private boolean joinLoops(CycleCover cover) {
        LoopMerger loops = new LoopMerger(blocks, cover);
        int count = loops.join();
        for (long steps = (long) STEPS_PER_CELL * board.area(); count > 1; steps--) {
            budget.check();
            if (steps == 0 || workLeft <= 0) {
                return false;
            }
            workLeft -= board.limit();
            byte[] saved = cover.save();
            int after = forceLink(cover, loops) ? loops.join() : Integer.MAX_VALUE;
            if (after <= count || (after == count + 1 && random.nextDouble() < CHANCE_TO_KEEP_WORSE)) {
                count = after;
            } else {
                cover.restore(saved);
                loops.join();
            }
        }
        return true;
    }

    /** Forces a random link between two loops, or now and then one near such a place. */
    private boolean forceLink(CycleCover cover, LoopMerger loops) {
        int cell = Cycle.NONE;
        Direction direction = Direction.RIGHT;
        int borders = 0;
        for (int candidate = 0; candidate < board.limit(); candidate++) {
            for (Direction way : Direction.ALL) {
                if (cover.allows(candidate, way)
                        && loops.areApart(candidate, board.step(candidate, way))
                        && random.nextInt(++borders) == 0) {
                    cell = candidate;
                    direction = way;
                }
            }
        }
        while (random.nextInt(3) > 0) {
            cell = cover.allows(cell, direction) ? board.step(cell, direction) : cell;
            direction = Direction.ALL.get(random.nextInt(Direction.ALL.size()));
        }
        return cover.allows(cell, direction)
                && !cover.isLinked(cell, direction)
                && cover.force(cell, direction, random, budget);
    }

    /** Goes the body's way, or else clockwise, which leaves the first cell in reading order to the right or upwards. */
    private int[] orient(CycleCover cover) {
        int[] next = new int[board.limit()];
        int previous = body.length > 0
                ? body[1]
                : board.cells().filter(cover::includes).findFirst().orElseThrow();
        if (body.length > 0) {
            next[previous] = body[0];
        } else if (cover.isLinked(previous, Direction.RIGHT)) {
            next[previous] = board.step(previous, Direction.RIGHT);
        } else {
            next[previous] = cover.after(Cycle.NONE, previous);
        }
        for (int cell = next[previous]; next[cell] == Cycle.NONE; cell = next[cell]) {
            next[cell] = cover.after(previous, cell);
            previous = cell;
        }
        return next;
    }
}
