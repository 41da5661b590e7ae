package dev.gridsolve.snake.cycle;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.model.Arena;

/**
 * Links between neighbouring cells, at most two a cell. Once every cell has two, the links form loops that cover the
 * board: a 2-factor. That is a matching problem between the two colours of a chessboard, which augmenting paths solve exactly (Berge 1957).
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
        flood = new Flood(board.limit());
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
            if (Blocks.isOpenSquare(board, cell) && blocks.isBlock(cell)) {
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

    private void splice(int cell, Direction along, Direction aside) {
        int partner = board.step(cell, along);
        int beside = board.step(cell, aside);
        if (links[cell] == 0 && links[partner] == 0 && includes(partner) && isLinked(beside, along)) {
            flipSquare(Math.min(cell, beside));
        }
    }

    /** Finds a shortest chain that adds and removes links in turn, from here to another cell that lacks one. */
    private boolean augment(int source, int firstWay, Budget budget) {
        int colour = board.colour(source);
        flood.startAt(source);
        for (int cell = flood.next(); cell != Digraph.NONE; cell = flood.next()) {
            budget.charge();
            boolean adds = board.colour(cell) == colour;
            for (int way = firstWay; way < firstWay + WAYS; way++) {
                Direction direction = Direction.ALL.get(way % WAYS);
                int next = board.step(cell, direction);
                boolean extendsChain = allows(cell, direction) && isLinked(cell, direction) != adds;
                if (extendsChain && flood.reach(next, cell) && adds && degree(next) < 2) {
                    for (int end = next; end != source; end = flood.entry(end)) {
                        toggle(end, board.direction(end, flood.entry(end)));
                    }
                    return true;
                }
            }
        }
        return false;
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
