package dev.gridsolve.snake.cycle;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.model.Arena;

/**
 * Links between neighbouring cells, at most two a cell. Once every cell has two, the links form loops that cover the
 * board: a 2-factor. Augmenting paths (Berge 1957) find one whenever there is one, as long as the board is bipartite;
 * on one that wraps across an odd side, they may miss it.
 */
final class CycleCover {
    private static final int WAYS = 4;

    private final Arena board;
    /** For each cell, a bit for each direction in which it may be linked. */
    private final byte[] allowed;
    /** For each cell, a bit for each direction in which it is linked. */
    private final byte[] links;

    private final Flood flood;

    /** An empty cover of all cells but the spare, in which the twin can be linked only to the spare's neighbours. */
    CycleCover(Arena board, int spare, int twin) {
        this.board = board;
        allowed = new byte[board.limit()];
        links = new byte[board.limit()];
        flood = new Flood(2 * board.limit());
        for (int cell = 0; cell < board.limit(); cell++) {
            if (board.isOpen(cell) && cell != spare) {
                for (Direction direction : Direction.ALL) {
                    int next = board.step(cell, direction);
                    boolean strays = (cell == twin && board.distance(next, spare) > 1)
                            || (next == twin && board.distance(cell, spare) > 1);
                    if (board.isOpen(next) && next != spare && !strays) {
                        allowed[cell] |= bit(direction);
                    }
                }
            }
        }
    }

    /** Leaves the inner cells of a path no links but the path's own, so that any complete cover holds all of it. */
    void require(int[] path) {
        for (int index = 1; index < path.length - 1; index++) {
            for (Direction direction : Direction.ALL) {
                int next = board.step(path[index], direction);
                if (allows(path[index], direction) && next != path[index - 1] && next != path[index + 1]) {
                    toggle(allowed, path[index], direction);
                }
            }
        }
    }

    /** Whether the cell is one of those to be covered. */
    boolean includes(int cell) {
        return allowed[cell] != 0;
    }

    boolean allows(int cell, Direction direction) {
        return (allowed[cell] & bit(direction)) != 0;
    }

    boolean isLinked(int cell, Direction direction) {
        return (links[cell] & bit(direction)) != 0;
    }

    /** The first cell linked to this one that is not {@code previous}. */
    int after(int previous, int cell) {
        int ways = links[cell];
        int first = board.step(cell, Direction.ALL.get(Integer.numberOfTrailingZeros(ways)));
        return first != previous
                ? first
                : board.step(cell, Direction.ALL.get(Integer.numberOfTrailingZeros(ways & (ways - 1))));
    }

    byte[] save() {
        return links.clone();
    }

    void restore(byte[] saved) {
        System.arraycopy(saved, 0, links, 0, links.length);
    }

    /** Adds the sides of a square that are missing and removes those that are there. */
    void flipSquare(int square) {
        toggle(square, Direction.RIGHT);
        toggle(square, Direction.DOWN);
        toggle(board.step(square, Direction.DOWN), Direction.RIGHT);
        toggle(board.step(square, Direction.RIGHT), Direction.DOWN);
    }

    /** Starts with a loop round each whole block, and splices leftover pairs of cells into the loops beside them. */
    void seed(Blocks blocks) {
        for (int cell = 0; cell < links.length; cell++) {
            if (Blocks.isOpenSquare(board, cell) && blocks.isBlock(cell) && isBare(cell)) {
                flipSquare(cell);
            }
        }
        for (int cell = 0; cell < links.length; cell++) {
            if (includes(cell)) {
                splice(cell, Direction.DOWN, Direction.LEFT);
                splice(cell, Direction.RIGHT, Direction.UP);
                splice(cell, Direction.DOWN, Direction.RIGHT);
                splice(cell, Direction.RIGHT, Direction.DOWN);
            }
        }
        for (int cell = 0; cell < links.length; cell++) {
            links[cell] &= allowed[cell];
        }
    }

    /** Gives every cell two links. False if that is impossible. */
    boolean complete(Budget budget) {
        for (int cell = 0; cell < links.length; cell++) {
            while (includes(cell) && degree(cell) < 2) {
                if (!augment(cell, 0, budget)) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Changes a complete cover into one that has a link which it lacks now, by a short chain of other changes.
     *
     * @return false if it found none; the cover must then be restored
     */
    boolean force(int cell, Direction direction, SplitMix random, Budget budget) {
        int neighbour = board.step(cell, direction);
        int loose = unlinkOne(cell, random);
        unlinkOne(neighbour, random);
        toggle(cell, direction);
        // Barred while the repair runs, the new link cannot be taken out again.
        toggle(allowed, cell, direction);
        boolean repaired = augment(loose, random.nextInt(WAYS), budget);
        toggle(allowed, cell, direction);
        return repaired;
    }

    private int unlinkOne(int cell, SplitMix random) {
        int first = after(Cycle.NONE, cell);
        int loose = random.nextInt(2) == 0 ? first : after(first, cell);
        toggle(cell, board.direction(cell, loose));
        return loose;
    }

    /** Across an odd side that wraps, blocks overlap. */
    private boolean isBare(int square) {
        int right = board.step(square, Direction.RIGHT);
        int below = board.step(square, Direction.DOWN);
        return (links[square] | links[right] | links[below] | links[board.step(right, Direction.DOWN)]) == 0;
    }

    private void splice(int cell, Direction along, Direction aside) {
        int partner = board.step(cell, along);
        int beside = board.step(cell, aside);
        if (links[cell] == 0 && links[partner] == 0 && includes(partner) && isLinked(beside, along)) {
            flipSquare(aside == Direction.LEFT || aside == Direction.UP ? beside : cell);
        }
    }

    /**
     * Finds a shortest chain that adds and removes links in turn, from here to a cell that lacks one. It reaches a cell
     * as node {@code 2 * cell} when it is to add a link there, and as the next node when it is to remove one.
     */
    private boolean augment(int source, int firstWay, Budget budget) {
        flood.startAt(2 * source);
        for (int node = flood.next(); node != Digraph.NONE; node = flood.next()) {
            budget.charge();
            int cell = node / 2;
            boolean adds = node % 2 == 0;
            for (int way = firstWay; way < firstWay + WAYS; way++) {
                Direction direction = Direction.ALL.get(way % WAYS);
                int next = board.step(cell, direction);
                boolean alternates = allows(cell, direction) && isLinked(cell, direction) != adds;
                if (alternates
                        && !crossedBefore(node, next)
                        && flood.reach(2 * next + (adds ? 1 : 0), node)
                        && adds
                        && degree(next) < (next == source ? 1 : 2)) {
                    for (int end = 2 * next + 1; end != 2 * source; end = flood.entry(end)) {
                        toggle(end / 2, board.direction(end / 2, flood.entry(end) / 2));
                    }
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the chain to a node has come the other way over its link to the next cell, round an odd loop. */
    private boolean crossedBefore(int node, int next) {
        int back = 2 * next + node % 2;
        if (!flood.reached(node ^ 1) || flood.entry(node ^ 1) != back) {
            return false;
        }
        int earlier = node;
        while (earlier != Digraph.NONE && earlier != (node ^ 1)) {
            earlier = flood.entry(earlier);
        }
        return earlier != Digraph.NONE;
    }

    private int degree(int cell) {
        return Integer.bitCount(links[cell]);
    }

    private void toggle(int cell, Direction direction) {
        toggle(links, cell, direction);
    }

    private void toggle(byte[] ways, int cell, Direction direction) {
        ways[cell] ^= bit(direction);
        ways[board.step(cell, direction)] ^= bit(direction.opposite());
    }

    private static byte bit(Direction direction) {
        return (byte) (1 << direction.ordinal());
    }
}
